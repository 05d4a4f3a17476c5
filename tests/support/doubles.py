"""Builds the doubles of the GPU drivers, and the programs that run on them."""

import os
import sys
from pathlib import Path

import jobs
import needs

FOLDER = jobs.TESTS / "gpu"
DRIVERS = {"cuda": "cuda/libcuda.so.1", "hip": "hip/libamdhip64.so.6"}


def cuda_prefix() -> Path:
    return needs.variable("OXSHMEM_TEST_CUDA", "CUDA headers")


def make(target: str, *settings: str) -> Path:
    """Builds a target of gpu/Makefile, and returns its path."""
    if target in ("check", DRIVERS["hip"]) or target.endswith(".ptx"):
        needs.program("clang")
    if target in DRIVERS.values():
        needs.compiler("g++")
    if target == "nic.so":
        needs.header("ucp/api/ucp.h", "libucx-dev")
    # A folder that outlives the run saves building the doubles each time.
    out = Path(os.environ.get("OXSHMEM_TEST_GPU_BUILD") or jobs.scratch() / "gpu")
    out.mkdir(parents=True, exist_ok=True)
    goal = "check" if target == "check" else str(out / target)
    command: list[jobs.Word] = [
        "make",
        "-s",
        "-C",
        FOLDER,
        f"PREFIX={jobs.PREFIX}",
        f"OUT={out}",
        *settings,
        goal,
    ]
    jobs.run(command, {"MAKEFLAGS": "", "PYTHON": sys.executable}, timeout=600).check()
    return out / target


def double(driver: str) -> dict[str, str]:
    """The variables that make the loader find a double."""
    if driver == "cuda":
        headers = f"CUDA_INCLUDE={next(cuda_prefix().glob('**/include/cuda.h')).parent}"
    else:
        headers = f"HIP_INCLUDE={needs.variable('OXSHMEM_TEST_HIP_INCLUDE', 'HIP headers')}"
    return {"LD_LIBRARY_PATH": str(make(DRIVERS[driver], headers).parent), "SHMEM_DEVICE_DRIVER": driver}
