"""What has been released stays as it is: api/released.txt holds, and only grows."""

import shutil

import pytest

import jobs
import needs
import released


@pytest.fixture(scope="module")
def offered():
    return released.offered(jobs.PREFIX)


def test_nothing_released_is_gone_or_changed(offered):
    assert sorted(released.listed() - offered) == []


def test_everything_offered_is_listed(offered):
    assert sorted(offered - released.listed()) == [], "run `make released`"


def test_no_line_has_left_the_list(require):
    needs.checkout(jobs.ROOT)
    words = [require("git"), "log", "--patch", "--format=", "--no-color", "--unified=0", "--", released.LIST]
    lines = jobs.run(words, cwd=jobs.ROOT).check().stdout.splitlines()
    ever = {line[1:] for line in lines if line.startswith("+") and not line.startswith("+++")}
    assert ever and sorted(ever - released.listed()) == []


def test_a_changed_value_a_moved_member_and_a_lost_name_are_seen(offered, tmp_path):
    shutil.copytree(jobs.PREFIX / "include", tmp_path / "include")
    header = tmp_path / "include/shmem.h"
    text = header.read_text().replace("SHMEM_CMP_LE 3", "SHMEM_CMP_LE 9")
    header.write_text(text.replace("int num_contexts;", "int first; int num_contexts;"))
    (tmp_path / "lib").mkdir()
    stubs = "void shmem_init(void) {}\nvoid pshmem_init(void) {}\nvoid shmem_quiet(void) {}"
    jobs.run(["cc", "-shared", "-xc", "-", "-o", tmp_path / "lib/libshmem.so"], input=stubs).check()
    lost = offered - released.offered(tmp_path)
    assert {line for line in lost if not line.startswith(("function", "symbol"))} == {
        "constant SHMEM_CMP_LE 3",
        "constant _SHMEM_CMP_LE 3",
        "offset shmem_team_config_t.num_contexts 0",
        "size shmem_team_config_t 4",
    }
    assert "function shmem_quiet() void" in lost and "function shmem_init() void" not in lost


def test_oshrun_serves_the_allgather_of_the_first_release():
    result = jobs.oshrun(3, jobs.program("compatibility/released_frames.c")).check()
    assert result.stdout == "28 1: 100 101 102\n" * 3
