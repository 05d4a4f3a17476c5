"""Device memory and device streams, on strict doubles of the CUDA and HIP drivers: see double/."""

import ctypes
import ctypes.util
import itertools
import os
import re

import pytest

import jobs
import launchers
import needs
import suite
from doubles import DRIVERS, cuda_prefix, double, make
from gpu_routes import ONE, RDMA, ROUTES, STRICT, TWO_NODES, kernels, matrix, on_double
from jobs import ROOT
from layouts import Layout

KERNELS = ROOT / "crates/gpu/src/kernels"
PAIRINGS = {
    "device-device": {"TEST_LOCAL": "registered"},
    "device-host": {"TEST_LOCAL": "host"},
    "host-device": {"TEST_LOCAL": "registered", "TEST_SYMMETRIC": "host"},
}


# Only rma has private buffers. The others mix static and heap arguments, and so host and device, themselves.
CONFORMANCE = [f"rma/{it}" for it in PAIRINGS]
CONFORMANCE += [f"{it}/device-device" for it in ("signals", "atomics", "collectives", "reductions")]


@pytest.mark.parametrize(("case", "route", "driver"), matrix(CONFORMANCE, ROUTES, DRIVERS, every=7))
def test_conformance(case, route, driver):
    (name, pairing), (layout, env) = case.split("/"), ROUTES[route]
    suite.check_passed(on_double(driver, layout, name, env=env | PAIRINGS[pairing], preload=True), layout.pes)


STREAMS = PAIRINGS | {
    "pinned-own": {"TEST_LOCAL": "pinned", "TEST_STREAM": "own"},
    "null-stream": {"TEST_LOCAL": "registered", "TEST_STREAM": "null"},
    "host-stream": {"TEST_LOCAL": "registered", "TEST_STREAM": "host"},
}


@pytest.mark.parametrize(
    ("name", "setting", "route", "driver"), matrix(["streams", "plans"], STREAMS, ROUTES, DRIVERS, every=19)
)
def test_streams_and_plans(name, setting, route, driver):
    layout, env = ROUTES[route]
    suite.check_passed(on_double(driver, layout, f"gpu-{name}", env=env | STREAMS[setting]), layout.pes)


@pytest.mark.parametrize(("route", "driver"), matrix(ROUTES, DRIVERS, every=5))
def test_heap_kernels_and_graphs(route, driver):
    layout, env = ROUTES[route]
    env = env | PAIRINGS["device-device"] | {"SHMEM_DEVICE_STRICT": "0"}
    # The program leaves out what the library says that the links cannot do, so it is told the truth.
    links = {"peer": "all", "one-device": "all", "no-atomics": "no-atomics", "staged": "none"}.get(
        route, "some"
    )
    result = on_double(driver, layout, "device", kernels(driver, "user_kernels"), links, env=env)
    suite.check_passed(result, layout.pes)


@pytest.mark.parametrize(
    "env",
    [RDMA, RDMA | {"GPU_DOUBLE_NIC_BYTES": str(4 << 20)}],
    ids=["unregistered", "card-is-full"],
)
def test_between_nodes_with(env):
    suite.check_passed(on_double("cuda", TWO_NODES, "device", kernels("cuda", "user_kernels"), env=env), 2)


@pytest.mark.parametrize("tool", ["SHMEM_CHECK", "SHMEM_PROFILE_SYNC"])
def test_under_a_tool(tool, tmp_path):
    """Neither may touch device memory, raise a false alarm, or wait for a stream that is at a wait."""
    env = {tool: "1"} | ({"SHMEM_PROFILE": str(tmp_path)} if "PROFILE" in tool else {})
    result = on_double("cuda", ONE, "gpu-streams", env=env).check()
    assert result.stdout == "passed\n" * 2, result
    assert [line for line in result.messages if ": note: " not in line and str(tmp_path) not in line] == []


