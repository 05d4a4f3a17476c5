"""MPI beside SHMEM, and start-up from a caller's allgather. launch/with_mpi.c explains the orders."""

import dataclasses
import re

import pytest

import jobs
import launchers
from launchers import HYDRA, mpi_program

PAIRS = [launchers.case(*pair) for pair in launchers.WITH_MPI]
each_pair = pytest.mark.parametrize(("launcher", "mpi"), PAIRS, ids=str)
each_mpi = pytest.mark.parametrize("mpi", launchers.MPI_COMPILERS)


@pytest.fixture(scope="module")
def bed(bed):
    return dataclasses.replace(bed, ucx_transports=launchers.MPICH_TRANSPORTS)


def assert_pes_are_ranks(result, pes):
    expected = [f"rank {pe} of {pes} is PE {pe} of {pes}" for pe in range(pes)]
    assert sorted(result.check().stdout.splitlines()) == expected and not result.messages, result


@pytest.mark.parametrize(("launcher", "mpi"), launchers.WITH_MPI, ids=str)
@pytest.mark.parametrize("order", ["MSms", "SMsm"])
def test_order_on_two_hosts(bed, launcher, mpi, order):
    assert_pes_are_ranks(bed.run([*launcher.command(bed, 2, 1), mpi_program(mpi), order]), 3)


@pytest.mark.thorough
@each_pair
@pytest.mark.parametrize("pes", [(3,), (2, 1)], ids=str)
@pytest.mark.parametrize("order", ["MSsm", "MSms", "SMsm", "SMms", "SsMSsm", "MWms"])
def test_every_order(bed, launcher, mpi, pes, order):
    assert_pes_are_ranks(bed.run([*launcher.command(bed, *pes), mpi_program(mpi), order]), 3)


@each_pair
def test_mpi_that_is_linked_but_never_started(bed, launcher, mpi):
    result = bed.run([*launcher.command(bed, 2, 1), mpi_program(mpi), "SsSs"]).check()
    expected = [f"rank -1 of 0 is PE {pe} of 3" for pe in range(3)]
    assert sorted(result.stdout.splitlines()) == expected and not result.messages, result


@each_pair
def test_shmem_init_after_mpi_finalize_is_refused(bed, launcher, mpi):
    result = bed.run([*launcher.command(bed, 2), mpi_program(mpi), "MmSs"])
    assert result.status == 1 and "MPI_Finalize has closed" in result.stderr, result


@each_pair
def test_two_halves_are_two_jobs(bed, launcher, mpi):
    result = bed.run([*launcher.command(bed, 3, 1), mpi_program(mpi), "MHsm"]).check()
    assert sorted(result.stdout.splitlines()) == [f"rank {r} of 4 is PE {1 - r // 2} of 2" for r in range(4)]


@each_pair
def test_global_exit_from_a_communicator_ends_every_rank(bed, launcher, mpi):
    result = bed.run([*launcher.command(bed, 2, 1), mpi_program(mpi), "MWxsm"])
    assert (result.status, result.messages) == (5, []), result


@each_mpi
def test_oshrun_picks_the_launcher_of_the_programs_mpi(bed, mpi):
    assert_pes_are_ranks(bed.run([jobs.OSHRUN, "-np", 3, "env", mpi_program(mpi), "SMms"]), 3)


@each_mpi
def test_without_a_launcher(bed, mpi):
    assert_pes_are_ranks(bed.run([mpi_program(mpi), "MSsm"]), 1)


def test_linking_mpi_is_not_calling_it():
    launchers.tool("mpicc.mpich")
    program = jobs.program("launch/job.c", "-Wl,--no-as-needed", "-lmpich")
    assert jobs.oshrun(2, "--dry-run", program).check().stdout == "oshrun would start 2 PEs on this host\n"


