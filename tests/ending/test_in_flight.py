"""A job, a thread, a team or a block ends while mailboxes, streams, plans or requests depend on it."""

import pytest

import jobs
import suite
from layouts import Layout

each_layout = pytest.mark.parametrize(
    "layout",
    [
        Layout(3),
        pytest.param(Layout(3, nodes=2), marks=pytest.mark.thorough),
        pytest.param(Layout(3, nodes=2, ofi="tcp"), marks=pytest.mark.thorough),
    ],
    ids=str,
)


def run(layout, case):
    return layout.run(jobs.program("ending/in_flight.c"), case)


@each_layout
@pytest.mark.parametrize("case", ["global_exit", "global_exit_in_callback", "failure", "failure_in_callback"])
def test_an_early_end_keeps_its_status(layout, case):
    result = run(layout, case)
    assert result.status == 7 and not result.messages, str(result)


@each_layout
@pytest.mark.parametrize(
    "case",
    ["child_exits", "no_finalize", "mailbox_outlives_its_thread", "team_is_destroyed", "block_is_freed"],
)
def test_what_is_in_flight_completes(layout, case):
    suite.check_passed(run(layout, case), layout.pes)


@pytest.mark.parametrize(
    ("case", "words"),
    [
        ("old_stream", "is not a live stream"),
        ("old_plan", "is not a live plan"),
        ("old_mailbox", "is not a live mailbox"),
        pytest.param(
            "no_finalize_beside_a_wait", "exit: a stream still has work", marks=pytest.mark.thorough
        ),
    ],
)
def test_what_cannot_go_on_is_named(case, words):
    result = run(Layout(2), case)
    assert result.status == 1 and len(result.messages) == 1 and words in result.messages[0], str(result)
