"""The Python package's calls, from an install by pip. The programs here check their own results."""

import functools

import pytest

import doubles
import jobs
import needs
import pip_install
import suite
from layouts import Layout

FOLDER = jobs.TESTS / "python"
# NumPy's pool of threads would only crowd the PEs.
QUIET = {"OPENBLAS_NUM_THREADS": "1"}


@pytest.fixture(scope="module")
def python():
    return pip_install.installed() / "bin/python"


@pytest.mark.parametrize("program", ["one_sided.py", "together.py"])
@pytest.mark.parametrize("layout", [Layout(1), Layout(3), Layout(3, nodes=2)], ids=str)
def test_calls(run_on, python, layout, program):
    suite.check_passed(run_on(layout, python, FOLDER / program, env=QUIET), layout.pes)


@pytest.mark.parametrize("program", ["one_sided.py", "together.py"])
@pytest.mark.parametrize("tool", ["--check", pytest.param("--profile", marks=pytest.mark.thorough)])
def test_calls_under_a_tool(python, tool, program, tmp_path):
    result = jobs.oshrun(2, tool, python, FOLDER / program, env=QUIET, cwd=tmp_path)
    assert result.check().stdout.count("passed\n") == 2 and (tool != "--check" or not result.messages), result


@pytest.mark.parametrize("driver", doubles.DRIVERS)
def test_device_arrays(python, driver):
    suite.check_passed(jobs.oshrun(2, python, FOLDER / "on_device.py", env=QUIET | doubles.double(driver)), 2)


@pytest.mark.thorough
def test_pytorch(tmp_path):
    python = needs.variable("OXSHMEM_TEST_TORCH", "PyTorch") / "bin/python"
    install = ["install", *pip_install.ALONE, "--prefix", tmp_path, pip_install.built()]
    jobs.run([python, "-m", "pip", *install]).check()
    [packages] = tmp_path.glob("lib/python*/site-packages")
    suite.check_passed(jobs.oshrun(2, python, FOLDER / "with_torch.py", env={"PYTHONPATH": str(packages)}), 2)


def test_the_stubs_match_the_module(python, tmp_path):
    pip_install.require("mypy")
    jobs.run([python, "-m", "mypy.stubtest", "oxshmem"], cwd=tmp_path, timeout=600).check()


def test_the_profiler_shows_lines_and_regions(python, tmp_path):
    example = jobs.ROOT / "examples/numpy_fft.py"
    jobs.oshrun(2, python, example, env=QUIET | {"SHMEM_PROFILE": str(tmp_path)}).check()
    report = jobs.run([jobs.PREFIX / "bin/oshprof", tmp_path, "--format", "json"]).check().stdout
    lines = example.read_text().splitlines()
    for call in ("put_signal", "wait_until", "reduce"):
        [number] = [number for number, line in enumerate(lines, 1) if f"world.{call}(" in line]
        assert f'{example}:{number}"' in report, report
    assert '"transpose"' in report and "_native" not in report


BESIDE_MPI = {
    "MPI first": "from mpi4py import MPI; world = oxshmem.init(); comm = MPI.COMM_WORLD",
    "MPI second": "world = oxshmem.init(); from mpi4py import MPI; comm = MPI.COMM_WORLD",
    "halves": "from mpi4py import MPI; all = MPI.COMM_WORLD; comm = all.Split(all.rank % 2, -all.rank)\n"
    "world = oxshmem.init(comm)",
}


@functools.cache
def mpich_by_its_usual_name():
    """mpi4py's wheel asks for libmpi.so.12, which Debian calls libmpich.so.12."""
    needs.program("mpiexec.hydra")
    (folder := jobs.scratch() / "mpich").mkdir()
    path = jobs.run(["cc", "-print-file-name=libmpich.so.12"]).check().stdout.strip()
    (folder / "libmpi.so.12").symlink_to(path)
    return str(folder)


def run_with_mpi(python, program):
    pip_install.require("mpi4py")
    variables = QUIET | {"LD_LIBRARY_PATH": mpich_by_its_usual_name(), "MPI4PY_MPIABI": "mpich"}
    return jobs.run(
        ["mpiexec.hydra", "-n", 3, python, "-c", f"import oxshmem, sys\n{program}"], variables, 60
    )


@pytest.mark.parametrize("start", BESIDE_MPI)
def test_beside_mpi4py(python, start):
    program = f"""{BESIDE_MPI[start]}
assert (world.pe, world.size) == (comm.rank, comm.size) and oxshmem.init(comm) is world
array = world.zeros(1)
world.put(array, world.pe + 1, (world.pe + 1) % world.size)
world.quiet()
comm.Barrier()
comm.Allreduce(MPI.IN_PLACE, array)
assert array[0] == world.reduce(world.pe + 1)
sys.stdout.write("passed\\n")
"""
    suite.check_passed(run_with_mpi(python, program), 3)


@pytest.mark.parametrize(
    ("failure", "wait", "message"),
    [
        ("1 / 0", "comm.Barrier()", "ZeroDivisionError"),
        ("sys.exit(3)", "comm.Barrier()", "PE 1 exited with status 3"),
        ("raise SystemExit(3)", "world.barrier()", "PE 1 "),
    ],
)
def test_a_failure_does_not_wait_in_mpi_finalize(python, failure, wait, message):
    result = run_with_mpi(python, f"{BESIDE_MPI['MPI first']}\nif world.pe == 1: {failure}\n{wait}")
    assert result.status != 0 and message in result.stderr, result
