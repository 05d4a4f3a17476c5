"""What a stopped target, or a program that makes no further call, does not hold up."""

import pytest

import jobs
import rdma_shim
import suite
from layouts import Layout

PAIR = Layout(2, nodes=2)
both_versions = pytest.mark.parametrize("layout", [PAIR, Layout(2, nodes=2, recent_ucx=True)], ids=str)


@both_versions
@pytest.mark.parametrize("env", [{}, {"SHMEM_UCX_RMA": "1"}, {"SHMEM_BATCH": "0"}], ids=str)
def test_non_blocking_calls_do_not_block(run_on, layout, env):
    suite.check_passed(run_on(layout, jobs.program("network/never_blocks.c"), env=env), 2)


@pytest.mark.parametrize("mode", ["rc", "rails", "srd"])
@pytest.mark.parametrize("name", ["never_blocks", "small_gets"])
def test_a_stopped_target_with_rdma(run_on, require, mode, name):
    require("ucx_info")
    suite.check_passed(run_on(PAIR, jobs.program(f"network/{name}.c"), env=rdma_shim.variables(mode)), 2)


def test_a_pe_whose_puts_are_under_way_is_not_stuck(run_on):
    suite.check_passed(run_on(Layout(3, nodes=3), jobs.program("network/long_delivery.c")), 3)


@both_versions
@suite.despite_load
def test_what_a_contexts_socket_has_no_room_for_leaves_with_no_further_call(run_on, layout):
    waited = int(run_on(layout, jobs.program("network/full_socket.c")).check().stdout)
    # A worker that nobody watches is polled every 250 ms.
    suite.on_schedule(waited < 150, f"a put took {waited} ms")
