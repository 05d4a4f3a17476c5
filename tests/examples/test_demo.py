"""The heat example, and the README's program and commands."""

import re
import shlex
import shutil

import pytest

import jobs

SOURCE = jobs.ROOT / "examples/heat.c"
CORRECT = "(correct)\n"


@pytest.fixture(scope="module")
def heat():
    return jobs.program(SOURCE, "-O2", "-std=c11", "-pedantic")


def test_the_readme_works_as_written(tmp_path):
    readme = (jobs.ROOT / "README.md").read_text()
    using, building = re.findall(r"```sh\n(.*?)```", readme, re.S)
    (tmp_path / "ring.c").write_text(re.findall(r"```c\n(.*?)```", readme, re.S)[0])
    # Only the commands' own $HOME moves; cargo keeps its usual one.
    script = f"{building}cd $HOME\n{using}".replace("$HOME", shlex.quote(str(tmp_path)))
    printed = jobs.run(["sh", "-ec", script], cwd=jobs.ROOT, timeout=900).check().stdout
    assert CORRECT in printed
    assert sorted(re.findall(r"PE (\d) heard from PE (\d)", printed)) == list(
        zip("0123", "3012", strict=True)
    )


@pytest.mark.parametrize("tool", [[], ["--check"], ["--profile"]], ids=str)
def test_the_example_from_an_install_elsewhere(tmp_path, tool):
    commands = shutil.copytree(jobs.PREFIX, tmp_path / "install", symlinks=True) / "bin"
    shutil.copy(SOURCE, tmp_path)
    jobs.run([commands / "oshcc", "-O2", "-g", "heat.c", "-lm"], cwd=tmp_path).check()
    result = jobs.run([commands / "oshrun", "-np", 4, *tool, "./a.out", 64, 100], cwd=tmp_path)
    assert result.check().stdout.endswith(CORRECT)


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
