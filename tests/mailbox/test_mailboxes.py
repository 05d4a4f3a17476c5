"""Mailboxes: delivery, pressure, mistakes, the tools, and the programs that use them."""

import re
import resource

import pytest

import jobs
import profiles
import suite
from layouts import Layout

SHM, UCX, MIXED = Layout(3), Layout(3, only_ucx=True), Layout(5, nodes=2)
TINY = {"SHMEM_MAILBOX_BUFFER": "256"}


def thorough(*values):
    return [pytest.param(value, marks=pytest.mark.thorough) for value in values]


def build(name, optimization="-O2"):
    return jobs.program(f"mailbox/{name}.c", optimization)


@pytest.mark.parametrize(
    "layout", [Layout(1), SHM, MIXED, *thorough(UCX, Layout(5, nodes=2, recent_ucx=True))], ids=str
)
def test_delivery(run_on, layout):
    suite.check_passed(run_on(layout, build("delivery"), 60000, "large"), layout.pes)


@pytest.mark.parametrize(
    "layout",
    [
        SHM,
        Layout(7, nodes=3),
        Layout(4, nodes=2, ofi="tcp"),
        # These have trees of more than one level.
        *thorough(Layout(19), Layout(23, nodes=11), Layout(21, nodes=2)),
    ],
    ids=str,
)
def test_delivery_through_tiny_buffers(run_on, layout):
    suite.check_passed(run_on(layout, build("delivery"), 1000, env=TINY), layout.pes)


def test_delivery_by_rma(run_on):
    env = {"SHMEM_UCX_RMA": "1", "SHMEM_MAILBOX_BUFFER": "12k"}
    suite.check_passed(run_on(MIXED, build("delivery"), 20000, env=env), MIXED.pes)


def test_delivery_without_inlining(run_on):
    suite.check_passed(run_on(MIXED, build("delivery", "-O0"), 1000), MIXED.pes)


# Whether `make test` runs a case between nodes too.
PRESSURE = {"tree": True, "lone-item": True, "request-and-reply": False, "polling": True}
PRESSURE |= {"threads": False, "idle": True, "second-life": False}


@pytest.mark.parametrize(
    ("case", "layout"),
    [
        pytest.param(case, layout, marks=[] if is_usual else pytest.mark.thorough)
        for case, between_nodes in PRESSURE.items()
        for layout, is_usual in [
            (Layout(4), True),
            (MIXED, between_nodes),
            (UCX, False),
            (Layout(11, nodes=10), False),
        ]
    ],
    ids=str,
)
def test_pressure(run_on, case, layout):
    suite.check_passed(run_on(layout, build("pressure"), case, env=TINY), layout.pes)


@pytest.mark.parametrize("case", ["early-items", "early-items-in-two"])
def test_items_that_come_while_a_pe_is_in_another_mailbox(run_on, case):
    suite.check_passed(run_on(SHM, build("pressure"), case, env=TINY), SHM.pes)


@pytest.mark.parametrize("layout", [SHM, UCX], ids=str)
@pytest.mark.parametrize("case", ["unrelated", "circle"])
def test_an_overflow_holds_back_no_more_than_its_causes(run_on, case, layout):
    suite.check_passed(run_on(layout, build("pressure"), case, env=TINY), layout.pes)


@pytest.mark.parametrize("case", ["overflow-tail", "held-back"])
def test_the_buffer_that_an_overflow_leaves_open(run_on, case):
    suite.check_passed(run_on(UCX, build("pressure"), case, env=TINY), UCX.pes)


@pytest.mark.parametrize(
    ("case", "layout"),
    [
        ("chain", Layout(4)),
        ("chain-of-two", Layout(4)),
        ("chain-of-pairs", MIXED),
        pytest.param("chain", MIXED, marks=pytest.mark.thorough),
        pytest.param("chain-of-two", UCX, marks=pytest.mark.thorough),
    ],
    ids=str,
)
def test_a_slow_receiver_holds_back_those_far_upstream(run_on, case, layout):
    """3.2 MB pass through, and no PE may keep a tenth of that."""
    env = {"SHMEM_MAILBOX_BUFFER": "1k", "SHMEM_MAILBOX_OVERFLOW": "300k"}
    suite.check_passed(run_on(layout, build("pressure"), case, env=env), layout.pes)


