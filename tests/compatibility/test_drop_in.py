"""Binaries and sources made for other libraries run on this one, or get a message."""

import functools
import re
from dataclasses import dataclass
from pathlib import Path

import pytest

import jobs
import needs
import suite
import tables
from layouts import Layout

FOLDER = jobs.TESTS / "compatibility"
LIBRARY = jobs.PREFIX / "lib/libshmem.so"
COMPAT = jobs.PREFIX / "lib/compat"
ROUTINE = re.compile(r"p?(shmemx?_\w+|_?my_pe|_?num_pes|globalexit|start_pes)|oshmem_\w+")


@dataclass(frozen=True)
class OpenMpi:
    bin: Path

    def compile(self, *words):
        return jobs.run([self.bin / "oshcc", *words], {"OMPI_CC": "gcc", "OSHMEM_CC": "gcc"}, timeout=300)

    def compile_text(self, text, *flags):
        # Its wrapper adds no flags for standard input.
        (jobs.scratch() / "text.c").write_text(text)
        return self.compile(jobs.scratch() / "text.c", *flags)


@pytest.fixture(scope="module", params=["system", "5"])
def open_mpi(request, require):
    if request.param == "5":
        return OpenMpi(request.getfixturevalue("ompi5") / "bin")
    found = OpenMpi(Path(require("oshmem_info")).parent)
    if found.compile_text("#include <shmem.h>\n", "-E").status != 0:
        needs.lack("no headers of Open MPI", "install Debian's package libopenmpi-dev")
    return found


@functools.cache
def built(open_mpi, source, *flags):
    output = jobs.scratch() / f"{Path(source).stem}-{abs(hash((open_mpi, flags)))}"
    open_mpi.compile(FOLDER / source, "-o", output, *flags).check()
    return output


def symbols(path, which):
    return set(jobs.run(["nm", "-D", which, "--format=just-symbols", path]).check().stdout.split())


def library_of(program):
    return re.search(r"liboshmem\S* => (\S+)", jobs.run(["ldd", program]).check().stdout)[1]


def compile_c(text, *flags):
    jobs.run(["cc", "-xc", "-", "-xnone", *flags], input=text).check()


@pytest.mark.parametrize("source", ["standard.c", "vendor_names.c"])
@pytest.mark.parametrize(
    "how", [["--preload"], ["-x", f"LD_PRELOAD={LIBRARY}"]], ids=["stand-in", "libshmem"]
)
def test_our_library_serves_every_call(open_mpi, source, how, tmp_path):
    program = built(open_mpi, source)
    log = ["-x", "LD_BIND_NOW=1", "-x", "LD_DEBUG=bindings", "-x", f"LD_DEBUG_OUTPUT={tmp_path}/log"]
    suite.check_passed(jobs.oshrun(3, *how, *log, program), 3)
    text = "".join(path.read_text() for path in tmp_path.iterdir())
    bindings = re.findall(rf"file {re.escape(str(program))} \[0\] to (\S+) \[0\]: \w+ symbol `(\w+)'", text)
    served = {name for library, name in bindings if Path(library).resolve() == LIBRARY.resolve()}
    called = set(filter(ROUTINE.fullmatch, symbols(program, "-u")))
    assert "shmem_init" in called and sorted(called - served) == []
    assert (library_of(program) in text) == (how != ["--preload"])


def test_preloaded_programs_run_between_nodes(open_mpi, run_on):
    suite.check_passed(run_on(Layout(4, nodes=2), "--preload", built(open_mpi, "vendor_names.c")), 4)


@pytest.mark.parametrize("library", [LIBRARY, COMPAT / "liboshmem.so.40"], ids=lambda path: path.name)
def test_under_open_mpis_own_launcher(open_mpi, library):
    launcher = [open_mpi.bin / "oshrun", "--allow-run-as-root", "--oversubscribe", "-n", 2]
    result = jobs.run([*launcher, "-x", f"LD_PRELOAD={library}", built(open_mpi, "standard.c")], timeout=120)
    suite.check_passed(result, 2)


def test_preload_passes_through_another_launcher(open_mpi):
    words = ["--preload", "--launcher", open_mpi.bin / "mpirun", built(open_mpi, "standard.c")]
    suite.check_passed(jobs.oshrun(2, *words, timeout=120), 2)


@pytest.mark.parametrize("order", ["-DMPI_FIRST", pytest.param("-UMPI_FIRST", marks=pytest.mark.thorough)])
def test_a_preloaded_program_keeps_its_mpi(open_mpi, order):
    suite.check_passed(jobs.oshrun(2, "--preload", built(open_mpi, "with_mpi.c", order), timeout=120), 2)


