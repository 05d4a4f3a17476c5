"""Installs this checkout with pip, into a virtual environment outside it."""

import functools
import importlib.util
import os
import sys
import sysconfig
import venv
from pathlib import Path

import jobs
import needs

# The tests' own environment may have the package too.
ALONE = ("--no-index", "--no-deps", "--ignore-installed")


def require(package: str) -> None:
    if not importlib.util.find_spec(package):
        needs.lack(f"no {package}", f"run `{sys.executable} -m pip install {package}`")


def pip(environment: Path, *words: jobs.Word) -> jobs.Result:
    require("pip")
    command: list[jobs.Word] = [sys.executable, "-m", "pip", "--python", environment / "bin/python"]
    return jobs.run([*command, "--disable-pip-version-check", *words], {"MAKEFLAGS": ""}, timeout=1800)


@functools.cache
def built() -> Path:
    """The wheel of this checkout."""
    if given := os.environ.get("OXSHMEM_TEST_WHEEL"):
        return Path(given)
    require("pip")
    folder = jobs.scratch() / "wheel"
    command: list[jobs.Word] = [sys.executable, "-m", "pip", "wheel", "--no-index", "--no-deps", "-w", folder]
    jobs.run([*command, jobs.ROOT], {"MAKEFLAGS": ""}, timeout=1800).check()
    [path] = folder.iterdir()
    return path


def new_environment(folder: Path) -> Path:
    """An empty one. It sees the packages of the tests' own, so that nothing is downloaded."""
    venv.create(folder, symlinks=True)
    [packages] = folder.glob("lib/python*/site-packages")
    (packages / "tests.pth").write_text(sysconfig.get_path("platlib"))
    return folder


@functools.cache
def installed() -> Path:
    require("numpy")
    folder = new_environment(jobs.scratch() / "venv")
    pip(folder, "install", *ALONE, built()).check()
    return folder
