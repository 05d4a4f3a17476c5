"""C++: overloads for any plain type, the extensions' generic names, the owning array, and the example."""

import re
import shutil

import pytest

import jobs
import suite
from layouts import Layout

LAYOUTS = [Layout(1), Layout(3), Layout(4, nodes=2)]
HERE = jobs.TESTS / "cxx"
STRICT = [*jobs.WARNINGS, "-pedantic", "-fsyntax-only", f"-I{jobs.PREFIX}/include"]


def check_syntax(text):
    return jobs.run(["c++", *STRICT, "-xc++", "-"], input=text)


@pytest.mark.parametrize("layout", LAYOUTS, ids=str)
@pytest.mark.parametrize("source", ["any_type.cpp", "array.cpp"])
def test_classes_and_templates(run_on, source, layout):
    suite.check_passed(run_on(layout, jobs.program(HERE / source, "-std=c++11")), layout.pes)


def test_any_type_with_inlined_calls():
    program = jobs.program(HERE / "any_type.cpp", "-O1", "-std=c++20", "-DSHMEMX_INLINE")
    suite.check_passed(jobs.oshrun(2, program), 2)


@pytest.mark.parametrize("as_cxx", [False, True], ids=["c11", "c++"])
def test_generic_names_of_extensions(as_cxx):
    suite.check_passed(jobs.oshrun(3, jobs.program(HERE / "extension_generics.c", as_cxx=as_cxx)), 3)


@pytest.mark.parametrize("source", ["any_type.cpp", "array.cpp", "extension_generics.c"])
def test_clang_takes_them(require, source):
    jobs.run([require("clang++"), *STRICT, "-std=c++20", "-xc++", HERE / source]).check()


@pytest.mark.parametrize("owner", ["array", "mailbox"])
def test_a_pe_that_throws_alone_can_say_why(owner):
    result = jobs.oshrun(2, jobs.program(HERE / "array.cpp", "-std=c++11"), owner, timeout=60)
    assert result.status == 3 and "PE 0 gives up" in result.stderr, result


@pytest.mark.parametrize(("mistake", "routine"), [("count", "shmem_putmem"), ("stride", "shmem_ibput8")])
def test_a_size_that_overflows_in_bytes_is_refused(mistake, routine):
    result = jobs.oshrun(2, jobs.program(HERE / "array.cpp", "-std=c++11"), mistake)
    assert result.status == 1 and routine in result.messages[0], result


@pytest.mark.parametrize(
    ("call", "complaint"),
    [
        ("shmem_put(counted, counted, 1, 0)", "must be trivially copyable"),
        ("shmem_get(bytes, bytes, 1, 0)", "whose name has `mem`"),
        ("shmem_put(base, derived, 1, 0)", "no matching function"),
        ("shmemx_alltoalls_nb(SHMEM_TEAM_WORLD, derived, derived, 1, 1, 1, 0)", "shmem_alltoalls takes any"),
    ],
)
def test_what_cannot_travel_does_not_compile(call, complaint):
    result = check_syntax(f"""#include <shmemx.h>
        struct Counted {{ ~Counted(); }} *counted;
        struct Base {{ long a; }} *base;
        struct Derived : Base {{ long b; }} *derived;
        void *bytes;
        void f() {{ {call}; }}""")
    assert result.status == 1 and complaint in result.stderr, result


def test_a_programs_own_overloads_still_win():
    check_syntax("""#include <shmem.h>
        struct Pair { int a, b; } pairs[2];
        template <class T> char shmem_put(T *, const T *, size_t, int);
        template <class T> char shmem_get(T *, T *, int, long);
        char shmem_p(Pair *, Pair, int);
        char won[] = {shmem_put(pairs, pairs, 1, 0), shmem_get(pairs, pairs, size_t(1), 0),
                      shmem_p(pairs, pairs[0], 0)};""").check()


def test_the_example_from_an_install_elsewhere(tmp_path):
    commands = shutil.copytree(jobs.PREFIX, tmp_path / "install", symlinks=True) / "bin"
    shutil.copy(jobs.ROOT / "examples/particles.cpp", tmp_path)
    jobs.run([commands / "oshc++", "-O2", *jobs.WARNINGS, "particles.cpp"], cwd=tmp_path).check()
    for options in (["-np", 1], ["-np", 4], ["-np", 3, "--check"]):
        result = jobs.run([commands / "oshrun", *options, "./a.out"], cwd=tmp_path).check()
        assert result.stdout.endswith("(correct)\n") and not result.stderr, result


def test_the_manuals_program(tmp_path):
    (source,) = re.findall(r"```cpp\n(.*?)```", (jobs.ROOT / "docs/cxx.md").read_text(), re.S)
    jobs.run([jobs.OSHCXX, *jobs.WARNINGS, "-xc++", "-"], input=source, cwd=tmp_path).check()
    jobs.oshrun(3, tmp_path / "a.out").check()
