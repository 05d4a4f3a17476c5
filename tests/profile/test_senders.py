"""A wait on a variable is charged to the PE whose write ended it, and to that PE's region."""

import pytest

import jobs
from layouts import Layout
from profiles import as_json, record, total
from suite import despite_load, on_schedule

SHM, UCX = Layout(4), Layout(4, only_ucx=True)
WAYS = ["signal", "counter", "last_word", "context", "all", "any", "flood", "chain"]
DELAY = 5 * 0.04


@pytest.mark.parametrize(
    ("layout", "way", "sync"),
    [(SHM, way, sync) for way in WAYS for sync in (False, True)]
    + [(UCX, way, True) for way in ("signal", "context")]
    + [pytest.param(UCX, way, False, marks=pytest.mark.thorough) for way in WAYS],
    ids=str,
)
@despite_load
def test_the_slow_sender_is_named(tmp_path, layout, way, sync):
    assert record(tmp_path, layout, jobs.program("profile/senders.c"), way, sync=sync).check().stderr == ""
    profile = as_json(tmp_path)
    sender = 1 if way == "chain" else 3
    writers = {1, 2, 3} if way in ("counter", "all") else {sender}
    assert {delay["late_pe"] for delay in profile["delays"] if delay["pe"] == 0} <= writers
    charged = total(profile["delays"], "seconds", pe=0, late_pe=sender, cause="mesh")
    on_schedule(0.6 * DELAY < charged < 1.4 * DELAY, profile["delays"])

    first, *others = profile["findings"]
    on_schedule((first["pe"], first["region"]) == (3, "mesh"), first)
    # Those that only pass the delay on are not late.
    on_schedule(all(other["seconds"] < 0.4 * DELAY for other in others), others)
