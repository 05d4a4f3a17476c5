"""The barriers of SHMEM_PROFILE_SYNC, when threads are in those of several teams."""

import jobs
import suite
from layouts import Layout
from profiles import record


def test_one_teams_barrier_does_not_end_anothers(tmp_path):
    suite.check_passed(record(tmp_path, Layout(2), jobs.program("profile/two_roots.c"), sync=True), 2)
