"""PMI-2 through a library, as on a Cray. The library is Slurm's, or stand_ins/cray_pmi.c."""

import functools

import pytest

import jobs
import needs
from jobs import OSHRUN
from launchers import SLURM_PMI2, places
from testbed import PATH, SCRIPTS

STAND_INS = jobs.TESTS / "launch/stand_ins"


@pytest.fixture(scope="module")
def job():
    return jobs.program("launch/job.c")


@functools.cache
def library(source, name, *flags):
    folder = jobs.scratch() / "".join([source, *flags])
    folder.mkdir()
    compiler = ["cc", *jobs.WARNINGS, "-shared", "-fPIC", f"-Wl,-soname,{name}", *flags]
    jobs.run([*compiler, STAND_INS / f"{source}.c", "-o", folder / name, "-ldl"]).check()
    return folder / name


def crays(*flags):
    return library("cray_pmi", "libpmi2.so.0", *flags)


def lines(result):
    return sorted(result.check().stdout.splitlines())


@pytest.fixture
def in_pbs(bed):
    (bed.folder / "nodes").write_text("node1\nnode2\n")
    variables = {
        "PBS_NODEFILE": "nodes",
        "PATH": f"{STAND_INS}/pals/bin:{SCRIPTS}:{PATH}",
        "PALS_PMI": "cray",
    }
    variables["LD_LIBRARY_PATH"] = str(crays().parent)
    return lambda *words, **more: bed.run(words, variables | more)


@pytest.fixture
def pals(in_pbs):
    return functools.partial(in_pbs, "mpiexec", "-n", 3, "--ppn", 2)


@pytest.mark.parametrize("ending", ["finalize", "again", "return", "fork"])
def test_under_pals(pals, job, ending):
    result = pals(job, ending, SHMEM_DEBUG="1")
    assert lines(result) == places(2, 1) and "launcher PMI-2;" in result.stderr, result
    assert "not found" not in result.stderr


@pytest.mark.parametrize(("ending", "status"), [("global-exit 0", 0), ("global-exit 5", 5), ("bad-pe", 1)])
def test_an_early_end_keeps_its_status(pals, job, ending, status):
    assert pals(job, *ending.split()).status == status


def test_oshrun_hands_over_to_pals(in_pbs, job):
    result = in_pbs(OSHRUN, "-ppn", 2, "--bind-to", "core", "-np", 1, job, ":", "-np", 2, job)
    assert lines(result) == places(2, 1)


def test_the_library_may_have_been_started_already(in_pbs, job):
    preload = f"LD_PRELOAD={crays('-DSTARTS_AT_ONCE')}"
    assert lines(in_pbs(OSHRUN, "-ppn", 2, "env", preload, job)) == places(2, 2)


def test_a_full_store_is_named(pals, job):
    result = pals(job, PMI_MAX_KVS_ENTRIES="1")
    assert result.status == 1 and "raise PMI_MAX_KVS_ENTRIES" in result.stderr, result


def test_a_pe_that_never_comes_ends_the_job(pals, job):
    script = f'[ "$PALS_RANKID" = 1 ] && exec sleep 600; exec {job}'
    result = pals("sh", "-c", script, SHMEM_LAUNCHER_TIMEOUT="0.3")
    assert result.status == 1 and "Raise SHMEM_LAUNCHER_TIMEOUT" in result.stderr, result


def test_a_library_that_cannot_be_loaded_is_named(pals, job, tmp_path):
    (tmp_path / "libpmi2.so.0").write_text("not a library")
    result = pals(job, LD_LIBRARY_PATH=str(tmp_path))
    assert result.status == 1 and "Cray's PMI, whose library cannot be loaded" in result.stderr, result


def test_slurms_library_does_not_make_each_task_a_job(pals, job):
    needs.header("slurm/pmi2.h", "libpmi2-0-dev")
    result = pals(job, LD_LIBRARY_PATH="")
    assert (result.status, result.stdout) == (1, "") and "is not this launcher's" in result.stderr, result


def test_under_sruns_plug_in(bed, job, tmp_path):
    srun = [SLURM_PMI2.path(bed), "--mpi=cray_shasta"]
    variables = {"LD_LIBRARY_PATH": str(crays().parent), "STAND_IN_STORE": str(tmp_path)}
    assert lines(bed.run([*srun, "-N", 2, "--ntasks-per-node=2", job], variables)) == places(2, 2)
    assert lines(bed.run([*srun, "-n", 1, "-w", "node1", job])) == places(1), "a lone task needs no library"


def test_on_slurms_own_library(bed, job):
    needs.header("slurm/pmi2.h", "libpmi2-0-dev")
    hide = f"HIDDEN_FD=$PMI_FD LD_PRELOAD={library('hidden_pmi_fd', 'hidden.so')}"
    script = f"exec env -u PMI_FD {hide} PALS_APID=1 PALS_RANKID=$PMI_RANK SHMEM_DEBUG=1 {job} again"
    result = bed.run([*SLURM_PMI2.command(bed, 2, 1), "sh", "-c", script])
    assert lines(result) == places(2, 1) and "launcher PMI-2;" in result.stderr, result
