"""oshfort and CMake give a program the module with no step before them."""

import os
import shlex
import shutil
import signal
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

import jobs
from fortran_modules import oshfort

EXAMPLE = jobs.ROOT / "examples/advection.f90"
SMALL_MODULE = (
    "module shmem\ncontains\nsubroutine greet()\nprint '(a)', 'hello'\nend subroutine\nend module\n"
)
PROJECT = """cmake_minimum_required(VERSION 3.16)
project(user Fortran)
find_package(OxSHMEM REQUIRED)
find_package(OpenSHMEM REQUIRED)
add_executable(advection "${PROGRAM}")
target_link_libraries(advection OxSHMEM::fortran)
"""


@pytest.fixture(autouse=True)
def gfortran(require):
    require("gfortran")


def check_example(program, oshrun=jobs.OSHRUN):
    result = jobs.run([oshrun, "-np", 3, program]).check()
    assert result.stdout == "The wave is back where it began, on 3 PEs.\n"


def test_the_example_runs_from_a_moved_install(tmp_path):
    prefix = tmp_path / "an install"
    jobs.run(["cp", "-RP", jobs.PREFIX, prefix]).check()
    shutil.copy(EXAMPLE, tmp_path)
    before = sorted(prefix.rglob("*"))
    for flags in ([], ["-O2", "-fdefault-integer-8", "-fdefault-real-8"]):
        words = [prefix / "bin/oshfort", *flags, EXAMPLE.name]
        result = jobs.run(words, {"XDG_CACHE_HOME": str(tmp_path / "cache")}, cwd=tmp_path, timeout=300)
        assert result.check().stderr == ""
        check_example(tmp_path / "a.out", prefix / "bin/oshrun")
    assert sorted(prefix.rglob("*")) == before


def test_cmake_has_a_target_for_the_module(require, tmp_path):
    (tmp_path / "CMakeLists.txt").write_text(PROJECT)
    settings = [
        f"-DCMAKE_PREFIX_PATH={jobs.PREFIX}",
        f"-DPROGRAM={EXAMPLE}",
        "-DCMAKE_Fortran_COMPILER=gfortran",
    ]
    jobs.run([require("cmake"), "-B", "build", *settings], cwd=tmp_path, timeout=300).check()
    jobs.run(["cmake", "--build", "build"], cwd=tmp_path, timeout=300).check()
    check_example(tmp_path / "build/advection")


def test_an_object_made_with_the_module_of_release_0_1(tmp_path):
    """That module had a procedure of its own for each routine with arrays."""
    (tmp_path / "former.f90").write_text(
        "module shmem\ncontains\nsubroutine i_shmem_int_get(dest, source, nelems, pe)\n"
        "integer, target :: dest(..), source(..)\ninteger, value :: nelems, pe\n"
        "print '(a)', 'its own'\nend subroutine\nend module\n"
    )
    (tmp_path / "user.f90").write_text(
        "use shmem\ninterface\nsubroutine shmem_init() bind(c)\nend subroutine\nend interface\n"
        "integer, save :: a(2, 3) = reshape([1, 2, 3, 4, 5, 6], [2, 3]), b(3) = 0\ncall shmem_init()\n"
        "call i_shmem_int_get(b, a(:, 2:), 3, 0)\nprint '(3i0)', b\nend\n"
    )
    jobs.run(["gfortran", "-c", "former.f90", "user.f90"], cwd=tmp_path).check()
    for words, expected in [([], "345\n"), (["former.o", jobs.PREFIX / "lib/libshmem.a"], "its own\n000\n")]:
        oshfort("user.o", *words, cwd=tmp_path).check()
        assert jobs.oshrun(1, tmp_path / "a.out").stdout == expected


class Install:
    """An install whose module takes no time to compile, a compiler that notes its runs, and a user."""

    def __init__(self, folder):
        self.folder, self.home, self.module = folder, folder / "home", folder / "prefix/include/shmem.f90"
        self.program = folder / "prefix/bin/oshfort"
        for each in (self.module.parent, self.program.parent, folder / "tmp"):
            each.mkdir(parents=True)
        shutil.copy(jobs.OSHCC, self.program)
        (folder / "prefix/lib").symlink_to(jobs.PREFIX / "lib")
        self.module.with_suffix(".h").touch()
        self.module.write_text(SMALL_MODULE)
        (folder / "user.f90").write_text("USE SHMEM\ncall greet()\nend\n")
        (folder / "log").touch()
        self.set_compiler("")
        self.variables = {"HOME": str(self.home), "XDG_CACHE_HOME": "", "TMPDIR": str(folder / "tmp")}
        self.variables["OSHMEM_FC"] = "./fc"

    def set_compiler(self, on_module, version="1"):
        (self.folder / "fc").write_text(
            f'#!/bin/sh\ncase "$*" in\n--version) echo GNU Fortran {version}; exit;;\n'
            f'*-fPIC*shmem.f90) echo >>{self.folder}/log; {on_module}\n;;\nesac\nexec gfortran "$@"\n'
        )
        (self.folder / "fc").chmod(0o755)

    def run(self, *words, **variables):
        return jobs.run([self.program, *words], self.variables | variables, cwd=self.folder)

    def check(self, *words, **variables):
        assert self.run(*words, **variables).check().stderr == ""
        assert jobs.run([self.folder / "a.out"]).stdout == "hello\n"
        (self.folder / "a.out").unlink()

    @property
    def compilations(self):
        return len((self.folder / "log").read_text())


