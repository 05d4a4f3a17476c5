"""The heat example, and the README's commands, which run it."""

import os
import re
import shlex

import pytest

import jobs

SOURCE = jobs.ROOT / "examples/heat.c"
CORRECT = "(correct)\n"


@pytest.fixture(scope="module")
def heat():
    return jobs.program(SOURCE, "-O2", "-std=c11", "-pedantic")


def test_the_readme_works_as_written(tmp_path):
    building, using = re.findall(r"```sh\n(.*?)```", (jobs.ROOT / "README.md").read_text(), re.S)
    # Only the commands' own $HOME moves; cargo keeps its usual one.
    building = building.replace("$HOME", shlex.quote(str(tmp_path)))
    assert CORRECT in jobs.run(["sh", "-ec", building], cwd=jobs.ROOT, timeout=900).check().stdout
    (tmp_path / "examples").symlink_to(SOURCE.parent)
    path = {"PATH": f"{tmp_path}/oxshmem/bin:{os.environ['PATH']}"}
    assert jobs.run(["sh", "-ec", using], path, cwd=tmp_path).check().stdout.count(CORRECT) == 3


@pytest.mark.parametrize(("pes", "points"), [(1, 20), (2, 37), (6, 37), (7, 7), (9, 50)])
def test_uneven_tiles_give_the_exact_solution(heat, pes, points):
    assert jobs.oshrun(pes, heat, points, 60).check().stdout.endswith(CORRECT)


def test_a_lost_halo_is_noticed():
    lossy = jobs.program(SOURCE, jobs.TESTS / "examples/lost_iput.c")
    result = jobs.oshrun(2, lossy, 20, 10)
    assert result.status == 1 and result.stdout.endswith("(WRONG)\n"), result


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [(["many"], "usage"), ([8, -1], "usage"), ([2], "no points"), ([10**8], "does not fit")],
)
def test_bad_arguments(heat, arguments, complaint):
    result = jobs.oshrun(3, heat, *arguments)
    assert result.status == 2 and result.stderr.count(complaint) == 1, result