MISTAKES = {
    "size-zero": ("shmemx_mailbox_create", "from 1 to 1048576"),
    "size-huge": ("shmemx_mailbox_create", "items of 1048577 bytes"),
    "sizes-differ": ("shmemx_mailbox_create", "give every member the same size"),
    "options-differ": ("shmemx_mailbox_create", "the same options"),
    "options": ("shmemx_mailbox_create", "options 0x2 are not known"),
    "pe": ("shmemx_mailbox_push", "PE 2 is out of range"),
    "negative-pe": ("shmemx_mailbox_push", "PE -1 is out of range"),
    "short": ("shmemx_mailbox_push", "has 4 bytes, but this mailbox's have 8"),
    "empty": ("shmemx_mailbox_push", "has 0 bytes, but this mailbox takes 1 to 8"),
    "long": ("shmemx_mailbox_push", "has 16 bytes, but this mailbox takes 1 to 8"),
    "null-item": ("shmemx_mailbox_push", "item is NULL"),
    "null-items": ("shmemx_mailbox_pull", "items is NULL"),
    "null-handle": ("shmemx_mailbox_push", "not a live mailbox"),
    "destroyed": ("shmemx_mailbox_push", "not a live mailbox"),
    "finalized": ("shmemx_mailbox_push", "finalize"),
    "after-done": ("shmemx_mailbox_push", "is done with the mailbox"),
    "done-twice": ("shmemx_mailbox_done", "already done"),
    "destroy-in-use": ("shmemx_mailbox_destroy", "items would be lost"),
    "never-pulls": ("shmemx_mailbox_push", "has not pulled since"),
    "keeps-run": ("shmemx_mailbox_push", "pull until nothing comes"),
    "team-first": ("shmem_team_destroy", "still has a mailbox"),
    "other-thread": ("shmemx_mailbox_pull", "belongs to another thread"),
}


def check_ended(result, call, cause):
    assert result.status == 1, result
    assert any(f": {call}: " in line and cause in line for line in result.messages), result


@pytest.mark.parametrize("mistake", MISTAKES)
def test_a_mistake_ends_the_job_with_its_cause(mistake):
    result = jobs.oshrun(2, build("mailbox_mistakes"), mistake, env={"SHMEM_MAILBOX_OVERFLOW": "1m"})
    check_ended(result, *MISTAKES[mistake])


@pytest.mark.parametrize(
    ("case", "words"), [("unfinished", "finalize: warning: a mailbox's phase"), ("fork", "fork child")]
)
def test_a_mistake_that_the_job_survives(case, words):
    result = jobs.oshrun(2, build("mailbox_mistakes"), case).check()
    assert any(line.startswith("oxshmem: PE 1: ") and words in line for line in result.messages), result


@pytest.mark.parametrize(("case", "buffer"), [("too-many", "64"), ("no-room", "1t")])
def test_a_creation_fails_on_every_member(case, buffer):
    limit = jobs.under_limit(resource.RLIMIT_AS, 4 << 30)
    result = jobs.oshrun(
        2, build("mailbox_mistakes"), case, env={"SHMEM_MAILBOX_BUFFER": buffer}, preexec_fn=limit
    )
    suite.check_passed(result, 2)


@pytest.mark.parametrize("layout", [Layout(2), Layout(4, nodes=2)], ids=str)
@pytest.mark.parametrize(("case", "call"), [("leaves-before-end", "pull"), ("leaves-when-full", "push")])
def test_a_member_that_leaves_is_named(run_on, case, call, layout):
    result = run_on(layout, build("mailbox_mistakes"), case)
    check_ended(result, f"shmemx_mailbox_{call}", f"PE {layout.pes - 1} ")


