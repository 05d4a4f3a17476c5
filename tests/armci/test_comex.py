"""The COMEX backend, as examples/comex builds it, and what Global Arrays' own draft of one assumes."""

import functools
import re
import shlex
from pathlib import Path

import pytest

import jobs
import suite
from layouts import Layout
from local_mpi import LOCAL_MPI

BACKEND = jobs.ROOT / "examples/comex"
OPERATIONS = jobs.TESTS / "armci/comex/operations.c"
ONE_NODE, VIRTUAL_NODES = Layout(3), Layout(4, nodes=2)


@functools.cache
def build(kind, compiler, mpicc=None):
    """Builds the backend by its Makefile, and gives the folder, which also holds the test program."""
    folder = jobs.scratch() / f"comex-{kind}-{abs(hash((compiler, mpicc)))}"
    env = {"OSHMEM_CC": mpicc} if mpicc else {}
    flags = ["-O0", "-g", *jobs.WARNINGS]
    settings = {
        "BACKEND": kind,
        "OUT": folder,
        "COMPILE": shlex.quote(str(compiler)),
        "CFLAGS": " ".join(flags),
    }
    jobs.run(["make", "-C", BACKEND, *(f"{k}={v}" for k, v in settings.items())], env, timeout=300).check()
    library = folder / "libcomex.a"
    if compiler == jobs.OSHCC:
        # As part of a shared libarmci, where no variable is symmetric.
        archive, library = library, folder / "libcomex.so"
        whole = ["-Wl,--whole-archive", archive, "-Wl,--no-whole-archive"]
        jobs.run([compiler, "-shared", *whole, "-o", library], env).check()
    inputs = [f"-I{BACKEND}", OPERATIONS, library]
    jobs.run([compiler, *flags, *inputs, "-o", folder / "operations"], env, timeout=300).check()
    return folder


@pytest.fixture
def mpicc(require):
    return require("mpicc.openmpi")


def check_operations(result, pes):
    assert (result.status, result.stdout, result.messages) == (0, "passed\n" * pes, []), str(result)
    assert f"comex: rank {pes - 1}: comex_put: rank {pes} is not in group 0; use 0 to" in result.stderr
    # GA's own ARMCI_Init meets this failure on every run.
    assert ("comex_group_create" in result.stderr) == result.command.endswith("native")


@pytest.mark.parametrize(
    "layout",
    [
        ONE_NODE,
        VIRTUAL_NODES,
        *(pytest.param(at, marks=pytest.mark.thorough) for at in (Layout(1), Layout(3, only_ucx=True))),
    ],
    ids=str,
)
@pytest.mark.parametrize("kind", ["native", "portable"])
def test_operations(run_on, mpicc, kind, layout):
    program = build(kind, jobs.OSHCC, mpicc) / "operations"
    check_operations(run_on(layout, program, kind, env=LOCAL_MPI, timeout=180), layout.pes)


@pytest.mark.thorough
@pytest.mark.parametrize("kind", ["native", "portable"])
def test_operations_over_rma(run_on, mpicc, kind):
    program = build(kind, jobs.OSHCC, mpicc) / "operations"
    env = LOCAL_MPI | {"SHMEM_UCX_RMA": "1"}
    check_operations(run_on(VIRTUAL_NODES, program, kind, env=env, timeout=180), VIRTUAL_NODES.pes)


@pytest.mark.thorough
def test_operations_with_mpich(run_on, require):
    program = build("native", jobs.OSHCC, require("mpicc.mpich")) / "operations"
    # On UCX over TCP, MPICH 4.0 may hang in MPI_Finalize, even in a program with no SHMEM.
    env = LOCAL_MPI | {"UCX_TLS": "sm,tcp,self"}
    check_operations(run_on(Layout(2), program, "native", env=env, timeout=180), 2)


