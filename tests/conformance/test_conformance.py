"""Runs the conformance programs on each layout. Choose with -k, as in `-k "rma and shm"`."""

import pytest

import jobs
import launchers
import libfabric
import suite
from layouts import Layout


def thorough(*layouts):
    return [pytest.param(layout, marks=pytest.mark.thorough) for layout in layouts]


ON_ONE_NODE = [Layout(pes) for pes in (1, 2, 3, 4, 7)]
# One past the radix of the on-node trees, past twice the radix, and past its square.
DEEP_TREES = [Layout(9), Layout(17), *thorough(Layout(67))]
OVER_UCX = [
    Layout(3, only_ucx=True),
    Layout(6, nodes=2),
    Layout(4, nodes=2, recent_ucx=True),
    *thorough(
        Layout(3, only_ucx=True, recent_ucx=True), Layout(4, nodes=2), Layout(6, nodes=2, recent_ucx=True)
    ),
]
OVER_LIBFABRIC = [
    layout
    for flavour in libfabric.REAL + libfabric.DOUBLES
    for layout in (Layout(3, ofi=flavour), Layout(4, nodes=2, ofi=flavour))
]
# Node counts that are no power of two, with nodes of unequal size.
MANY_NODES = [Layout(7, nodes=3), *thorough(Layout(8, nodes=5))]


@pytest.mark.parametrize("layout", ON_ONE_NODE + OVER_UCX, ids=str)
@pytest.mark.parametrize("program", suite.PROGRAMS, ids=str)
def test_program(run_on, program, layout):
    suite.check_passed(run_on(layout, program.build()), layout.pes)


@pytest.mark.parametrize(
    ("program", "layout"),
    [
        # Of each program's ten layouts, `make test` takes one, in turn.
        pytest.param(program, layout, marks=[pytest.mark.thorough] * (place != number % len(OVER_LIBFABRIC)))
        for number, program in enumerate(suite.PROGRAMS)
        for place, layout in enumerate(OVER_LIBFABRIC)
    ],
    ids=str,
)
def test_over_libfabric(program, layout):
    env = suite.SMALL if layout.ofi in libfabric.DOUBLES else {}
    suite.check_passed(layout.run(program.build(), env=env), layout.pes)


@pytest.mark.parametrize("layout", DEEP_TREES + MANY_NODES, ids=str)
@pytest.mark.parametrize("program", suite.COLLECTIVES, ids=str)
def test_collectives_in_deep_trees(run_on, program, layout):
    suite.check_passed(run_on(layout, program.build(), env=suite.SMALL), layout.pes)


@pytest.mark.parametrize("layout", ON_ONE_NODE, ids=str)
def test_a_broadcast_in_place(run_on, layout):
    suite.check_passed(run_on(layout, jobs.program("conformance/special/idle_root.c")), layout.pes)


@pytest.mark.parametrize("program", suite.GENERICS, ids=str)
def test_generic_names(run_on, program):
    suite.check_passed(run_on(Layout(2), program.build()), 2)


@pytest.mark.parametrize("program", suite.PROGRAMS, ids=str)
def test_across_network_namespaces(bed, program):
    suite.check_passed(bed.run([*launchers.HYDRA.command(bed, 2, 2), program.build()], suite.SMALL), 4)