@pytest.mark.parametrize(
    ("driver", "layout", "env", "report"),
    [
        ("cuda", ONE, {}, "CUDA 1: 1: its device is linked to this one"),
        ("hip", ONE, {"GPU_DOUBLE_HIP_VERSION": "70100000"}, "HIP 1: 1: its device is linked to this one"),
        ("hip", ONE, {"CUDA_VISIBLE_DEVICES": "3"}, "HIP 0: 1: it uses the same device"),
        ("hip", ONE, {"GPU_DOUBLE_LINKS": "none"}, "HIP 1: 3: the two devices have no peer access"),
        ("cuda", ONE, {"SHMEM_DEVICE_ROUTE": "staged"}, "CUDA 1: 3: SHMEM_DEVICE_ROUTE=staged"),
        ("cuda", ONE, {"GPU_DOUBLE_FAIL": "cuMemImportFromShareableHandle"}, "CUDA 1: 3: the driver refused"),
        ("cuda", TWO_NODES, {}, "CUDA 1: 3: the network has no RDMA"),
        ("hip", TWO_NODES, RDMA, "HIP 1: 2: the network cards can use both devices' memory"),
    ],
)
def test_the_route_and_its_reason(driver, layout, env, report):
    result = on_double(driver, layout, "cases", "routes", env=env | {"SHMEM_DEBUG": "1"}).check()
    assert result.stdout.startswith(report), result
    reason = report.split(": ")[2]
    assert re.search(f"PE 1: device route to PE 0: .*, because {reason}", result.stderr), result


def test_the_program_chooses_its_device():
    result = on_double("cuda", ONE, "cases", "routes", 3).check()
    assert result.stdout == "CUDA 3: 1: it uses the same device\n"


def test_out_of_memory_is_null_everywhere():
    """Only PE 1 is short of memory: after the library's own, three blocks of 10 MiB fit."""
    script = 'GPU_DOUBLE_MEMORY=$((OSHRUN_PE == 1 ? 40000000 : 400000000)) exec "$0" exhaust'
    assert ONE.run("sh", "-c", script, make("bin/cases"), env=double("cuda")).check().stdout == "3\n3\n"


def calls_made(driver, tmp_path):
    report = tmp_path / "report"
    suite.check_passed(on_double(driver, ONE, "cases", "tidy", env={"GPU_DOUBLE_REPORT": str(report)}), 2)
    assert re.findall(r"left (\d+)", report.read_text()) == ["0", "0"]
    calls = set(re.findall(r"called (\w+)", report.read_text()))
    assert calls
    return calls


@pytest.mark.parametrize("driver", DRIVERS)
def test_every_driver_call_is_made_and_nothing_is_left(driver, tmp_path):
    source = "".join(path.read_text() for path in (KERNELS.parent / "driver").glob("*.rs"))
    bound = set(re.findall(r'"(cu[A-Z]\w+)"' if driver == "cuda" else r'"(hip\w+)"', source))
    # These come only with an error, once the program has chosen a device, between nodes, or on request.
    rare = {"cuGetErrorName", "cuCtxGetDevice", "hipGetErrorName", "hiprtcGetErrorString"}
    rare |= {"hipGetLastError", "cuFlushGPUDirectRDMAWrites", "cuStreamBatchMemOp_v2"}
    rare |= {"cuModuleGetGlobal_v2", "hipModuleGetGlobal"}
    assert len(bound) > 20
    assert bound - calls_made(driver, tmp_path) <= rare | {"hiprtcGetProgramLog", "hiprtcGetProgramLogSize"}


# Those that give something back or only ask, and those whose failure changes the route.
SURVIVABLE = re.compile(
    "Free|Release|Destroy(?!Program)|Unmap|Unload|Unregister|ShareableHandle|hipIpc|cuDriverGetVersion"
)


@pytest.mark.parametrize("driver", [pytest.param("hip", marks=pytest.mark.thorough), "cuda"])
def test_any_driver_call_may_fail(driver, tmp_path):
    # Pops that keep failing are reported by the push that then overflows.
    # A handle that stays open breaks a rule of HIP's that the library then cannot keep.
    for call in sorted(calls_made(driver, tmp_path) - {"cuCtxPopCurrent_v2", "hipIpcCloseMemHandle"}):
        result = on_double(driver, ONE, "cases", "tidy", env={"GPU_DOUBLE_FAIL": call})
        if not (SURVIVABLE.search(call) and result.status == 0):
            assert result.status == 1 and len(result.messages) == 1, result
            # What was not given back may make a later call fail.
            assert f"{'' if SURVIVABLE.search(call) else call} failed with" in result.messages[0], result


