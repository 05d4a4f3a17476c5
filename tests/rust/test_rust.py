"""The safe Rust API: its examples, and its checks in tests/rust."""

import ctypes.util
import resource
from pathlib import Path

import pytest

import card_double
import jobs
import needs
import profiles
import rust_programs
import suite
from doubles import double
from layouts import Layout

LAYOUTS = [Layout(1), Layout(4), Layout(3, only_ucx=True), Layout(5, nodes=2)]
FAULT_LAYOUTS = [Layout(3), Layout(3, nodes=3)]


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    names = ["oxshmem-rust-checks", "histogram", "stencil", "stencil-speed", "sort"]
    return rust_programs.build(names, tmp_path_factory.mktemp("rust"))


@pytest.fixture(scope="module")
def checks(built):
    return built / "oxshmem-rust-checks"


@pytest.mark.parametrize("layout", LAYOUTS, ids=str)
@pytest.mark.parametrize(
    "name",
    ["rma", "atomics", "accumulates", "collectives", "overlap", "teams", "threads", "streams", "again"],
)
def test_operations(checks, run_on, name, layout):
    suite.check_passed(run_on(layout, checks, name), layout.pes)


@pytest.mark.parametrize(
    ("layout", "env"),
    [(Layout(4), {}), (Layout(5, nodes=2), {}), (Layout(2), {"SHMEM_CHECK": "1"})],
    ids=["node", "nodes", "checked"],
)
@pytest.mark.parametrize(
    "name",
    ["sections", "plans", "halos", "uneven", "slices", "grids-of-teams", "scopes", "watches", "direct"],
)
def test_extensions(checks, run_on, name, layout, env):
    suite.check_passed(run_on(layout, checks, name, env=env), layout.pes)


@pytest.mark.parametrize("layout", FAULT_LAYOUTS, ids=str)
@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("longer-part", "member 1 sends 1048577 bytes where this one expects 1"),
        ("other-counts", "another member has other counts"),
    ],
)
def test_a_member_cannot_send_more_than_was_lent(checks, run_on, name, words, layout):
    result = run_on(layout, checks, name)
    assert result.status == 1 and words in result.stderr, result


@pytest.mark.parametrize("layout", LAYOUTS, ids=str)
def test_mailboxes(checks, run_on, layout):
    limit = jobs.under_limit(resource.RLIMIT_FSIZE, 2 << 30)
    result = run_on(layout, checks, "mailboxes", env={"SHMEM_MAILBOX_BUFFER": "1k"}, preexec_fn=limit)
    suite.check_passed(result, layout.pes)


def test_a_push_to_no_member_ends_the_job(checks):
    result = jobs.oshrun(2, checks, "mailbox-pe")
    assert result.status == 1 and "Outbox::push: PE 2 is out of range" in result.stderr, result


@pytest.mark.parametrize("name", ["atomics", "contention"])
def test_atomics_by_the_network_card(checks, run_on, name):
    env = card_double.variables("pcie") | {"SHMEM_ATOMICS": "nic"}
    suite.check_passed(run_on(Layout(3, nodes=2), checks, name, env=env), 3)


@pytest.mark.parametrize("layout", LAYOUTS, ids=str)
@pytest.mark.parametrize(
    "example", [["histogram", 5000], ["stencil", 40, 30], ["sort", 5000]], ids=lambda e: e[0]
)
def test_examples_check_their_answers(built, run_on, example, layout):
    name, *arguments = example
    assert "#![forbid(unsafe_code)]" in (jobs.ROOT / f"examples/rust/src/bin/{name}.rs").read_text()
    assert run_on(layout, built / name, *arguments).check().stdout.endswith("(correct)\n")


def test_the_ways_to_write_a_stencil_agree(built):
    assert jobs.run([built / "stencil-speed", 9, 3, 1]).check().stdout.endswith("all agree (correct)\n")


@pytest.mark.parametrize("layout", FAULT_LAYOUTS, ids=str)
@pytest.mark.parametrize("name", ["refusals", "uneven-drops"])
def test_mistakes_that_a_job_survives(checks, run_on, name, layout):
    suite.check_passed(run_on(layout, checks, name), layout.pes)


@pytest.mark.parametrize("layout", FAULT_LAYOUTS, ids=str)
@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("panic", "the model diverged"),
        ("thread-panic", "the model diverged"),
        ("error", "PE 99 is out of range"),
        ("early-return", "PE 1 has "),
    ],
)
def test_one_pe_ends_the_job_while_the_others_wait(checks, run_on, name, words, layout):
    result = run_on(layout, checks, name)
    assert result.status == 1 and words in result.stderr and "PE 1" in result.stderr, result


@pytest.mark.parametrize("layout", [Layout(3), Layout(3, nodes=2)], ids=str)
@pytest.mark.parametrize("name", ["empty-slices", "race-with-collectives", "race-with-copies"])
def test_a_program_at_the_edge_of_the_types_passes(checks, run_on, name, layout):
    suite.check_passed(run_on(layout, checks, name), layout.pes)


@pytest.mark.parametrize(
    ("name", "layout", "status", "words"),
    [
        ("shrunken-array", Layout(4, nodes=2), 0, ""),
        ("two-exits", Layout(1), 7, ""),
        ("callback-unwinds", Layout(2), 1, "the callback panicked"),
        ("exit-in-finalize", Layout(2), 0, ""),
        ("panic-in-finalize", Layout(2), 1, "the model diverged"),
    ],
    ids=str,
)
def test_soundness(checks, run_on, name, layout, status, words):
    result = run_on(layout, checks, name)
    assert result.status == status and words in result.stderr, result


@pytest.mark.thorough
def test_a_gather_larger_than_an_inbox(checks, run_on):
    suite.check_passed(run_on(Layout(36, nodes=2), checks, "large-gather", timeout=900), 36)


@pytest.mark.parametrize("layout", [Layout(2), Layout(3, nodes=2)], ids=str)
@pytest.mark.parametrize("driver", ["cuda", "hip"])
@pytest.mark.parametrize("name", ["device", "device-plans"])
def test_device_memory_and_streams_on_a_double(checks, run_on, name, driver, layout):
    suite.check_passed(run_on(layout, checks, name, env=double(driver)), layout.pes)


def test_the_profiler_counts_each_call_at_its_line(built, tmp_path):
    profiles.record(tmp_path, Layout(2), built / "histogram", 5000).check()
    assert profiles.total(profiles.as_csv(tmp_path), "count", pe=1, call="Remote::add") == 5000
    assert "histogram.rs:" in jobs.run([jobs.PREFIX / "bin/oshprof", "--format", "json", tmp_path]).stdout


def test_exit_sets_the_status_of_the_job(checks):
    assert jobs.oshrun(3, checks, "exit").status == 7


def test_a_job_from_each_half_of_a_communicator(require, tmp_path):
    compiler, launcher = require("mpicc.mpich"), require("mpiexec.hydra")
    if not list(Path("/usr/lib").glob("llvm-*/lib/libclang.so")) and not ctypes.util.find_library("clang"):
        needs.lack("no libclang", "install Debian's package libclang-dev")
    name = "oxshmem-rust-checks"
    rust_programs.build([name], tmp_path, f"--features={name}/mpi", env={"MPICC": compiler})
    suite.check_passed(jobs.run([launcher, "-n", 5, tmp_path / name, "mpi"]), 5)
