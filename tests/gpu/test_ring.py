"""Kernels' commands and the host's calls through the ring, the proxy and the inbox: see ring/."""

import itertools
import re

import pytest

import jobs
import suite
from doubles import DRIVERS, make
from gpu_programs import gpu_program, nvcc_prefix
from layouts import Layout
from profiles import as_json, total
from suite import despite_load, on_schedule

ONE_QUEUE = {"CUDA_DEVICE_MAX_CONNECTIONS": "1", "GPU_MAX_HW_QUEUES": "1"}
RDMA = {"SHMEM_DEVICE_ROUTE": "rdma", "SHMEM_UCX_RMA": "1"}
ROUTES = {
    "peer": (Layout(2), {}),
    "no-atomics": (Layout(2), {"GPU_DOUBLE_LINKS": "pcie"}),
    "staged": (Layout(3), {"GPU_DOUBLE_LINKS": "none"}),
    "ucx-staged": (Layout(3, nodes=2), {}),
    "ucx-rdma": (Layout(2, nodes=2), RDMA | {"GPU_DOUBLE_FLUSH": "host"}),
    "ofi-staged": (Layout(2, nodes=2, ofi="efa"), {"OFI_DOUBLE_NO_HMEM": "1"}),
    "ofi-rdma": (Layout(2, nodes=2, ofi="cxi"), {"GPU_DOUBLE_FLUSH": "host"}),
}


def run(driver, route, *cases, env=None, flags=()):
    (program, variables), (layout, settings) = gpu_program(driver, "gpu/ring/ring.cu"), ROUTES[route]
    variables = variables | suite.SMALL | ONE_QUEUE | settings | (env or {})
    if "SHMEM_UCX_RMA" in settings:
        variables["SHMEM_UCX_LIBRARY"] = str(make("nic.so"))
    return layout.run(*flags, program, *cases, env=variables)


def check(driver, route, *cases, env=None):
    __tracebackhide__ = True
    suite.check_passed(run(driver, route, *cases, env=env), ROUTES[route][0].pes)


def on(routes):
    """Each route on both drivers, of which one is thorough."""
    return pytest.mark.parametrize(
        ("route", "driver"),
        [
            pytest.param(route, driver, marks=[pytest.mark.thorough] * (r % 2 != d))
            for (r, route), (d, driver) in itertools.product(enumerate(routes), enumerate(DRIVERS))
        ],
    )


@on(ROUTES)
def test_transfers_in_every_scope_and_shape(route, driver):
    check(driver, route, "exchange", "shapes")


@on(ROUTES)
def test_fence_and_quiet_order_and_host_memory_is_a_target(route, driver):
    check(driver, route, "order", "host-memory")


@pytest.mark.parametrize("slots", [1, pytest.param(4, marks=pytest.mark.thorough)])
@on(["staged", "no-atomics", "ucx-rdma", "ofi-staged"])
def test_a_full_ring_loses_nothing(route, driver, slots):
    check(driver, route, "crowd", env={"SHMEM_DEVICE_RING": str(slots)})


@on(ROUTES)
def test_a_device_that_is_full_of_waiting_blocks(route, driver):
    check(driver, route, "full-device")


@on(["staged", "ucx-staged", "ucx-rdma", "ofi-rdma"])
def test_nbi_calls_return_while_the_target_takes_no_work(route, driver):
    check(driver, route, "overlap")


@on(["peer", "staged"])
def test_a_kernel_polls_for_its_own_host(route, driver):
    check(driver, route, "polling")


def test_an_unregistration_waits_for_a_kernel_that_needs_the_proxy():
    check("hip", "staged", "unregister")


MISTAKES = [
    "my_p: PE [23] does not exist; pass a number from 0 to [12]$",
    "my_get: PE -3 does not exist",
    "my_put: .*dest 0x.* is not symmetric",
    "my_put: 24 bytes at 0x.* run out of the device heap; check the count",
    "my_put: 8 bytes at dest 0x.* are not inside a block of the device heap",
    "my_p: 0x.*4 is not aligned to 8 bytes",
    "my_signal: 77 is not a signal operation",
    "my_put: the local buffer is null",
]


