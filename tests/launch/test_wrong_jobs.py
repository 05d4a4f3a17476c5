"""A command or an environment that would start another job than was meant is refused by name."""

import pytest

import jobs
from jobs import OSHRUN

COUNT = ["sh", "-c", "echo $OSHRUN_NPES"]


@pytest.fixture(scope="module")
def job():
    return jobs.program("launch/job.c")


def assert_refused(result, *words):
    assert (result.status, result.stdout) == (1, ""), result
    assert [word for word in words if word not in result.stderr] == [], result


def assert_started(result, pes):
    assert result.check().stdout == f"{pes}\n" * pes


def variables(text):
    return dict(pair.split("=") for pair in text.split())


# The command line


ABOUT_C = "(-c is -np, as in Open MPI; for N cores each, use --map-by slot:PE=N)"


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("-c 3", None),
        ("-n 3 -c 3", None),
        ("-np 3 -n 3", None),
        ("-np 1 -n 3", "--np is given as both 1 and 3"),
        ("-c 2 -n 3", f"--np is given as both 2 and 3 {ABOUT_C}"),
        ("--np=4 --oversubscribe -c3", f"--np is given as both 4 and 3 {ABOUT_C}"),
        ("-n 3 --hostfile a -f hosts", "--hostfile is given as both a and hosts"),
        ("-n 3 --bind-to core -bind-to none", "--bind-to is given as both core and none"),
    ],
)
def test_an_overridden_value_is_pointed_out(flags, cause, tmp_path):
    (tmp_path / "hosts").write_text("localhost:3\n")
    result = jobs.run([OSHRUN, *flags.split(), *COUNT], cwd=tmp_path)
    assert_started(result, 3)
    assert result.stderr == (f"oshrun: {cause}; the last counts\n" if cause else "")


# Launchers that speak no protocol of ours


@pytest.mark.parametrize(
    ("launcher", "environment"),
    [
        ("PALS", "PALS_RANKID=0 PMI_RANK=0 PMI_SIZE=4"),
        ("PALS", "PALS_RANKID=0 PALS_LOCAL_SIZE=4"),
        ("PALS", "PALS_RANKID=1 PALS_LOCAL_SIZE=1"),
        ("srun", "SLURM_STEP_NUM_TASKS=2 PALS_RANKID=0 PMI_SIZE=2"),
        ("aprun", "ALPS_APP_PE=3"),
        ("jsrun", "JSM_NAMESPACE_RANK=0 JSM_NAMESPACE_SIZE=2"),
        ("Flux", "FLUX_TASK_RANK=0 FLUX_JOB_SIZE=2"),
        ("poe", "MP_CHILD=0 MP_PROCS=2"),
        ("MVAPICH's launcher", "MV2_COMM_WORLD_SIZE=2"),
        ("Open MPI's mpirun", "OMPI_COMM_WORLD_SIZE=2"),
        ("a launcher with its own PMI", "PMI_RANK=0 PMI_SIZE=2"),
    ],
)
def test_one_of_several_tasks_does_not_run_alone(job, launcher, environment):
    assert_refused(jobs.run([job], variables(environment)), f"{launcher} started", "`oshrun -np 1`")
    assert "PE 0 of 1" in jobs.oshrun(1, job, env=variables(environment)).check().stdout


@pytest.mark.parametrize(
    "environment",
    [
        "PALS_RANKID=0 PMI_RANK=0 PMI_SIZE=1",
        "FLUX_TASK_RANK=0 FLUX_JOB_SIZE=1",
        "SLURM_JOB_ID=7 SLURM_PROCID=0 SLURM_NTASKS=8 SLURM_JOB_NUM_NODES=2",
        "PBS_NODEFILE=/nowhere PBS_NUM_NODES=2",
        "MP_PROCS=8",
    ],
)
def test_a_lone_task_and_a_batch_script_run_one_pe(job, environment):
    assert "PE 0 of 1" in jobs.run([job], variables(environment)).check().stdout
