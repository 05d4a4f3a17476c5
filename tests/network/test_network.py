"""The UCX transport: its routes, its two paths, its costs and its failures. All of it runs on loopback."""

import functools
import re
import statistics
from collections import defaultdict

import pytest

import jobs
import suite
from layouts import LOOPBACK_UCX, Layout
from suite import despite_load

PAIR = Layout(2, only_ucx=True)
BOTH_VERSIONS = [PAIR, Layout(2, only_ucx=True, recent_ucx=True)]
RMA = {"SHMEM_UCX_RMA": "1"}
thorough = pytest.mark.thorough


def program(name):
    return jobs.program(f"network/{name}.c")


def conformance(name):
    return next(p for p in suite.PROGRAMS if str(p) == name).build()


@functools.cache
def shim_library():
    library = jobs.scratch() / "libshim.so"
    source = jobs.TESTS / "network/shim.c"
    flags = ["-shared", "-fPIC", "-Wl,--no-as-needed", "-lucp"]
    jobs.run(["cc", *jobs.WARNINGS, source, "-o", library, *flags]).check()
    return str(library)


@pytest.fixture
def shim(require):
    """`shim(MODE)` gives the variables that put network/shim.c between the library and UCX."""
    require("ucx_info")
    return lambda mode="": {"SHMEM_UCX_LIBRARY": shim_library(), "SHIM": mode}


def only_message(result):
    assert result.status == 1 and len(result.messages) == 1, str(result)
    return result.messages[0]


@pytest.mark.parametrize(
    ("layout", "sharers"),
    [
        (Layout(3, only_ucx=True), [[0], [1], [2]]),
        (Layout(4, nodes=2), [[0, 1], [2, 3]]),
        (Layout(2), [[0, 1]]),
    ],
    ids=str,
)
def test_only_neighbours_share_mappings(run_on, layout, sharers):
    mapped_by = defaultdict(set)
    for line in run_on(layout, program("maps")).check().stdout.splitlines():
        pe, inode, path = line.split()
        mapped_by[inode, path].add(int(pe))
    with_ucx = mapped_by.pop(("0", "ucx"), set())
    assert len(with_ucx) == (layout.pes if len(sharers) > 1 else 0)
    ours = {tuple(sorted(pes)) for (_, path), pes in mapped_by.items() if "oxshmem" in path}
    assert sorted(map(list, ours)) == sharers


@pytest.mark.parametrize("layout", BOTH_VERSIONS, ids=str)
@pytest.mark.parametrize("name", ["unattended", "tidy"])
def test_program(run_on, name, layout):
    suite.check_passed(run_on(layout, program(name)), 2)


@pytest.mark.parametrize("layout", [PAIR, pytest.param(BOTH_VERSIONS[1], marks=thorough)], ids=str)
@despite_load
def test_an_idle_job_uses_under_one_percent_of_a_core(run_on, layout):
    shares = [float(line.split()[1]) for line in run_on(layout, program("idle")).check().stdout.splitlines()]
    # Load makes each wake-up dearer, and can push the wait's first spinning into the measurement.
    assert len(shares) == 2 and max(shares) < 0.05
    suite.on_schedule(max(shares) < 0.01, f"the PEs used {shares} of a core")


@pytest.mark.parametrize("delayed", ["batches", "rma"])
def test_fence_and_quiet_span_both_paths(run_on, shim, delayed):
    suite.check_passed(run_on(PAIR, program("two_paths"), env=RMA | shim(delayed)), 2)


@pytest.mark.parametrize("delayed", ["batches", "rma"])
@pytest.mark.parametrize("name", ["ordering", "collective_sizes", "locks"])
def test_conformance_with_one_path_delayed(run_on, shim, name, delayed):
    result = run_on(Layout(3, nodes=2), conformance(name), env=RMA | suite.SMALL | shim(delayed))
    suite.check_passed(result, 3)


@pytest.mark.parametrize("layout", BOTH_VERSIONS, ids=str)
@pytest.mark.parametrize("name", ["heap_growth", "signals", "transfer_sizes"])
def test_conformance_by_rma(run_on, name, layout):
    suite.check_passed(run_on(layout, conformance(name), env=RMA | suite.SMALL), 2)


