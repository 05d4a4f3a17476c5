"""The checker: each mistake's message, the silence of its corrected twin, and the table of waits."""

import functools
import os
import re
import signal
from dataclasses import replace
from pathlib import Path

import pytest

import jobs
import suite
from layouts import Layout
from suite import despite_load, on_schedule

CHECK = {"SHMEM_CHECK": "1"}
STRICT = CHECK | {"SHMEM_CHECK_RACES": "error"}
SHM, MIXED, UCX = Layout(3), Layout(3, nodes=2), Layout(3, only_ucx=True)
WIDER = [pytest.param(layout, marks=pytest.mark.thorough) for layout in (MIXED, UCX)]
DISAGREE = "the PEs disagree on this collective"

# What a mistake's message holds, in order. "@name" stands for the file and line that carry that mark.
ERRORS = {
    "calls": {
        "pe_out_of_range": ["PE 1: shmem_long_p at @pe: PE 3 is out of range"],
        "not_symmetric": ["PE 1: shmem_long_p at @stack: dest", "is not symmetric"],
        "null_source": ["shmem_long_put at @null: source is NULL"],
        "past_a_block": [
            "@past_block: dest is byte 0 of the 32-byte block from shmem_malloc at @small",
            "run 8 past",
        ],
        "between_blocks": ["@between: dest", "is in no block: it is byte 8 of the 8-byte block"],
        "past_a_variable": ["@past_variable: source is byte 0 of the 32-byte variable `four`", "run 8 past"],
        "past_the_local_side": ["@past_local: dest is byte 0 of the 32-byte variable `other`"],
        "past_in_a_collective": ["@past_fcollect: dest", "its 48 bytes run 16 past"],
        "past_in_a_collect": ["@past_collect: dest", "its 48 bytes run 16 past"],
        "past_a_shrunk_block": ["@past_shrunk: dest", "byte 16 of the", "@shrink"],
        "use_after_free": ["@stale: source is byte 8", "@doomed, which was freed by shmem_free at @free"],
        "double_free": ["@again", "already freed"],
        "misaligned": ["@misaligned: dest is byte 3", "not aligned to 4 bytes"],
        "from_shmem_ptr": ["@pointer: dest", "symmetric"],
        "put_overlaps": ["@overlap: dest overlaps source"],
        "signal_in_dest": ["@signal: sig_addr lies inside dest"],
        "fetch_overlaps": ["@fetch: fetch overlaps dest"],
        "indices_overlap": ["@indices: indices overlaps ivars"],
        "reduction_overlaps": ["@reduce_overlap: dest overlaps source"],
        "alltoall_in_place": ["@alltoall: dest overlaps source"],
        "destroyed_context": ["@dead_context", "is not a live context"],
        "invalid_context": ["@no_context: the context is SHMEM_CTX_INVALID"],
        "invalid_team": ["@no_team: the team is SHMEM_TEAM_INVALID"],
        "destroy_world": ["@world", "cannot be destroyed"],
        "team_with_private_context": [
            "@team_destroy: the team still has the private context",
            "@team_context",
        ],
        "private_context_shared": ["@foreign", "@private is SHMEM_CTX_PRIVATE to another thread"],
        "serialized_context_shared": ["@copy", "@serialized is SHMEM_CTX_SERIALIZED", "@copy"],
        "private_context_left": ["@finalize: the private context", "@left is still alive"],
        "threads_in_one_team": ["PE 1", "@thread_sync: another thread of this PE is in", "@thread_sync"],
        "small_alignment": ["@align: the alignment 4"],
        "null_output": ["@get_team: team is NULL"],
        "null_config": ["@config: config is NULL"],
        "set_outside_the_job": ["@big_set", "is not inside the job"],
        "caller_outside_the_set": ["PE 2", "@outsider: this PE is not in the active set"],
        "root_out_of_range": ["@root: PE_root 3 is out of range"],
        "unknown_cmp": ["@cmp: cmp 77 is not known"],
        "unknown_sig_op": ["@sig_op: sig_op 77 is not known"],
        "triplets_differ": [DISAGREE, "PE 0", "@split, with start 0, stride 1, size 2", "PE 2", "size 3"],
        "xranges_differ": [DISAGREE, "@split_2d, with xrange 1", "PE 1", "xrange 2"],
        "sizes_differ": [DISAGREE, "PE 0: shmem_malloc at @sizes, with bytes 100", "PE 2", "bytes 200"],
        "alignments_differ": [DISAGREE, "@alignments", "alignment 64", "PE 2", "alignment 128"],
        "calloc_counts_differ": [DISAGREE, "@calloc", "element bytes 4", "PE 2", "element bytes 8"],
        "hints_differ": [DISAGREE, "@hints", "PE 2", "@hints", "hints 1"],
        "frees_differ": [DISAGREE, "@frees", "the 8-byte block", "PE 1", "the 16-byte block"],
        "collectives_differ": [DISAGREE, "PE 0: shmem_barrier_all at @usual", "PE 1", "@odd_one"],
        "one_barrier_too_many": [DISAGREE, "PE 0: shmem_finalize at @finalize", "PE 2: shmem_barrier_all"],
        "roots_differ": [DISAGREE, "@roots", "root 0", "PE 1", "root 1"],
        "counts_differ": [DISAGREE, "@counts, with count 1", "PE 1", "count 2"],
        "buffers_differ": [DISAGREE, "@buffers", "dest byte 0", "PE 1", "dest byte 8"],
        "operations_differ": [DISAGREE, "PE 0", "@sum", "PE 1", "@max"],
        "strides_differ": [DISAGREE, "@strides", "dest stride bytes 8", "dest stride bytes 16"],
        "lock_taken_twice": ["@second_take: this PE already holds the lock", "@first_take"],
        "lock_tested_while_held": ["@test_lock: this PE already holds the lock"],
        "lock_not_held": ["@clear: this PE does not hold the lock"],
        "past_a_team_block": ["@past_team", "byte 16 of the 16-byte block", "@team_block"],
        "past_on_a_stream": ["shmemx_long_put_on_stream at @stream", "run 8 past"],
    },
    "extensions": {
        "alltoallv_past_a_block": ["@exchange: the part of dest from PE 2", "@room", "run 1 past the end"],
        "alltoallv_past_its_source": ["PE 2: ", "@exchange: the part of source for PE 0", "`word`"],
        "alltoallv_parts_overlap": ["@exchange: the part of dest from PE 0 overlaps", "from PE 1"],
        "alltoallv_in_place": ["@exchange: the part of", "overlaps the part of"],
        "alltoallv_into_a_freed_block": ["@exchange", "freed by shmem_free at @early_free"],
        "alltoallv_dests_differ": [DISAGREE, "dest byte 0", "PE 1", "dest byte 8"],
        "alltoallv_tables_differ": [DISAGREE, "`sizes`", "PE 1", "`spare`"],
        "accumulate_past_a_variable": ["@long_acc: dest is byte 32", "run 8 past"],
        "rows_leave_their_block": ["@rows: dest is byte 0 of the 64-byte block", "@pair", "past the end"],
        "vector_past_a_variable": ["@vector: dest is byte 56", "run 8 past"],
        "put_outside_the_team": ["@put_to: dest", "@of_pair, which is on PEs", "not on PE 2"],
        "atomic_outside_the_team": ["@add_to: dest", "@of_pair, which is on PEs", "not on PE 2"],
        "collective_outside_the_team": ["@wider: dest", "and not on PE"],
        "block_of_a_destroyed_team": ["@put_to: dest", "freed by shmem_team_destroy at @destroy"],
        "plan_outlives_its_block": ["@start: dest", "freed by shmem_free at @under_plan"],
        "roots_differ_on_a_stream": [DISAGREE, "@streamed", "root 0", "PE 1", "root 1"],
        "regions_cross": ['@crossed: this thread\'s innermost region is "b", not "a"'],
    },
    "lifecycle": {
        "before_init": ["shmem_barrier_all at @early: the library is not initialized"],
        "after_finalize": ["shmem_long_p at @late", "after shmem_finalize"],
        "foreign_finalize": ["@foreign_finalize: this thread did not call init"],
    },
}

