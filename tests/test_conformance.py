"""Runs the conformance programs on each layout. Choose with -k, as in `-k "rma and shm"`."""

import pytest

import launchers
import suite
from layouts import Layout

ON_ONE_NODE = [Layout(pes) for pes in (1, 2, 3, 4, 7)]
# One past the radix of the on-node trees, past twice the radix, and past its square.
DEEP_TREES = [Layout(pes) for pes in (9, 17, 67)]


@pytest.mark.parametrize("layout", ON_ONE_NODE, ids=str)
@pytest.mark.parametrize("program", suite.PROGRAMS, ids=str)
def test_program(run_on, program, layout):
    suite.check_passed(run_on(layout, program.build()), layout.pes)


@pytest.mark.parametrize("layout", DEEP_TREES, ids=str)
@pytest.mark.parametrize("program", suite.COLLECTIVES, ids=str)
def test_collectives_in_deep_trees(run_on, program, layout):
    suite.check_passed(run_on(layout, program.build(), env=suite.SMALL), layout.pes)


@pytest.mark.parametrize("program", suite.GENERICS, ids=str)
def test_generic_names(run_on, program):
    suite.check_passed(run_on(Layout(2), program.build()), 2)


@pytest.mark.parametrize("program", suite.PROGRAMS, ids=str)
def test_across_network_namespaces(bed, program):
    suite.check_passed(bed.run([*launchers.HYDRA.command(bed, 2, 2), program.build()], suite.SMALL), 4)