CHECK = {"SHMEM_CHECK": "1"}


@pytest.mark.parametrize(("case", "call"), [("barrier-before-done", "pull"), ("barrier-when-full", "push")])
def test_the_checker_shows_who_waits_for_whom(case, call):
    result = jobs.oshrun(2, build("mailbox_mistakes"), case, env=CHECK)
    assert result.status == 1 and "deadlock" in result.stderr, result
    assert re.search(rf"shmemx_mailbox_{call}\b.*PE 1", result.stderr), result


def test_the_checker_matches_a_creation_with_other_collectives():
    result = jobs.oshrun(2, build("mailbox_mistakes"), "other-collective", env=CHECK)
    assert result.status == 1 and "with item bytes 8" in result.stderr, result


@pytest.mark.parametrize("layout", [SHM, Layout(4, nodes=2)], ids=str)
def test_the_checker_knows_what_a_mailbox_orders(run_on, layout):
    for case in ("order-by-item", "order-by-end"):
        suite.check_passed(run_on(layout, build("mailbox_mistakes"), case, env=CHECK), layout.pes)
    assert "race" in run_on(layout, build("mailbox_mistakes"), "order-by-nothing", env=CHECK).stderr


def test_the_checker_finds_no_fault(run_on):
    result = run_on(MIXED, build("delivery"), 500, env=CHECK | TINY).check()
    assert result.stdout == "passed\n" * MIXED.pes, result
    assert all(": note: " in line for line in result.messages), result


def test_the_profiler_counts_each_senders_bytes(tmp_path):
    profiles.record(tmp_path, MIXED, build("pressure"), "polling", sync=True).check()
    traffic = profiles.as_json(tmp_path)["traffic"]
    pulled = {(link["pe"], link["peer"]): link["fetched"]["bytes"] for link in traffic}
    assert {pair: size for pair, size in pulled.items() if size} == {
        (pe, (pe + 1) % 5): 160 for pe in range(5)
    }


def test_a_push_into_an_open_buffer_makes_no_call():
    counter = jobs.program(jobs.ROOT / "examples/kmers.c", "-O2", jobs.TESTS / "mailbox/push_counter.c")
    calls = int(re.findall(r"(\d+) calls", jobs.oshrun(1, counter, 1000).check().stderr)[0])
    assert 0 < calls < 1000, "of 100,000 pushes"


@pytest.mark.parametrize("layout", [Layout(1), MIXED], ids=str)
def test_cxx(run_on, layout):
    program = jobs.program("mailbox/typed.cpp", "-O2", "-std=c++11", "-pedantic")
    suite.check_passed(run_on(layout, program, env=TINY), layout.pes)


@pytest.mark.parametrize("layout", [Layout(1), MIXED, *thorough(SHM)], ids=str)
@pytest.mark.parametrize(("name", "size"), [("kmers", 2000), ("bfs", 20000)])
def test_an_example_checks_its_answer(run_on, name, size, layout):
    source = jobs.ROOT / f"examples/{name}.c"
    assert len(source.read_text().splitlines()) < 100
    program = jobs.program(source, "-O2", "-std=c11", "-pedantic")
    assert run_on(layout, program, size).check().stdout.endswith(": correct\n")


@pytest.mark.parametrize(
    ("source", "size"), [("examples/kmers", 100), ("examples/bfs", 1000), ("bench/mailbox", 999)]
)
def test_an_example_notices_a_lost_item(source, size):
    lossy = jobs.program(jobs.ROOT / f"{source}.c", jobs.TESTS / "mailbox/lost_items.c")
    result = jobs.oshrun(2, lossy, size)
    assert result.status == 1 and "wrong" in (result.stdout + result.stderr).lower(), result


def test_the_benchmark_runs(run_on):
    lines = run_on(MIXED, jobs.program(jobs.ROOT / "bench/mailbox.c", "-O2"), 30000, 100, 2).check().stdout
    assert re.fullmatch(r"(histogram\t[\d.]+\nindex_gather\t[\d.]+\n){2}", lines)
