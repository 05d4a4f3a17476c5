"""The library against the least that UCX promises. rdma_shim.c stands in for UCX with RDMA cards."""

import pytest

import jobs
import rdma_shim
import suite
from layouts import Layout
from suite import despite_load

PAIR = Layout(2, only_ucx=True)


@pytest.fixture
def rdma(require):
    require("ucx_info")
    return rdma_shim.variables


def program(name):
    return jobs.program(f"network/{name}.c")


def counts_in(result):
    """From lines of "name = count"."""
    pairs = (line.split(" = ") for line in result.check().stdout.splitlines())
    return {name: int(count) for name, count in pairs}


def counts(name, env):
    return counts_in(PAIR.run(program(name), env=env))


@pytest.mark.parametrize(
    ("mode", "env"), [("rc", {}), ("srd", {}), ("rails", {}), ("rails", {"UCX_MAX_RMA_RAILS": "2"})], ids=str
)
def test_what_follows_a_fence_finds_the_puts_visible(run_on, rdma, mode, env):
    suite.check_passed(run_on(PAIR, program("two_paths"), env=rdma(mode) | env), 2)


@pytest.mark.parametrize("name", ["ordering", "signals", "heap_growth", "collective_sizes"])
def test_conformance_with_lingering_puts(run_on, rdma, name):
    executable = next(p for p in suite.PROGRAMS if str(p) == name).build()
    suite.check_passed(run_on(Layout(3, nodes=2), executable, env=rdma("rails") | suite.SMALL), 3)


def test_a_flush_reads_once_from_each_range_that_was_written(rdma):
    found = counts("visible_puts", rdma("rc"))
    # Ten rounds of four puts to two ranges. The first round may go by messages, while the keys are fetched.
    assert 36 <= found["puts"] <= 40 and 18 <= found["gets"] <= 20


def test_a_flush_needs_neither_its_target_nor_another_peer(run_on, rdma):
    suite.check_passed(run_on(Layout(3, only_ucx=True), program("stopped_bystander"), env=rdma("rc")), 3)


@pytest.mark.parametrize("mode", ["rc", "srd"])
@despite_load
def test_a_sleeping_pe_answers_without_waiting_for_a_tick(run_on, rdma, mode):
    waited = int(run_on(PAIR, program("sleeping_target"), env=rdma(mode)).check().stdout)
    # A progress thread that nothing wakes sleeps for 250 ms.
    suite.on_schedule(waited < 100, f"an atomic took {waited} ms")


@pytest.mark.parametrize("mode", ["rc", pytest.param("srd", marks=pytest.mark.thorough)])
def test_requests_finish_with_no_event_and_no_call(run_on, rdma, mode):
    suite.check_passed(run_on(PAIR, program("unattended"), env=rdma(mode)), 2)


def test_rma_costs_no_interrupt_unless_ucx_may_be_emulating_it(rdma):
    assert counts("visible_puts", rdma("rc"))["workers with send events"] == 0
    assert counts("visible_puts", rdma("dc") | {"SHMEM_UCX_RMA": "1"})["workers with send events"] > 0


@pytest.mark.parametrize(
    ("mode", "env", "by_card"),
    [("rc", {}, True), ("srd", {}, True), ("srd", {"UCX_RNDV_THRESH": "8k"}, False), ("dc", {}, False)],
    ids=str,
)
def test_rma_is_used_and_reported_only_where_the_card_does_it(run_on, rdma, mode, env, by_card):
    result = run_on(PAIR, program("visible_puts"), env=rdma(mode) | env | {"SHMEM_DEBUG": "1"})
    found = counts_in(result)
    assert found["emulated transfers"] == 0 and (found["puts"] > 0) == by_card
    [route] = [line for line in result.messages if line.startswith("oxshmem: PE 0: route to")]
    assert ("bulk data by RMA" in route) == by_card


@pytest.mark.parametrize("mode", ["rc", "rails"])
def test_the_heap_is_not_registered_again_as_a_local_buffer(rdma, mode):
    found = counts("straddling_buffer", rdma(mode))
    assert found["bytes"] == 0 and found["handles"] > 0


@pytest.mark.parametrize(
    ("env", "seconds"),
    [
        ({}, 120),
        ({"SHMEM_PEER_TIMEOUT": "10"}, 30),
        ({"SHMEM_PEER_TIMEOUT": "0"}, 100_000_000),
        ({"SHMEM_PEER_TIMEOUT": "1e18"}, 100_000_000),
        ({"UCX_UD_TIMEOUT": "45s"}, 45),
    ],
    ids=str,
)
def test_ud_outlasts_the_peer_timeout(rdma, env, seconds):
    assert counts("visible_puts", rdma("rc") | env)["UD time-out"] == seconds


@pytest.mark.parametrize("layout", [PAIR, Layout(2, only_ucx=True, recent_ucx=True)], ids=str)
@pytest.mark.parametrize(
    ("env", "interval"),
    [
        ({"SHMEM_PEER_TIMEOUT": "450"}, 100),
        ({"SHMEM_PEER_TIMEOUT": "0"}, 0),
        ({"UCX_TCP_KEEPINTVL": "5s"}, 5),
    ],
    ids=str,
)
def test_tcp_outlasts_the_peer_timeout(run_on, layout, env, interval):
    found = {int(word) for word in run_on(layout, program("silence_limit"), env=env).check().stdout.split()}
    # UCX turns the probes on only at the end that connects. It may round the interval down.
    assert interval - 1 <= max(found) <= interval
