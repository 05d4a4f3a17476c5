"""Programs under NVSHMEM's names, built as its users build them, on the doubles of the drivers."""

import contextlib
import functools
import re
import shutil
import socket
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import generate
import jobs
import launchers
import needs
import nvshmem
import suite
from doubles import DRIVERS, double
from gpu_programs import NVCC, gpu_program, nvcc_prefix, runtime_double
from layouts import LOOPBACK_UCX, Layout

FOLDER = jobs.TESTS / "nvshmem"
HOME = jobs.PREFIX / "lib/compat/nvshmem"
INCLUDE = f"-I{HOME}/include"
# The programs have OpenSHMEM code too.
INCLUDES = (INCLUDE, f"-I{jobs.PREFIX}/include")
LOOPBACK = {"NVSHMEM_BOOTSTRAP_UID_SOCK_IFNAME": "=lo"}
thorough = functools.partial(pytest.param, marks=pytest.mark.thorough)


@functools.cache
def program(source, compiler="cc", *flags):
    output = Path(tempfile.mkdtemp(dir=jobs.scratch())) / Path(source).stem
    libraries = [f"-L{HOME}/lib", "-lnvshmem_host", "-lnvshmem_device", f"-Wl,-rpath,{HOME}/lib", "-ldl"]
    command = [compiler, *jobs.WARNINGS, *flags, *INCLUDES, FOLDER / source, "-o", output, *libraries]
    jobs.run(command, {"OMPI_CC": "cc"}).check()
    return output


def compile_text(compiler, text, *flags):
    language = "c++" if "++" in compiler else "c"
    return jobs.run([compiler, *flags, INCLUDE, "-fsyntax-only", "-x", language, "-"], input=text)


def test_the_headers_are_fresh():
    for name, text in nvshmem.headers(generate.NOTICE).items():
        assert (generate.INCLUDE / name).read_text() == text, "run api/generate.py"


@pytest.mark.parametrize(
    ("compiler", "standard"), [("gcc", "c99"), ("clang", "c11"), ("g++", "c++11"), ("clang++", "c++20")]
)
def test_no_warnings(compiler, standard):
    strict = [*jobs.WARNINGS, "-pedantic", "-Wundef", "-Wshadow", "-Wcast-qual", "-Wconversion"]
    text = """#include <nvshmemx.h>
        #include <nvshmem.h>
        #include <shmem.h>
        #if NVSHMEM_VENDOR_VERSION < 30000 || NVSHMEM_MAJOR_VERSION != 1
        #error
        #endif
        nvshmemx_init_attr_t attr = NVSHMEMX_INIT_ATTR_INITIALIZER;
        nvshmemx_uniqueid_t id = NVSHMEMX_UNIQUEID_INITIALIZER;\n"""
    compile_text(compiler, text, f"-std={standard}", f"-I{jobs.PREFIX}/include", *strict).check()


@pytest.mark.parametrize(
    "call",
    [
        "nvshmemx_mc_ptr(NVSHMEM_TEAM_WORLD, words)",
        "nvshmem_long_sum_reducescatter(NVSHMEM_TEAM_WORLD, words, words, 1)",
        "nvshmemx_long_put_block(words, words, 1, 0)",
        "nvshmem_half_put(words, words, 1, 0)",
    ],
)
def test_what_is_missing_fails_to_compile(call):
    text = f"#include <nvshmemx.h>\nvoid f(long *words) {{\n nvshmem_long_p(words, 1, 0);\n {call};\n}}\n"
    result = compile_text("g++", text)
    assert re.findall(r"<stdin>:(\d+):\d+: error", result.stderr) == ["4"], result


def test_no_name_of_nvshmems_is_a_symbol():
    """So NVIDIA's library can be in the same process."""
    for path in (HOME / "lib/libnvshmem_host.so", program("start.c")):
        assert not re.search(r" [A-Z] nvshmem", jobs.run(["nm", path]).check().stdout)


@pytest.mark.parametrize(
    ("driver", "layout", "compiler", "links", "peers"),
    [
        ("cuda", Layout(3), "cc", "all", 3),
        ("hip", Layout(2), "c++", "none", 1),
        thorough("cuda", Layout(4, nodes=2), "c++", "all", 2),
        thorough("hip", Layout(4, nodes=2), "cc", "all", 2),
    ],
    ids=str,
)
def test_host_and_stream_calls(driver, layout, compiler, links, peers):
    env = double(driver) | ({"GPU_DOUBLE_LINKS": links} if links != "all" else {})
    suite.check_passed(layout.run(program("host.c", compiler), peers, env=env), layout.pes)


def check_kernels(layout, executable, env):
    """PE 0 also asks for a grid that is too large."""
    result = layout.run(executable, env=env).check()
    assert result.stdout == "passed\n" * layout.pes, result
    assert [line.split(": ")[1:3] for line in result.messages] == [["PE 0", "nvshmemx_collective_launch"]]


