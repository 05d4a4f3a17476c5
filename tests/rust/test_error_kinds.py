"""The kind of each error that the safe Rust API returns."""

import resource

import pytest

import jobs
import rust_programs
from doubles import double
from layouts import Layout


@pytest.fixture(scope="module")
def program(tmp_path_factory):
    return rust_programs.build(["error-kinds"], tmp_path_factory.mktemp("rust")) / "error-kinds"


def check_refused(result, kind, words, pes=1):
    lines = result.check().stdout.splitlines()
    assert len(lines) == pes and all(line.startswith(f"{kind}: ") and words in line for line in lines), result


@pytest.mark.parametrize(
    ("call", "kind", "words"),
    [
        ("array", "OutOfMemory", "no memory"),
        ("teams", "Limit", "teams, the limit"),
        ("unnamed-region", "Misuse", "name is empty"),
        ("second-world", "Misuse", "has a World already"),
        ("unequal-arrays", "Misuse", "asks for something else"),
        ("unequal-frees", "Misuse", "different arrays"),
        ("pe", "Misuse", "out of range"),
        ("length", "Misuse", "dest has 1 elements"),
        ("overlap", "Misuse", "overlaps"),
        ("uneven-blocks", "Misuse", "do not split"),
        ("slice", "Misuse", "is not inside"),
        ("signal", "Misuse", "one word"),
        ("device-array", "System", "has no GPU"),
        ("device-stream", "System", "no usable GPU"),
    ],
)
def test_a_call(program, call, kind, words):
    check_refused(jobs.oshrun(2, program, call, env={"SHMEM_DEVICE_DRIVER": "none"}), kind, words, 2)


def test_a_full_gpu(program):
    check_refused(jobs.oshrun(2, program, "device-array", env=double("cuda")), "OutOfMemory", "no memory", 2)


def test_regions_that_nest_too_deep(program, tmp_path):
    check_refused(jobs.run([program, "regions"], {"SHMEM_PROFILE": str(tmp_path)}), "Limit", "other regions")


@pytest.mark.parametrize(
    ("env", "kind", "words"),
    [
        ({"SHMEM_SYMMETRIC_SIZE": "much"}, "Setting", "is not valid"),
        ({"SHMEM_PROFILE": "/dev/null/profile"}, "Setting", "cannot store a profile"),
        ({"SHMEM_SYMMETRIC_SIZE": "1000t"}, "OutOfMemory", "symmetric heap"),
        ({"PMI_FD": "0", "PMI_RANK": "0", "PMI_SIZE": "2"}, "System", "not the launcher's socket"),
    ],
)
def test_init(program, env, kind, words):
    check_refused(jobs.run([program], env), kind, words)


def test_init_with_no_room_for_a_heap(program):
    result = jobs.run([program], preexec_fn=jobs.under_limit(resource.RLIMIT_FSIZE, 1 << 16))
    check_refused(result, "OutOfMemory", "ulimit -f")


@pytest.mark.parametrize(
    ("env", "kind", "words"),
    [
        ({"SHMEM_TRANSPORT": "shm"}, "Setting", "spans 2 nodes"),
        ({"SHMEM_UCX_LIBRARY": "/dev/null/libucp.so"}, "System", "cannot use UCX"),
    ],
)
def test_init_on_two_nodes(program, run_on, env, kind, words):
    result = run_on(Layout(2, nodes=2), program, env=env)
    # The launcher ends the job once the first PE has given up.
    assert result.stdout.startswith(f"{kind}: ") and words in result.stdout, result


def test_init_with_settings_that_differ(program):
    result = jobs.oshrun(2, "sh", "-c", 'SHMEM_CHECK=$OSHRUN_PE exec "$0"', program)
    assert result.stdout.startswith("Setting: ") and "differs on PE" in result.stdout, result
