"""What the profiler records. Delays are sleeps that dwarf the work, and no test depends on a speed."""

import re
import signal

import pytest

import jobs
from layouts import Layout
from profiles import as_csv, as_json, oshprof, record, scenes, site, spectral, total, where
from suite import despite_load, on_schedule

SHM, MIXED = Layout(4), Layout(4, nodes=2)
LAYOUTS = [SHM, MIXED, pytest.param(Layout(4, only_ucx=True), marks=pytest.mark.thorough)]


def culprits(profile):
    return [(finding["pe"], finding["region"]) for finding in profile["findings"]]


def took(seconds, planned, slack):
    on_schedule(abs(seconds - planned) <= slack, f"{seconds} s, where {planned} s was planned")


@pytest.mark.parametrize("layout", LAYOUTS, ids=str)
@despite_load
def test_a_delay_is_booked_as_wait_and_charged_to_its_pe_and_region(tmp_path, layout):
    job = record(tmp_path, layout, spectral(), 32, 2, 1500, 2, sync=True).check()
    delay = float(re.search(r"PE 2 was delayed by (\S+) s", job.stdout)[1])
    rows = as_csv(tmp_path)
    for pe in range(4):
        assert total(rows, "count", pe=pe, region="alltoall", call="shmem_alltoallmem") == 2
    for pe in range(4):
        owed = 0 if pe == 2 else delay
        took(total(rows, "wait_seconds", pe=pe, region="compute_rows"), owed, 0.1 * delay)
        took(total(rows, "seconds", pe=pe, region="compute_rows"), delay - owed, 0.1 * delay)
        took(total(rows, "seconds", pe=pe, call="shmem_alltoallmem"), 0, 0.1 * delay)
    profile = as_json(tmp_path)
    assert culprits(profile)[0] == (2, "compute_rows")
    took(profile["findings"][0]["seconds"], delay, 0.1 * delay)
    assert oshprof(tmp_path).check().stdout.startswith('PE 2 is late in region "compute_rows" by ')


@despite_load
def test_without_sync_the_delay_is_in_the_alltoall_and_is_still_found(tmp_path):
    record(tmp_path, SHM, spectral(), 32, 2, 300, 1).check()
    rows = as_csv(tmp_path)
    assert total(rows, "wait_seconds") == 0
    on_schedule(total(rows, "seconds", pe=0, call="shmem_alltoallmem") > 0.5, rows)
    found = culprits(as_json(tmp_path))
    on_schedule(found[0] == (1, "compute_rows"), found)


@pytest.mark.parametrize(("pes", "steps"), [(1, 1), (3, 2), (5, 3), (2, 4)])
def test_the_example_checks_its_result(pes, steps):
    assert jobs.oshrun(pes, spectral(), 16, steps).check().stdout.endswith(": ok\n")


@pytest.mark.parametrize("sync", [False, True])
def test_counts_bytes_sites_sizes_and_routes_are_exact(tmp_path, sync):
    assert record(tmp_path, MIXED, scenes(), "counts", sync=sync).check().stderr == ""
    profile = as_json(tmp_path)

    def facts(pe, name):
        (calls,) = where(profile["calls"], pe=pe, site=site(name))
        return tuple(calls[key] for key in ("region", "call", "count", "bytes", "sizes", "routes"))

    assert facts(0, "p") == ("outer", "shmem_long_p", 5000, 40000, {"8": 5000}, {"shm": 5000})
    sizes = {"8": 1, "64": 1, "512": 1, "4096": 1}
    assert facts(1, "get") == ("outer/inner", "shmem_getmem", 4, 4680, sizes, {"network": 4})
    assert facts(2, "add")[-1] == {"self": 1, "shm": 1, "network": 2}
    assert facts(3, "wide")[:4] == ("(outside)", "shmem_longdouble_p", 1, 16)
    assert facts(3, "alltoall")[2:] == (1, 320, {"256": 1}, {"network": 1})

    assert where(profile["calls"], call="shmemx_region_end") == []
    assert total(profile["regions"], "count", region="outer/inner") == 4

    links = {(link["pe"], link["peer"]): link for link in profile["traffic"]}
    assert links[0, 1]["sent"] == {"count": 5004, "bytes": 40000 + 8 + 32 + 8 + 16}
    assert links[0, 1]["fetched"] == {"count": 4, "bytes": 4680}
    assert [links[0, 2][flow]["bytes"] for flow in ("sent", "fetched", "collective")] == [8, 0, 80]
    assert links[1, 3]["collective"] == {"count": 2, "bytes": 880}