@pytest.mark.parametrize(
    ("driver", "layout", "links"),
    [
        ("cuda", Layout(3), {}),
        ("cuda", Layout(3, nodes=2), {}),
        thorough("hip", Layout(3), {}),
        thorough("hip", Layout(2), {"GPU_DOUBLE_LINKS": "none"}),
    ],
    ids=str,
)
def test_kernels(driver, layout, links):
    executable, env = gpu_program(driver, "nvshmem/kernels.cu", INCLUDE)
    check_kernels(layout, executable, env | links)


@pytest.mark.thorough
def test_kernels_after_a_device_link(tmp_path):
    """As NVSHMEM's own library demands, and so as every build for it does."""
    nvcc = [nvcc_prefix() / "bin/nvcc", "-arch=sm_90", "-cudart", "shared", "-rdc=true", *INCLUDES]
    (other := tmp_path / "other.cu").write_text(
        "#include <nvshmem.h>\n__global__ void other(int *pe) { *pe = nvshmem_my_pe(); }\n"
    )
    libraries = [f"-L{HOME}/lib", "-lnvshmem_host", "-lnvshmem_device", "-Xlinker", f"-rpath={HOME}/lib"]
    command = [*nvcc, FOLDER / "kernels.cu", other, "-o", tmp_path / "a", *libraries]
    assert "warning" not in jobs.run(command, timeout=600).check().stderr
    check_kernels(Layout(2), tmp_path / "a", runtime_double())


def test_hipcc_builds_the_program(tmp_path):
    hipcc = [needs.program("hipcc"), "--offload-arch=gfx90a", "-Wall", "-Wextra", *INCLUDES]
    command = [*hipcc, FOLDER / "kernels.cu", "-o", tmp_path / "a", f"-L{HOME}/lib", "-lnvshmem"]
    assert "warning" not in jobs.run(command, timeout=600).check().stderr


def test_a_kernel_cannot_make_the_hosts_calls(tmp_path):
    text = "#include <nvshmem.h>\n__global__ void f() {\n nvshmem_quiet();\n nvshmem_global_exit(1);\n}\n"
    (source := tmp_path / "f.cu").write_text(text)
    result = jobs.run([nvcc_prefix() / "bin/nvcc", *NVCC, INCLUDE, "-ptx", source], cwd=tmp_path)
    assert set(re.findall(r"f\.cu\((\d+)\): error", result.stderr)) == {"4"}, result


def test_a_teams_handle_stays_an_int():
    suite.check_passed(jobs.oshrun(1, program("host.c"), env=double("cuda")), 1)


@pytest.mark.parametrize("driver", DRIVERS)
@pytest.mark.parametrize("when", ["early", "late"])
@pytest.mark.parametrize("way", ["plain", "shmem"])
def test_start(way, when, driver):
    """With four PEs one takes device 0, which HIP cannot tell from no choice."""
    pes = 4 if driver == "hip" else 2
    suite.check_passed(jobs.oshrun(pes, program("start.c"), way, when, env=double(driver)), pes)


def test_start_under_the_checker():
    result = jobs.oshrun(2, program("start.c"), "shmem", "late", env=double("cuda") | {"SHMEM_CHECK": "1"})
    assert result.check().stdout == "passed\n" * 2, result


@pytest.mark.parametrize(
    ("launcher", "mpi", "when"),
    [
        (launchers.HYDRA, "mpich", "early"),
        (launchers.OPEN_MPI_4, "ompi4", "late"),
        thorough(launchers.OPEN_MPI_5, "ompi5", "early"),
    ],
    ids=str,
)
def test_start_from_a_communicator(launcher, mpi, when):
    executable = program("start.c", launchers.tool(launchers.MPI_COMPILERS[mpi]), "-DWITH_MPI")
    flags = [] if mpi == "mpich" else ["--allow-run-as-root", "--oversubscribe", "--bind-to", "none"]
    env = double("cuda") | {"UCX_TLS": "sm,self", "OMPI_MCA_pml": "ob1", "OMPI_MCA_btl": "^tcp,openib,ofi"}
    result = jobs.run([launchers.tool(launcher.program), *flags, "-n", 3, executable, "mpi", when], env)
    # MPICH turns the buffer off, so the ranks may mix their lines.
    assert result.check().stdout.replace("\n", "") == "passed" * 3 and not result.messages, result


def from_id(folder, *processes, env=None):
    """Runs a process for each (rank, count), with no launcher. The first makes the id."""
    env = double("cuda") | LOOPBACK | (env or {})
    start = program("start.c")
    commands = [[start, "id", "late", rank, count, folder / "id"] for rank, count in processes]
    commands[0].append("maker")
    with ThreadPoolExecutor(len(commands)) as pool:
        return list(pool.map(lambda command: jobs.run(command, env), commands))


@pytest.mark.parametrize("env", [{}, LOOPBACK_UCX | {"OSHRUN_VIRTUAL_NODES": "2"}], ids=["node", "nodes"])
def test_start_from_a_unique_id(tmp_path, env):
    for result in from_id(tmp_path, (1, 3), (0, 3), (2, 3), env=env):
        suite.check_passed(result, 1)


def test_start_from_an_id_that_was_made_before_a_fork():
    env = double("cuda") | LOOPBACK | {"SHMEM_LAUNCHER_TIMEOUT": "20"}
    suite.check_passed(jobs.run([program("start.c"), "forked", "late", 0, 3], env), 3)


