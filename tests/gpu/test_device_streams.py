"""Work on a device's stream, in graphs too, while all streams share one hardware queue."""

import re

import pytest

import suite
from doubles import DRIVERS
from gpu_routes import ONE, RDMA, ROUTES, TWO_NODES, kernels, matrix, on_double
from layouts import Layout
from profiles import as_json, total

ONE_QUEUE = {"CUDA_DEVICE_MAX_CONNECTIONS": "1", "GPU_MAX_HW_QUEUES": "1"}
MANY_QUEUES = {"CUDA_DEVICE_MAX_CONNECTIONS": "16", "GPU_MAX_HW_QUEUES": "16"}
REGISTERED = {"TEST_LOCAL": "registered"}


def check(driver, route, name, *arguments, env):
    layout, of_route = ROUTES[route]
    result = on_double(driver, layout, name, *arguments, env=of_route | REGISTERED | env)
    suite.check_passed(result, layout.pes)


@pytest.mark.parametrize(
    ("stream", "route", "driver"), matrix(["own", "mixed", "host"], ROUTES, DRIVERS, every=7)
)
def test_collectives(stream, route, driver):
    check(driver, route, "gpu-teams", env=ONE_QUEUE | {"TEST_STREAM": stream})


@pytest.mark.thorough
def test_collectives_of_more_than_one_round():
    layout, env = Layout(10), ONE_QUEUE | {"TEST_STREAM": "mixed"}
    suite.check_passed(on_double("cuda", layout, "gpu-teams", env=env), layout.pes)


@pytest.mark.parametrize(("route", "driver", "case"), matrix(ROUTES, DRIVERS, ["graphs", "beside"], every=5))
def test_on_one_queue(route, driver, case):
    check(driver, route, "on_stream", case, env=ONE_QUEUE)


@pytest.mark.parametrize(
    ("layout", "driver"),
    [
        (Layout(3), "cuda"),
        pytest.param(TWO_NODES, "hip", marks=pytest.mark.thorough),
        pytest.param(Layout(10), "cuda", marks=pytest.mark.thorough),
    ],
)
def test_some_members_call_directly(layout, driver):
    suite.check_passed(on_double(driver, layout, "on_stream", "direct", env=ONE_QUEUE), layout.pes)


@pytest.mark.parametrize("tool", ["SHMEM_CHECK", "SHMEM_PROFILE_SYNC"])
def test_a_tool_that_meets_on_the_host_refuses_the_mix(tool, tmp_path):
    env = {tool: "1"} | ({"SHMEM_PROFILE": str(tmp_path)} if "PROFILE" in tool else {})
    result = on_double("cuda", ONE, "on_stream", "direct", env=env)
    assert result.status == 1 and "enqueue it on all members or on none" in result.stderr, result


def test_one_team_on_two_hardware_queues():
    env = {"CUDA_DEVICE_MAX_CONNECTIONS": "8"}
    suite.check_passed(on_double("cuda", ONE, "on_stream", "alternate", env=env), ONE.pes)


def test_a_captured_quiet_is_a_kernel(tmp_path):
    def launches(case):
        on_double("cuda", ONE, "on_stream", case, env={"GPU_DOUBLE_REPORT": str(tmp_path / case)}).check()
        return sum(map(int, re.findall(r"called cuLaunchKernel (\d+)", (tmp_path / case).read_text())))

    assert launches("two-quiets") - launches("one-quiet") == ONE.pes


def test_the_profiler_counts_the_bytes_of_kernels(tmp_path):
    on_double("cuda", ONE, "on_stream", "counted", env={"SHMEM_PROFILE": str(tmp_path)}).check()
    rows, names = as_json(tmp_path)["calls"], ["long_sum_reduce", "fcollectmem", "alltoallmem"]
    counted = [total(rows, "bytes", pe=0, call=f"shmemx_{name}_on_stream") for name in names]
    assert counted == [24, 24, 48], rows


@pytest.mark.parametrize("case", ["beside", "destroyed"])
@pytest.mark.parametrize("driver", DRIVERS)
def test_on_many_queues(driver, case):
    check(driver, "peer", "on_stream", case, env=MANY_QUEUES)


@pytest.mark.parametrize("driver", DRIVERS)
def test_a_hand_over_ends_while_the_driver_blocks_launches(driver):
    check(driver, "one-device", "on_stream", "free", env={"GPU_DOUBLE_SERIAL": "1"})


def test_a_finalize_at_exit_completes_the_stream():
    check("cuda", "one-device", "on_stream", "finalize-at-exit", env={})