@despite_load
def test_a_rare_wait_among_short_calls_is_timed_once(tmp_path):
    record(tmp_path, Layout(2), scenes(), "rare_wait").check()
    (calls,) = where(as_json(tmp_path)["calls"], call="shmem_long_wait_until")
    assert calls["count"] == 20001
    took(calls["seconds"], 0.3, 0.1)


@despite_load
def test_pcontrol_pauses_calls_regions_and_time_but_not_the_meetings(tmp_path):
    assert record(tmp_path, Layout(2), scenes(), "pauses", sync=True).check().stderr == ""
    rows = as_csv(tmp_path)
    assert [total(rows, "count", pe=pe, call="shmem_long_p") for pe in (0, 1)] == [2, 2]
    assert [total(rows, "count", pe=pe, call="shmem_barrier_all") for pe in (0, 1)] == [1, 0]
    assert total(rows, "count", region="whole/hidden") == total(rows, "seconds", region="whole/hidden") == 0
    took(total(rows, "seconds"), 0, 0.3)


@pytest.mark.parametrize("layout", LAYOUTS, ids=str)
@despite_load
def test_region_edges_and_broadcasts_find_the_cause(tmp_path, layout):
    assert record(tmp_path, layout, scenes(), "edges", sync=True).check().stderr == ""
    profile = as_json(tmp_path)
    waits = profile["waits"]
    on_schedule(culprits(profile)[:2] == [(1, "step/output"), (2, "input")], profile["findings"])
    on_schedule(total(waits, "seconds", pe=0, call="shmemx_region_end", late_pe=1) > 0.3, waits)
    on_schedule(total(waits, "seconds", pe=3, call="shmem_long_broadcast", late_pe=2) > 0.2, waits)


@despite_load
def test_a_pe_that_is_late_for_an_active_sets_first_use_is_found(tmp_path):
    assert record(tmp_path, Layout(2), scenes(), "first_use", sync=True).check().stderr == ""
    took(total(as_json(tmp_path)["waits"], "seconds", pe=0, late_pe=1, cause="input"), 0.3, 0.1)


@despite_load
def test_only_a_teams_members_meet(tmp_path):
    assert record(tmp_path, MIXED, scenes(), "team", sync=True).check().stderr == ""
    waits = as_json(tmp_path)["waits"]
    assert {wait["pe"] for wait in where(waits, cause="odd")} == {1, 3}
    on_schedule(total(waits, "seconds", pe=1, cause="odd", late_pe=3) > 0.2, waits)


@pytest.mark.parametrize(
    ("layout", "turns"),
    [(Layout(2), 1), pytest.param(Layout(3, nodes=3), 6, marks=pytest.mark.thorough)],
    ids=str,
)
def test_sync_gives_way_to_a_program_that_needs_a_pe_to_run_ahead(tmp_path, layout, turns):
    job = record(tmp_path, layout, scenes(), "runs_ahead", turns, sync=True).check()
    own = [line for line in job.messages if line.startswith("oxshmem: PE 0:")]
    # PE 0 cannot leave the first meeting without giving up on PE 1, or on a PE that waits for PE 1.
    assert 1 <= len(own) <= min(turns, 2), job
    assert turns == 1 or any("it will not wait here again" in line for line in job.messages), job
    assert all("shmem_long_broadcast at " in line and "goes on without PE" in line for line in job.messages)


@despite_load
def test_streams_are_drained_up_to_their_first_unsatisfied_wait(tmp_path):
    assert record(tmp_path, Layout(2), scenes(), "stream", sync=True).check().stderr == ""
    profile = as_json(tmp_path)
    assert total(profile["calls"], "bytes", pe=0, call="(stream)") == 64
    on_schedule(culprits(profile)[:1] == [(1, "launch")], profile["findings"])
    on_schedule(total(profile["waits"], "seconds", pe=1, cause="launch") > 0.25, profile["waits"])


@despite_load
def test_regions_in_an_openmp_loop_never_meet_and_show_the_late_thread(tmp_path):
    assert record(tmp_path, Layout(2), scenes(), "openmp", sync=True).check().stderr == ""
    profile = as_json(tmp_path)
    assert profile["waits"] == []
    assert [stay["count"] for stay in where(profile["regions"], pe=1, region="solve/fft")] == [2, 2, 2]
    assert total(profile["calls"], "count", pe=1, region="solve", call="shmem_long_atomic_inc") == 6
    late = [finding for finding in profile["findings"] if finding["thread"] is not None]
    on_schedule(late and (late[0]["pe"], late[0]["region"]) == (0, "solve/fft"), late)
    took(late[0]["seconds"], 0.3, 0.1)