@pytest.mark.parametrize(
    ("number", "route", "driver"),
    [
        (0, "peer", "hip"),
        (2, "peer", "cuda"),
        (4, "peer", "cuda"),
        *((it, "staged", "cuda") for it in range(len(MISTAKES))),
    ],
)
def test_a_mistake_in_a_kernel_ends_the_job(number, route, driver):
    result = run(driver, route, f"mistake-{number}")
    assert result.status == 1 and len(result.messages) == 1, result
    assert re.search(f"^oxshmem: PE 0: {MISTAKES[number]}", result.messages[0]), result


def test_strict_refuses_a_kernels_staging():
    result = run("cuda", "staged", "few-commands", env={"SHMEM_DEVICE_STRICT": "1"})
    assert result.status == 1 and "PE 0: p: the transfer to or from PE 1 would be staged" in result.stderr, (
        result
    )


def test_the_profiler_counts_commands(tmp_path):
    run("cuda", "staged", "few-commands", env={"SHMEM_PROFILE": str(tmp_path)}).check()
    rows = as_json(tmp_path)["calls"]
    counted = [
        total(rows, what, pe=0, call=f"kernel_{it}") for it in ("put", "get") for what in ("count", "bytes")
    ]
    assert counted == [3, 24, 1, 8], rows


def test_the_checker_raises_no_alarm():
    result = run("cuda", "ucx-staged", "order", "host-memory", env={"SHMEM_CHECK": "1"}).check()
    assert [line for line in result.messages if ": note: " not in line] == [], result


@despite_load
def test_a_stuck_job_shows_its_commands_its_waits_and_the_deaf_device():
    result = run("cuda", "staged", "stuck", env={"SHMEM_PEER_TIMEOUT": "1"}, flags=["--timeout", 4])
    assert result.status == 124, result
    on_schedule(
        "PE 0: in a kernel, waiting for a put to PE 1, the first of 4 commands" in result.stderr, result
    )
    on_schedule("PE 1: warning: the GPU has not taken the library's work for 1 s" in result.stderr, result)
    on_schedule("PE 2: in a kernel, waiting for a value in device memory" in result.stderr, result)
    on_schedule("PE 2: warning: a kernel has waited in the library for 1 s" in result.stderr, result)
    on_schedule(result.stderr.count("set CUDA_MODULE_LOADING=EAGER") == 2, result)


def test_an_idle_job_leaves_its_cores_alone():
    result = run("cuda", "ucx-staged", "idle").check()
    shares = [float(it) for it in re.findall(r"idle: ([\d.]+)", result.stderr)]
    assert len(shares) == 3 and max(shares) < 0.25, result


@pytest.mark.parametrize("relocatable", [False, True])
def test_a_block_of_1024_threads_has_the_registers(relocatable, tmp_path):
    """Such a block is refused at its launch if a thread needs more than 64."""
    tools, cubin = nvcc_prefix() / "bin", tmp_path / "a.cubin"
    flags = [
        "-arch=sm_90",
        f"-I{jobs.PREFIX}/include",
        "-cubin",
        jobs.TESTS / "gpu/ring/registers.cu",
        "-o",
        cubin,
    ]
    result = jobs.run(
        [tools / "nvcc", *flags, "-rdc=true" if relocatable else "-Xptxas=-v"], timeout=600
    ).check()
    if relocatable:
        result = jobs.run([tools / "nvlink", "-arch=sm_90", "-v", cubin, "-o", tmp_path / "b.cubin"]).check()
    counts = [int(it) for it in re.findall(r"sed (\d+) registers", result.stdout + result.stderr)]
    assert len(counts) >= 3 and max(counts) <= 64, result