MISTAKES = {
    "too-early": ("the device heap is not set up", {}),
    "freed": ("shmem_putmem: 8 bytes at dest 0x.* are not inside a block of the device heap", {}),
    "freed-twice": ("is not a live block of the device heap", {}),
    "overrun": ("are not inside a block of the device heap", {}),
    "misaligned": ("is not aligned for an atomic", {}),
    "alignment": ("the alignment 4194304 is not a power of two up to", {}),
    "lock": ("shmem_set_lock: .* is in the device heap, which this call cannot use", {}),
    "accumulate": ("an accumulate cannot use device memory", {}),
    "not-symmetric": ("is not symmetric", {}),
    "change-device": ("this PE uses device 0 already", {}),
    "register-twice": ("overlap the buffer at", {}),
    "register-heap": ("is in a symmetric heap", {}),
    "unregister": ("is not the start of a registered buffer", {}),
    "unregister-after-all": ("is not the start of a registered buffer", {}),
    "other-device": ("is memory of device 1, but this PE uses device 0", {}),
    "pending": ("shmemx_stream_destroy: a stream still has work pending", {}),
    "kernel-fault": ("failed with ILLEGAL_ADDRESS", {}),
    "put": ("would be staged .* because the two devices have no", STRICT | {"GPU_DOUBLE_LINKS": "none"}),
    "routes": ("ROUTE=peer, but the route to", {"SHMEM_DEVICE_ROUTE": "peer", "GPU_DOUBLE_LINKS": "none"}),
    "put-unregistered": ("would be staged .*shmemx_buffer_register", RDMA | STRICT),
}


@pytest.mark.parametrize("mistake", MISTAKES)
def test_mistake(mistake):
    message, env = MISTAKES[mistake]
    arguments = [kernels("cuda", "user_kernels")] * (mistake == "kernel-fault")
    result = on_double(
        "cuda", TWO_NODES if "SHMEM_UCX_RMA" in env else ONE, "cases", mistake, *arguments, env=env
    )
    assert result.status == 1 and len(result.messages) == 1, result
    assert re.search(message, result.messages[0]), result


def check_refused(result, cause):
    __tracebackhide__ = True
    assert result.status == 1 and len(result.messages) == 1 and cause in result.messages[0], result


def test_without_a_driver():
    # Debian's hipcc brings HIP 5, which the library does not load.
    if ctypes.util.find_library("cuda") or ctypes.util.find_library("amdhip64") not in (
        None,
        "libamdhip64.so.5",
    ):
        needs.lack("a GPU driver is installed", "run the tests on a machine with none")
    cases = make("bin/cases")
    assert sorted(ONE.run(cases, "count").check().stdout.split()) == ["0", "0", "passed", "passed"]
    check_refused(ONE.run(cases, "routes"), "there is no usable GPU: libcuda.so.1 cannot be loaded")
    check_refused(ONE.run(cases, "no-stream"), "is not a stream, as no GPU driver is loaded")
    assert "There is no GPU" in ONE.run(make("bin/peer_bandwidth"), 64).check().stdout


def test_a_driver_without_devices():
    result = on_double("cuda", ONE, "cases", "routes", env={"CUDA_VISIBLE_DEVICES": ""})
    check_refused(result, "there is no usable GPU: cuInit failed with NO_DEVICE")


@pytest.mark.parametrize("layout", [Layout(4), Layout(4, nodes=2)], ids=str)
def test_particle_mesh_on_the_host(layout):
    result = layout.run(make("bin/particle_mesh"))
    assert "on host streams: matches the serial run" in result.check().stdout.lower()


