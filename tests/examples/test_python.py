"""shmem4py has been built with every optional feature, and the NumPy example runs on it."""

import importlib.util
import sys
from pathlib import Path

import pytest

import jobs
import needs
from layouts import Layout

HOW = f"run `PATH={jobs.PREFIX}/bin:$PATH {sys.executable} -m pip install --no-cache-dir shmem4py`"


@pytest.fixture(scope="module")
def binding():
    """shmem4py's compiled part."""
    package = importlib.util.find_spec("shmem4py") or needs.lack("no shmem4py", HOW)
    [path] = Path(package.origin).parent.glob("api*.so")
    if "libshmem.so.1" not in jobs.run(["readelf", "-d", path]).check().stdout:
        needs.lack("shmem4py was built for another library", f"uninstall it, and {HOW}")
    return path


def test_shmem4py_uses_our_routines_and_not_its_fallbacks(binding):
    called = set(jobs.run(["nm", "-Du", binding]).check().stdout.split())
    optional = {"alltoallsmem", "long_sum_reduce", "team_split_strided", "putmem_signal", "pcontrol"}
    assert {f"shmem_{name}" for name in optional} <= called


@pytest.mark.usefixtures("binding")
@pytest.mark.parametrize("layout", [Layout(3), Layout(2, nodes=2)], ids=str)
def test_the_numpy_example(run_on, layout):
    variables = {"LD_LIBRARY_PATH": str(jobs.PREFIX / "lib")}
    result = run_on(layout, sys.executable, jobs.ROOT / "examples/numpy_fft.py", env=variables)
    assert result.check().stdout.endswith(f"FFT on {layout.pes} PEs: correct\n")
