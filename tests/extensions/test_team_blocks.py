"""Blocks from shmemx_team_malloc in the standard's calls."""

import pytest

import jobs
import needs
import suite
from layouts import Layout

SOURCE = "extensions/team_blocks.c"


@pytest.mark.parametrize("layout", [Layout(5), Layout(6, nodes=2), Layout(4, only_ucx=True)], ids=str)
def test_standard_calls_stay_inside_the_team(run_on, layout):
    suite.check_passed(run_on(layout, jobs.program(SOURCE)), layout.pes)


@pytest.mark.parametrize(
    ("mistake", "words"),
    [
        ("free", "free it with shmemx_team_free"),
        ("realloc", "cannot be resized"),
        ("freed_lock", "is in no block that this PE has"),
    ],
)
def test_a_mistake_is_explained(mistake, words):
    result = jobs.oshrun(4, jobs.program(SOURCE), mistake)
    assert result.status == 1 and words in result.messages[0], result


def test_valgrind_knows_of_the_blocks():
    valgrind = [needs.program("valgrind"), "-q", "--fair-sched=yes", "--error-exitcode=9"]
    suite.check_passed(jobs.oshrun(4, *valgrind, jobs.program(SOURCE)), 4)