WARNINGS = {
    "calls": {
        "put_onto_itself": ["@itself: warning: dest is source"],
        "broadcast_in_place": ["@in_place: warning: dest is source"],
        "stride_zero": ["@split: warning: stride 0 needs size 1"],
        "triplet_wraps": ["@split: warning: start 1, stride 1 and size 3 are not inside"],
        "xrange_zero": ["@split_2d: warning: xrange 0 is below 1"],
        "small_stride": ["@stride: warning: the strides are 8 bytes in dest and 0 in source"],
        "psync_not_initialized": ["@psync: warning: pSync holds 0"],
        "psync_null": ["@no_psync: warning: pSync is not symmetric"],
        "pwrk_differs": ["@pwrk: warning: pSync or pWrk differs"],
        "lock_not_zero": ["@dirty: warning: the lock starts as 1"],
    },
    "extensions": {
        "region_leaves_one_out": ["warning: the PEs disagree on the collective regions", "@step", "PE 2"],
    },
    "lifecycle": {
        "funneled": ["@thread_call: warning: this thread did not call init"],
        "serialized": ["warning: two threads are in the library at once"],
        "no_finalize": ["exit: warning: the program ends without shmem_finalize"],
        "spare_finalize": ["@spare: warning: the library is already finalized"],
    },
}