@pytest.mark.parametrize("name", ["atomics", "ordering", "rma"])
def test_conformance_without_batching(run_on, name):
    suite.check_passed(run_on(PAIR, conformance(name), env={"SHMEM_BATCH": "0"} | suite.SMALL), 2)


def test_memory_that_cannot_be_registered_is_reached_by_messages(run_on, shim):
    result = run_on(PAIR, program("two_paths"), env=RMA | shim("unpinned")).check()
    assert result.stdout == "passed\n" * 2
    assert len(result.messages) == 2 and all("raise `ulimit -l`" in line for line in result.messages)


def counts_by_name(result):
    """From lines of "name = count", what the PEs gave for each name."""
    counts = defaultdict(list)
    for name, count in (line.split(" = ") for line in result.check().stdout.splitlines()):
        counts[name].append(int(count))
    return counts


def traffic(env):
    return {name: count for name, [count] in counts_by_name(PAIR.run(program("traffic"), env=env)).items()}


@pytest.mark.parametrize("nodes", [8, *(pytest.param(n, marks=thorough) for n in (4, 16, 64))])
def test_footprint(shim, nodes):
    """With `-s`, it prints the figures of docs/network.md."""
    counts = counts_by_name(Layout(nodes, nodes=nodes).run(program("footprint"), env=shim(), timeout=300))
    # A PE that is kept waiting asks others whether they are alive, so the busiest one varies with the load.
    usual = {name: statistics.median_low(values) for name, values in counts.items()}
    for name, values in counts.items():
        print(f"{nodes} nodes: {name}: median {usual[name]}, most {max(values)}")
    depth, mebibyte = nodes.bit_length() - 1, 1 << 20
    assert depth <= usual["collectives: connections"] <= 2 * depth
    assert usual["all peers: connections"] == nodes - 1
    assert mebibyte <= max(counts["large_broadcast: bytes"]) < 2.1 * mebibyte
    assert mebibyte <= max(counts["large_reduction: bytes"]) < 2.1 * mebibyte


def test_messages_for_each_pattern(shim):
    counts = traffic(shim())
    # A tick can split a batch, and a PE that is kept waiting asks whether the other is alive.
    for pattern in ("puts_with_quiet", "ping_pong", "signal_ping_pong", "barriers"):
        assert 200 <= counts[f"{pattern}: messages"] < 250, pattern
    assert 0 < counts["small_puts: messages"] < 200 and 0 < counts["small_atomics: messages"] < 200
    assert 0 < counts["lock_wait: messages"] < 20
    assert 0 < counts["strided_put: messages"] < 10
    assert counts["bulk_then_free: puts"] == counts["bulk_then_free: gets"] == 0
    assert counts["contexts_in_turn: workers"] == 1
    assert 1 < counts["contexts_at_once: workers"] < 64


def test_batching_can_be_turned_off(shim):
    counts = traffic(shim() | {"SHMEM_BATCH": "0"})
    assert counts["small_puts: messages"] >= 20000 and counts["small_atomics: messages"] >= 20000


def test_rma_carries_bulk_data_and_lone_puts(shim):
    counts = traffic(shim() | RMA)
    # The first goes in a batch, with the request for the key.
    assert counts["puts_with_quiet: puts"] == 199 and counts["puts_with_quiet: messages"] < 10
    assert counts["small_puts: puts"] < 200 and counts["small_puts: messages"] < 200
    assert counts["bulk_then_free: puts"] == counts["bulk_then_free: gets"] == 7
    # The heap keeps two empty chunks.
    assert counts["bulk_then_free: live registrations"] == counts["bulk_then_free: live keys"] == 2


@pytest.mark.parametrize("what", ["puts", "broadcasts"])
def test_memory_is_bounded_against_a_slow_target(run_on, what):
    growth = [int(kib) for kib in run_on(PAIR, program("slow_target"), what).check().stdout.split()]
    assert len(growth) == 2 and max(growth) < 24 * 1024


