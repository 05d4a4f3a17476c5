"""Usage: install_pytest.py FOLDER. Makes a Python environment there, with what requirements.txt lists."""

import importlib.util
import os
import shutil
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

REQUIREMENTS = Path(__file__).with_name("requirements.txt")
OLDEST = (3, 11)
OWN_PYTEST = 'To use a pytest that you have, run: make test PYTEST="python3 -m pytest"'


def succeeds(*command: "str | Path", folder: "Path | None" = None) -> bool:
    return subprocess.run(command, cwd=folder, stdin=subprocess.DEVNULL).returncode == 0


def package(name: str) -> "Path | None":
    """Its folder. An uninstalled one may leave an empty folder behind, which has no origin."""
    spec = importlib.util.find_spec(name)
    return Path(spec.origin).parent if spec and spec.origin else None


def debians_pip(folder: Path) -> "Path | None":
    """Debian's Python comes without pip. Anyone can unpack its package, with package lists of their own."""
    if not shutil.which("apt-get"):
        return None
    (folder / "lists/partial").mkdir(parents=True)
    apt = ["apt-get", "-qq", "-o", f"Dir::State::Lists={folder}/lists", "-o", f"Dir::Cache={folder}"]
    # A source that fails need not be the one with this package.
    succeeds(*apt, "update")
    if succeeds(*apt, "download", "python3-pip-whl", folder=folder):
        succeeds("dpkg-deb", "--extract", *folder.glob("*.deb"), folder)
    return next(folder.glob("usr/share/python-wheels/pip-*.whl"), None)


def install(home: Path, scratch: Path) -> None:
    has_ensurepip = package("ensurepip") is not None
    venv.create(home, clear=True, symlinks=True, with_pip=has_ensurepip)
    words: list[str | Path] = ["--requirement", REQUIREMENTS]
    if not has_ensurepip:
        if own := package("pip"):
            (scratch / "pip").symlink_to(own)
        place = scratch if own else debians_pip(scratch)
        if place is None:
            sys.exit(f"This Python has no pip to install pytest with (Debian: python3-venv). {OWN_PYTEST}")
        os.environ["PYTHONPATH"] = str(place)
        words += ["--ignore-installed", "pip"]
    if not succeeds(home / "bin/python", "-m", "pip", "install", "-q", "--disable-pip-version-check", *words):
        sys.exit(f"pip could not install pytest, and says why above. {OWN_PYTEST}")


if __name__ == "__main__":
    if sys.version_info < OLDEST:
        sys.exit(f"The tests need Python {OLDEST[0]}.{OLDEST[1]} or later. Name one: make test PYTHON=PATH")
    # Packages on it would count as installed.
    os.environ.pop("PYTHONPATH", None)
    with tempfile.TemporaryDirectory() as temporary:
        install(Path(sys.argv[1]).absolute(), Path(temporary))
