"""Which host and which CPUs each PE gets. Cargo's tests cover the binding on large machines."""

import os
import re
import socket

import pytest

import jobs
import launchers
import needs
from jobs import OSHRUN
from launchers import HYDRA, SLURM_PMIX

HERE = socket.gethostname()
RANK = "${OSHRUN_PE-${PMI_RANK-$PMIX_RANK}}"
WHERE = ["sh", "-c", f'echo {RANK} $(hostname) $(sed -n "s/Cpus_allowed_list://p" /proc/self/status)']


@pytest.fixture(scope="module")
def job():
    return jobs.program("launch/job.c")


@pytest.fixture(scope="module")
def two():
    """Two CPUs of different cores."""
    folder = "/sys/devices/system/cpu"
    cores = {}
    for cpu in sorted(os.sched_getaffinity(0)):
        with open(f"{folder}/cpu{cpu}/topology/thread_siblings_list") as siblings:
            cores.setdefault(siblings.read(), str(cpu))
    if len(cores) < 2:
        needs.lack("binding shows only with two cores", "run the tests on more")
    return list(cores.values())[:2]


def column(result, index):
    return [line.split()[index] for line in sorted(result.check().stdout.splitlines())]


def both(two):
    return ("-" if int(two[0]) + 1 == int(two[1]) else ",").join(two)


@pytest.fixture
def on_two_sockets(two, tmp_path):
    """Runs oshrun where sysfs says that each of two CPUs is a socket and a NUMA domain."""
    for number, cpu in enumerate(two):
        files = {f"cpu/cpu{cpu}/topology/{name}_siblings_list": cpu for name in ("thread", "core")}
        files |= {f"cpu/cpu{cpu}/topology/physical_package_id": number, f"node/node{number}/cpulist": cpu}
        for name, text in (files | {"node/online": "0-1"}).items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(f"{text}\n")
    unshare = ["unshare", "--map-root-user", "--mount"]
    needs.namespaces(*unshare)
    mount = ["sh", "-c", 'mount --bind "$0" /sys/devices/system && exec "$@"', tmp_path]
    return lambda *words, **more: jobs.run(
        [*unshare, *mount, "taskset", "-c", ",".join(two), OSHRUN, *words], **more
    )


@pytest.mark.parametrize(
    ("flags", "sockets"),
    [
        ("-np 3 --map-by socket", "001"),
        ("-np 4 --bind-to numa", "0011"),
        ("--map-by ppr:2:socket", "0011"),
        ("--map-by ppr:1:numa --virtual-nodes 2", "0101"),
        ("-np 3 -map-by core", "010"),
        ("--map-by socket:PE=1", "01"),
        ("-N 2 --bind-to socket", "01"),
    ],
)
def test_pes_are_bound(on_two_sockets, two, flags, sockets):
    assert column(on_two_sockets(*flags.split(), *WHERE), 2) == [two[int(socket)] for socket in sockets]


def test_the_width_sets_the_default_size(on_two_sockets, two):
    assert column(on_two_sockets("--map-by", "slot:PE=2", *WHERE), 2) == [both(two)]


def test_bindings_are_reported(on_two_sockets, two):
    assert on_two_sockets("-np", 2, "--report-bindings", "true").check().stderr.splitlines() == [
        f"oshrun: PE {pe} on {HERE}: CPUs {cpu} (socket {pe}, NUMA domain {pe})" for pe, cpu in enumerate(two)
    ]
    alone = on_two_sockets("-np", 1, "--report-bindings", "true").check()
    assert alone.stderr == f"oshrun: PE 0 on {HERE}: all allowed CPUs, {both(two)}\n"


@pytest.mark.parametrize(
    ("flags", "threads", "warning"),
    [
        ("-np 2", "2", "is 2, but PE 0 has 1 CPU,"),
        ("-np 2 --bind-to none", "3,1", "is 3, but PE 0 has 2 CPUs,"),
        ("-np 1 true : -x OMP_NUM_THREADS=4 -np 1", "1", "is 4, but PE 1 has 1 CPU,"),
        ("-np 2 -x OMP_NUM_THREADS=1", "2", None),
        ("-np 1", "2", None),
        ("-np 2", "", None),
    ],
)
def test_more_threads_than_cpus_get_one_warning(on_two_sockets, flags, threads, warning):
    said = on_two_sockets(*flags.split(), "true", env={"OMP_NUM_THREADS": threads}).check().stderr
    assert re.fullmatch(f"oshrun: OMP_NUM_THREADS {warning}.*\n" if warning else "", said)


