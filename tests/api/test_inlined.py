"""With SHMEMX_INLINE a neighbour is reached without the library, and everything else is as without it."""

import functools

import pytest

import jobs
import suite
from layouts import Layout

INLINE = ("-O2", "-DSHMEMX_INLINE")
SOURCE = jobs.TESTS / "api/inlined.c"
COUNTER = jobs.TESTS / "api/call_counter.c"


@functools.cache
def built(compiler, *flags):
    """With the counter, by any compiler."""
    program, lib = jobs.scratch() / f"inlined-{compiler}{''.join(flags)}", jobs.PREFIX / "lib"
    sources = ["-xc++" if "++" in compiler else "-xc", SOURCE, COUNTER, f"-I{jobs.PREFIX}/include"]
    library = [f"-L{lib}", f"-Wl,-rpath,{lib}", "-lshmem", "-lpthread", "-ldl", "-lm"]
    jobs.run([compiler, *jobs.WARNINGS, *flags, *sources, "-o", program, *library]).check()
    return program


def library_calls(result):
    """Of ten calls on the heap, and of ten on a global."""
    return [int(count) for count in result.check().stdout.split()]


@pytest.mark.parametrize("compiler", ["gcc", "clang", "g++", "clang++"])
def test_a_neighbour_is_reached_without_the_library_and_in_order(require, compiler):
    require(compiler)
    program = built(compiler, *INLINE)
    assert library_calls(jobs.oshrun(2, program, "count")) == [0, 0]
    jobs.oshrun(2, program, "order").check()


@pytest.mark.parametrize(
    ("flags", "expected"),
    [
        (("-O2",), [10, 10]),
        (("-O0", "-DSHMEMX_INLINE"), [10, 10]),
        ((*INLINE, "-fno-pie", "-no-pie"), [0, 0]),
        ((*INLINE, "-fPIC"), [0, 0]),
        # A static executable keeps its globals private. Only the count of PEs is inlined then.
        ((*INLINE, "-static"), [0, 9]),
    ],
    ids=["no-macro", "O0", "no-pie", "PIC", "static"],
)
def test_other_builds(flags, expected):
    assert library_calls(jobs.oshrun(2, built("gcc", *flags), "count")) == expected


def test_the_tools_and_other_nodes_get_every_call(run_on, tmp_path):
    program = built("gcc", *INLINE)
    for tool in ({"SHMEM_CHECK": "1"}, {"SHMEM_PROFILE": str(tmp_path)}):
        assert library_calls(jobs.oshrun(2, program, "count", env=tool)) == [10, 10]
    assert library_calls(run_on(Layout(2, nodes=2), program, "count")) == [9, 9]


def test_another_teams_context_numbers_pes_its_own_way():
    jobs.oshrun(2, built("gcc", *INLINE), "other_team").check()


def test_a_fork_child_is_refused():
    assert "fork child" in jobs.oshrun(2, built("gcc", *INLINE), "in_child").check().stderr


@pytest.mark.parametrize(
    ("case", "cause"),
    [
        ("before_init", "call shmem_init first"),
        ("after_finalize", "after shmem_finalize"),
        ("no_such_pe", "PE 2 "),
        ("negative_pe", "PE -1 "),
        ("not_symmetric", "not symmetric"),
        ("invalid_context", "SHMEM_CTX_INVALID"),
        ("stale_context", "not a live context"),
        ("misaligned", "aligned"),
        ("null_source", "NULL"),
        ("past_the_end", "past the end"),
        ("overflow", "past the end"),
    ],
)
def test_a_mistake_is_reported(case, cause):
    result = jobs.oshrun(2, built("gcc", *INLINE), case)
    assert result.status == 1 and cause in result.stderr, result


@pytest.mark.parametrize("as_cxx", [False, True], ids=["c", "c++"])
@pytest.mark.parametrize(("case", "mark"), [("not_symmetric", "/* put */"), ("misaligned", "/* add */")])
def test_the_checker_names_the_programs_line(case, mark, as_cxx):
    line = next(number for number, text in enumerate(SOURCE.read_text().splitlines(), 1) if mark in text)
    program = jobs.program(SOURCE, *INLINE, "-Wl,--defsym=library_calls=0", as_cxx=as_cxx)
    result = jobs.oshrun(2, "--check", program, case)
    assert result.status != 0 and f"inlined.c:{line}" in result.stderr, result


# Forced, so that the calls in code that runs once are inlined too. -O1 is quicker to compile.
EVERY_CALL = ("-O1", "-DSHMEMX_INLINE", "-D__gnu_inline__=__gnu_inline__,__always_inline__")
STEMS = ("addresses", "atomics", "contention", "contexts", "ordering", "rma", "signals", "transfer_sizes")
PROGRAMS = [
    *(suite.Program(f"{stem}.c", flags=EVERY_CALL) for stem in STEMS),
    pytest.param(
        suite.Program("atomics.c", "overloads", ("-DGENERIC", *EVERY_CALL), as_cxx=True),
        marks=pytest.mark.thorough,
    ),
]


@pytest.mark.parametrize("layout", [Layout(3), Layout(4, nodes=2)], ids=str)
@pytest.mark.parametrize("program", PROGRAMS, ids=str)
def test_conformance(run_on, program, layout):
    suite.check_passed(run_on(layout, program.build(), env=suite.SMALL), layout.pes)
