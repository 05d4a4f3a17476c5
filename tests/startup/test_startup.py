"""Start-up that does not grow with the job, and addresses that are found at their first use.

With `-s`, it prints the figures of docs/start-up.md.
"""

import re
import statistics

import pytest

import jobs
import launchers
import rust_programs
import suite
from launchers import HYDRA, OPEN_MPI_4, OPEN_MPI_5, SLURM_PMI2, SLURM_PMIX
from layouts import LOOPBACK_UCX, Layout

thorough = pytest.mark.thorough
OVERSUBSCRIBED = {
    "oshrun": ["-np"],
    "mpiexec.hydra": ["-n"],
    "mpirun.openmpi": ["--allow-run-as-root", "--oversubscribe", "--bind-to", "none", "-n"],
}
CALL = re.compile(r"([\d.]+) (\w+)\(\d+<(socket:\[\d+\])>.* = (\d+)$", re.MULTILINE)


def launcher_traffic(folder):
    """The messages that a traced PE sent on the first socket that it used, and the bytes that came back."""
    calls = sorted(call for trace in folder.iterdir() for call in CALL.findall(trace.read_text()))
    ours = [(name, int(size)) for _, name, socket, size in calls if socket == calls[0][2]]
    received = [size for name, size in ours if name in ("read", "recvfrom")]
    return len(ours) - len(received), sum(received)


def measure(launcher, pes, nodes, folder):
    script = (
        'folder=$(mktemp -d -p "$0"); exec strace -ff --seccomp-bpf -ttt -y -s 0 -o "$folder/trace" '
        '-e trace=sendto,writev,read,recvfrom "$1"'
    )
    folder.mkdir()
    start = [jobs.OSHRUN if launcher == "oshrun" else launcher, *OVERSUBSCRIBED[launcher], pes]
    env = LOOPBACK_UCX | {"OSHRUN_VIRTUAL_NODES": str(nodes)} if nodes > 1 else {}
    if launcher == "oshrun" and nodes > 1:
        start += ["--virtual-nodes", nodes]
    jobs.run([*start, "sh", "-c", script, folder, jobs.program("startup/empty.c")], env, timeout=600).check()
    requests, received = zip(*map(launcher_traffic, folder.iterdir()), strict=True)
    assert len(requests) == pes and min(requests) > 0
    print(
        f"{launcher}, {pes} PEs on {nodes} nodes: requests {statistics.median_low(requests)}, at most "
        f"{max(requests)}; bytes {statistics.median_low(received)}, at most {max(received)}"
    )
    return max(requests)


@pytest.mark.parametrize(
    ("launcher", "node_pes"),
    [
        ("oshrun", 128),
        ("mpiexec.hydra", 128),
        pytest.param("mpirun.openmpi", 128, marks=thorough),
        *(pytest.param(launcher, 4, marks=thorough) for launcher in OVERSUBSCRIBED),
    ],
)
def test_requests_hardly_grow_with_the_job(require, tmp_path, launcher, node_pes):
    require("strace")
    small, _, large = (measure(launcher, n, max(1, n // node_pes), tmp_path / str(n)) for n in (8, 32, 128))
    assert large <= 2 * small


@pytest.mark.parametrize("order", ["block", pytest.param("dealt", marks=thorough)])
def test_one_node_among_ten_thousand(order, tmp_path):
    launcher = rust_programs.build(["simulated-launcher"], tmp_path) / "simulated-launcher"
    command = [launcher, 10_000, 128, order, jobs.program("startup/empty.c")]
    lines = jobs.run(command, LOOPBACK_UCX, timeout=600).check().stdout.splitlines()
    _, requests, received, private_kib = zip(*(map(int, line.split()) for line in lines), strict=True)
    for name, values in ("requests", requests), ("bytes", received), ("private KiB", private_kib):
        print(f"{order}: {name} {statistics.median_low(values)}, at most {max(values)}")
    assert len(lines) == 128 and max(private_kib) * 1024 < 4e6
    # Where PEs are dealt in turn, each part of the census names every node.
    assert sorted(received)[-1 if order == "block" else -2] < 1e6


def test_oshrun_tells_an_address_at_its_first_use():
    layout = Layout(19, nodes=7)
    suite.check_passed(layout.run(jobs.program("startup/first_contact.c")), layout.pes)


def first_contact(with_mpi):
    if not with_mpi:
        return jobs.program("startup/first_contact.c")
    output = jobs.scratch() / "first_contact-mpich"
    if not output.exists():
        source, variables = (
            jobs.TESTS / "startup/first_contact.c",
            {"OSHMEM_CC": launchers.tool("mpicc.mpich")},
        )
        jobs.run([jobs.OSHCC, *jobs.WARNINGS, "-DWITH_MPI", source, "-o", output], variables).check()
    return output


def under_hydra(with_mpi, *arguments, env=None):
    env = LOOPBACK_UCX | {"OSHRUN_VIRTUAL_NODES": "7", "UCX_TLS": launchers.MPICH_TRANSPORTS} | (env or {})
    return jobs.run(["mpiexec.hydra", "-n", 13, first_contact(with_mpi), *arguments], env)


@pytest.mark.parametrize("with_mpi", [False, True], ids=["launcher", "peers"])
def test_an_address_comes_from_hydra_or_from_peers(with_mpi):
    suite.check_passed(under_hydra(with_mpi), 13)


@pytest.mark.parametrize("with_mpi", [False, True], ids=["launcher", "peers"])
def test_an_early_end_reaches_nodes_that_were_never_heard_from(with_mpi):
    result = under_hydra(with_mpi, "global-exit")
    assert (result.status, result.stdout.count("unfinished;"), result.messages) == (5, 13, []), result


def test_routes_are_printed_when_addresses_come_from_peers():
    result = under_hydra(True, env={"SHMEM_DEBUG": "1"}).check()
    assert len(re.findall(r"route to PE \d+: (shm|UCX \S+ over )", result.stderr)) == 13 * 12, result


@thorough
@pytest.mark.parametrize("launcher", [HYDRA, OPEN_MPI_4, OPEN_MPI_5, SLURM_PMI2, SLURM_PMIX], ids=str)
def test_a_large_job_on_two_hosts(bed, launcher):
    """From 65 PEs on, Open MPI's PMIx fetches data only when a PE asks for it."""
    command = launcher.command(bed, 34, 33)
    if launcher.program == "srun":
        command.insert(1, "--overcommit")
    suite.check_passed(bed.run([*command, jobs.program("startup/first_contact.c")], timeout=600), 67)
