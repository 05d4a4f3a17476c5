"""The heat example, which `make demo` runs."""

import pytest

import jobs

SOURCE = jobs.ROOT / "examples/heat.c"
CORRECT = "(correct)\n"


@pytest.fixture(scope="module")
def heat():
    return jobs.program(SOURCE, "-O2", "-std=c11", "-pedantic")


def test_make_demo():
    assert CORRECT in jobs.run(["make", "-C", jobs.ROOT, "demo"], timeout=900).check().stdout


@pytest.mark.parametrize(("pes", "points"), [(1, 20), (2, 37), (6, 37), (7, 7), (9, 50)])
def test_uneven_tiles_give_the_exact_solution(heat, pes, points):
    assert jobs.oshrun(pes, heat, points, 60).check().stdout.endswith(CORRECT)


def test_a_lost_halo_is_noticed():
    lossy = jobs.program(SOURCE, jobs.TESTS / "programs/lost_iput.c")
    result = jobs.oshrun(2, lossy, 20, 10)
    assert result.status == 1 and result.stdout.endswith("(WRONG)\n"), result


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [(["many"], "usage"), ([8, -1], "usage"), ([2], "no points"), ([10**8], "does not fit")],
)
def test_bad_arguments(heat, arguments, complaint):
    result = jobs.oshrun(3, heat, *arguments)
    assert result.status == 2 and result.stderr.count(complaint) == 1, result
