"""Collectives as real jobs on simulated two-socket nodes."""

import pytest

import jobs
import machines
import suite
from layouts import Layout

# Each is a machine, the CPUs of each PE, and a number of virtual nodes.
PLACEMENTS = {
    "by-turns": ("xeon-gold-6230", range(11), 1),
    "uneven": ("epyc-7763", [64, 80, 96, 0, 1, 2, 3, 16, 17, 32, 33, "47,48", 49, "63,64"], 1),
    "alone": ("xeon-e5-2680", range(9), 1),
    "two-nodes": ("xeon-gold-6230", range(19), 2),
}


def run(placement, *words, env=None):
    machine, cpus, nodes = placement
    return Layout(len(cpus), nodes).run(*words, env=machines.variables(machine, cpus) | (env or {}))


@pytest.mark.parametrize(
    "name", ["by-turns", "uneven", "alone", pytest.param("two-nodes", marks=pytest.mark.thorough)]
)
@pytest.mark.parametrize("program", suite.COLLECTIVES, ids=str)
def test_conformance(program, name):
    suite.check_passed(run(PLACEMENTS[name], program.build(), env=suite.SMALL), len(PLACEMENTS[name][1]))


@pytest.mark.parametrize(
    ("name", "shared_globals"), [*((name, "1") for name in PLACEMENTS), ("by-turns", "0")]
)
def test_large_data(name, shared_globals):
    program = jobs.program("topology/large_data.c", "-O1")
    result = run(PLACEMENTS[name], program, env={"SHMEM_SHARE_GLOBALS": shared_globals})
    suite.check_passed(result, len(PLACEMENTS[name][1]))


def crossings(machine, cpus, sockets, nodes=1):
    result = run((machine, cpus, nodes), jobs.program("topology/crossings.c"), sockets)
    suite.check_passed(result, len(cpus))
    return {name: float(count) for name, count in map(str.split, result.stderr.splitlines())}


@pytest.mark.parametrize(
    ("machine", "cpus", "sockets"),
    [("xeon-e5-2680", range(16), "0" * 8 + "1" * 8), ("xeon-gold-6230", range(16), "01" * 8)],
    ids=["blocks", "by-turns"],
)
def test_large_data_crosses_once_in_each_direction(machine, cpus, sockets):
    assert crossings(machine, cpus, sockets) == {"broadcast": 1, "reduce": 2, "fcollect": 1, "collect": 1}


def test_unbound_pes_each_fetch_their_own():
    found = crossings("xeon-e5-2680", ["0,8"] * 16, "0" * 8 + "1" * 8)
    assert found == {"broadcast": 8, "reduce": 16, "fcollect": 8, "collect": 8}


def test_between_nodes_the_result_crosses_once_on_each():
    found = crossings("xeon-gold-6230", range(20), "01" * 10, nodes=2)
    assert (found["broadcast"], found["reduce"]) == (2, 4)
    # A quarter of the blocks first cross to each node's leader.
    assert 2 <= found["fcollect"] == found["collect"] <= 2.5


def test_oshruns_own_binding_is_followed():
    words = ["--map-by", "socket", jobs.program("topology/crossings.c"), "0" * 6 + "1" * 6]
    result = jobs.oshrun(12, *words, env=machines.variables("xeon-gold-6230")).check()
    assert result.stderr == "broadcast 1\nreduce 2\nfcollect 1\ncollect 1\n"