@pytest.mark.parametrize(
    "how",
    [
        "plain",
        "start_pes",
        pytest.param("threads", marks=pytest.mark.thorough),
        pytest.param("MPI_Finalize", marks=pytest.mark.thorough),
    ],
)
def test_a_preloaded_program_gets_the_mpi_that_it_never_started(open_mpi, how):
    suite.check_passed(jobs.oshrun(2, "--preload", built(open_mpi, "implied_mpi.c"), how, timeout=120), 2)


@pytest.mark.thorough
@pytest.mark.parametrize("library", [LIBRARY, COMPAT / "liboshmem.so.40"], ids=lambda path: path.name)
def test_a_librarys_mpi_calls_imply_it_under_mpirun(open_mpi, library):
    needed = built(open_mpi, "mpi_library.c", "-DLIBRARY", "-shared", "-fPIC", "-Wl,--as-needed")
    flags = ["--launcher", open_mpi.bin / "mpirun", "-x", f"LD_PRELOAD={library}"]
    suite.check_passed(jobs.oshrun(2, *flags, built(open_mpi, "mpi_library.c", needed), timeout=120), 2)


@pytest.mark.thorough
def test_an_implied_mpi_does_not_hold_up_a_global_exit(open_mpi):
    result = jobs.oshrun(2, "--preload", built(open_mpi, "implied_mpi.c"), "global_exit", timeout=120)
    assert result.status == 5, result


def test_a_preloaded_program_without_mpi_calls_needs_no_mpirun(open_mpi):
    result = jobs.oshrun(2, "--dry-run", "--preload", built(open_mpi, "standard.c"))
    assert result.check().stdout == "oshrun would start 2 PEs on this host\n"


def test_the_library_path_can_choose_the_stand_in(open_mpi):
    program = built(open_mpi, "standard.c", "-Wl,--enable-new-dtags")
    suite.check_passed(jobs.oshrun(2, program, env={"LD_LIBRARY_PATH": str(COMPAT)}), 2)


def test_every_public_name_is_exported(open_mpi):
    headers = "".join(f"#include <{name}.h>\n" for name in ("shmem", "shmemx", "pshmem", "pshmemx"))
    words = set(re.findall(r"\w+", open_mpi.compile_text(headers, "-E").check().stdout))
    public = words & symbols(library_of(built(open_mpi, "standard.c")), "--defined-only")
    assert len(public) > 1000
    assert sorted(public - symbols(LIBRARY, "--defined-only")) == []


def test_every_constant_has_open_mpis_value(open_mpi, tmp_path):
    theirs = open_mpi.compile_text("#include <shmemx.h>\n", "-E", "-dD").check().stdout
    ours = jobs.run([jobs.OSHCC, "-E", "-dM", "-xc", "-"], input="#include <shmemx.h>\n").check().stdout
    numbers = dict(re.findall(r"^#define (SHMEM_\w+) (\(?-?\d+\)?)$", ours, re.MULTILINE))
    shared = numbers.keys() & set(re.findall(r"\w+", theirs)) - {"SHMEM_MINOR_VERSION"}
    assert {"SHMEM_CMP_LE", "SHMEM_THREAD_MULTIPLE", "SHMEM_CTX_NOSTORE"} <= shared
    checks = "".join(f'_Static_assert({name} == {numbers[name]}, "{name}");\n' for name in shared)
    open_mpi.compile_text("#include <shmemx.h>\n" + checks, "-fsyntax-only").check()


@pytest.mark.parametrize("layout", [Layout(1), Layout(3), Layout(3, only_ucx=True)], ids=str)
def test_old_sources_build_with_our_header(run_on, layout):
    program = jobs.program(FOLDER / "vendor_names.c")
    suite.check_passed(run_on(layout, program), layout.pes)


def test_some_program_calls_every_vendors_routine():
    programs = [jobs.program(FOLDER / source) for source in ("vendor_names.c", "other_headers.c")]
    called = set().union(*(symbols(program, "-u") for program in programs))
    assert sorted({function.name for function in tables.vendors()} - called) == []


@pytest.mark.parametrize("as_cxx", [False, True], ids=["c", "c++"])
@pytest.mark.parametrize("source", ["volatile_flags.c", "other_headers.c"])
def test_habits_from_other_headers(source, as_cxx):
    suite.check_passed(jobs.oshrun(3, jobs.program(FOLDER / source, as_cxx=as_cxx)), 3)


def test_volatile_flags_cost_typed_calls_in_c_only_a_warning():
    suite.check_passed(jobs.oshrun(2, jobs.program(FOLDER / "volatile_flags.c", "-DWITH_TYPED", "-w")), 2)


def test_habits_from_other_wrappers(tmp_path):
    text = """#include <math.h>
        #include <shmem.h>
        #include <time.h>
        long first[_SHMEM_ALLTOALL_SYNC_SIZE], second[_SHMEM_ALLTOALLS_SYNC_SIZE];
        int main(void) {
            struct timespec now;
            return clock_gettime(CLOCK_MONOTONIC, &now) || log(now.tv_nsec + 2) <= 0;
        }"""
    jobs.run([jobs.OSHCC, "-std=c99", *jobs.WARNINGS, "-xc", "-"], input=text, cwd=tmp_path).check()
    jobs.run([tmp_path / "a.out"]).check()


