"""The headers are fresh, strictly conforming, and keep to their own names."""

import re

import pytest

import generate
import jobs
import tables

STRICT = [*jobs.WARNINGS, "-pedantic", "-Wundef", "-Wshadow", "-Wcast-qual", f"-I{generate.INCLUDE}"]
EVERY_HEADER = "".join(f"#include <{name}>\n" for name in generate.headers())
THEIR_INCLUDES = "#include <stddef.h>\n#include <stdint.h>\n"
OURS = re.compile(r"_?SHMEM_|p?shmemx?_|SHMEMX_|OXSHMEM_|oxshmem_|__|_[A-Z]")
# fmt: off
KEYWORDS = {
    "auto", "char", "class", "const", "const_cast", "constexpr", "decltype", "default", "double", "enum",
    "extern", "float", "for", "if", "inline", "int", "long", "operator", "reinterpret_cast", "return",
    "short", "signed", "sizeof", "static_assert", "static_cast", "struct", "template", "typedef", "typename",
    "union", "unsigned", "void", "volatile",
}
# fmt: on


def compile_text(compiler, standard, text, *flags):
    language = "c++" if "++" in standard else "c"
    return jobs.run([compiler, f"-std={standard}", *STRICT, *flags, "-x", language, "-"], input=text)


def test_generated_files_are_fresh():
    paths = generate.INCLUDE.rglob("*.h")
    found = {str(path.relative_to(generate.INCLUDE)): path.read_text() for path in paths}
    stale = [name for name, text in generate.headers().items() if found.get(name) != text]
    assert not stale and found["shmemx_gpu.h"] == generate.kernel_header(), "run api/generate.py"


@pytest.mark.parametrize("compiler", ["gcc", "clang"])
@pytest.mark.parametrize("standard", ["c99", "c11", "c17", "c2x", "c++11", "c++14", "c++17", "c++20"])
def test_no_warnings(require, compiler, standard):
    compile_text(require(compiler), standard, EVERY_HEADER * 2, "-fsyntax-only").check()


@pytest.mark.parametrize("header", generate.headers())
def test_each_header_stands_alone(header):
    text = f"#include <{header}>\nshmem_ctx_t ctx = SHMEM_CTX_DEFAULT;\n"
    compile_text("cc", "c99", text, "-fsyntax-only").check()


@pytest.mark.parametrize("compiler", ["gcc", "clang"])
@pytest.mark.parametrize("standard", ["c11", "c++11"])
@pytest.mark.parametrize("source", ["api/generic_calls.c", "compatibility/volatile_flags.c"])
def test_generic_calls_raise_no_warnings(require, compiler, standard, source):
    path = jobs.TESTS / source
    compile_text(require(compiler), standard, path.read_text(), "-fsyntax-only", f"-I{path.parent}").check()


@pytest.mark.parametrize("standard", ["c11", "c++11"])
def test_a_tool_defines_a_lock_as_the_standard_declares_it(standard):
    text = "#include <pshmem.h>\nvoid shmem_set_lock(long *lock) { pshmem_set_lock(lock); }\n"
    assert "\nshmem_set_lock:" in compile_text("cc", standard, text, "-S", "-o-").check().stdout


@pytest.mark.parametrize("standard", ["c11", "c++11"])
@pytest.mark.parametrize(
    "call",
    ["shmem_put(longs, doubles, 1, 0)", "shmem_atomic_add(doubles, 1.0, 0)", "shmem_atomic_fetch(pairs, 0)"],
)
def test_generics_refuse_the_wrong_type(standard, call):
    text = "#include <shmem.h>\nlong longs[1]; double doubles[1]; struct pair { int a, b; } pairs[1];\n"
    compile_text("cc", standard, text + "void f(void) { shmem_p(longs, 1L, 0); }", "-fsyntax-only").check()
    result = compile_text("cc", standard, text + f"void f(void) {{ {call}; }}", "-fsyntax-only")
    assert result.status == 1 and re.search(
        "no matching function|incompatible|not compatible", result.stderr
    ), result


@pytest.mark.parametrize("compiler", ["g++", "clang++"])
def test_an_overload_is_called_from_the_programs_own_frame(require, compiler):
    text = """#include <complex>
        #include <shmem.h>
        extern "C" void caller(long *word, std::complex<float> *z) {
            shmem_p(word, 1L, 0);
            shmem_sum_reduce(SHMEM_TEAM_WORLD, z, z, 1);
        }"""
    assembly = compile_text(require(compiler), "c++11", text, "-O0", "-S", "-o-").check().stdout
    body = assembly.partition("caller:")[2].partition(".size")[0]
    assert {"shmem_long_p", "shmem_complexf_sum_reduce"} <= set(re.findall(r"\w+", body))


@pytest.mark.parametrize("standard", ["c99", "c11", "c++11"])
def test_no_name_leaks(standard):
    """Every macro that the headers define, and every word that they use, is one that a program may not."""

    def names(text):
        macros = compile_text("cc", standard, text, "-E", "-dM").check().stdout
        code = re.sub(r'".*?"', "", compile_text("cc", standard, text, "-E", "-P").check().stdout)
        return set(re.findall(r"#define (\w+)", macros)) | set(re.findall(r"\b[A-Za-z_]\w*", code))

    functions = tables.functions() + tables.vendors()
    legacy = {name for function in functions for name in (function.name, function.twin().name)}
    members = {"num_contexts", "total_ops", "imag", "n_pes", "allgather", "context", "HAVE_SHMEMX_WTIME"}
    added = names(EVERY_HEADER) - names(THEIR_INCLUDES) - KEYWORDS - legacy - members
    assert "SHMEM_TEAM_WORLD" in added and "shmem_team_t" in added
    assert sorted(name for name in added if not OURS.match(name)) == []


@pytest.mark.parametrize("compiler", ["gcc", "clang"])
@pytest.mark.parametrize("standard", ["c99", "c2x", "c++11", "c++20"])
def test_inlined_calls_raise_no_warnings(require, compiler, standard):
    flags = ("-O2", "-DSHMEMX_INLINE", "-fsyntax-only")
    compile_text(require(compiler), standard, EVERY_HEADER * 2, *flags).check()
