"""The calls of shmemx_gpu.h, executed by the doubles' interpreter. The HIP double has wavefronts of 64."""

import itertools
import re

import pytest

import jobs
import needs
import suite
from doubles import DRIVERS, double, make
from jobs import PREFIX, ROOT
from layouts import Layout

FOLDER = jobs.TESTS / "gpu/device_api"
NAMES = set(re.findall(r"(shmemx_gpu_\w+)\(", (ROOT / "include/shmemx_gpu.h").read_text()))
RDMA = {"SHMEM_DEVICE_ROUTE": "rdma", "SHMEM_UCX_RMA": "1", "GPU_DOUBLE_FLUSH": "host"}
ONE_QUEUE = {"CUDA_DEVICE_MAX_CONNECTIONS": "1", "GPU_MAX_HW_QUEUES": "1"}
ROUTES = {
    "peer": (Layout(3), {}),
    "staged": (Layout(2), {"GPU_DOUBLE_LINKS": "none"}),
    "nodes": (Layout(3, nodes=2), {}),
    "no-atomics": (Layout(2), {"GPU_DOUBLE_LINKS": "pcie"}),
    "rdma": (Layout(3, nodes=2), RDMA),
}


def run(driver, route, name, *arguments, seed=1, compiler=None, layout=None, settings=()):
    usual_layout, env = ROUTES[route]
    env = double(driver) | suite.SMALL | ONE_QUEUE | env | {"GPU_DOUBLE_SEED": str(seed)}
    if route == "rdma":
        env["SHMEM_UCX_LIBRARY"] = str(make("nic.so"))
    kernels = make(f"device_api/{name}.{compiler or driver}.ptx", *settings)
    return (layout or usual_layout).run(make(f"bin/{name}"), kernels, *arguments, env=env, timeout=240)


def cases(*axes, usual):
    """Every combination. Those that are not `usual` are thorough."""
    names = {case: "-".join(map(str, case)) for case in itertools.product(*axes)}
    assert set(usual) <= set(names.values())
    return [
        pytest.param(*case, id=name, marks=[pytest.mark.thorough] * (name not in usual))
        for case, name in names.items()
    ]


def checked_names(result, pes):
    lines = result.check().stdout.split()
    assert lines.count("passed") == pes
    return set(lines) - {"passed"}


@pytest.mark.parametrize(("driver", "route"), cases(DRIVERS, ROUTES, usual=["cuda-peer"]))
def test_every_call(driver, route):
    assert checked_names(run(driver, route, "every_call"), ROUTES[route][0].pes) == NAMES


@pytest.mark.parametrize(("route", "first"), [("staged", 0), ("nodes", 3), ("rdma", 5)])
def test_a_sample_of_the_calls_through_the_ring(route, first):
    """The step has no factor in common with the number of scopes or of types."""
    names = checked_names(run("cuda", route, "every_call", 17, first, seed=first), ROUTES[route][0].pes)
    assert len(names) >= len(NAMES) // 17


SCENARIOS = ["ordering", "collectives", "two-at-once", "teams"]
USUAL = ["cuda-peer-1", "cuda-staged-2", "hip-nodes-3"]


@pytest.mark.parametrize("scenario", SCENARIOS)
@pytest.mark.parametrize(("driver", "route", "seed"), cases(DRIVERS, ROUTES, [1, 2, 3], usual=USUAL))
def test_scenario(driver, route, seed, scenario):
    suite.check_passed(run(driver, route, "scenarios", scenario, seed=seed), ROUTES[route][0].pes)


@pytest.mark.parametrize(("nodes",), cases([1, 3], usual=["1"]))
def test_a_team_whose_sync_has_two_rounds(nodes):
    suite.check_passed(run("cuda", "peer", "scenarios", "one-team", layout=Layout(9, nodes=nodes)), 9)


MISUSES = [
    ("int_p", "PE 2 does not exist"),
    ("int_put_block", "not symmetric"),
    ("int_get_warp", "is too large"),
    ("barrier_block", "is not a live team"),
    ("team_sync_block", "the team is SHMEM_TEAM_INVALID"),
    ("int_broadcast_block", "the root 2 is out of range"),
    ("int_sum_reduce_block", "is not in the device heap"),
    ("int_fcollect_block", "run out of the device heap"),
    ("int_wait_until", "6 is not a comparison"),
    ("int_test", "is not in the device heap"),
    ("long_atomic_inc", "is not aligned to 8 bytes"),
    ("signal_op", "0 is not a signal operation"),
    ("int_iput", "the strides are 0 and 1"),
]


@pytest.mark.parametrize("number", range(len(MISUSES)), ids=[call for call, _ in MISUSES])
def test_a_bad_argument_ends_the_job(number):
    (call, cause), driver = MISUSES[number], ["cuda", "hip"][number % 2]
    result = run(driver, "peer", "scenarios", "misuse", number, layout=Layout(2))
    assert result.status != 0 and re.search(f"PE 0: shmemx_gpu_{call}\\b.*{cause}", result.stderr), result


def test_a_module_without_the_state_says_so():
    result = run("cuda", "peer", "scenarios", "no-state", layout=Layout(1))
    assert result.status != 0 and "OxSHMEM is not set up" in result.stderr, result
    assert "shmemx_gpu_ulong_atomic_add" in result.stderr, result


@pytest.mark.thorough
@pytest.mark.parametrize("route", ["peer", "staged"])
@pytest.mark.parametrize("words", [["every_call"], ["scenarios", "all"]], ids=lambda words: words[0])
def test_what_nvcc_emits(words, route):
    nvcc = f"NVCC={needs.variable('OXSHMEM_TEST_NVCC', 'nvcc')}/bin/nvcc"
    checked_names(run("cuda", route, *words, compiler="nvcc", settings=[nvcc]), ROUTES[route][0].pes)


@pytest.mark.thorough
@pytest.mark.parametrize("architecture", ["gfx90a", "gfx1030"])
@pytest.mark.parametrize("name", ["scenarios", "every_call"])
def test_hipcc_compiles_the_suite(require, name, architecture, tmp_path):
    folders = [f"-I{PREFIX}/include", f"-I{make('lib/calls.inc').parent}"]
    flags = ["--genco", f"--offload-arch={architecture}", "-Os", "-Wall", "-Wextra", "-Werror", *folders]
    flags += ["-DONE_KERNEL_EACH", "-Wno-unused-command-line-argument", "-o", tmp_path / "code"]
    jobs.run([require("hipcc"), *flags, FOLDER / f"{name}.cu"], timeout=900).check()
