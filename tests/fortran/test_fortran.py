"""The Fortran module is fresh and standard, and programs that use it get the right answers."""

import functools
import re

import pytest

import fortran
import fortran_arrays
import generate
import jobs
import profiles
import suite
from doubles import double
from fortran_modules import STRICT, modules, oshfort
from layouts import Layout

FOLDER = jobs.TESTS / "fortran"
# The programs compare exact values, and make them from integers.
LENIENT = ["-Wno-compare-reals", "-Wno-conversion", "-Wno-integer-division"]


@functools.cache
def built(source, optimization="-O0"):
    folder = modules(optimization)
    words = [*STRICT, *LENIENT, optimization, "-g", "-fopenmp", "shmem.o", "checks.o", source]
    oshfort(*words, "-o", source.stem, cwd=folder).check()
    return folder / source.stem


def check_syntax(text):
    return oshfort("-fsyntax-only", "-ffree-form", "-xf95", "-", text=text, cwd=modules("-O0"))


@pytest.fixture
def gfortran(require):
    require("gfortran")


def test_the_module_is_fresh():
    fresh = (generate.INCLUDE / "shmem.f90").read_text() == fortran.source(generate.NOTICE, generate.VERSION)
    fresh &= fortran_arrays.PATH.read_text() == fortran_arrays.source(generate.NOTICE)
    assert fresh, "run api/generate.py"


@pytest.mark.usefixtures("gfortran")
@pytest.mark.parametrize("optimization", ["-O0", pytest.param("-O3", marks=pytest.mark.thorough)])
@pytest.mark.parametrize("layout", [Layout(1), Layout(3), Layout(4, nodes=2)], ids=str)
@pytest.mark.parametrize(
    "source",
    [
        "standard.F90",
        "extensions.f90",
        "mailboxes.f90",
        "overlap.f90",
        "device.f90",
        "sections.f90",
        "indexed.f90",
    ],
)
def test_programs_pass(run_on, source, layout, optimization):
    suite.check_passed(run_on(layout, built(FOLDER / source, optimization)), layout.pes)


def short(array, needed, size, unit="elements"):
    return f"{array} is too short: the call needs {needed} {unit}, and it has {size}; lower the count"


NOT_SYMMETRIC = "is an array section with gaps, and a packed copy would not be symmetric; pass"
KEPT = "is an array section with gaps, and is still in use when the call returns; copy"
MISTAKES = {
    "strided-gaps": f"dest {NOT_SYMMETRIC}",
    "wait-gaps": f"ivars {NOT_SYMMETRIC}",
    "collective-gaps": f"source {KEPT}",
    "collective-component": f"dest {KEPT}",
    "plan-gaps": f"source {KEPT}",
    "put": short("dest", 5, 4),
    "put-source": short("source", 13, 12),
    "get": short("dest", 5, 4),
    "bytes": short("dest", 33, 32, "bytes"),
    "iget": short("source", 19, 16),
    "ibput": short("dest", 17, 16),
    "signal": short("dest", 3, 2),
    "acc": short("dest", 5, 4),
    "nd": short("dest", 10, 8),
    "backwards": "a negative stride leads to before the start of dest",
    "fcollect": short("dest", 4, 3),
    "alltoall": short("source", 6, 4),
    "reduce": short("dest", 5, 4),
    "alltoallv-source": short("source", 5, 4),
    "alltoallv-dest": short("dest", 5, 4),
    "gather": short("pes", 2, 1),
    "negative": "a count or a stride for dest is negative or too large",
    "no-room": "the symmetric heap has no room",
}


@pytest.mark.usefixtures("gfortran")
@pytest.mark.parametrize("optimization", ["-O0", pytest.param("-O3", marks=pytest.mark.thorough)])
@pytest.mark.parametrize("mistake", MISTAKES)
def test_a_mistake_gets_a_message_with_its_line(mistake, optimization):
    source = FOLDER / "misuse.f90"
    lines = source.read_text().splitlines()
    index = lines.index(f'  case ("{mistake}")') + 1
    call = re.search(r"shmemx?_\w+", lines[index])[0]
    result = jobs.oshrun(2, built(source, optimization), mistake)
    assert (result.status, result.stdout) == (1, ""), result
    assert f": {call} at {source}:{index + 1}: {MISTAKES[mistake]}" in result.messages[0], result


@pytest.mark.usefixtures("gfortran")
@pytest.mark.parametrize("layout", [Layout(2), Layout(2, nodes=2)], ids=str)
def test_a_collect_that_outgrows_its_dest_is_refused(run_on, layout):
    source = FOLDER / "misuse.f90"
    line = source.read_text().splitlines().index('  case ("collect")') + 2
    result = run_on(layout, built(source), "collect")
    message = f"dest at {source}:{line} is too short: the members give 40 bytes, and it has 32"
    assert result.status == 1 and message in result.stderr, result


