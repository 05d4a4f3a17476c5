"""Allocations of PBS, LSF and Flux, PALS, and what srun is asked for.

Slurm is real. The others are their variables and the programs in stand_ins/, over real launchers.
"""

import os
import shlex
import socket

import pytest

import jobs
import launchers
from jobs import OSHRUN
from launchers import HYDRA, SLURM_PMIX, places
from testbed import PATH, SCRIPTS

STAND_INS = jobs.TESTS / "launch/stand_ins"
HERE = socket.gethostname()
COUNT = ["sh", "-c", "echo $OSHRUN_NPES"]


@pytest.fixture(scope="module")
def job():
    return jobs.program("launch/job.c")


@pytest.fixture
def nodes(tmp_path):
    def write(text):
        (tmp_path / "nodes").write_text(text, newline="")
        return str(tmp_path / "nodes")

    return write


def lines(result):
    return sorted(result.check().stdout.splitlines())


def with_stand_ins(folder="."):
    return {"PATH": f"{STAND_INS / folder}:{SCRIPTS}:{PATH}"}


# Reading an allocation


@pytest.mark.parametrize(
    ("variable", "text"),
    [
        ("PBS_NODEFILE", "a\na\nb\n"),
        ("PBS_NODEFILE", "\ufeffa\r\n\r\nb\r\nA"),
        ("LSB_DJOB_HOSTFILE", "a\na\nb\n"),
        ("PE_HOSTFILE", "a 2 all.q@a UNDEFINED\nb 1 all.q@b 0,0:0,1\n"),
        ("COBALT_NODEFILE", "a\na\nb\n"),
        ("OAR_NODEFILE", "a\na\nb\n"),
        ("LOADL_HOSTFILE", "a\na\nb\n"),
        ("LSB_MCPU_HOSTS", "a 2 b 1 "),
        ("LSB_HOSTS", "a a b"),
    ],
)
def test_its_nodes_are_the_hosts(nodes, variable, text):
    allocation = {variable: nodes(text) if "FILE" in variable else text}
    assert launchers.hydras_plan(env=allocation) == (3, "a:2,b:1")
    assert launchers.hydras_plan("-ppn", 4, env=allocation) == (8, "a:4,b:4")
    assert launchers.hydras_plan("-H", "c", env=allocation) == (1, "c:1")


def test_a_job_that_belongs_on_this_node_starts_here(nodes):
    def starts(pes, *flags, **variables):
        return jobs.oshrun(pes, *flags, *COUNT, env=variables).check().stdout == f"{pes}\n" * pes

    assert starts(3, PBS_NODEFILE=nodes("a\nA\n")) and starts(3, LSB_MCPU_HOSTS="a 3")
    assert starts(2, COBALT_NODEFILE=nodes("3824\n")) and starts(1, PBS_NODEFILE=nodes("a\nb\n"))
    two = nodes(f"{HERE}.cluster\n{HERE}.cluster\nother\nother\n")
    assert starts(2, PBS_NODEFILE=two)
    assert starts(3, "--launcher", "none", PBS_NODEFILE=two) and starts(
        3, "-H", "localhost", PBS_NODEFILE=two
    )
    assert starts(3, PBS_NODEFILE=two, PALS_RANKID="1") and starts(3, PBS_NODEFILE=two, SLURM_STEP_ID="0")
    assert starts(3, FLUX_URI="local://", FLUX_TASK_RANK="0", **with_stand_ins())


@pytest.mark.parametrize(
    ("variables", "cause"),
    [
        ({"PBS_NODEFILE": "/nowhere", "PBS_NUM_NODES": "2"}, "the allocation has 2 nodes"),
        ({"PBS_NODEFILE": "/dev/null", "PBS_NUM_NODES": "2"}, "names no host"),
        ({"COBALT_NODEFILE": "3824\n3825\n"}, "line 1: "),
        ({"LSB_MCPU_HOSTS": "a 2 b;id 2"}, "does not start with a host name"),
    ],
)
def test_an_allocation_that_cannot_be_read_is_not_ignored(nodes, variables, cause):
    result = jobs.oshrun(4, *COUNT, env={k: nodes(v) if "\n" in v else v for k, v in variables.items()})
    assert (result.status, result.stdout) == (1, ""), result
    assert cause in result.stderr and "--launcher none" in result.stderr, result


def test_a_lone_node_file_that_cannot_be_read_is_pointed_out():
    result = jobs.oshrun(2, *COUNT, env={"PBS_NODEFILE": "/nowhere"}).check()
    assert result.stderr.startswith("oshrun: PBS_NODEFILE: cannot read the host file /nowhere"), result


# Running in one


def test_pbs(bed, job, nodes):
    launchers.tool("mpirun")
    allocation = {"PBS_NODEFILE": nodes("node1\nnode2\nnode2\n"), "PBS_JOBID": "7.server"}
    assert lines(bed.run([OSHRUN, job], allocation)) == places(1, 2)


def test_lsf(bed, job):
    allocation = {"LSB_MCPU_HOSTS": "node1 2 node2 1", "LSF_BINDIR": str(STAND_INS)} | with_stand_ins()
    assert lines(bed.run([OSHRUN, "--launcher", HYDRA.path(bed), job], allocation)) == places(2, 1)
    assert "node2" in (bed.folder / "blaunched").read_text()