PUT, GET = "writes it in shmem_long_p at @put", "reads it in shmem_long_g at @get"
# Both sides of a race, in any order.
RACES = {
    "put_put": [f"PE 0 {PUT}", f"PE 2 {PUT}", "PE 1: ", "byte 0 of the 64-byte variable `data`"],
    "put_get": [f"PE 0 {PUT}", f"PE 2 {GET}"],
    "atomic_put": ["PE 0 updates it atomically (8 bytes) in shmem_long_atomic_inc at @inc", PUT],
    "atomic_types": ["(8 bytes)", "(4 bytes) in shmem_int_atomic_set at @narrow", "one type"],
    "atomic_domains": ["in SHMEM_TEAM_SHARED's domain", "@domain"],
    "accumulate_put": ["accumulates into it in shmemx_long_acc at @acc", PUT],
    "strides_interleave": ["byte 16 of", "PE 0 writes", "PE 2 writes", "@iput"],
    "missing_fence": [f"PE 0 {PUT}", "call shmem_fence"],
    "missing_quiet": [f"PE 0 {PUT}", f"PE 0 {GET}", "call shmem_quiet"],
    "quiet_of_another_pe": [PUT, GET],
    "sync_completes_nothing": [PUT, GET],
    "barrier_skips_contexts": ["@on_context", GET],
    "flag_without_fence": [f"PE 0 {PUT}", f"PE 1 {GET}"],
    "flag_on_a_third_pe": [PUT, GET],
    "signal_proves_only_its_data": [PUT, GET],
    "counter_without_quiet": [PUT, GET],
    "different_locks": [f"PE 0 {PUT}", f"PE 2 {PUT}"],
    "team_leaves_one_out": [PUT, GET],
    "broadcast_orders_only_the_root": [PUT, GET],
    "collective_still_running": [PUT, "PE 1 writes it in shmem_long_sum_reduce at @reduce"],
    "source_still_arriving": [PUT, "PE 1 reads it in shmem_long_put at @forward"],
    "busy_buffer": ["@send: a race on source, which is still being filled by shmem_long_get_nbi at @fill"],
    "free_under_traffic": ["@pending", "shmem_free at @free"],
    "plan_without_its_wait": ["shmemx_plan_start at @plan", GET],
}

