"""The tools name the program's own line and its own names, whatever the language and the optimization."""

import functools
import re

import pytest

import jobs
import needs
import profiles
from fortran_modules import modules, oshfort
from layouts import Layout
from suite import despite_load, on_schedule

FOLDER = jobs.TESTS / "check"
BUILDS = [
    ("sites.cpp", "-O0"),
    ("sites.cpp", "-O2"),
    ("sites.f90", "-O0"),
    pytest.param("sites.f90", "-O3", marks=pytest.mark.thorough),
]
each_build = pytest.mark.parametrize(("source", "level"), BUILDS)


@functools.cache
def built(source, level):
    if source.endswith(".cpp"):
        return jobs.program(FOLDER / source, level)
    folder = modules(level)
    oshfort(level, "-g", "shmem.o", FOLDER / source, "-o", "sites", cwd=folder).check()
    return folder / "sites"


def line(source, mark):
    lines = (FOLDER / source).read_text().splitlines()
    return f"{FOLDER / source}:{next(n for n, text in enumerate(lines, 1) if f'/* @{mark} */' in text)}"


@each_build
def test_a_race(source, level):
    result = jobs.oshrun(2, "--check", built(source, level), "race").check()
    assert "variable `grid::word`" in result.stderr, result
    assert re.findall(r"writes it in \w+ at (.*)", result.stderr) == [line(source, "send")] * 2, result


@each_build
def test_a_deadlock(source, level):
    result = jobs.oshrun(2, "--check", built(source, level), "stuck")
    assert result.status == 1, result
    assert f"at {line(source, 'wait')}, waiting for `grid::flag` == 1" in result.stderr, result
    assert f"in shmem_barrier_all at {line(source, 'barrier')}," in result.stderr, result


@each_build
@despite_load
def test_a_stuck_job_without_tools(source, level):
    result = jobs.oshrun(2, "--timeout", 1, built(source, level), "stuck")
    assert result.status == 124, result
    on_schedule(result.stderr.count("waiting for") == 2, result)
    assert f"at {line(source, 'wait')}, waiting for `grid::flag` == 1" in result.stderr, result
    assert f"PE 0: in shmem_barrier_all at {line(source, 'barrier')}," in result.stderr, result


@despite_load
def test_a_finalize_is_not_taken_for_the_call_before():
    result = jobs.oshrun(2, "--timeout", 1, built("sites.cpp", "-O2"), "absent")
    assert result.status == 124, result
    on_schedule("waiting for" in result.stderr, result)
    assert f"PE 0: in shmem_finalize at {line('sites.cpp', 'finalize')}," in result.stderr, result


@each_build
def test_a_profile(tmp_path, source, level):
    profiles.record(tmp_path, Layout(2), built(source, level), "right").check()
    calls = profiles.as_json(tmp_path)["calls"]
    in_cxx, in_fortran = {"complete": 2, "reduce": 2}, {"allocate": 2, "first": 6, "second": 6}
    for mark, count in {"send": 1, **(in_cxx if source.endswith(".cpp") else in_fortran)}.items():
        assert profiles.total(calls, "count", site=line(source, mark)) == count, (mark, calls)
    assert all(call["site"].startswith(str(FOLDER / source)) for call in calls), calls


def test_a_jump_is_found_after_link_time_optimization(tmp_path):
    needs.compiler("c++", "-flto")
    profiles.record(tmp_path, Layout(1), jobs.program(FOLDER / "sites.cpp", "-O2", "-flto"), "right").check()
    (call,) = profiles.where(profiles.as_json(tmp_path)["calls"], call="shmem_quiet")
    assert call["site"] == line("sites.cpp", "complete")


def test_without_debug_information_a_function_is_demangled(tmp_path):
    profiles.record(tmp_path, Layout(1), jobs.program(FOLDER / "sites.cpp", "-g0"), "right").check()
    (call,) = profiles.where(profiles.as_json(tmp_path)["calls"], call="shmem_quiet")
    assert call["site"].startswith("grid::complete()+0x")
