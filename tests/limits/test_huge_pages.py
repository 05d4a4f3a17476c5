"""Dense parts of the heap get huge pages if the kernel can make them, and sparse parts stay sparse."""

import pytest

import jobs
import suite


def run(*words, **options):
    suite.check_passed(jobs.oshrun(2, jobs.program("limits/huge_pages.c", "-O1"), *words, **options), 2)


@pytest.mark.parametrize("case", ["dense", "filled_later", "small_blocks", "sparse", "zeroed", "forked"])
def test_mappings_and_residency(case):
    run(case)


@pytest.mark.parametrize("case", ["small_blocks", "zeroed", "none"])
def test_a_kernel_that_refuses(case):
    run(case, "refused")


def test_the_setting_leaves_them_to_the_system():
    run("none", env={"SHMEM_HUGE_PAGES": "0"})