EXTENSION_RACES = {
    "alltoallv_under_a_put": ["PE 1 writes it in shmemx_alltoallvmem at @exchange", "@early_put"],
    "buffer_before_its_request": ["@use: a race on source", "@second; wait for its request"],
    "put_before_a_request_ends": ["PE 0 reads it in shmemx_getmem_nb at @request", "@put_to"],
    "request_ends_at_its_own_quiet": ["@quieted; wait for its request"],
}
ALL_RACES = {"races": RACES, "extensions": EXTENSION_RACES}

DEADLOCKS = {
    "flag_never_set": ["PE 1:", "@flag, waiting for `flags`+8 >= 5 (it is 0)", "@barrier, waiting for PE"],
    "locks_crossed": ["PE 0: in shmem_set_lock at @lock, waiting for PE 1", "@lock, waiting for PE 0"],
    "sets_differ": ["@set, waiting for PE 1 (among PEs 0-1)", "PE 1: in shmem_barrier at @set"],
    "joining_a_waiting_thread": ["in shmem_long_wait_until at @thread, waiting for `flags` != 0"],
}
STUCK = [
    "PE 2: no wait reported",
    "PE 0: in shmem_barrier_all at @late, waiting for PE 1",
    "PE 1: in shmem_long_wait_until at @stuck, waiting for `flags`+8 >= 5 (it is 0)",
]

# The rules that conformance programs break on purpose.
ON_PURPOSE = {
    "leniency": "warning: (pSync|pWrk|the lock starts|dest is source)",
    "teams": "warning: .* not inside a team",
    # A put and a get that race, to see that each quiet orders its own.
    "ordering": "warning: a race on this PE's byte (0|128) of the 256-byte block",
}


def built(name, *flags):
    return jobs.program(f"check/{name}.c", *flags)


@functools.cache
def marks(name):
    files = [jobs.TESTS / "check" / file for file in ("cases.h", f"{name}.c")]
    lines = [(f"{file}:{number}", line) for file in files for number, line in enumerate(file.open(), 1)]
    return {mark: place for place, line in lines for mark in re.findall(r"/\* @(\w+) \*/", line)}


def pattern(name, text):
    return re.sub(r"@(\w+)", lambda mark: re.escape(marks(name)[mark[1]]) + r"\b", re.escape(text))


def says(result, name, texts):
    """Whether standard error holds the texts, in order."""
    return re.search(".*".join(pattern(name, text) for text in texts), result.stderr, re.DOTALL)


def alarms(result):
    """Whether a log fills depends on how long the program polls, so notes do not count."""
    return [line for line in result.messages if ": note: " not in line]


def each(table):
    return [pytest.param(name, case, id=case) for name, cases in table.items() for case in cases]


@pytest.mark.parametrize(
    ("layout", "name", "case"),
    [
        pytest.param(layout, name, case, marks=[] if layout == SHM else pytest.mark.thorough)
        for layout in (SHM, MIXED, UCX)
        for name, cases in ERRORS.items()
        for case in cases
        # There is no neighbour to point at.
        if (layout, case) != (UCX, "from_shmem_ptr")
    ],
    ids=str,
)
def test_a_mistake_ends_the_job(run_on, layout, name, case):
    result = run_on(layout, "--check", built(name), case)
    assert result.status == 1 and len(result.messages) == 1, result
    assert says(result, name, ERRORS[name][case]), result


@pytest.mark.parametrize("layout", [SHM, *WIDER], ids=str)
@pytest.mark.parametrize(("name", "case"), each(WARNINGS))
def test_what_is_tolerated_gets_one_warning(run_on, layout, name, case):
    result = run_on(layout, "--check", built(name), case).check()
    assert says(result, name, WARNINGS[name][case]), result
    # Which of two calls finds the other inside may differ between PEs.
    assert len(result.messages) in ((1, 2) if case == "serialized" else (1,)), result