def test_linking_armci_is_calling_mpi(tmp_path):
    launchers.tool("mpicc.mpich")
    library, keep = tmp_path / "libarmci.so.1", "-Wl,--no-as-needed"
    jobs.run(["cc", "-shared", "-xc", "/dev/null", keep, "-lmpich", "-o", library]).check()
    program = jobs.program("launch/job.c", keep, str(library))
    assert " -bind-to none -n 2 " in jobs.oshrun(2, "--dry-run", program).check().stdout


@pytest.mark.parametrize("order", ["MSsm", "SMsm"])
def test_mpi_hidden_in_a_script_is_refused(bed, order):
    script = ["sh", "-c", f"{mpi_program('mpich')} {order}"]
    result = bed.run([jobs.OSHRUN, "-np", 2, *script])
    assert result.status == 1 and len(result.messages) == 1 and "--launcher" in result.stderr, result
    assert_pes_are_ranks(bed.run([jobs.OSHRUN, "-np", 2, "--launcher", HYDRA.path(bed), *script]), 2)


@pytest.mark.parametrize("order", ["MSsm", "SMsm"])
@pytest.mark.parametrize(("launcher", "mpi"), [(launchers.OPEN_MPI_4, "mpich"), (HYDRA, "ompi4")], ids=str)
def test_another_mpis_launcher_is_refused(bed, launcher, mpi, order):
    result = bed.run([*launcher.command(bed, 2), mpi_program(mpi), order])
    assert result.status == 1 and "the job has 2 PEs, but MPI has 1 rank" in result.stderr, result


LOADS = [(*pair, when) for pair in launchers.WITH_MPI for when in ("before", "after")]
LOADS.remove((launchers.SLURM_PMIX, "ompi5", "after"))


@pytest.mark.parametrize(("launcher", "mpi", "mpi_is_loaded"), [launchers.case(*it) for it in LOADS], ids=str)
def test_mpi_that_is_loaded_at_run_time(bed, launcher, mpi, mpi_is_loaded):
    """As Python loads it. Open MPI 5 can come after init only under its own mpirun, on one host."""
    libraries = jobs.run(["ldd", mpi_program(mpi)]).check().stdout
    library = re.search(r"libmpi(?:ch)?\.so\S* => (\S+)", libraries)[1]
    pes = (3,) if (mpi, mpi_is_loaded) == ("ompi5", "after") else (2, 1)
    program = jobs.program("launch/loads_mpi.c", "-ldl")
    result = bed.run([*launcher.command(bed, *pes), program, library, mpi_is_loaded]).check()
    assert result.stdout.count("passed") == 3, result


def test_a_missing_launcher_is_named(tmp_path):
    result = jobs.oshrun(2, mpi_program("mpich"), "MSsm", env={"PATH": str(tmp_path)})
    assert result.status == 1 and "a program that calls MPI needs a launcher" in result.stderr, result


@pytest.mark.parametrize("language", ["-xc -std=c99", "-xc++ -std=c++11"])
def test_the_helper_is_a_clean_header(language):
    command = [jobs.OSHCC, *language.split(), *jobs.WARNINGS, "-pedantic", "-fsyntax-only", "-"]
    jobs.run(command, {"OSHMEM_CC": launchers.tool("mpicc.mpich")}, input="#include <shmemx_mpi.h>\n").check()


def test_a_callers_own_allgather():
    result = jobs.run([jobs.program("launch/own_allgather.c")]).check()
    assert sorted(result.stdout.splitlines()) == ["PE 0", "PE 1", "PE 2"]


@pytest.mark.parametrize(
    ("misuse", "message"),
    [
        ("null", "attr is NULL"),
        ("pe", "cannot be PE 1 of 1"),
        ("negative", "n_pes is -1"),
        ("no-function", "allgather is NULL"),
        ("failing", "allgather returned 42"),
        ("nested", "already"),
    ],
)
def test_bad_attributes_are_refused(misuse, message):
    result = jobs.run([jobs.program("launch/own_allgather.c"), misuse])
    assert result.status == 1 and len(result.messages) == 1, result
    assert result.messages[0].startswith("oxshmem: PE 0: shmemx_init_attr: ") and message in result.stderr
