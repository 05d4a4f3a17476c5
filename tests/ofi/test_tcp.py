"""libfabric's real tcp provider, in both versions: the choice of it, its progress and its failures."""

import re

import pytest

import jobs
import libfabric
import suite
from layouts import LOOPBACK_UCX, Layout

thorough = pytest.mark.thorough
OLD, RECENT = Layout(2, ofi="tcp"), Layout(2, ofi="recent")
both_versions = pytest.mark.parametrize("layout", [OLD, RECENT], ids=str)
recent_first = pytest.mark.parametrize("layout", [pytest.param(OLD, marks=thorough), RECENT], ids=str)


def one_put():
    return jobs.program("support/one_put.c")


def only_message(result):
    assert result.status == 1 and len(result.messages) == 1, str(result)
    return result.messages[0]


def on_pe_1(assignment):
    return ["sh", "-c", f'[ "$OSHRUN_PE" = 1 ] && export {assignment}; exec "$0"', one_put()]


@both_versions
@pytest.mark.parametrize("name", ["ofi/guest", "ofi/transfers", "network/unattended", "network/never_blocks"])
def test_program(layout, name):
    suite.check_passed(layout.run(jobs.program(f"{name}.c")), 2)


@recent_first
@pytest.mark.parametrize(
    "words", [["network/tidy.c"], ["network/float_environment.c", "traps"], ["network/two_paths.c"]], ids=str
)
def test_the_process_and_the_order_are_kept(layout, words):
    suite.check_passed(layout.run(jobs.program(words[0]), *words[1:], env={"SHMEM_OFI_RMA": "1"}), 2)


@pytest.mark.parametrize(("layout", "provider"), [(OLD, "net"), (RECENT, "tcp;ofi_rxm")], ids=str)
def test_the_other_provider_over_sockets(layout, provider):
    suite.check_passed(layout.run(jobs.program("ofi/transfers.c"), env={"SHMEM_OFI_PROVIDER": provider}), 2)


@recent_first
def test_thread_sanitizer_reports_nothing(layout):
    suite.check_passed(layout.run(jobs.program("network/sanitized_threads.c", "-fsanitize=thread")), 2)


@recent_first
@pytest.mark.parametrize("what", ["connecting", "streaming"])
def test_a_global_exit_beside_threads_in_the_network(layout, what):
    result = Layout(4, nodes=2, ofi=layout.ofi).run(jobs.program("network/busy_at_exit.c"), what)
    assert (result.status, result.stdout.count("unflushed"), result.messages) == (5, 4, []), str(result)


@recent_first
@suite.despite_load
def test_an_idle_job_uses_under_one_percent_of_a_core(layout):
    lines = layout.run(jobs.program("network/idle.c")).check().stdout.splitlines()
    shares = [float(line.split()[1]) for line in lines]
    assert len(shares) == 2 and max(shares) < 0.05
    suite.on_schedule(max(shares) < 0.01, f"the PEs used {shares} of a core")


@both_versions
@suite.despite_load
def test_a_sleeping_pe_answers_without_waiting_for_a_tick(layout):
    waited = int(layout.run(jobs.program("network/sleeping_target.c")).check().stdout)
    suite.on_schedule(waited < 100, f"an atomic took {waited} ms")


@recent_first
@pytest.mark.parametrize("env", [pytest.param({}, marks=thorough), {"SHMEM_BATCH": "0"}], ids=str)
def test_memory_is_bounded_against_a_slow_target(layout, env):
    growth = layout.run(jobs.program("network/slow_target.c"), "puts", env=env).check().stdout.split()
    assert len(growth) == 2 and max(map(int, growth)) < 24 * 1024


@both_versions
@pytest.mark.parametrize(
    "what", ["late", *(pytest.param(it, marks=thorough) for it in ("get", "put", "bulk"))]
)
def test_a_dead_peer_is_noticed_with_no_time_limit(layout, what):
    result = layout.run(
        jobs.program("ofi/vanishing_peer.c"), what, env={"SHMEM_PEER_TIMEOUT": "0"}, timeout=60
    )
    assert "lost the connection to PE 1" in only_message(result)


@suite.despite_load
def test_a_frozen_peer_ends_the_job():
    result = RECENT.run(jobs.program("network/lost_peer.c"), "freeze", "get", env={"SHMEM_PEER_TIMEOUT": "1"})
    message = only_message(result)
    suite.on_schedule(message.startswith("oxshmem: PE 0: "), message)
    assert "PE 1 has not answered for 1 s" in message


@pytest.mark.parametrize(
    ("layout", "version", "provider"), [(OLD, "1", "tcp;ofi_rxm"), (RECENT, "2", "tcp")], ids=str
)
def test_debug_and_oshinfo_name_the_provider(layout, version, provider):
    library = rf"libfabric {version}\.\d+\.\d+"
    info = jobs.run([jobs.OSHINFO], layout.variables()).check().stdout
    assert re.search(
        rf"  ofi: {library}, from \S+, with provider {provider} on lo\n  between nodes: libfabric\n", info
    )
    debug = layout.run(one_put(), env={"SHMEM_DEBUG": "1"}).check().stderr
    assert re.search(
        rf"PE 0: route to PE 1: {library} over {provider}/lo .*, because SHMEM_TRANSPORT=ofi", debug
    )


@pytest.mark.parametrize("variable", ["FI_PROVIDER", "SMA_OFI_PROVIDER"])
def test_other_ways_to_name_the_provider(variable):
    env = {k: v for k, v in OLD.variables().items() if k != "SHMEM_OFI_PROVIDER"} | {variable: "net"}
    assert "with provider net on lo\n" in jobs.run([jobs.OSHINFO], env).check().stdout


def test_one_node_loads_no_network_library():
    result = jobs.oshrun(2, one_put(), env={"SHMEM_NETWORK": "ofi", "LD_DEBUG": "libs"}).check()
    assert "libshmem" in result.stderr and "libfabric" not in result.stderr and "libucp" not in result.stderr


def test_without_ucx_libfabric_is_chosen(tmp_path):
    (tmp_path / "libucp.so.0").write_text("not a library")
    env = libfabric.variables("tcp") | {"LD_LIBRARY_PATH": str(tmp_path), "SHMEM_DEBUG": "1"}
    result = jobs.oshrun(2, "--virtual-nodes", 2, one_put(), env=env).check()
    assert "route to PE 1: libfabric 1." in result.stderr, str(result)


@pytest.mark.parametrize(
    ("assignment", "cause"),
    [
        ("SHMEM_OFI_LIBRARY=/no/libfabric.so.1", r"PE 1 on \S+: cannot use libfabric \(/no/libfabric.so.1: "),
        ("SHMEM_OFI_LIBRARY=libm.so.6", r"PE 1 on \S+: cannot use libfabric \(.*undefined symbol"),
        (
            "SHMEM_OFI_PROVIDER=pigeon",
            r'PE 1 on \S+: libfabric \S+ cannot start \(no provider named "pigeon"',
        ),
        ("SHMEM_OFI_PROVIDER=tcp\\;ofi_rxm", "SHMEM_OFI_PROVIDER"),
        ("SHMEM_NETWORK=ucx", "SHMEM_NETWORK"),
    ],
)
def test_a_pe_that_cannot_join_is_named(assignment, cause):
    jobs.require_ucx()
    result = Layout(2, nodes=2, ofi="recent").run(*on_pe_1(assignment), env=LOOPBACK_UCX, timeout=60)
    assert re.search(cause, only_message(result))