@pytest.mark.parametrize(
    ("flags", "status", "message"),
    [
        ("-N 2 -n 8", 1, "-N 2 puts 2 PEs on each node, as in Open MPI, which leaves room for 2 and not 8"),
        ("-H a,b -ppn 2 -n 5", 1, "room for 4 and not 5"),
        ("--map-by ppr:1:socket -n 3", 1, "--map-by ppr:1:socket puts 2 PEs on each node"),
        ("-N 3 --map-by ppr:1:socket", 1, "leave out one of them"),
        ("-np 2 --map-by slot:PE=2", 1, "needs 4 cores for 2 PEs"),
        ("--map-by slot:PE=1 --bind-to socket", 1, "leave out --bind-to"),
        ("--map-by l3cache", 2, "start the job with Open MPI's mpirun"),
    ],
)
def test_an_impossible_placement_starts_nothing(on_two_sockets, flags, status, message):
    result = on_two_sockets(*flags.split(), "echo")
    assert (result.status, result.stdout) == (status, "") and message in result.stderr, result


@pytest.mark.parametrize("flags", ["-N 2", "-ppn 2", "--npernode 2", "--map-by ppr:2:node"])
def test_a_virtual_node_counts_as_a_node(job, flags):
    loopback = {"UCX_TLS": "tcp,self", "UCX_NET_DEVICES": "lo"}
    assert column(jobs.run([OSHRUN, *flags.split(), "--virtual-nodes", 2, job], loopback), -1) == ["2"] * 4


def test_virtual_nodes_take_turns(job):
    loopback = {"UCX_TLS": "tcp,self", "UCX_NET_DEVICES": "lo"}
    result = jobs.oshrun(5, "--map-by", "node", "--virtual-nodes", 2, job, env=loopback)
    assert column(result, -1) == ["3", "2", "3", "2", "3"]


@launchers.each_for_oshrun
@pytest.mark.parametrize(
    ("flags", "hosts"),
    [
        ("-H node[1-2] -N 2", "1122"),
        ("-H node1:4,node2:4 --npernode 2 -np 3", "112"),
        ("-H node[1-2]:4 --map-by node -np 3", "121"),
    ],
)
def test_hosts_after_a_hand_over(bed, job, launcher, flags, hosts):
    result = bed.run([OSHRUN, "--launcher", launcher.path(bed), *flags.split(), job])
    assert column(result, 5) == [f"node{number}" for number in hosts]
    assert column(result, 7) == [str(hosts.count(number)) for number in hosts]


@launchers.each_for_oshrun
def test_binding_after_a_hand_over(bed, two, launcher):
    flags = ["-H", "node1:2,node2:2", "--map-by", "node:PE=1", "--report-bindings"]
    result = bed.run([OSHRUN, "--launcher", launcher.path(bed), *flags, *WHERE], {"OMP_NUM_THREADS": "64"})
    cpus = column(result, 2)
    assert column(result, 1) == ["node1", "node2"] * 2 and cpus[0] == cpus[1] != cpus[2] == cpus[3]
    assert sorted(re.findall(r"oshrun: PE (\d) on (\w+): CPUs (\S+)", result.stderr)) == [
        tuple(line.split()) for line in sorted(result.stdout.splitlines())
    ]
    assert result.stderr.count("OMP_NUM_THREADS is 64, but PE 0 has") == 1


def test_uneven_turns_go_to_a_launcher_that_can_give_them(bed, job):
    flags = ["-H", "node1,node2:3", "--map-by", "node", job]
    refusal = bed.run([OSHRUN, "--launcher", HYDRA.path(bed), *flags])
    assert refusal.status == 1 and "hosts of uneven slots" in refusal.stderr, refusal
    result = bed.run([OSHRUN, "--launcher", SLURM_PMIX.path(bed), *flags])
    assert column(result, 5) == ["node1", "node2", "node2", "node2"]


@pytest.mark.parametrize(
    ("flags", "hosts"),
    [
        ("-N 1", "12"),
        ("-N 3", "111222"),
        ("-N 3 -np 4", "1112"),
        ("--map-by node", "1212"),
        ("-N 2 -np 2", "11"),
    ],
)
def test_placement_in_slurms_allocation(bed, job, flags, hosts):
    SLURM_PMIX.path(bed)
    allocation = ["salloc", "--nodes=2", "--ntasks-per-node=2", "--exclusive"]
    result = bed.run([*allocation, OSHRUN, *flags.split(), job])
    assert column(result, 5) == [f"node{number}" for number in hosts]
