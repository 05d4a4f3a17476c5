"""The conformance programs under AddressSanitizer and valgrind, leak checks included."""

import dataclasses

import pytest

import suite
from layouts import Layout

QUICK = ("contexts", "heap", "teams")
CASES = [
    pytest.param(
        program, layout, marks=[] if str(program) in QUICK and layout.nodes == 1 else pytest.mark.thorough
    )
    for program in suite.PROGRAMS
    for layout in (Layout(2), Layout(3, nodes=2))
]


def check_clean(result, pes):
    __tracebackhide__ = True
    suite.check_passed(result, pes)
    assert result.stderr == "", result


@pytest.mark.parametrize(("program", "layout"), CASES, ids=str)
def test_address_sanitizer(program, layout):
    sanitized = dataclasses.replace(program, flags=("-fsanitize=address",))
    check_clean(layout.run(sanitized.build(), env=suite.SMALL, timeout=300), layout.pes)


@pytest.mark.parametrize(("program", "layout"), CASES, ids=str)
def test_valgrind(require, program, layout):
    # Without fair scheduling, a thread that polls keeps the others from running.
    valgrind = [require("valgrind"), "-q", "--fair-sched=yes", "--leak-check=full", "--error-exitcode=9"]
    check_clean(layout.run(*valgrind, program.build(), env=suite.SMALL, timeout=900), layout.pes)
