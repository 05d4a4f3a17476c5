"""oshrun -H and --hostfile: reading hosts, and handing the job to a launcher."""

import pytest

import jobs
import launchers
from jobs import OSHRUN
from launchers import SLURM_PMI2, places
from launchers import hydras_plan as plan

each_program = pytest.mark.parametrize("launcher", launchers.ALL[:-1], ids=lambda it: it.program)
UNTIDY = "\ufeff# rack 1\r\n\r\nnode1 slots=1\r\n\tnode2:1  # spare\r\nNODE1\r\n"


@pytest.fixture(scope="module")
def job():
    return jobs.program("launch/job.c")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_an_untidy_file(tmp_path, encoding):
    (tmp_path / "hosts").write_bytes(UNTIDY.encode(encoding))
    assert plan("--hostfile", tmp_path / "hosts") == (3, "node1:2,node2:1")


def test_lists_and_placement():
    assert plan("-H", "a,b,a") == (3, "a:2,b:1")
    assert plan("-H", "a:4", "-host", "b:4", "-np", 5) == (5, "a:4,b:1")
    assert plan("-H", "a,b", "-np", 5) == (5, "a:3,b:2")


def test_ranges(tmp_path):
    assert plan("-H", "n[08-10,3]:2,m") == (9, "n08:2,n09:2,n10:2,n3:2,m:1")
    (tmp_path / "hosts").write_text("r[1-2]n[1-2] slots=3\nr1n1\n")
    assert plan("-f", tmp_path / "hosts") == (13, "r1n1:4,r1n2:3,r2n1:3,r2n2:3")


@pytest.mark.parametrize("line", ["node2;touch ran", "$(touch ran)", "-oProxyCommand=x", "node2 slots=many"])
def test_a_bad_line_starts_nothing(bed, line):
    (bed.folder / "bad").write_text(f"node1\n{line}\n")
    result = bed.run([OSHRUN, "--hostfile", "bad", "touch", "ran"])
    assert result.status == 1 and result.stderr.startswith("oshrun: bad: line 2: "), result
    assert not (bed.folder / "ran").exists()


def test_a_missing_file_is_named(tmp_path):
    result = jobs.run([OSHRUN, "--hostfile", tmp_path / "none", "true"])
    assert result.status == 1 and f"cannot read the host file {tmp_path}/none" in result.stderr, result


def test_with_no_launcher_it_says_which_to_install(bed, job):
    bare = ["env", "PATH=/nowhere", OSHRUN]
    result = bed.run([*bare, "-H", "node1,node2", job])
    assert result.status == 1 and "install mpiexec.hydra (Debian: mpich)" in result.stderr, result
    here = bed.run([*bare, "-H", "localhost,node1", job]).check()
    assert sorted(here.stdout.splitlines()) == places(2)


def test_an_installed_launcher_is_found(bed, job):
    launchers.tool("mpirun")
    assert sorted(bed.run([OSHRUN, "-H", "node1,node2:2", job]).check().stdout.splitlines()) == places(1, 2)


@each_program
def test_a_host_file_places_the_pes(bed, job, launcher):
    (bed.folder / "hosts").write_text(UNTIDY, newline="")
    result = bed.run([OSHRUN, "--launcher", launcher.path(bed), "--hostfile", "hosts", job]).check()
    assert sorted(result.stdout.splitlines()) == places(2, 1)


@each_program
def test_variables_arguments_and_status_pass_through(bed, launcher):
    odd = "a 'b\" $(c);d"
    flags = ["--launcher", launcher.path(bed), "-H", "node2", "-x", f"A={odd}", "-x", "B"]
    script = 'echo "$(hostname)|$PWD|$A|$B|$SHMEM_DEBUG|$0"; exit 6'
    result = bed.run([OSHRUN, *flags, "sh", "-c", script, odd], {"B": "2", "SHMEM_DEBUG": "3"})
    assert result.status == 6 and f"node2|{bed.folder}|{odd}|2|3|{odd}\n" in result.stdout, result


@each_program
def test_timeout_ends_the_pes_on_every_host(bed, job, launcher):
    result = bed.run(
        [OSHRUN, "--launcher", launcher.path(bed), "-H", "node1,node2", "--timeout", 1, job, "never"]
    )
    assert result.status == 124 and "oshrun: the job timed out" in result.stderr, result
    bed.await_no_process(job)


def test_an_allocation_of_several_nodes_is_used(bed, job):
    SLURM_PMI2.path(bed)
    result = bed.run(["salloc", "--nodes=2", "--ntasks-per-node=2", OSHRUN, job]).check()
    assert sorted(result.stdout.splitlines()) == places(2, 2)