@pytest.mark.parametrize(
    ("processes", "message"),
    [
        ([(0, 2), (0, 2)], "two processes claim to be PE 0"),
        ([(0, 2), (1, 3)], "PE 1 says that the job has 3 PEs, and this one says 2"),
    ],
)
def test_ranks_that_do_not_fit(tmp_path, processes, message):
    maker, other = from_id(tmp_path, *processes)
    assert maker.status == 1 and message in maker.stderr, maker
    assert other.status == 1 and "has turned this PE away" in other.stderr, other


def test_a_pe_that_never_comes_and_an_id_that_is_spent(tmp_path):
    (maker,) = from_id(tmp_path, (0, 2), env={"SHMEM_LAUNCHER_TIMEOUT": "1"})
    assert maker.status == 1 and "only 1 of 2 PEs have come" in maker.stderr, maker
    assert "PE 1 has not" in maker.stderr, maker

    # The id is pointed at a port of the test's own, so that no other program can have taken it.
    made = (tmp_path / "id").read_bytes()
    assert made[20:24] == socket.inet_aton("127.0.0.1")
    with contextlib.closing(socket.socket()) as stand_in:
        stand_in.bind(("127.0.0.1", 0))
        (tmp_path / "id").write_bytes(made[:24] + stand_in.getsockname()[1].to_bytes(2) + made[26:])
        command = [program("start.c"), "id", "late", 1, 2, tmp_path / "id"]
        result = jobs.run(command)
        assert result.status == 1 and "cannot reach the unique id's maker" in result.stderr, result
        stand_in.listen()
        result = jobs.run(command, {"SHMEM_LAUNCHER_TIMEOUT": "1"})
        assert result.status == 1 and "has not gathered all 2 PEs in 1 s" in result.stderr, result


def test_no_such_interface(tmp_path):
    (maker,) = from_id(tmp_path, (0, 2), env={"NVSHMEM_BOOTSTRAP_UID_SOCK_IFNAME": "=nothing"})
    assert maker.status == 1 and re.search(r"nvshmemx_get_uniqueid: no network .*\blo\b", maker.stderr), maker


WRONG = {
    "two-flags": "nvshmemx_init_attr: the flags 0xa are not known",
    "no-shmem": "call its shmem_init first",
    "no-comm": "attr->mpi_comm is NULL",
    "no-mpi": "no shared MPI library",
    "no-id": "attr has no unique id",
    "blank-id": "the unique id is not one from nvshmemx_get_uniqueid",
    "early-shared": "NVSHMEM_TEAM_SHARED does not exist until the PEs have devices",
    "destroy-shared": "cannot be destroyed",
}


@pytest.mark.parametrize("case", WRONG)
def test_a_wrong_start(case):
    result = jobs.run([program("start.c"), case], double("cuda"))
    assert result.status == 1 and len(result.messages) == 1 and WRONG[case] in result.messages[0], result


@pytest.mark.parametrize(("driver", "fits"), [("cuda", "1 1"), ("hip", "1 0")])
def test_the_heaps_size(driver, fits):
    """Only HIP's heap cannot grow."""
    env = double(driver) | {"NVSHMEM_SYMMETRIC_SIZE": "8M"}
    assert jobs.run([program("start.c"), "size"], env).check().stdout == f"{fits}\n"


PROJECT = """cmake_minimum_required(VERSION 3.16)
project(user C)
find_package(NVSHMEM 99 QUIET HINTS "${HOME}/lib/cmake/nvshmem")
if(NVSHMEM_FOUND)
  message(FATAL_ERROR "a version from the future was found")
endif()
find_package(NVSHMEM 3.0 REQUIRED HINTS "${HOME}/lib/cmake/nvshmem")
include_directories("${HOME}/../../../include")
add_executable(by_package "${PROGRAM}")
target_link_libraries(by_package nvshmem::nvshmem_host nvshmem::nvshmem_device dl)
find_library(LIBRARY nvshmem PATHS "${HOME}/lib" REQUIRED)
add_executable(by_search "${PROGRAM}")
target_include_directories(by_search PRIVATE "${HOME}/include")
target_link_libraries(by_search "${LIBRARY}" dl)
"""


def test_cmake_finds_an_install_that_has_moved(tmp_path):
    for part in ("lib", "include"):
        shutil.copytree(jobs.PREFIX / part, tmp_path / "moved" / part, symlinks=True)
    (tmp_path / "CMakeLists.txt").write_text(PROJECT)
    settings = [f"-DHOME={tmp_path}/moved/lib/compat/nvshmem", f"-DPROGRAM={FOLDER}/start.c"]
    jobs.run(["cmake", "-S", tmp_path, "-B", tmp_path / "build", *settings]).check()
    jobs.run(["cmake", "--build", tmp_path / "build"]).check()
    for name in ("by_package", "by_search"):
        executable = tmp_path / "build" / name
        assert f"{tmp_path}/moved/" in jobs.run(["ldd", executable]).check().stdout
        suite.check_passed(jobs.oshrun(2, executable, "shmem", "late", env=double("cuda")), 2)
