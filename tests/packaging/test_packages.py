"""Each way to install gives a tree that works outside the checkout."""

import os
import shutil
from pathlib import Path

import pytest

import jobs

# What the Makefile runs beside cargo and the C compiler.
BASIC_TOOLS = "sh make sed tr mkdir install ln rm cp env as ld ar objcopy"


def make(*words):
    """Runs a target on the install tree as it is, without building it again."""
    command = ["make", "--old-file=all", f"BUILD={jobs.PREFIX}", *words]
    jobs.run(command, {"MAKEFLAGS": ""}, cwd=jobs.ROOT, timeout=300).check()


def listing(tree):
    return {path.relative_to(tree): path.is_symlink() and path.readlink() for path in tree.rglob("*")}


def check_heat_runs(tree, folder, oshcc="bin/oshcc", oshrun="bin/oshrun"):
    shutil.copy(jobs.ROOT / "examples/heat.c", folder)
    jobs.run([tree / oshcc, "heat.c", "-o", "heat", "-lm"], cwd=folder).check()
    assert f"=> {tree}/" in jobs.run(["ldd", folder / "heat"]).check().stdout
    assert "(correct)" in jobs.run([tree / oshrun, "-np", 4, "./heat", 64, 20], cwd=folder).check().stdout


@pytest.fixture(scope="module")
def dist(tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist")
    make("dist", f"DIST={folder}")
    return folder


@pytest.fixture(scope="module")
def deb(require, dist, tmp_path_factory):
    """The package's files, under a root of their own."""
    root = tmp_path_factory.mktemp("root")
    jobs.run([require("dpkg-deb"), "--extract", *dist.glob("*.deb"), root]).check()
    return root


def test_the_tarball_runs_from_anywhere(dist, tmp_path):
    elsewhere = tmp_path / "some where"
    elsewhere.mkdir()
    jobs.run(["tar", "-xf", *dist.glob("*.tar.gz"), "-C", elsewhere]).check()
    [tree] = elsewhere.iterdir()
    assert listing(tree) == listing(jobs.PREFIX)
    check_heat_runs(tree, tmp_path)


def test_the_deb_runs(deb, tmp_path):
    assert listing(deb / "opt/oxshmem") == listing(jobs.PREFIX)
    assert [path for path in deb.rglob("*") if not path.exists()] == []
    check_heat_runs(deb, tmp_path, "usr/bin/oshcc.oxshmem", "usr/bin/oshrun.oxshmem")


def test_the_deb_takes_no_name_from_another_package(deb):
    files = [str(path.relative_to(deb)) for path in deb.rglob("*") if not path.is_dir()]
    assert "usr/bin/oshcc.oxshmem" in files
    assert [name for name in files if "oxshmem" not in name] == []


def test_install_stages_and_replaces(tmp_path):
    tree = tmp_path / "stage/opt/some where"
    words = ["install", f"DESTDIR={tmp_path}/stage", "PREFIX=/opt/some where"]
    make(*words)
    with (tree / "lib/libshmem.so.1").open("rb") as in_use:
        make(*words)
        assert os.fstat(in_use.fileno()).st_nlink == 0
    assert listing(tree) == listing(jobs.PREFIX)


def test_the_module_file_finds_its_tree(require, deb):
    script = f"""eval "$({require("modulecmd")} sh load oxshmem)"
        command -v oshcc; echo "$SHMEM_HOME"; echo "$MANPATH" """
    variables = {"MODULEPATH": str(deb / "usr/share/modules/modulefiles"), "MANPATH": ""}
    oshcc, home, manuals = jobs.run(["sh", "-ec", script], variables).check().stdout.splitlines()
    tree = deb / "opt/oxshmem"
    assert (Path(oshcc), Path(home)) == (tree / "bin/oshcc", tree)
    assert set(manuals.split(":")) == {f"{tree}/share/man", ""}


@pytest.mark.thorough
def test_a_clone_needs_only_cargo_and_a_c_compiler(require, tmp_path):
    tools, clone = tmp_path / "tools", tmp_path / "clone"
    tools.mkdir()
    for name in ["cargo", "rustc", "cc", *BASIC_TOOLS.split()]:
        (tools / name).symlink_to(require(name))
    jobs.run([require("git"), "clone", jobs.ROOT.as_uri(), clone]).check()
    bare = {"PATH": str(tools), "MAKEFLAGS": ""}
    assert "(correct)" in jobs.run(["make", "demo"], bare, cwd=clone, timeout=3000).check().stdout
    jobs.run(["make", "install", f"PREFIX={tmp_path}/prefix"], bare, cwd=clone, timeout=300).check()
    shutil.rmtree(clone)
    check_heat_runs(tmp_path / "prefix", tmp_path)
