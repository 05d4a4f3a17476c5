"""A job ends promptly, with its status and all its output, whatever its threads do and wherever it inits."""

import functools
import shutil

import pytest

import jobs
import launchers
import suite
from jobs import PROMPTLY
from layouts import Layout

NODE, NODES = Layout(3), Layout(3, nodes=2)
each_route = pytest.mark.parametrize("layout", [NODE, NODES], ids=str)
ACTIVITIES = [
    *("compute", "compute_in_threads", "wait", "read", "allocate", "print", "return"),
    *("handle_sigterm", "block_signals", "finalize_at_exit", "barrier_at_exit", "join_waiting_thread"),
]


def check_output(result, folder, status, kinds=("c", "cxx")):
    __tracebackhide__ = True
    assert (result.status, result.stdout.count("unfinished;")) == (status, 3), result
    for name in (f"{kind}.{pe}" for kind in kinds for pe in range(3)):
        assert (folder / name).read_text() == "result\n", f"{name}\n{result}"


@each_route
@pytest.mark.parametrize("what", [*ACTIVITIES, pytest.param("slow_handler", marks=pytest.mark.thorough)])
def test_a_global_exit_is_an_exit_on_every_pe(run_on, tmp_path, layout, what):
    program = jobs.program("ending/busy.cpp")
    result = run_on(layout, program, "global_exit", 5, what, cwd=tmp_path, timeout=PROMPTLY)
    check_output(result, tmp_path, 5)
    assert result.stderr == "oshrun: PE 2 ended the job with status 5\n", result
    for path in tmp_path.glob("numbers.*"):
        numbers = path.read_text().split()
        assert numbers == [str(number) for number in range(len(numbers))]


@each_route
@pytest.mark.parametrize("what", ["compute", "read", "return"])
def test_an_exit_with_a_failure_ends_the_others_alike(run_on, tmp_path, layout, what):
    result = run_on(layout, jobs.program("ending/busy.cpp"), "exit", 3, what, cwd=tmp_path, timeout=PROMPTLY)
    check_output(result, tmp_path, 3)
    assert result.stderr == "oshrun: PE 2 exited with status 3\n", result


@each_route
def test_an_error_is_not_held_up_by_a_thread_that_reads(run_on, tmp_path, layout):
    result = run_on(
        layout, jobs.program("ending/busy.cpp"), "error", 0, "read", cwd=tmp_path, timeout=PROMPTLY
    )
    check_output(result, tmp_path, 1, ["c"])


@launchers.each_if_thorough
@pytest.mark.parametrize(("how", "status"), [("global_exit", 0), ("exit", 3), ("error", 1)])
def test_a_launcher_keeps_the_status_and_the_output(bed, tmp_path, launcher, how, status):
    program = ["env", "-C", tmp_path, jobs.program("ending/busy.cpp"), how, status, "read"]
    result = bed.run([*launcher.command(bed, 2, 1), *program], timeout=2 * PROMPTLY)
    check_output(result, tmp_path, status, ["c"] if how == "error" else ["c", "cxx"])


@functools.cache
def owned(linking, *flags):
    if linking == "library":
        library = jobs.program("ending/owner.c", "-shared", "-fPIC", *flags)
        return jobs.program("ending/owned.c", library)
    archive = [jobs.PREFIX / "lib/libshmem.a"] * (linking == "archive")
    return jobs.program("ending/owned.c", jobs.TESTS / "ending/owner.c", *flags, *archive)


@each_route
@pytest.mark.parametrize("linking", ["library", "program", "archive"])
@pytest.mark.parametrize("flags", [(), ("-DFINALIZES",)], ids=["exits", "finalizes"])
def test_a_job_that_a_constructor_starts(run_on, layout, linking, flags):
    result = run_on(layout, owned(linking, *flags), "return", timeout=PROMPTLY).check()
    assert (result.stdout, result.stderr) == ("finalized\n" * 3 * len(flags), ""), result
    result = run_on(layout, owned(linking, *flags), "fail", timeout=PROMPTLY)
    assert (result.status, result.stderr) == (3, "oshrun: PE 1 exited with status 3\n"), result


@each_route
def test_a_second_thread_fails_a_job_that_a_library_started(run_on, layout):
    result = run_on(layout, owned("library"), "fail_in_thread", timeout=PROMPTLY)
    assert (result.status, result.stderr) == (3, "oshrun: PE 1 exited with status 3\n"), result


LATE = ["end_in_destructor", "all_in_destructor", "thread_finalizes", "thread_returns"]


@each_route
@pytest.mark.parametrize("how", LATE)
def test_a_job_that_outlives_main(run_on, layout, how):
    suite.check_passed(run_on(layout, jobs.program("ending/late.c"), how, timeout=PROMPTLY), 3)


def test_a_destructor_of_a_static_program_still_has_the_job():
    suite.check_passed(jobs.oshrun(3, jobs.program("ending/late.c", "-static"), LATE[0], timeout=PROMPTLY), 3)


@launchers.each_if_thorough
@pytest.mark.parametrize("how", LATE[1::2])
def test_a_job_that_outlives_main_under_a_launcher(bed, launcher, how):
    suite.check_passed(bed.run([*launcher.command(bed, 2, 1), jobs.program("ending/late.c"), how]), 3)


@each_route
@pytest.mark.parametrize("closed", ["0", "1", "2", "0 1 2"])
def test_closed_standard_descriptors_stay_closed(run_on, layout, closed):
    run_on(layout, jobs.program("ending/closed_streams.c"), *closed.split(), timeout=PROMPTLY).check()


def test_a_fork_child_that_is_terminated_does_not_write_its_parents_output():
    result = jobs.oshrun(3, jobs.program("ending/interrupted.c"), "child", timeout=PROMPTLY).check()
    assert result.stdout.count("once;") == 3, result


@each_route
def test_an_exit_from_a_signal_handler_in_finalize(run_on, layout):
    result = run_on(layout, jobs.program("ending/interrupted.c"), "in_finalize", timeout=PROMPTLY)
    assert (result.status, result.stderr) == (3, "oshrun: PE 1 exited with status 3\n"), result


def test_a_program_whose_name_starts_as_the_librarys_threads_do(tmp_path):
    program = shutil.copy(jobs.program("ending/late.c"), tmp_path / "oxshmem-bench")
    suite.check_passed(jobs.oshrun(3, program, "thread_returns", timeout=PROMPTLY), 3)


@launchers.each_if_thorough
def test_a_lone_pe_keeps_its_status(bed, launcher):
    assert bed.run([*launcher.command(bed, 1), jobs.program("launch/job.c"), "exit", 5]).status == 5
