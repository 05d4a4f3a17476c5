"""oshbench runs every row, sees wrong results and cliffs, and builds on another library."""

import csv
import shutil

import pytest

import jobs
from layouts import Layout

OSHBENCH = jobs.PREFIX / "bin/oshbench"
SOURCES = sorted((jobs.PREFIX / "share/oxshmem/oshbench").glob("*.c"))
BRIEF = ("--time", "0.0001", "--threads", "3", "--csv", "-")
COLLECTIVES = {"barrier", "broadcast", "reduce", "collect", "fcollect", "alltoall", "alltoalls"}
POLLING = {"wait_until", "spin_on_load", "spin_on_quiet", "fetch_from_busy"}
ROWS = {"put", "get", *POLLING, *COLLECTIVES, "thread_put", "thread_add"}


def points(job):
    return list(csv.DictReader(job.check().stdout.splitlines()))


def with_fault(fault, *words):
    """Runs it under a tool that spoils puts of 1 KiB."""
    tool = jobs.program("commands/spoilt_put.c", "-shared", "-fPIC", f"-D{fault}")
    return jobs.oshrun(2, "-x", f"LD_PRELOAD={tool}", OSHBENCH, "--rows", "put", "--sizes", "256:4k", *words)


@pytest.mark.parametrize(
    "layout", [Layout(3), pytest.param(Layout(4, nodes=2), marks=pytest.mark.thorough)], ids=str
)
def test_every_row_runs(layout):
    found = points(layout.run(OSHBENCH, *BRIEF, "--sizes", "100k,8,96", timeout=300))
    assert {point["row"] for point in found} == {*ROWS, "scan"}
    assert all(0 < float(point["best_ns"]) <= float(point["median_ns"]) for point in found)
    assert [int(point["bytes"]) for point in found if point["row"] == "put"] == [8, 96, 102400]
    assert [int(point["bytes"]) % (8 * layout.pes) for point in found if point["row"] == "alltoall"] == [0, 0]
    assert [point["threads"] for point in found if point["row"] == "thread_add"] == ["1", "2", "3"]


def test_a_wrong_result_ends_the_run():
    job = with_fault("WRONG")
    assert job.status == 1 and "PE 1: put of 1024 bytes gave a wrong result" in job.stderr


def test_a_cliff_is_flagged_in_the_table_and_the_csv(tmp_path):
    table = with_fault("SLOW", "--time", "0.001", "--csv", tmp_path / "out.csv").check().stdout
    assert "CLIFF" in next(line for line in table.splitlines() if line.split()[:1] == ["1024"])
    cliffs = {point["bytes"]: point["cliff"] for point in csv.DictReader((tmp_path / "out.csv").open())}
    assert "x the time of " in cliffs["1024"]


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["--rows", "put,pu"], '--rows "put,pu" is not valid'),
        (["--sizes=4k:1k"], '--sizes "4k:1k" is not valid'),
        (["--sizes", "8x"], '--sizes "8x" is not valid'),
        (["--time"], '--time "" is not valid'),
        (["--peer", "2"], "--peer 2 is not in the job; use 0 to 1"),
        (["--quick"], "--quick is not an option"),
        (["--sizes", "8", "--csv", "/"], "cannot write /"),
        (["--sizes", "1g"], "the heap has no room for 3073 MiB"),
    ],
)
def test_a_mistake_is_named_once(words, message):
    job = jobs.oshrun(2, OSHBENCH, *words, env={"SHMEM_SYMMETRIC_SIZE": "32m"})
    is_usage = message.startswith("--")
    assert job.status == (2 if is_usage else 1) and job.stderr.count(f"oshbench: {message}") == 1, job


def test_it_runs_from_a_moved_install(tmp_path):
    for part in ("bin/oshbench", "lib/libshmem.so.1"):
        (tmp_path / part).parent.mkdir()
        shutil.copy(jobs.PREFIX / part, tmp_path / part)
    assert "thread_put" in jobs.run([tmp_path / "bin/oshbench", "--help"]).check().stdout


@pytest.mark.thorough
def test_it_builds_and_runs_on_open_mpi(tmp_path, ompi5):
    env = {
        "OSHMEM_CC": "gcc",
        "OMPI_ALLOW_RUN_AS_ROOT": "1",
        "OMPI_ALLOW_RUN_AS_ROOT_CONFIRM": "1",
        "UCX_NET_DEVICES": "lo",
    }
    jobs.run(
        [ompi5 / "bin/oshcc", *jobs.WARNINGS, "-pthread", *SOURCES, "-o", tmp_path / "oshbench"], env
    ).check()
    # Its UCX prints warnings on standard output.
    words = [tmp_path / "oshbench", *BRIEF, "--sizes", "64", "--csv", tmp_path / "out.csv"]
    jobs.run([ompi5 / "bin/oshrun", "-np", 2, "--oversubscribe", *words], env, timeout=300).check()
    assert {point["row"] for point in csv.DictReader((tmp_path / "out.csv").open())} == ROWS
