"""The conformance programs and random ones under AddressSanitizer and valgrind, leak checks included."""

import dataclasses

import pytest

import jobs
import suite
import trials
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
# A fork child would report its parent's blocks as leaks.
FEATURES = tuple(name for name in trials.ON_HOST if name != "fork")
TRIALS = [
    pytest.param(
        trials.Trial(seed, route, layout, FEATURES, threads=2, steps=600, options=options),
        id="-".join([route, *options]),
        marks=pytest.mark.thorough,
    )
    for seed, (route, layout, options) in enumerate(
        [
            ("shm", Layout(2), ()),
            ("shm", Layout(2), ("profiler", "served-globals")),
            ("ucx", Layout(3, nodes=2), ()),
            ("ofi", Layout(3, nodes=2, ofi="tcp"), ()),
            ("recent-ofi-rma", Layout(3, nodes=2, ofi="recent"), ()),
        ]
    )
]
# Without fair scheduling, a thread that polls keeps the others from running.
VALGRIND = ("valgrind", "-q", "--fair-sched=yes", "--leak-check=full", "--error-exitcode=9")
ONLY_DEFINITE_LEAKS = ("--show-leak-kinds=definite", "--errors-for-leak-kinds=definite")


def check_quiet(result):
    __tracebackhide__ = True
    # UCX asks for huge pages for its pools, and valgrind says that it gives none.
    assert [line for line in result.stderr.splitlines() if "SHM_HUGETLB" not in line] == [], str(result)


def check_clean(result, pes):
    __tracebackhide__ = True
    suite.check_passed(result, pes)
    check_quiet(result)


@pytest.mark.parametrize(("program", "layout"), CASES, ids=str)
def test_address_sanitizer(program, layout):
    sanitized = dataclasses.replace(program, flags=("-fsanitize=address",))
    env = dict(suite.SMALL)
    if layout.nodes > 1 and str(program) in NEVER_FINALIZE:
        env["LSAN_OPTIONS"] = f"print_suppressions=0:suppressions={SUPPRESSIONS}/unfinalized.lsan"
    check_clean(layout.run(sanitized.build(), env=env, timeout=300), layout.pes)


@pytest.mark.parametrize(("program", "layout"), CASES, ids=str)
def test_valgrind(program, layout):
    valgrind = list(VALGRIND)
    if str(program) in REDUCE_LONG_DOUBLES:
        valgrind.append(f"--suppressions={SUPPRESSIONS}/padding.valgrind")
    if layout.nodes > 1 and str(program) in NEVER_FINALIZE:
        valgrind.append(f"--suppressions={SUPPRESSIONS}/unfinalized.valgrind")
    if str(program) in NEVER_FINALIZE:
        # Threads that still run, and the libraries that UCX has loaded, keep pointers into their blocks.
        valgrind += ONLY_DEFINITE_LEAKS
    check_clean(layout.run(*valgrind, program.build(), env=suite.SMALL, timeout=900), layout.pes)


@pytest.mark.parametrize("trial", TRIALS)
def test_random_program_under_address_sanitizer(trial):
    env = {"LSAN_OPTIONS": f"print_suppressions=0:suppressions={SUPPRESSIONS}/libfabric.lsan"}
    check_quiet(trial.run(trials.program("-O1", "-fsanitize=address,undefined"), env=env))


@pytest.mark.parametrize("trial", TRIALS)
def test_random_program_under_valgrind(trial):
    valgrind = [*VALGRIND, f"--suppressions={SUPPRESSIONS}/libfabric.valgrind"]
    if "profiler" in trial.options:
        # Its hash tables stay for a later init, and are known by pointers into their middle.
        valgrind += ONLY_DEFINITE_LEAKS
    check_quiet(trial.run(*valgrind, trials.program("-O1"), timeout=1800))