@pytest.fixture
def flux(bed):
    HYDRA.path(bed)
    return lambda *words: bed.run([OSHRUN, *words], {"FLUX_URI": "local://"} | with_stand_ins())


def test_flux(flux, job):
    assert lines(flux(job)) == places(3, 3)
    assert lines(flux("-N", 2, "--bind-to", "core", "-np", 1, job, ":", "-np", 3, job)) == places(2, 2)
    assert [line.split()[5] for line in lines(flux("--map-by", "node", "-np", 3, job))] == [
        f"node{number}" for number in (1, 2, 1)
    ]


def test_a_timeout_cancels_the_job_in_flux(bed, flux, job):
    (bed.folder / "cancelled").unlink(missing_ok=True)
    assert flux("--timeout", 3, "-N", 1, job, "never").status == 124
    assert (bed.folder / "cancelled").exists()


@pytest.fixture
def pals(bed, nodes):
    variables = {"PBS_NODEFILE": nodes("node1\nnode2\n")} | with_stand_ins("pals/bin")
    return lambda *words, **more: bed.run([OSHRUN, *words], variables | more)


def test_pals_is_asked_for_pmix(pals, job):
    launchers.tool("mpirun.openmpi")
    result = pals("-ppn", 2, "--bind-to", "core", "env", "SHMEM_DEBUG=1", job)
    assert lines(result) == places(2, 2) and result.stderr.count("launcher PMIx;") == 4


def test_pals_is_not_given_what_it_cannot_place(pals, job):
    result = pals("-H", "node1,node2:2", "--launcher", "mpiexec", job)
    assert result.status == 1 and "hosts of uneven slots" in result.stderr, result


# srun


def test_srun_is_asked_for_pmix_unless_the_user_or_the_program_rules_it_out(bed, job):
    start = [OSHRUN, "--launcher", SLURM_PMIX.path(bed), "-H", "node1:2", "-x", "SHMEM_DEBUG=1"]
    assert bed.run([*start, job]).check().stderr.count("launcher PMIx;") == 2
    assert bed.run([*start, job], {"SLURM_MPI_TYPE": "pmi2"}).check().stderr.count("launcher PMI-1;") == 2
    assert lines(bed.run([*start, jobs.program("launch/job.c", "-static")])) == places(2)


@pytest.mark.parametrize(
    ("offered", "chosen"),
    [("cray_shasta pmi2 pmix", "pmix"), ("cray_shasta pmi2", "pmi2"), ("none cray_shasta", "cray_shasta")],
)
def test_the_best_of_sruns_plug_ins_is_chosen(tmp_path, job, offered, chosen):
    launchers.tool("mpirun.openmpi")
    (tmp_path / "srun").write_text(f"#!/bin/sh\nprintf '\\t%s\\n' {offered}\n")
    (tmp_path / "srun").chmod(0o755)
    assert f"--mpi={chosen}" in shlex.split(
        lines(jobs.oshrun(2, "--dry-run", "--launcher", tmp_path / "srun", job))[0]
    )


@pytest.mark.parametrize("wrapper", [[], ["env", "A=1"], ["sh"]], ids=str)
def test_a_script_keeps_pmi2_since_it_may_start_mpich(tmp_path, wrapper):
    (tmp_path / "srun").write_text("#!/bin/sh\necho pmi2 pmix\n")
    (tmp_path / "srun").chmod(0o755)
    result = jobs.oshrun(2, "--dry-run", "--launcher", tmp_path / "srun", *wrapper, tmp_path / "srun")
    assert "--mpi=pmi2" in shlex.split(lines(result)[0])


@pytest.mark.parametrize(
    ("name", "file", "first_lines"),
    [
        ("srun", "$SLURM_HOSTFILE", ["compute-node-00001.cluster.example"] * 128),
        ("mpiexec.hydra", "$4", ["compute-node-00001.cluster.example:128"]),
        ("orterun", "$8", ["compute-node-00001.cluster.example slots=128"]),
    ],
)
@pytest.mark.parametrize("count", [120, 10_000])
def test_many_hosts_reach_a_launcher_and_leave_no_file(tmp_path, name, file, first_lines, count):
    """A script in the launcher's place copies the file that it is given."""
    (tmp_path / name).write_text(f'#!/bin/sh\n[ "$1" = --mpi=list ] || cat "{file}"\n')
    (tmp_path / name).chmod(0o755)
    (tmp_path / "hosts").write_text(f"compute-node-[00001-{count:05}].cluster.example slots=128\n")
    command = [OSHRUN, "--launcher", tmp_path / name, "--hostfile", "hosts", "true"]
    given = jobs.run(command, {"TMPDIR": str(tmp_path)}, cwd=tmp_path).check().stdout.splitlines()
    assert given[: len(first_lines)] == first_lines and len(given) == count * len(first_lines)
    assert given[-1].startswith(f"compute-node-{count:05}.")
    assert sorted(os.listdir(tmp_path)) == sorted([name, "hosts"])
