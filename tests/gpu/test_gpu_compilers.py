"""The vendors' own compilers build the headers and every GPU example."""

import os
import re

import pytest

import jobs
import needs
from doubles import cuda_prefix, double
from jobs import PREFIX, ROOT
from layouts import Layout

EXAMPLES = sorted(path for path in (ROOT / "examples/gpu").iterdir() if path.suffix in (".c", ".cu", ".cpp"))
HEADERS = sorted(path.name for path in (ROOT / "include").glob("shmem*.h") if "mpi" not in path.name)
STREAM_TYPES = {"nvcc": "cudaStream_t", "hipcc": "hipStream_t"}

LAUNCH = """
#ifdef __HIP__
#include <hip/hip_runtime.h>
#endif
#include <shmemx.h>
#include <shmemx_kernel.h>
__global__ void send(shmemx_view_t view, shmemx_word_t *word, int op) {
    shmemx_kernel_signal_op(view, word, 1, op, 0);
}
void launch(shmemx_view_t view, shmemx_word_t *word) {
    shmemx_stream_t stream;
    shmemx_stream_create(SHMEMX_STREAM_DEVICE, &stream);
    send<<<1, 1, 0, stream>>>(view, word, SHMEM_SIGNAL_ADD);
    shmemx_quiet_on_stream(stream);
}
"""
AS_RELEASED = """
void step(shmemx_stream_t stream) {
    void *other;
    shmemx_stream_create(SHMEMX_STREAM_DEVICE, &other);
    stream = other;
    shmemx_quiet_on_stream(stream);
}
"""


def build(compiler, source, output, *flags):
    __tracebackhide__ = True
    if compiler == "nvcc":
        words = [needs.variable("OXSHMEM_TEST_NVCC", "nvcc") / "bin/nvcc", "-Werror", "all-warnings"]
    else:
        words = [needs.program("hipcc"), "--offload-arch=gfx90a", "-Wall", "-Werror"]
        # hipcc passes on flags that a mere compilation leaves unused.
        words += ["-Wno-unused-command-line-argument"]
    jobs.run([*words, "-I", PREFIX / "include", *flags, "-c", source, "-o", output], timeout=600).check()


# Other tests build the stencil, which takes longest, and hipcc the device API.
@pytest.mark.parametrize(
    "example",
    [pytest.param(it, id=it.name, marks=[pytest.mark.thorough] * (it.stem == "stencil")) for it in EXAMPLES],
)
@pytest.mark.parametrize("compiler", STREAM_TYPES)
def test_an_example_builds(compiler, example, tmp_path):
    # A file that holds only kernels is built as its first comment says.
    is_module = compiler == "hipcc" and "hipcc --genco" in example.read_text() and example.suffix == ".cu"
    build(compiler, example, tmp_path / "example.o", *["--genco"] * is_module)


@pytest.mark.parametrize("compiler", STREAM_TYPES)
def test_a_kernel_launches_on_a_typed_stream(compiler, tmp_path):
    (source := tmp_path / "launch.cu").write_text(LAUNCH)
    build(compiler, source, tmp_path / "launch.o", f"-DSHMEMX_STREAM_TYPE={STREAM_TYPES[compiler]}")


@pytest.mark.parametrize("compiler", STREAM_TYPES)
def test_the_headers_keep_a_stream_a_plain_pointer(compiler, tmp_path):
    """So a function in a GPU source links with its callers in plain C++, and in old binaries."""
    (source := tmp_path / "step.cu").write_text("".join(f"#include <{it}>\n" for it in HEADERS) + AS_RELEASED)
    build(compiler, source, tmp_path / "step.o")
    assert re.search(r" T _Z4stepPv$", jobs.run(["nm", tmp_path / "step.o"]).check().stdout, re.M)


def test_an_old_architecture_is_named_as_the_cause(require, tmp_path):
    """nvcc 12 compiles for sm_52 unless it is told otherwise."""
    clang = [require("clang"), "-x", "cuda", "--cuda-device-only", "--cuda-gpu-arch=sm_52", "-nocudainc"]
    ptx, source = tmp_path / "old.ptx", jobs.TESTS / "gpu/user_kernels.cu"
    clang += [
        "-nocudalib",
        "--cuda-path=/nonexistent",
        "-O2",
        "-I",
        PREFIX / "include",
        "-S",
        source,
        "-o",
        ptx,
    ]
    jobs.run(clang).check()
    result = jobs.run([cuda_prefix() / "bin/ptxas", "-arch", "sm_52", ptx, "-o", os.devnull])
    assert result.status != 0 and "oxshmem_needs_arch_sm_60_or_later" in result.stderr, result


@pytest.mark.thorough
def test_the_benchmark_with_sycl_buffers(tmp_path):
    """SYCL runs on the CPU here, so the buffer is its host memory, and the double has the heap."""
    prefix, program = needs.variable("OXSHMEM_TEST_SYCL", "SYCL compiler"), tmp_path / "peer_bandwidth"
    flags = ["-fsycl", "-DFROM_SYCL", "-Wall", "-Werror", "-I", PREFIX / "include", "-I", prefix / "include"]
    flags += [f"-{how}{folder}/lib" for how in ("L", "Wl,-rpath,") for folder in (PREFIX, prefix)]
    source = ["-x", "c++", ROOT / "examples/gpu/peer_bandwidth.c"]
    jobs.run([prefix / "bin/icpx", *flags, *source, "-lshmem", "-ldl", "-o", program], timeout=900).check()
    env = double("cuda") | {"OCL_ICD_VENDORS": str(prefix / "etc/OpenCL/vendors")}
    output = Layout(2).run(program, 64, env=env, timeout=240).check().stdout
    assert "source from SYCL\nRoute: peer access" in output and "Route: staged" in output