@pytest.mark.parametrize(
    ("how", "what", "cause"),
    [
        ("cut", "barrier", "lost the connection to PE 1"),
        pytest.param("cut", "put", "lost the connection to PE 1", marks=thorough),
        ("cut", "sleep", "lost the connection to PE 1"),
        ("freeze", "barrier", "PE 1 has not answered for 1 s"),
        pytest.param("freeze", "wait", "PE 1 has not answered for 1 s", marks=thorough),
        ("freeze", "get", "PE 1 has not answered for 1 s"),
        pytest.param("freeze", "put", "PE 1 has not answered for 1 s", marks=thorough),
    ],
)
@despite_load
def test_a_lost_peer_ends_the_job(run_on, how, what, cause):
    result = run_on(PAIR, program("lost_peer"), how, what, env={"SHMEM_PEER_TIMEOUT": "1"})
    message = only_message(result)
    # Under load, a healthy peer can be silent for a second too.
    suite.on_schedule("has not answered" not in message or (how == "freeze" and cause in message), message)
    assert message.startswith("oxshmem: PE 0: ") and cause in message


def on_pe_1(variable, value, executable=None):
    """Runs a job in which only PE 1 has the variable."""
    script = 'if [ "$OSHRUN_PE" = 1 ]; then export "$1=$2"; fi; exec "$0"'
    return ["sh", "-c", script, executable or program("maps"), variable, value]


def test_a_missing_ucx_is_named(run_on, tmp_path):
    missing = str(tmp_path / "libucp.so.0")
    message = only_message(run_on(PAIR, *on_pe_1("SHMEM_UCX_LIBRARY", missing)))
    assert re.search(r"PE 1 on \S+: cannot use UCX", message) and missing in message
    assert "ucx: not available" in jobs.run([jobs.OSHINFO], {"SHMEM_UCX_LIBRARY": missing}).check().stdout
    jobs.oshrun(2, program("maps"), env={"SHMEM_UCX_LIBRARY": missing}).check()


def test_an_old_ucx_is_named(run_on, shim):
    assert "is version 1.9." in only_message(run_on(PAIR, program("maps"), env=shim("old")))


def test_mixed_versions_are_named(run_on, shim):
    result = run_on(PAIR, *on_pe_1("SHIM", "other"), env=shim())
    assert re.search(r"PE 0 has UCX 1\.\d+\.\d+ and PE 1 has UCX 1\.99\.", only_message(result))


def test_an_unreachable_peer_is_named(run_on, shim):
    message = only_message(run_on(PAIR, program("maps"), env=shim("apart")))
    assert re.search(r"cannot connect to PE [01] \(Destination is unreachable\); check that UCX_TLS", message)


def test_pes_that_differ_in_tcp_segments_still_agree(run_on):
    words = on_pe_1("UCX_TCP_TX_SEG_SIZE", "8k", conformance("transfer_sizes"))
    suite.check_passed(run_on(PAIR, *words, env=suite.SMALL), 2)


def test_a_ucx_without_a_network_is_named(run_on):
    assert "UCX_TLS" in only_message(run_on(PAIR, program("maps"), env={"UCX_TLS": "self"}))


def test_debug_gives_each_route_and_its_reason(run_on):
    def routes(layout, env):
        lines = run_on(layout, program("maps"), env={"SHMEM_DEBUG": "1"} | env).check().messages
        return [line.split(": ", 3)[3] for line in lines if line.startswith("oxshmem: PE 0: route to")]

    version = re.search(r"ucx: (UCX [\d.]+),", jobs.run([jobs.OSHINFO], LOOPBACK_UCX).check().stdout)[1]
    usual = f"{version} over tcp/lo (small operations in batches, bulk data by messages)"
    assert routes(Layout(4, nodes=2), {}) == [
        "shm, because it is on this node",
        *[f"{usual}, because it is on node 1"] * 2,
    ]
    assert routes(PAIR, RMA | {"SHMEM_BATCH": "0"}) == [
        f"{version} over tcp/lo (no batching, bulk data by RMA, which is emulated), "
        "because SHMEM_TRANSPORT=ucx"
    ]