@pytest.mark.parametrize("launcher", ["oshrun", pytest.param("srun", marks=pytest.mark.thorough)])
def test_the_benchmark_where_the_peer_is_hidden(request, launcher):
    """Each task sees one device, as under --gpus-per-task=1."""
    script = 'CUDA_VISIBLE_DEVICES=${OSHRUN_PE:-$SLURM_LOCALID} exec "$0" 64'
    words, env = ["sh", "-c", script, make("bin/peer_bandwidth")], double("cuda")
    if launcher == "srun":
        bed = request.getfixturevalue("bed")
        output = bed.run([*launchers.SLURM_PMIX.command(bed, 2), *words], env).check().stdout
    else:
        output = ONE.run(*words, env=env).check().stdout
    assert "Route: staged, because its device is hidden" in output and "Peer access off" in output
    rows = [len(row.split()) for row in re.findall(r"^ +(?:8|64)(?: +[\d.]+)+$", output, re.M)]
    assert rows == [9, 9, 7, 7] * 2


def test_the_benchmark_with_openmp_buffers():
    program = jobs.program(ROOT / "examples/gpu/peer_bandwidth.c", "-DFROM_OPENMP", "-fopenmp", "-ldl")
    assert "source from OpenMP\nRoute: peer access" in ONE.run(program, 8, env=double("hip")).check().stdout


def test_the_kernels_compile_for_nvidia(require):
    require("clang-14")
    jobs.run([KERNELS / "generate.sh", "--check"]).check()
    files = [KERNELS / "kernels.ptx", kernels("cuda", "user_kernels"), kernels("cuda", "particle_mesh")]
    for file, target in itertools.product(files, ["sm_60", "sm_90"]):
        jobs.run([cuda_prefix() / "bin/ptxas", "-Werror", "-arch", target, file, "-o", os.devnull]).check()


def test_the_kernels_compile_for_amd(require):
    clang = [require("clang"), "-x", "hip", "--cuda-device-only", "-nogpuinc", "-nogpulib", *jobs.WARNINGS]
    for file in [KERNELS / "kernels.cu", kernels("hip", "user_kernels"), kernels("hip", "particle_mesh")]:
        options = [
            "--offload-arch=gfx90a",
            "-O2",
            f"-I{ROOT}/include",
            f"-I{KERNELS}/oxshmem",
            "-S",
            "-o",
            "-",
        ]
        assert ".amdhsa_kernel" in jobs.run([*clang, *options, file]).check().stdout


@pytest.mark.thorough
def test_the_real_hiprtc_compiles_the_kernels():
    hiprtc = ctypes.CDLL(str(needs.variable("OXSHMEM_TEST_HIPRTC", "libhiprtc")))
    program, log = ctypes.c_void_p(), ctypes.create_string_buffer(1 << 20)

    def strings(*texts):
        return (ctypes.c_char_p * len(texts))(*texts)

    files = [KERNELS / "streams.cu", *KERNELS.glob("oxshmem/*.h")]
    texts, names = strings(*(it.read_bytes() for it in files)), strings(*(it.name.encode() for it in files))
    source = (KERNELS / "kernels.cu").read_bytes()
    assert (
        hiprtc.hiprtcCreateProgram(ctypes.byref(program), source, b"kernels.cu", len(files), texts, names)
        == 0
    )
    status = hiprtc.hiprtcCompileProgram(
        program, 3, strings(b"-O3", b"-ffp-contract=off", b"--offload-arch=gfx942")
    )
    hiprtc.hiprtcGetProgramLog(program, log)
    assert status == 0, log.value.decode()


@pytest.mark.thorough
def test_the_folder_of_gpu_check_without_a_driver():
    folder = make("check", "NVCC=").parent
    size = sum(path.stat().st_size for path in folder.rglob("*"))
    result = jobs.run(
        [folder / "run.sh"], {"LARGEST_BYTES": "8", "CUDA_VISIBLE_DEVICES": "", "TMPDIR": str(folder)}
    )
    assert size < 50 << 20 and result.status == 2, result
    assert "4 passed and 0 failed on the host. No GPU test has run." in result.stdout


@pytest.mark.thorough
def test_the_folder_of_gpu_check_on_a_double():
    folder = make("check", "NVCC=").parent
    env = double("cuda") | {
        "LARGEST_BYTES": "4096",
        "STEPS": "2",
        "CUDA_DEVICE_MAX_CONNECTIONS": "8",
        "SLOWDOWN": "8",
        "CUDA_VISIBLE_DEVICES": "0",
        "TMPDIR": str(folder),
    }
    assert " 0 failed, 0 had no time" in jobs.run([folder / "run.sh"], env, timeout=4800).check().stdout