def test_large_copies_go_back_to_the_driver_after_a_wait(tmp_path):
    def copies(later):
        report = tmp_path / str(later)
        check("cuda", "one-device", "on_stream", "large", later, env={"GPU_DOUBLE_REPORT": str(report)})
        return sum(map(int, re.findall(r"called cuMemcpyAsync (\d+)", report.read_text())))

    assert copies(3) - copies(0) == 3 * ONE.pes


@pytest.mark.parametrize("flush", ["host", "stream"])
def test_waits_in_the_stream(flush, tmp_path):
    """The double shows stale data behind a wait that does not flush, so only a device that can gets one."""

    def word_operations(wait):
        report = tmp_path / wait
        env = {"SHMEM_DEVICE_WAIT": wait, "GPU_DOUBLE_FLUSH": flush, "GPU_DOUBLE_REPORT": str(report)}
        arguments = ["late-signal", kernels("cuda", "vendor_rules")]
        on_double("cuda", ONE, "vendor_rules", *arguments, env=env | MANY_QUEUES).check()
        return "cuStreamBatchMemOp" in report.read_text()

    assert (word_operations("kernel"), word_operations("stream")) == (False, flush == "stream")


@pytest.mark.parametrize("route", ["one-device", pytest.param("nodes-staged", marks=pytest.mark.thorough)])
def test_every_call_with_waits_in_the_stream(route):
    env = MANY_QUEUES | {"SHMEM_DEVICE_WAIT": "stream", "GPU_DOUBLE_FLUSH": "stream"}
    check("cuda", route, "gpu-streams", env=env)


@pytest.mark.parametrize("tool", ["SHMEM_CHECK", "SHMEM_PROFILE_SYNC"])
def test_host_and_device_streams_meet_under_a_tool(tool, tmp_path):
    env = {tool: "1", "TEST_STREAM": "mixed"} | (
        {"SHMEM_PROFILE": str(tmp_path)} if "PROFILE" in tool else {}
    )
    result = on_double("cuda", ONE, "gpu-teams", env=env).check()
    assert result.stdout == "passed\n" * 2, result
    assert [line for line in result.messages if ": note: " not in line and str(tmp_path) not in line] == []


PARTICLE_ROUTES = {
    "peer": (Layout(3), {}),
    "staged": (Layout(3), {"GPU_DOUBLE_LINKS": "none"}),
    "nodes-staged": (Layout(3, nodes=3), {}),
    "rdma": (Layout(3, nodes=3), RDMA),
}


@pytest.mark.parametrize(
    ("route", "mode", "driver"), matrix(PARTICLE_ROUTES, ["graphs", "steps"], DRIVERS, every=3)
)
def test_particle_mesh_on_one_queue(route, mode, driver):
    layout, env = PARTICLE_ROUTES[route]
    arguments = [kernels(driver, "particle_mesh")] + ["graph"] * (mode == "graphs")
    output = on_double(driver, layout, "particle_mesh", *arguments, env=env | ONE_QUEUE).check().stdout
    assert f"{mode} on {driver} streams: matches the serial run" in output.lower()


MISTAKES = {
    "member-left": "shmemx_barrier_all_on_stream: .*PE 1 has left the job",
    "member-left-graph": "shmemx_fcollectmem_on_stream: .*PE 1 has left the job",
    "direct-graph": "shmemx_sync_all_on_stream: .*directly, which cannot match a graph's replay",
    "bad-root": "shmemx_broadcastmem_on_stream: PE_root 2 is out of range",
    "overrun": "shmemx_alltoallmem_on_stream: .* are not inside a block of the device heap",
    "pageable-graph": "shmemx_putmem_on_stream: the stream is being captured, but .* needs the CPU",
}


@pytest.mark.parametrize("mistake", MISTAKES)
def test_mistake(mistake):
    layout = TWO_NODES if mistake == "member-left-graph" else ONE
    result = on_double("cuda", layout, "on_stream", mistake, env=ONE_QUEUE)
    assert result.status == 1 and len(result.messages) == 1, result
    assert re.search(MISTAKES[mistake], result.messages[0]), result


def test_the_times_of_a_step():
    output = on_double("hip", ONE, "step_times", 1, env=ONE_QUEUE).check().stdout
    rows = re.findall(r"^(.*?) +[\d.]+ +[\d.]+$", output, re.M)
    assert rows == ["halo, calls", "halo, plan", "halo, graph", "barrier", "sum of 8 bytes"], output