@pytest.fixture
def install(tmp_path):
    return Install(tmp_path)


def test_the_module_is_compiled_once_for_each_compiler_and_source(install):
    install.check("user.f90")
    install.check("-x", "f95", "-ffree-form", "user.f90")
    assert install.compilations == 1 and (install.home / ".cache/oxshmem").is_dir()
    install.set_compiler("", version="2")
    install.check("user.f90")
    install.module.write_text(SMALL_MODULE + "! changed\n")
    install.check("user.f90")
    assert install.compilations == 3


def test_a_link_of_its_own_needs_no_cache_from_the_compilation(install):
    install.run("-c", "user.f90").check()
    jobs.run(["ar", "rcs", "libuser.a", "user.o"], cwd=install.folder).check()
    (install.folder / "other.f90").write_text("subroutine other()\nend\n")
    for words in (["user.o"], ["other.f90", "-L.", "-l", "user"]):
        shutil.rmtree(install.home)
        install.check(*words)


def test_a_program_without_the_module_does_not_pay_for_it(install):
    (install.folder / "plain.f90").write_text("print '(a)', 'hello'\nend\n")
    install.check("plain.f90", "-lm")
    for word in ("--version", "--showme:incdirs"):
        install.run(word).check()
    assert not install.home.exists()


def test_a_use_in_an_included_file_is_found(install):
    (install.folder / "outer.F90").write_text('#include "user.f90"\n')
    install.check("outer.F90")


def test_the_flags_that_showme_prints_serve_the_compiler(install):
    flags = [shlex.split(install.run(f"--showme:{step}").check().stdout) for step in ("compile", "link")]
    jobs.run(["gfortran", *flags[0], "user.f90", *flags[1]], cwd=install.folder).check()
    assert shlex.split(install.run("--showme", "user.f90").stdout) == [
        "./fc",
        "user.f90",
        *flags[0],
        *flags[1],
    ]


def test_a_module_that_the_user_compiles_comes_first(install):
    install.check(install.module, "user.f90")
    assert install.compilations == 0
    (install.folder / "shmem.mod").unlink()
    (install.folder / "own").mkdir()
    (install.folder / "own/shmem.f90").write_text(SMALL_MODULE.replace("greet", "hail"))
    (install.folder / "hail.f90").write_text("use shmem\ncall hail()\nend\n")
    install.run("-Jown", "-c", "own/shmem.f90").check()
    install.check("-Jown", "hail.f90", "shmem.o")
    install.run("-c", install.module).check()
    install.check("user.f90", "shmem.o")


def test_first_uses_at_once_compile_it_once(install):
    install.set_compiler("sleep 0.3")
    with ThreadPoolExecutor(4) as pool:
        results = list(pool.map(lambda n: install.run("-c", "user.f90", "-o", f"{n}.o"), range(4)))
    assert [result.check().stderr for result in results] == [""] * 4 and install.compilations == 1


def test_an_interrupted_or_damaged_cache_is_made_again(install):
    install.set_compiler("touch shmem.mod libshmem_module.a; kill -KILL $PPID; exit")
    assert install.run("user.f90").status == -signal.SIGKILL
    (left,) = install.home.glob(".cache/oxshmem/*.partial-*")
    os.utime(left, (0, time.time() - 7200))
    install.set_compiler("")
    install.check("user.f90")
    assert not left.exists()
    next(install.home.rglob("shmem.mod")).unlink()
    install.check("user.f90")


@pytest.mark.parametrize("home", ["", "/dev/null"])
def test_without_a_home_the_cache_is_among_the_temporary_files(install, home):
    for _ in range(2):
        install.check("user.f90", HOME=home)
    assert install.compilations == 1
    # What others may have written is not linked.
    (install.folder / f"tmp/oxshmem-cache-{os.geteuid()}").chmod(0o777)
    result = install.run("user.f90", HOME=home)
    assert result.status == 1 and "only this user can write); set XDG_CACHE_HOME" in result.stderr, result


def test_a_compiler_that_cannot_compile_the_module_is_quoted(install):
    install.set_compiler("echo no such syntax >&2; exit 3")
    result = install.run("user.f90")
    assert result.status == 1 and "Fortran 2018, named in OSHMEM_FC\nno such syntax" in result.stderr, result
