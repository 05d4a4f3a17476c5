"""pkg-config, CMake and plain linker flags find an install that has been moved."""

import shlex

import pytest

import generate
import jobs
import suite
from layouts import Layout

PROGRAM = jobs.TESTS / "compatibility/standard.c"
PROJECT = """cmake_minimum_required(VERSION 3.16)
project(user C)
find_package(OxSHMEM 99 QUIET)
if(OxSHMEM_FOUND)
  message(FATAL_ERROR "a version from the future was found")
endif()
foreach(name OxSHMEM OpenSHMEM shmem SHMEM)
  find_package(${name} 0.1 REQUIRED CONFIG)
endforeach()
if(NOT EXISTS "${OxSHMEM_FORTRAN_SOURCE}")
  message(FATAL_ERROR "no Fortran module")
endif()
add_library(code OBJECT "${PROGRAM}")
target_link_libraries(code OxSHMEM::shmem)
enable_testing()
foreach(library shmem shmem_static)
  add_executable(${library} $<TARGET_OBJECTS:code>)
  target_link_libraries(${library} OxSHMEM::${library})
  add_test(NAME ${library} COMMAND OxSHMEM::oshrun -np 2 $<TARGET_FILE:${library}>)
endforeach()
"""


@pytest.fixture(scope="module")
def prefix(tmp_path_factory):
    moved = tmp_path_factory.mktemp("moved") / "prefix"
    jobs.run(["cp", "-RP", jobs.PREFIX, moved]).check()
    return moved


def libraries(program):
    return jobs.run(["ldd", program]).check().stdout


def build_and_run(folder, *flags):
    jobs.run(["cc", PROGRAM, "-o", folder / "program", *flags]).check()
    suite.check_passed(jobs.oshrun(2, folder / "program"), 2)
    return folder / "program"


@pytest.fixture
def pkg_config(require, prefix):
    def ask(*words):
        result = jobs.run([require("pkg-config"), *words], {"PKG_CONFIG_PATH": str(prefix / "lib/pkgconfig")})
        return shlex.split(result.check().stdout)

    return ask


def test_pkg_config(pkg_config, prefix, tmp_path):
    flags = pkg_config("--cflags", "--libs", "shmem")
    assert str(prefix) in libraries(build_and_run(tmp_path, *flags))
    assert pkg_config("--modversion", "shmem") == [generate.VERSION]
    for name in ("oshmem", "openshmem"):
        assert pkg_config("--cflags", "--libs", name) == flags


def test_pkg_config_links_statically(pkg_config, tmp_path):
    program = build_and_run(tmp_path, "-static", *pkg_config("--static", "--cflags", "--libs", "shmem"))
    assert "NEEDED" not in jobs.run(["readelf", "-d", program]).check().stdout


@pytest.mark.parametrize("flag", ["-static", "-static-pie"])
def test_a_static_program_is_told_that_it_cannot_load_ucx(run_on, flag):
    result = run_on(Layout(2, nodes=2), jobs.program(PROGRAM, flag))
    assert result.status == 1 and "needs UCX, which a program linked with -static" in result.stderr, result


def test_a_static_program_is_told_that_it_cannot_load_pmix(require):
    launcher = [require("mpirun.openmpi"), "--allow-run-as-root", "--oversubscribe", "-n", 2]
    result = jobs.run([*launcher, jobs.program(PROGRAM, "-static")], timeout=120)
    assert result.status == 1 and "needs PMIx, which a program linked with -static" in result.stderr, result


def test_the_archive_in_a_dynamic_program_runs_between_nodes(run_on):
    program = jobs.program(PROGRAM, jobs.PREFIX / "lib/libshmem.a", "-Wl,--as-needed")
    assert "libshmem" not in libraries(program)
    suite.check_passed(run_on(Layout(2, nodes=2), program), 2)


def test_cmake(require, prefix, tmp_path):
    (tmp_path / "CMakeLists.txt").write_text(PROJECT)
    build = tmp_path / "build"
    settings = [f"-DCMAKE_PREFIX_PATH={prefix}", f"-DPROGRAM={PROGRAM}"]
    jobs.run([require("cmake"), "-S", tmp_path, "-B", build, *settings], timeout=300).check()
    jobs.run(["cmake", "--build", build], timeout=300).check()
    assert "0 tests failed out of 2" in jobs.run(["ctest"], cwd=build).check().stdout
    assert str(prefix) in libraries(build / "shmem")
    assert "libshmem" not in libraries(build / "shmem_static")


@pytest.mark.parametrize("name", ["shmem", "oshmem", "openshmem"])
def test_a_search_of_the_prefix_finds_each_name(prefix, name, tmp_path):
    flags = [f"-I{prefix}/include", f"-L{prefix}/lib", f"-Wl,-rpath,{prefix}/lib", f"-l{name}"]
    assert f"{prefix}/lib/libshmem.so.1" in libraries(build_and_run(tmp_path, *flags))
    assert (prefix / f"lib/lib{name}.a").samefile(prefix / "lib/libshmem.a")


def test_the_static_library_defines_only_the_shared_ones_names():
    """Others could clash with a program's own Rust code, or replace the C library's routines."""

    def defined(table, library):
        words = ["nm", table, "--defined-only", "--format=just-symbols", jobs.PREFIX / "lib" / library]
        return set(jobs.run(words).check().stdout.split())

    assert sorted(defined("-g", "libshmem.a") ^ defined("-D", "libshmem.so")) == []
