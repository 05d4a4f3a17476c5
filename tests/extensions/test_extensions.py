"""Accumulates, further atomics, transfers of many blocks, requests, listed teams and alltoallv."""

import pytest

import jobs
import suite
from layouts import Layout

PROGRAMS = ["accumulates", "transfers", "listed_teams", "alltoallv", "more_atomics", "indexed"]
MIXED = Layout(4, nodes=2)
WIDER = [
    Layout(1),
    Layout(2, only_ucx=True),
    Layout(7),
    Layout(7, nodes=3),
    Layout(3, nodes=2, recent_ucx=True),
]


def build(name):
    return jobs.program(f"extensions/{name}.c", *["-O1"] * (name == "accumulates"))


@pytest.mark.parametrize(
    "layout",
    [
        Layout(3),
        MIXED,
        *(pytest.param(at, marks=pytest.mark.thorough) for at in WIDER),
    ],
    ids=str,
)
@pytest.mark.parametrize("name", PROGRAMS)
def test_program(run_on, name, layout):
    suite.check_passed(run_on(layout, build(name)), layout.pes)


@pytest.mark.parametrize(
    "variable", ["SHMEM_UCX_RMA=1", pytest.param("SHMEM_BATCH=0", marks=pytest.mark.thorough)]
)
@pytest.mark.parametrize("name", PROGRAMS)
def test_other_network_paths(run_on, name, variable):
    suite.check_passed(run_on(MIXED, build(name), env=dict([variable.split("=")])), MIXED.pes)


MISTAKES = {
    "acc-private": ("shmemx_double_acc", "not symmetric"),
    "acc-null": ("shmemx_double_acc", "source is NULL"),
    "acc-pe": ("shmemx_double_acc", "PE 2"),
    "acc-long": ("shmemx_double_acc", "dest"),
    "nd-ndims": ("shmemx_putmem_nd", "ndims is -1; use 0 to 16"),
    "nd-counts": ("shmemx_putmem_nd", "counts is NULL"),
    "nd-overflow": ("shmemx_double_acc_nd", "overflow"),
    "nd-outside": ("shmemx_getmem_nd", "source"),
    "vector-null": ("shmemx_putmem_vector", "dests is NULL"),
    "vector-private": ("shmemx_double_acc_vector", "not symmetric"),
    "gather-null": ("shmemx_double_gather", "dest is NULL"),
    "gather-private": ("shmemx_double_gather", "not symmetric"),
    "gather-overflow": ("shmemx_gathermem", "overflow"),
    "scatter-pe": ("shmemx_double_scatter_add", "PE -1"),
    "scatter-misaligned": ("shmemx_double_scatter_add", "not aligned"),
    "request-null": ("shmemx_req_test", "request is NULL"),
    "request-stray": ("shmemx_req_wait", "not a live request"),
    "list-twice": ("shmemx_team_from_list", "in the list twice"),
    "list-without-me": ("shmemx_team_from_list", "not in the list"),
    "list-outside": ("shmemx_team_from_list", "the listed PE 2"),
    "free-world-block": ("shmemx_team_free", "not a live block of this team"),
    "free-other-team": ("shmemx_team_free", "not a live block of this team"),
    "free-as-world-block": ("shmem_free", "block"),
    "alltoallv-null": ("shmemx_alltoallvmem", "dest_offsets"),
    "alltoallv-outside": ("shmemx_alltoallvmem", "dest plus its offset"),
    "alltoallv-overflow": ("shmemx_alltoallvmem", "entry 0 of source_offsets"),
}


@pytest.mark.parametrize(
    "layout", [Layout(2), pytest.param(Layout(2, only_ucx=True), marks=pytest.mark.thorough)], ids=str
)
@pytest.mark.parametrize("mistake", MISTAKES)
def test_a_mistake_ends_the_job_with_its_cause(run_on, mistake, layout):
    call, cause = MISTAKES[mistake]
    result = run_on(layout, build("mistakes"), mistake)
    assert result.status == 1 and "passed" not in result.stdout, result
    assert any(f": {call}: " in line and cause in line for line in result.messages), result


@pytest.mark.parametrize("name", PROGRAMS)
def test_the_checker_finds_no_fault(name):
    result = jobs.oshrun(3, build(name), env=suite.SMALL | {"SHMEM_CHECK": "1"}).check()
    # A note only says that the race check's log was full.
    assert result.stdout == "passed\n" * 3 and all(": note: " in line for line in result.messages), result
