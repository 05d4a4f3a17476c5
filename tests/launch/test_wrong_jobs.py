"""A command or an environment that would start another job than was meant is refused by name."""

import os
import socket

import pytest

import jobs
from jobs import OSHRUN

HERE = socket.gethostname()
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


@pytest.mark.parametrize(
    "second", ["-np 2 echo", "echo", "-x A=1 /bin/echo b", "-n 2 ./misspelt", "a : --np=2 echo", "-n2 echo"]
)
def test_a_second_program_is_refused(second):
    assert_refused(jobs.oshrun(2, "echo", "first", ":", *second.split()), '":"', "second program", "put --")


@pytest.mark.parametrize("words", ["echo -d : -f 1", "echo 1 : 9", "echo a:b :", "-- echo : -np 2 echo"])
def test_other_colons_are_arguments(words):
    assert jobs.oshrun(1, *words.split()).check().stdout == words.partition("echo ")[2] + "\n"


@pytest.mark.parametrize("flags", ["-n 4 -c 2", "-np 4 -c2", "--np=4 --tag-output -c 2", "-c 4 -n 4 -c 2"])
def test_sruns_cpus_for_each_task_are_refused(flags):
    assert_refused(jobs.run([OSHRUN, *flags.split(), *COUNT]), "-n 4 and -c 2", "leave out -c")


def test_two_host_files_are_refused():
    assert_refused(
        jobs.oshrun(1, "--hostfile", "a", "-f", "b", *COUNT), "--hostfile is given as both a and b"
    )


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("-c 3", None),
        ("-n 3 -c 3", None),
        ("-np 3 -n 3", None),
        ("-np 1 -n 3", "--np is given as both 1 and 3"),
        ("-c 2 -n 3", "-n 3 and -c 2 both give the number of PEs, as in Open MPI"),
        ("-n 3 --bind-to core -bind-to none", "--bind-to is given as both core and none"),
    ],
)
def test_an_overridden_value_is_pointed_out(flags, cause):
    result = jobs.run([OSHRUN, *flags.split(), *COUNT])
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


# Allocations


@pytest.fixture
def nodes(tmp_path):
    def write(text):
        (tmp_path / "nodes").write_text(text, newline="")
        return str(tmp_path / "nodes")

    return write


@pytest.mark.parametrize(
    ("system", "variable", "text"),
    [
        ("PBS", "PBS_NODEFILE", f"{HERE}\n{HERE}\nother\nother\n"),
        ("PBS", "PBS_NODEFILE", "\ufeffa.cluster\r\n\r\nb.cluster"),
        ("LSF", "LSB_DJOB_HOSTFILE", "a\nb\n"),
        ("Grid Engine", "PE_HOSTFILE", "a 2 all.q@a UNDEFINED\nb 2 all.q@b 0,0:0,1\n"),
        ("Cobalt", "COBALT_NODEFILE", "3824\n3825\n"),
        ("OAR", "OAR_NODEFILE", "a\nb\n"),
        ("LoadLeveler", "LOADL_HOSTFILE", "a\nb\n"),
    ],
)
def test_a_file_of_several_nodes_is_not_ignored(nodes, system, variable, text):
    for flags in ([], ["-np", 4], ["-np", 4, "--dry-run"]):
        result = jobs.run([OSHRUN, *flags, *COUNT], {variable: nodes(text)})
        assert_refused(result, f"{system} allocation has 2 nodes", f'"${variable}"', "--launcher none")


@pytest.mark.parametrize(
    ("system", "environment"),
    [
        ("LSF", {"LSB_MCPU_HOSTS": "a 2 b 2 "}),
        ("LSF", {"LSB_HOSTS": "a a b b"}),
        ("PBS", {"PBS_NODEFILE": "/nowhere", "PBS_NUM_NODES": "2"}),
        ("PBS", {"PBS_NODEFILE": "/dev/null", "PBS_NUM_NODES": "2"}),
        ("Flux", {"FLUX_JOB_NNODES": "2"}),
    ],
)
def test_a_variable_of_several_nodes_is_not_ignored(system, environment):
    assert_refused(jobs.oshrun(4, *COUNT, env=environment), f"{system} allocation has 2 nodes")


def test_flux_is_asked_for_its_size(tmp_path):
    (tmp_path / "flux").write_text('#!/bin/sh\n[ "$*" = "getattr size" ] && echo "$SIZE"\n')
    (tmp_path / "flux").chmod(0o755)
    instance = {"FLUX_URI": "local://", "PATH": f"{tmp_path}:{os.environ['PATH']}"}
    assert_refused(jobs.oshrun(2, *COUNT, env=instance | {"SIZE": "3"}), "has 3 nodes", "flux run")
    assert_started(jobs.oshrun(2, *COUNT, env=instance | {"SIZE": "1"}), 2)


def test_a_job_that_belongs_on_this_node_starts(nodes):
    assert_started(jobs.oshrun(3, *COUNT, env={"PBS_NODEFILE": nodes("a\nA\n")}), 3)
    assert_started(jobs.oshrun(3, *COUNT, env={"LSB_MCPU_HOSTS": "a 3"}), 3)
    two = {"PBS_NODEFILE": nodes(f"{HERE}\n{HERE}\nother\nother\n")}
    assert_started(jobs.oshrun(2, *COUNT, env=two), 2)
    assert_refused(jobs.oshrun(3, *COUNT, env=two), "PBS")
    for flags in (["--launcher", "none"], ["-H", "localhost"]):
        assert_started(jobs.oshrun(3, *flags, *COUNT, env=two), 3)
    for task in ({"PALS_RANKID": "1"}, {"SLURM_STEP_ID": "0"}):
        assert_started(jobs.oshrun(3, *COUNT, env=two | task), 3)
    assert_started(jobs.oshrun(1, *COUNT, env={"PBS_NODEFILE": nodes("a\nb\n")}), 1)


def test_a_node_file_that_cannot_be_read_is_pointed_out():
    result = jobs.oshrun(2, *COUNT, env={"PBS_NODEFILE": "/nowhere"})
    assert_started(result, 2)
    assert result.stderr.startswith("oshrun: PBS_NODEFILE: cannot read the host file /nowhere"), result