def test_globalexit_ends_the_job():
    assert jobs.oshrun(2, jobs.program(FOLDER / "vendor_names.c"), "exit").status == 7


@pytest.mark.parametrize("flags", [[], ["-static"]], ids=["shared", "static"])
def test_a_program_may_have_variables_with_sgis_names(flags, tmp_path):
    text = """#include <shmem.h>
        int my_pe, num_pes;
        int main(void) { start_pes(0); my_pe = _my_pe(), num_pes = _num_pes(); return num_pes != 2; }"""
    jobs.run([jobs.OSHCC, *jobs.WARNINGS, "-xc", "-", "-o", tmp_path / "a", *flags], input=text).check()
    jobs.oshrun(2, tmp_path / "a").check()


@pytest.fixture(scope="module")
def tool():
    path = jobs.scratch() / "libtool.so"
    compile_c((FOLDER / "tool.c").read_text(), "-shared", "-fPIC", f"-I{jobs.PREFIX}/include", "-o", path)
    return path


def check_tool_ran(result):
    suite.check_passed(result, 2)
    assert result.stderr == "tool: 1 lock\n" * 2


def test_a_tool_wraps_a_native_program(tool):
    check_tool_ran(jobs.oshrun(2, jobs.program(FOLDER / "standard.c", tool)))
    check_tool_ran(jobs.oshrun(2, "-x", f"LD_PRELOAD={tool}", jobs.program(FOLDER / "standard.c")))


def test_a_tool_wraps_an_open_mpi_program(open_mpi, tool):
    plain = built(open_mpi, "standard.c")
    check_tool_ran(jobs.oshrun(2, "--preload", built(open_mpi, "standard.c", tool)))
    check_tool_ran(jobs.oshrun(2, "--preload", "-x", f"LD_PRELOAD={tool}", plain))
    check_tool_ran(jobs.oshrun(2, "-x", f"LD_PRELOAD={tool}:{LIBRARY}", plain))


def mock_program(folder, soname, routine):
    """A program that prints "ran", linked with a library that has only this routine."""
    library = folder / soname
    compile_c(f"void {routine}(void) {{}}", "-shared", "-fPIC", f"-Wl,-soname,{soname}", "-o", library)
    text = f'#include <stdio.h>\nvoid {routine}(void);\nint main(void) {{ {routine}(); puts("ran"); }}'
    compile_c(text, library, f"-Wl,-rpath,{folder}", "-o", folder / "program")
    assert jobs.run([folder / "program"]).check().stdout == "ran\n"
    return folder / "program"


def check_refused(result, cause):
    assert (result.status, result.stdout, len(result.messages)) == (1, "", 1), result
    assert cause in result.messages[0] and "rebuild it" in result.messages[0]


@pytest.mark.parametrize("soname", ["libsma.so.0", "liboshmem.so.20", "liboshmpi.so.0", "libshmem.so.0"])
def test_another_abi_is_refused(soname, tmp_path):
    program = mock_program(tmp_path, soname, "shmem_init")
    for how in (["--preload"], ["-x", f"LD_PRELOAD={LIBRARY}"]):
        check_refused(jobs.oshrun(2, *how, program), f"built for {soname}")


def test_another_abi_is_refused_when_loaded_late(tmp_path):
    mock_program(tmp_path, "libsma.so.0", "shmem_init")
    text = "void shmem_init(void);\n__attribute__((constructor)) static void f(void) { shmem_init(); }"
    plugin = tmp_path / "plugin.so"
    compile_c(text, "-shared", "-fPIC", tmp_path / "libsma.so.0", f"-Wl,-rpath,{tmp_path}", "-o", plugin)
    text = "#include <dlfcn.h>\nint main(int n, char **words) { return !dlopen(words[n - 1], RTLD_NOW); }"
    compile_c(text, "-ldl", "-o", tmp_path / "host")
    check_refused(jobs.oshrun(2, "--preload", tmp_path / "host", plugin), "plugin.so was built for libsma")


def test_no_call_falls_through_to_open_mpis_fortran_bindings(tmp_path):
    program = mock_program(tmp_path, "liboshmem.so.40", "shmem_init_")
    check_refused(jobs.oshrun(2, "-x", f"LD_PRELOAD={LIBRARY}", program), "calls shmem_init_, which would")
    result = jobs.oshrun(2, "--preload", program)
    assert result.status == 127 and "undefined symbol: shmem_init_" in result.stderr


def test_an_unrelated_library_with_such_a_name_is_left_alone(tmp_path):
    program = mock_program(tmp_path, "libsma.so.0", "moving_average")
    assert jobs.oshrun(1, "--preload", program).check().stdout == "ran\n"
