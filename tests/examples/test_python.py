"""The NumPy examples: on our package from an install outside the checkout, and on shmem4py."""

import importlib.util
import shutil
import sys
from pathlib import Path

import pytest

import jobs
import needs
import pip_install
import suite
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
def test_the_shmem4py_example(run_on, layout):
    variables = {"LD_LIBRARY_PATH": str(jobs.PREFIX / "lib")}
    result = run_on(layout, sys.executable, jobs.ROOT / "examples/shmem4py_fft.py", env=variables)
    assert result.check().stdout.endswith(f"FFT on {layout.pes} PEs: correct\n")


def test_the_numpy_example(tmp_path):
    shutil.copy(jobs.ROOT / "examples/numpy_fft.py", tmp_path)
    variables = {"PATH": f"{pip_install.installed()}/bin:/usr/bin:/bin"}
    result = jobs.run(["sh", "-c", "oshrun -np 4 python numpy_fft.py"], variables, cwd=tmp_path)
    assert (result.check().stdout, result.stderr) == ("256 x 256 FFT on 4 PEs: correct\n", "")


@pytest.mark.usefixtures("binding")
@pytest.mark.parametrize("first", ["import oxshmem; oxshmem.init()", "from shmem4py import shmem"])
def test_shmem4py_and_our_package_share_one_runtime(first):
    program = f"""{first}
import numpy, oxshmem, sys
from shmem4py import shmem
world = oxshmem.init()
ours, theirs, other = world.zeros(1), shmem.zeros(1), 1 - world.pe
shmem.put(ours, numpy.full(1, 3.0 + world.pe), other)
world.put(theirs, 5 + world.pe, other)
world.barrier()
assert (ours[0], theirs[0], shmem.my_pe()) == (3 + other, 5 + other, world.pe)
assert len({{line.split()[-1] for line in open("/proc/self/maps") if "libshmem" in line}}) == 1
sys.stdout.write("passed\\n")
"""
    variables = {"LD_LIBRARY_PATH": str(jobs.PREFIX / "lib")}
    suite.check_passed(
        jobs.oshrun(2, pip_install.installed() / "bin/python", "-c", program, env=variables), 2
    )
