"""What pip installs for users of C, and the build backend."""

import os
import sys
import tarfile
from pathlib import Path

import jobs
import needs
import pip_install
import suite

BACKEND = {"PYTHONPATH": str(jobs.ROOT / "python"), "PYTHONDONTWRITEBYTECODE": "1"}


def files(folder):
    return {path for path in folder.rglob("*") if not path.is_dir()}


def test_c_users_get_an_install_that_leaves_nothing_behind(tmp_path):
    prefix = pip_install.new_environment(tmp_path / "an environment")
    before = files(prefix)
    pip_install.pip(prefix, "install", *pip_install.ALONE, pip_install.built()).check()
    for name in ("oshrun", "oshcc", "oshc++", "oshfort", "oshinfo", "oshprof", "oshbench"):
        assert (prefix / "bin" / name).read_bytes().startswith(b"\x7fELF"), name
    assert jobs.run([prefix / "bin/oshfort", "--showme:command"]).check().stdout == "gfortran\n"

    source, program = jobs.TESTS / "support/one_put.c", tmp_path / "program"
    jobs.run([prefix / "bin/oshcc", source, "-o", program, "-lopenshmem"]).check()
    assert f"{prefix}/lib/libshmem.so.1" in jobs.run(["ldd", program]).check().stdout
    suite.check_passed(jobs.run([prefix / "bin/oshrun", "-np", 2, program]), 2)
    jobs.run([prefix / "bin/python", "-c", "import oxshmem"]).check()

    pip_install.pip(prefix, "uninstall", "--yes", "oxshmem").check()
    assert files(prefix) == before


def test_cmake_and_pkg_config_find_it(tmp_path):
    prefix = pip_install.installed()
    (tmp_path / "CMakeLists.txt").write_text(f"""cmake_minimum_required(VERSION 3.16)
project(user C)
find_package(OxSHMEM REQUIRED)
add_executable(program {jobs.TESTS}/support/one_put.c)
target_link_libraries(program OxSHMEM::shmem)""")
    active = {"PATH": f"{prefix}/bin:{os.environ['PATH']}"}
    jobs.run(["cmake", "-S", tmp_path, "-B", tmp_path / "out"], active).check()
    jobs.run(["cmake", "--build", tmp_path / "out"]).check()
    assert f"{prefix}/lib/libshmem.so.1" in jobs.run(["ldd", tmp_path / "out/program"]).check().stdout
    found = jobs.run(["pkg-config", "--libs", "shmem"], {"PKG_CONFIG_PATH": f"{prefix}/lib/pkgconfig"})
    assert f"-L{prefix}/lib" in found.check().stdout


def test_an_sdist_holds_a_whole_workspace_and_says_when_cargo_is_missing(tmp_path):
    needs.checkout(jobs.ROOT)
    jobs.run([sys.executable, "-c", f"import backend; backend.build_sdist('{tmp_path}')"], BACKEND).check()
    [sdist] = tmp_path.iterdir()
    with tarfile.open(sdist) as archive:
        names = {name.split("/", 1)[1] for name in archive.getnames()}
    tracked = jobs.run(["git", "ls-files"], cwd=jobs.ROOT).check().stdout.splitlines()
    folders = {str(parent) for name in names for parent in Path(name).parents}
    assert {"PKG-INFO", *tracked} <= names | folders and not folders & {"build", "target"}

    pip_install.require("pip")
    command = [sys.executable, "-m", "pip", "wheel", "--no-index", "--no-deps", "-w", tmp_path, sdist]
    result = jobs.run(command, {"CARGO": "no-such-cargo"})
    assert result.status != 0 and "building needs no-such-cargo" in result.stderr + result.stdout, result