def test_threads_that_come_and_go_share_their_records(tmp_path):
    record(tmp_path, Layout(1), scenes(), "many_threads").check()
    stays = as_json(tmp_path)["regions"]
    assert {(stay["thread"], stay["region"], stay["count"]) for stay in stays} == {
        (0, "(outside)", 1),
        (1, "task", 200),
        (1, "left open", 200),
    }


def test_a_second_init_and_a_fork_keep_the_profile(tmp_path):
    assert record(tmp_path, Layout(2), scenes(), "restart", sync=True).check().stderr == ""
    profile = as_json(tmp_path)
    assert total(profile["calls"], "count", pe=1, region="life", call="shmem_long_broadcast") == 2
    assert profile["caveats"] == []


@pytest.mark.parametrize("cause", [signal.SIGKILL, signal.SIGSEGV], ids=lambda cause: cause.name)
@despite_load
def test_a_crashed_job_leaves_a_profile(tmp_path, cause):
    assert record(tmp_path, Layout(2), scenes(), "crash", int(cause)).status == 128 + cause
    assert total(as_csv(tmp_path), "count", region="doomed", call="shmem_long_p") == 2000
    summary = oshprof(tmp_path).check().stdout
    assert "2 PEs did not reach shmem_finalize" in summary
    on_schedule('PE 0 was last in region "doomed", blocked in shmem_long_wait_until' in summary, summary)
    assert f"blocked in shmem_long_wait_until at {site('stuck')}." in summary


def test_the_file_grows(tmp_path):
    record(tmp_path, Layout(1), scenes(), "many_regions").check()
    assert total(as_csv(tmp_path), "count", call="shmem_quiet") == 4000
    assert "and 3961 more" in oshprof(tmp_path).check().stdout


def test_a_file_that_cannot_grow_does_not_end_the_job(tmp_path):
    job = record(tmp_path, Layout(1), scenes(), "cramped").check()
    (message,) = job.messages
    assert "cannot extend" in message and "File too large" in message
    assert 0 < total(as_csv(tmp_path), "count", call="shmem_quiet") < 4000
    assert "could not grow" in oshprof(tmp_path).check().stdout


@pytest.mark.parametrize(
    ("scene", "message"),
    [
        ("wrong_end", 'shmemx_region_end: this thread\'s innermost region is "a", not "b"; end regions in'),
        ("spare_end", 'shmemx_region_end: this thread has no open region, so "a" cannot end'),
        ("never_ends", 'shmemx_region_begin: "a" would be inside 256 other regions'),
        ("no_name", "shmemx_region_begin: name is NULL"),
        ("empty_name", "shmemx_region_begin: the region's name is empty"),
        ("no_team", "shmemx_region_begin_collective: the team is SHMEM_TEAM_INVALID"),
    ],
)
def test_a_misused_region_is_refused(tmp_path, scene, message):
    job = record(tmp_path, Layout(1), scenes(), scene)
    assert job.status == 1 and job.messages[0].startswith(f"oxshmem: PE 0: {message}")
    oshprof(tmp_path).check()


def test_settings_that_cannot_work_are_named(tmp_path):
    (tmp_path / "file").touch()
    job = record(tmp_path / "file/below", Layout(2), scenes(), "counts")
    assert job.status == 1 and f"cannot store a profile in {tmp_path}/file/below" in job.messages[0]

    job = jobs.oshrun(2, scenes(), "counts", env={"SHMEM_PROFILE_SYNC": "1"}).check()
    assert job.messages == [
        "oxshmem: nothing is profiled, since SHMEM_PROFILE is not set; set it to a folder"
    ]

    job = record(tmp_path, Layout(2), spectral(), 8, 1, sync=True, SHMEM_CHECK="1").check()
    assert job.messages[0].startswith("oxshmem: SHMEM_PROFILE_SYNC is ignored")
    assert not as_json(tmp_path)["synced"]

    first_only = 'mkdir "$0/first" 2>/dev/null && export SHMEM_PROFILE_SYNC=1; exec "$1" counts'
    job = record(tmp_path, Layout(2), "sh", "-c", first_only, tmp_path, scenes())
    assert job.status == 1 and "give every PE the same values" in job.messages[0]


@pytest.mark.parametrize("flag", ["-static", "-no-pie"])
def test_other_kinds_of_executable_have_call_sites(tmp_path, flag):
    program = jobs.program("profile/scenes.c", "-Wno-unknown-pragmas", flag)
    record(tmp_path, Layout(2), program, "counts", sync=True).check()
    assert total(as_json(tmp_path)["calls"], "count", site=site("p")) == 10000
