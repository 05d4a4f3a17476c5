"""The conformance programs under AddressSanitizer and valgrind, leak checks included."""

import dataclasses

import pytest

import jobs
import suite
from layouts import Layout

SUPPRESSIONS = jobs.TESTS / "stress/suppressions"
QUICK = ("contexts", "heap", "teams")
NEVER_FINALIZE = ("global_exit", "start_pes")
REDUCE_LONG_DOUBLES = ("active_sets", "reductions")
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
    # UCX asks for huge pages for its pools, and valgrind says that it gives none.
    assert [line for line in result.stderr.splitlines() if "SHM_HUGETLB" not in line] == [], str(result)


@pytest.mark.parametrize(("program", "layout"), CASES, ids=str)
def test_address_sanitizer(program, layout):
    sanitized = dataclasses.replace(program, flags=("-fsanitize=address",))
    env = dict(suite.SMALL)
    if layout.nodes > 1 and str(program) in NEVER_FINALIZE:
        env["LSAN_OPTIONS"] = f"print_suppressions=0:suppressions={SUPPRESSIONS}/unfinalized.lsan"
    check_clean(layout.run(sanitized.build(), env=env, timeout=300), layout.pes)


@pytest.mark.parametrize(("program", "layout"), CASES, ids=str)
def test_valgrind(require, program, layout):
    # Without fair scheduling, a thread that polls keeps the others from running.
    valgrind = [require("valgrind"), "-q", "--fair-sched=yes", "--leak-check=full", "--error-exitcode=9"]
    if str(program) in REDUCE_LONG_DOUBLES:
        valgrind.append(f"--suppressions={SUPPRESSIONS}/padding.valgrind")
    if layout.nodes > 1 and str(program) in NEVER_FINALIZE:
        valgrind.append(f"--suppressions={SUPPRESSIONS}/unfinalized.valgrind")
        # Threads that still run, and the libraries that UCX has loaded, keep pointers into their blocks.
        valgrind += ["--show-leak-kinds=definite", "--errors-for-leak-kinds=definite"]
    check_clean(layout.run(*valgrind, program.build(), env=suite.SMALL, timeout=900), layout.pes)