@pytest.mark.parametrize("layout", [SHM, UCX, *WIDER[:1]], ids=str)
@pytest.mark.parametrize(("name", "case"), each(ALL_RACES))
def test_a_race_shows_both_sides(run_on, layout, name, case):
    result = run_on(layout, built(name), case, env=STRICT)
    assert result.status == 1 and len(result.messages) == 1, result
    assert all(says(result, name, [text]) for text in ["a race on", *ALL_RACES[name][case]]), result


@pytest.mark.parametrize("layout", [SHM, UCX], ids=str)
@pytest.mark.parametrize("way", ["plain_loads", "plain_store", "source_has_arrived", "discarded_gets"])
def test_order_that_it_cannot_see_ends_no_job(run_on, layout, way):
    result = run_on(replace(layout, pes=2), "--check", built("unseen_order"), way).check()
    assert result.messages and all(": warning: a race on" in line for line in result.messages), result
    assert result.stderr.count("SHMEM_CHECK_RACES") == len(result.messages), result


@pytest.mark.parametrize(
    ("layout", "case"),
    [(SHM, case) for case in DEADLOCKS] + [(MIXED, "flag_never_set"), (UCX, "locks_crossed")],
    ids=str,
)
def test_a_deadlock_shows_who_waits(run_on, layout, case):
    result = run_on(layout, "--check", built("waits"), case)
    assert result.status == 1 and len(result.messages) == 1, result
    assert all(says(result, "waits", ["deadlock: every PE", text]) for text in DEADLOCKS[case]), result


@pytest.mark.parametrize("layout", [SHM, MIXED, UCX], ids=str)
@pytest.mark.parametrize("name", ["calls", "races", "waits", "extensions", "lifecycle"])
def test_the_corrected_twins_are_silent(run_on, layout, name):
    tables = [ERRORS, WARNINGS, ALL_RACES, {"waits": {*DEADLOCKS, "one_pe_computes"}}]
    count = len({case for table in tables for case in table.get(name, ())})
    result = run_on(layout, "--check", built(name)).check()
    assert (result.stdout, result.stderr) == ("" if name == "lifecycle" else f"{count} cases\n", "")


@pytest.mark.parametrize("options", [[], ["--check"], ["--launcher", "mpiexec.hydra"]], ids=" ".join)
@pytest.mark.parametrize("ending", ["timeout", "interrupt"])
@despite_load
def test_oshrun_prints_the_table(require, options, ending):
    if "--launcher" in options:
        require(options[-1])
    command = [jobs.OSHRUN, "-np", 3, *options, built("waits"), "one_pe_computes"]
    if ending == "timeout":
        result = jobs.run([command[0], "--timeout", 3, *command[1:]])
    else:
        with jobs.started([command[0], "--timeout", jobs.TIMEOUT, *command[1:]]) as process:
            assert process.stdout.readline() == "the others wait\n"
            # As a terminal does, to the PEs too.
            os.killpg(process.pid, signal.SIGINT)
            result = jobs.Result(str(command), process.wait(jobs.TIMEOUT), "", process.stderr.read(), 0)
    assert result.status == {"timeout": 124, "interrupt": 130}[ending], result
    on_schedule(result.stderr.count(", waiting for ") == 2, result)
    assert says(result, "waits", STUCK), result


@despite_load
def test_a_pe_out_of_oshruns_reach_prints_its_own_row():
    elsewhere = ["env", "OSHRUN_WAITS=oxshmem-test-nobody-listens:0"]
    result = jobs.oshrun(3, "--timeout", 2, *elsewhere, built("waits"), "one_pe_computes")
    assert result.status == 124, result
    on_schedule("oshrun: PE 1: in shmem_long_wait_until" in result.stderr, result)
    assert re.search(r"oshrun: PE 1: in shmem_long_wait_until at waits\+0x\w+, waiting", result.stderr), (
        result
    )