@pytest.mark.parametrize(
    "layout", [ONE_NODE, pytest.param(VIRTUAL_NODES, marks=pytest.mark.thorough)], ids=str
)
def test_the_portable_binary_built_for_open_mpi_runs_preloaded(run_on, require, mpicc, layout):
    program = build("portable", Path(require("oshmem_info")).with_name("oshcc")) / "operations"
    needed = jobs.run(["readelf", "-d", program]).check().stdout
    assert "liboshmem.so.40" in needed and "libshmem" not in needed
    result = run_on(
        layout, "--preload", program, "portable", env=LOCAL_MPI | {"SHMEM_VERSION": "1"}, timeout=180
    )
    assert "OxSHMEM" in result.stdout + result.stderr, result
    assert result.status == 0 and result.stdout.count("passed\n") == layout.pes, result


@functools.cache
def barrier(mpicc):
    folder = build("native", jobs.OSHCC, mpicc)
    inputs = [f"-I{BACKEND}", jobs.TESTS / "armci/comex/barrier.c", folder / "libcomex.a"]
    jobs.run([jobs.OSHCC, *jobs.WARNINGS, *inputs, "-o", folder / "barrier"], {"OSHMEM_CC": mpicc}).check()
    return folder / "barrier"


@pytest.mark.parametrize(("layout", "in_mpi"), [(Layout(5), 0), (VIRTUAL_NODES, 1)], ids=str)
def test_a_barrier_is_one_exchange_during_which_mpi_moves(run_on, mpicc, layout, in_mpi):
    result = run_on(layout, barrier(mpicc), env=LOCAL_MPI).check()
    assert result.stdout == f"{in_mpi} MPI barriers, 1 reductions\n" * layout.pes, str(result)


def test_the_checker_sees_what_a_barrier_between_nodes_orders(run_on, mpicc):
    env = LOCAL_MPI | {"SHMEM_CHECK": "1", "SHMEM_CHECK_RACES": "error"}
    result = run_on(VIRTUAL_NODES, barrier(mpicc), env=env)
    assert (result.status, result.messages) == (0, []), str(result)


def test_the_tests_call_all_49_functions(mpicc):
    declared = set(re.findall(r"^\w+ \*?(comex_\w+)\(", (BACKEND / "comex.h").read_text(), re.MULTILINE))
    folder = build("native", jobs.OSHCC, mpicc)
    jobs.run([mpicc, "-c", f"-I{BACKEND}", OPERATIONS, "-o", folder / "calls.o"]).check()
    called = jobs.run(["nm", "-u", "--format=just-symbols", folder / "calls.o"]).check().stdout.split()
    assert len(declared) == 49 and declared <= set(called)


def test_comex_error_ends_the_job_with_its_code(mpicc):
    result = jobs.oshrun(2, build("native", jobs.OSHCC, mpicc) / "operations", "error", env=LOCAL_MPI)
    assert result.status == 7 and "comex_error: the program gives up (code 7)" in result.stderr, result


@pytest.mark.parametrize("kind", ["native", "portable"])
def test_a_job_that_mpis_launcher_did_not_start_is_refused(mpicc, kind):
    program = shlex.quote(str(build(kind, jobs.OSHCC, mpicc) / "operations"))
    result = jobs.oshrun(2, "sh", "-c", f"{program} {kind}", env=LOCAL_MPI)
    assert result.status == 1 and not result.stdout and "with --launcher" in result.stderr, str(result)


def test_the_benchmark_checks_and_reports_every_case(run_on, mpicc):
    benchmark = build("native", jobs.OSHCC, mpicc) / "benchmark"
    lines = run_on(Layout(2, nodes=2), benchmark, "0.001", env=LOCAL_MPI).check().stdout.splitlines()
    cases = {tuple(line.split()[:3]) for line in lines if float(line.split()[3]) > 0}
    assert len(cases) == 21 and ("acc", "latency", "8192") in cases


@functools.cache
def assumptions(mpicc):
    program = jobs.scratch() / "assumptions"
    command = [jobs.OSHCC, *jobs.WARNINGS, jobs.TESTS / "armci/comex/assumptions.c", "-o", program]
    jobs.run(command, {"OSHMEM_CC": mpicc}).check()
    return program


@pytest.mark.parametrize("layout", [ONE_NODE, VIRTUAL_NODES], ids=str)
def test_what_the_draft_backend_assumes(run_on, mpicc, layout):
    suite.check_passed(run_on(layout, assumptions(mpicc), env=LOCAL_MPI), layout.pes)
