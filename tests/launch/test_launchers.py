"""How jobs start and end under srun, mpirun and mpiexec.hydra."""

import signal

import pytest

import jobs
import launchers
from launchers import HYDRA, OPEN_MPI_4, SLURM_PMI2, places
from suite import despite_load, on_schedule


@pytest.fixture(scope="module")
def job():
    return jobs.program("launch/job.c")


def statuses_of_a_failed_init(launcher):
    """PEs that have not met end by the launcher's abort. For PMI-2, Slurm may report its own SIGKILL."""
    return {1, 128 + signal.SIGKILL} if launcher == SLURM_PMI2 else {1}


@launchers.each
def test_the_launcher_is_found_without_flags(bed, job, launcher):
    result = bed.run([*launcher.command(bed, 3), job], {"SHMEM_DEBUG": "1"}).check()
    assert sorted(result.stdout.splitlines()) == places(3)
    assert result.stderr.count(f"launcher {launcher.protocol};") == 3


@launchers.each_if_thorough
@pytest.mark.parametrize("pes", [(3,), (2, 1)], ids=str)
@pytest.mark.parametrize("ending", ["again", "return", "fork"])
def test_a_good_ending(bed, job, launcher, pes, ending):
    result = bed.run([*launcher.command(bed, *pes), job, ending]).check()
    assert sorted(result.stdout.splitlines()) == places(*pes)
    assert not result.messages, result


@launchers.each_if_thorough
@pytest.mark.parametrize(
    ("pes", "status"),
    [
        *(((3,), 0), ((1, 2), 5), ((2, 1), 0)),
        *(pytest.param(*it, marks=pytest.mark.thorough) for it in [((3,), 5), ((1, 2), 0), ((2, 1), 5)]),
    ],
    ids=str,
)
def test_global_exit_keeps_the_status_and_the_output(bed, job, launcher, pes, status):
    result = bed.run([*launcher.command(bed, *pes), job, "global-exit", status])
    assert (result.status, result.stdout.count("unfinished;"), result.messages) == (status, 3, []), result


@launchers.each_if_thorough
def test_a_failing_pe_fails_the_job(bed, job, launcher):
    result = bed.run([*launcher.command(bed, 3), job, "exit", 5])
    assert result.status == 5, result


@launchers.each_if_thorough
def test_a_bad_call_gives_one_message(bed, job, launcher):
    result = bed.run([*launcher.command(bed, 3), job, "bad-pe"])
    assert result.status == 1 and len(result.messages) == 1, result
    assert result.messages[0].startswith("oxshmem: PE 2: shmem_int_p: ")


@launchers.each_if_thorough
@despite_load
def test_an_error_in_every_init_gives_one_message(bed, job, launcher):
    result = bed.run([*launcher.command(bed, 3), job], {"SHMEM_TRANSPORT": "pigeon"})
    assert result.status in statuses_of_a_failed_init(launcher) and result.messages, result
    assert all("SHMEM_TRANSPORT" in message for message in result.messages), result
    on_schedule(len(result.messages) == 1, result)


@launchers.each_if_thorough
def test_virtual_nodes_under_a_launcher(bed, job, launcher):
    command = [jobs.OSHRUN, "--launcher", launcher.path(bed), "-np", 4, "--virtual-nodes", 2, job]
    expected = [line.replace("with 4", "with 2") for line in places(4)]
    assert sorted(bed.run(command).check().stdout.splitlines()) == expected


@launchers.each_if_thorough
def test_a_crash_ends_the_job(bed, job, launcher):
    result = bed.run([*launcher.command(bed, 3), job, "crash"])
    assert result.status == (signal.SIGSEGV if launcher == HYDRA else 128 + signal.SIGSEGV), result


@launchers.each_if_thorough
def test_a_pe_that_never_comes_ends_the_job(bed, job, launcher):
    script = f'[ "$PMI_RANK$PMIX_RANK" = 1 ] && exec sleep 600; exec {job}'
    result = bed.run([*launcher.command(bed, 2), "sh", "-c", script], {"SHMEM_LAUNCHER_TIMEOUT": "0.3"})
    assert result.status in statuses_of_a_failed_init(launcher), result
    assert "Raise SHMEM_LAUNCHER_TIMEOUT" in result.stderr, result


@launchers.each_if_thorough
def test_oshrun_inside_a_launcher_makes_its_own_job(bed, job, launcher):
    result = bed.run([*launcher.command(bed, 2), jobs.OSHRUN, "-np", 3, job]).check()
    assert sorted(result.stdout.splitlines()) == sorted(places(3) * 2)


@pytest.mark.parametrize(("outer", "inner"), [(HYDRA, OPEN_MPI_4), (OPEN_MPI_4, HYDRA)], ids=str)
def test_the_innermost_launcher_counts(bed, job, outer, inner):
    command = [*outer.command(bed, 1), jobs.OSHRUN, "-np", 1, *inner.command(bed, 2), job]
    assert sorted(bed.run(command).check().stdout.splitlines()) == places(2)


def test_srun_without_pmi_is_refused(bed, job):
    result = bed.run([SLURM_PMI2.path(bed), "--mpi=none", "-n", 2, job])
    assert result.status == 1 and "add --mpi=pmix or --mpi=pmi2" in result.stderr, result


def test_a_wrapper_that_closes_the_launchers_socket_is_named(bed, job):
    result = bed.run([*HYDRA.command(bed, 2), "bash", "-c", f'eval "exec $PMI_FD>&-"; exec {job}'])
    assert result.status == 1 and "a wrapper must leave that descriptor open" in result.stderr, result