@pytest.mark.parametrize(
    ("choice", "case", "status", "warnings"),
    [
        ("", "put_get", 0, [True]),
        ("proven", "missing_fence", 0, [True]),
        ("", "busy_buffer", 1, [False]),
        ("auto", "put_get", 1, [False]),
        ("warn", "busy_buffer", 0, [True]),
        ("off", "put_get", 0, []),
    ],
)
def test_the_setting_decides_which_races_end_the_job(choice, case, status, warnings):
    result = SHM.run(built("races"), case, env=CHECK | {"SHMEM_CHECK_RACES": choice})
    assert result.status == status and all("a race on" in line for line in result.messages), result
    assert [": warning: " in line for line in result.messages] == warnings, result


def test_memory_is_bounded_and_the_search_resumes():
    peaks = []
    for puts in (400_000, 4_000_000):
        result = jobs.oshrun(2, "--check", built("flood"), puts).check()
        note, race = result.messages
        assert "note: the race check ran out of room" in note and "variable `contested`" in race
        peaks.append(max(map(int, result.stdout.split())))
    assert peaks[1] < 1.2 * peaks[0] < 128 << 10


def test_without_debug_information_the_function_is_named():
    result = SHM.run("--check", built("races", "-g0"), "put_get").check()
    assert "in shmem_long_p at put+0x" in result.stderr, result


def test_every_pe_needs_the_setting():
    result = SHM.run("sh", "-c", 'SHMEM_CHECK=$((OSHRUN_PE == 1)) exec "$0"', built("races"))
    assert result.status == 1 and "SHMEM_CHECK or SHMEM_CHECK_RACES differs" in result.stderr, result


@pytest.mark.parametrize("layout", [SHM, *WIDER], ids=str)
@pytest.mark.parametrize("program", suite.PROGRAMS, ids=str)
def test_the_conformance_suite_raises_no_alarm(run_on, program, layout):
    result = run_on(
        layout, "--check", program.build(), env=suite.SMALL | {"SHMEM_CHECK_RACES": "warn"}
    ).check()
    assert result.stdout == "passed\n" * layout.pes
    expected = ON_PURPOSE.get(str(program))
    assert [line for line in alarms(result) if not (expected and re.search(expected, line))] == [], result


@pytest.mark.parametrize("layout", [SHM, *WIDER], ids=str)
@pytest.mark.parametrize(
    "source",
    ["../examples/heat.c", "streams/streams.c", "streams/plans.c"]
    + [f"extensions/{name}.c" for name in ("transfers", "listed_teams", "alltoallv")],
)
def test_other_programs_raise_no_alarm(run_on, source, layout):
    arguments = [64, 100] if "heat" in source else []
    result = run_on(layout, "--check", jobs.program(source), *arguments).check()
    assert not alarms(result), result


def test_a_flood_of_atomics_is_still_held_to_its_object():
    result = jobs.oshrun(2, "--check", built("flood"), 200_000, "atomics")
    assert result.status == 1 and says(result, "flood", ["@overrun: dest", "is in no block"]), result


def test_a_binary_of_open_mpi_is_checked_under_preload(require, tmp_path):
    compiler = Path(require("oshmem_info")).with_name("oshcc")
    source, program = jobs.TESTS / "check/flood.c", tmp_path / "flood"
    if jobs.run([compiler, "-g", source, "-o", program], {"OSHMEM_CC": "gcc"}, timeout=300).status != 0:
        pytest.skip("Open MPI's headers are not installed (Debian: libopenmpi-dev)")
    result = jobs.oshrun(2, "--preload", program, env=STRICT)
    assert result.status == 1 and says(result, "flood", ["a race on", "shmem_long_p at @contest"]), result