@pytest.mark.usefixtures("gfortran")
@pytest.mark.parametrize("optimization", ["-O0", pytest.param("-O3", marks=pytest.mark.thorough)])
def test_a_component_as_the_dest_of_a_blocking_put_is_refused_with_its_line(optimization):
    source = FOLDER / "misuse.f90"
    line = source.read_text().splitlines().index('  case ("put-component")') + 2
    result = jobs.oshrun(2, built(source, optimization), "put-component")
    pattern = rf"shmem_double_put at {re.escape(str(source))}:{line}: dest \w+ is not symmetric"
    assert result.status == 1 and re.search(pattern, result.messages[0]), result


@pytest.mark.usefixtures("gfortran")
def test_an_allocatable_is_not_symmetric():
    result = jobs.oshrun(2, built(FOLDER / "misuse.f90"), "allocatable")
    assert result.status == 1 and "symmetric" in result.messages[0], result


def test_another_compilers_descriptors_are_learnt_and_a_missing_line_is_explained():
    result = jobs.oshrun(1, jobs.program(FOLDER / "other_layout.c", "-g0"))
    assert (result.status, result.stdout) == (1, "1 3 6 0\n1 3 6 8\n"), result
    pattern = r"PE 0: shmem_get at main\+\w+ \(compile with -g to see the file and line\): "
    assert re.search(pattern + short("dest", 5, 4), result.messages[0]), result


@pytest.mark.usefixtures("gfortran")
def test_a_tool_that_replaces_a_routine_sees_calls_from_fortran(tmp_path):
    (tmp_path / "tool.c").write_text(
        "#include <pshmem.h>\n#include <stdio.h>\n"
        "int shmem_double_max_reduce(shmem_team_t team, double *dest, const double *source, size_t n) {\n"
        '    fputs("seen\\n", stderr);\n    return pshmem_double_max_reduce(team, dest, source, n);\n}\n'
    )
    jobs.run([jobs.OSHCC, "-c", "tool.c"], cwd=tmp_path).check()
    folder, example = modules("-O0"), jobs.ROOT / "examples/advection.f90"
    oshfort(f"-I{folder}", example, folder / "shmem.o", "tool.o", cwd=tmp_path).check()
    assert jobs.oshrun(1, tmp_path / "a.out").check().stderr == "seen\n"


@pytest.mark.usefixtures("gfortran")
def test_buffers_of_different_types_do_not_compile():
    def compile_put(source):
        text = f"use shmem\nreal :: a(2), b(2)\ninteger :: n(2)\ncall shmem_put(a, {source}, 2, 0)\nend\n"
        return check_syntax(text)

    compile_put("b").check()
    assert "no specific subroutine" in compile_put("n").stderr


@pytest.mark.usefixtures("gfortran")
@pytest.mark.parametrize("temporary", ["2 * b", "(b)", "b([2, 1])", "[1.0, 2.0]", "abs(b)"])
def test_a_temporary_in_a_non_blocking_collective_does_not_compile(temporary):
    def compile_start(source):
        text = "use shmem\nreal, target :: a(2), b(2)\ntype(shmemx_req_h) :: request\n"
        text += f"n = shmemx_sum_reduce_nb(SHMEM_TEAM_WORLD, a, {source}, 2, request)\nend\n"
        return check_syntax(text)

    compile_start("b").check()
    assert compile_start(temporary).status != 0


@pytest.mark.usefixtures("gfortran")
def test_the_module_compiles_with_wider_default_kinds(tmp_path):
    flags = ["-fsyntax-only", "-std=f2018", "-fdefault-real-8", "-fdefault-integer-8"]
    oshfort(*flags, jobs.PREFIX / "include/shmem.f90", cwd=tmp_path).check()


@pytest.mark.usefixtures("gfortran")
def test_a_vector_subscript_in_a_non_blocking_put_does_not_compile():
    text = "use shmem\nreal, target :: a(2), b(2)\ncall shmem_put_nbi(a, b([2, 1]), 2, 0)\nend\n"
    stderr = check_syntax(text).stderr
    assert "Error" in stderr and "internal" not in stderr, stderr
    check_syntax(text.replace("b([2, 1])", "b")).check()


@pytest.mark.usefixtures("gfortran")
def test_regions_reach_the_profile_under_their_fortran_names(tmp_path):
    suite.check_passed(profiles.record(tmp_path, Layout(2), built(FOLDER / "extensions.f90")), 2)
    rows = profiles.as_csv(tmp_path)
    assert profiles.total(rows, "count", pe=1, region="time step", call="shmem_barrier_all") == 1
    assert profiles.total(rows, "count", pe=1, region="time step/pack", call="(compute)") == 6


@pytest.mark.usefixtures("gfortran")
def test_device_memory_is_not_touched_on_the_way():
    suite.check_passed(jobs.oshrun(2, built(FOLDER / "device.f90"), "device", env=double("cuda")), 2)
