"""Threads: the level that is reported, collectives at once, and the fairness of the _any routines."""

import pytest

import jobs
import suite
from layouts import Layout

LAYOUTS = [Layout(3), Layout(5, nodes=4)]
PAIRS = [Layout(2), Layout(2, nodes=2)]
ONE_TEAM, ONE_SYNC = "on the same team", "with the same pSync"


@pytest.mark.parametrize("layout", LAYOUTS, ids=str)
@pytest.mark.parametrize(
    ("case", "level"),
    [
        ("syncs_in_globals", "queries_late"),
        ("syncs_on_the_heap", "asks"),
        ("one_pe_takes_them_in_turn", "asks"),
        ("crowd", "asks"),
        ("more_syncs_than_are_kept", "asks"),
        ("own_teams", "asks"),
        ("syncs_that_differ", "never_asks"),
    ],
)
def test_collectives_that_do_not_share_a_group(run_on, case, level, layout):
    suite.check_passed(run_on(layout, jobs.program("threads/collectives.c"), case, level), layout.pes)


@pytest.mark.parametrize(
    ("first", "second", "level", "words"),
    [
        ("barrier_all", "barrier_all", "never_asks", ONE_TEAM),
        ("malloc", "malloc", "asks", ONE_TEAM),
        ("free", "barrier_all", "asks", ONE_TEAM),
        ("barrier_all", "on_stream", "asks", ONE_TEAM),
        ("reduce", "reduce", "asks", ONE_TEAM),
        ("team_malloc", "split", "asks", ONE_TEAM),
        ("from_list", "from_list", "asks", "from the same list"),
        ("known_sync", "known_sync", "asks", ONE_SYNC),
        ("new_sync", "new_sync", "asks", ONE_SYNC),
    ],
)
def test_two_threads_in_one_group_end_the_job(first, second, level, words):
    program = jobs.program("threads/collectives.c")
    result = jobs.oshrun(2, program, "collide", level, first, second, timeout=60)
    assert result.status == 1 and len(result.messages) == 1, result
    assert "another thread of this PE" in result.messages[0] and words in result.messages[0], result


@pytest.mark.parametrize("layout", PAIRS, ids=str)
@pytest.mark.parametrize(
    "words",
    [["threads_share_a_lock"], ["threads_share_a_lock", "nested"], ["thread_ends_a_wait_after_peers_left"]],
    ids="-".join,
)
def test_the_level_that_is_told_is_kept(run_on, words, layout):
    suite.check_passed(run_on(layout, jobs.program("threads/level.c"), *words), layout.pes)


@pytest.mark.parametrize("layout", PAIRS, ids=str)
@pytest.mark.parametrize(
    ("case", "words"),
    [("lock_taken_twice", "already holds the lock"), ("wait_that_nobody_ends", "PE 1 has left")],
)
def test_a_hopeless_wait_is_found_beside_an_idle_thread(run_on, case, words, layout):
    result = run_on(layout, jobs.program("threads/level.c"), case, timeout=60)
    assert result.status == 1 and words in result.messages[0], result


def test_any_routines_are_fair():
    suite.check_passed(jobs.oshrun(1, jobs.program("threads/fairness.c")), 1)
