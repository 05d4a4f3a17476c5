"""What the network leaves to the program: its floating-point environment, its sanitizer and its exit."""

import pytest

import jobs
import suite
from layouts import Layout

BETWEEN_NODES = [Layout(4, nodes=2), Layout(4, nodes=2, recent_ucx=True)]
RMA = {"SHMEM_UCX_RMA": "1"}


@pytest.mark.parametrize("layout", [Layout(2), *BETWEEN_NODES], ids=str)
@pytest.mark.parametrize(("mode", "env"), [("traps", {}), ("traps", RMA), ("flags", {})], ids=str)
def test_the_floating_point_environment_is_kept(run_on, layout, mode, env):
    result = run_on(layout, jobs.program("network/float_environment.c"), mode, env=env)
    suite.check_passed(result, layout.pes)


@pytest.fixture
def sanitized():
    return jobs.program("network/sanitized_threads.c", "-fsanitize=thread")


@pytest.mark.parametrize("layout", [Layout(2), *BETWEEN_NODES], ids=str)
@pytest.mark.parametrize("env", [{}, RMA], ids=["messages", "rma"])
def test_thread_sanitizer_reports_nothing_of_the_library(run_on, sanitized, layout, env):
    suite.check_passed(run_on(layout, sanitized, env=env), layout.pes)


def test_thread_sanitizer_still_reports_the_programs_race(run_on, sanitized):
    result = run_on(Layout(2, only_ucx=True), sanitized, "race")
    assert result.status == 66 and "global 'unguarded'" in result.stderr, str(result)


@pytest.mark.parametrize("layout", BETWEEN_NODES, ids=str)
@pytest.mark.parametrize("what", ["connecting", "streaming"])
def test_a_global_exit_beside_threads_in_the_network(run_on, layout, what):
    for _ in range(2):
        result = run_on(layout, jobs.program("network/busy_at_exit.c"), what)
        assert (result.status, result.stdout.count("unflushed")) == (5, layout.pes), str(result)
        assert "UCX" not in result.stderr and "Assertion" not in result.stderr, str(result)
        assert not result.messages, str(result)
