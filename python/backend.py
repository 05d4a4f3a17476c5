"""The build backend for pip. A wheel holds the Python package, and what `make install` puts in a prefix.

It runs `make`, so it shares target/ and build/ with that, and takes the same variables, such as CARGO and CC.
"""

import base64
import csv
import hashlib
import io
import os
import shlex
import shutil
import subprocess
import sysconfig
import tarfile
import tempfile
import tomllib
import zipfile
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
WORKSPACE = tomllib.loads((ROOT / "Cargo.toml").read_text())["workspace"]["package"]
STEM = f"{PROJECT['name']}-{WORKSPACE['version']}"
# It is all links to libshmem, some of which the loader must be able to follow.
LEFT_OUT = "lib/compat/nvshmem"

Entry = tuple[str, bytes, bool]
"""A path in the wheel, the file's contents, and whether it is executable."""


def metadata() -> bytes:
    lines = [
        "Metadata-Version: 2.2",
        f"Name: {PROJECT['name']}",
        f"Version: {WORKSPACE['version']}",
        f"Summary: {PROJECT['description']}",
        f"License: {WORKSPACE['license']}",
        f"Requires-Python: {PROJECT['requires-python']}",
        *(f"Requires-Dist: {requirement}" for requirement in PROJECT["dependencies"]),
        "Description-Content-Type: text/markdown",
    ]
    return "\n".join([*lines, "", (ROOT / PROJECT["readme"]).read_text()]).encode()


def command(variable: str, default: str, remedy: str) -> list[str]:
    words = shlex.split(os.environ.get(variable) or default)
    if not shutil.which(words[0]):
        raise SystemExit(
            f"oxshmem: building needs {words[0]}, which is not on the PATH; {remedy}, or install a wheel"
        )
    return words


def make(*arguments: str) -> None:
    if sysconfig.get_config_var("Py_GIL_DISABLED"):
        raise SystemExit(
            "oxshmem: the package needs a Python with the GIL; use a build that is not free-threaded"
        )
    command("CARGO", "cargo", f"install Rust {WORKSPACE['rust-version']} or later")
    command("CC", "cc", "install a C compiler")
    if subprocess.run([*command("MAKE", "make", "install GNU make"), *arguments], cwd=ROOT).returncode != 0:
        raise SystemExit("oxshmem: make failed; its messages are above")


def prefix_entries(prefix: Path) -> Iterator[Entry]:
    for path in sorted(prefix.rglob("*")):
        name = path.relative_to(prefix)
        if path.is_dir() or name.is_relative_to(LEFT_OUT):
            continue
        place = Path("scripts", path.name) if name.parent == Path("bin") else "data" / name
        # A wheel has no links. A copy of a library could be loaded beside it, so a linker script stands in.
        if path.is_symlink() and path.suffix in (".so", ".a"):
            yield f"{STEM}.data/{place}", f"INPUT({path.readlink()})\n".encode(), False
        else:
            yield f"{STEM}.data/{place}", path.read_bytes(), os.access(path, os.X_OK)


def package_entries(extension: Path) -> Iterator[Entry]:
    for path in sorted((ROOT / "python/oxshmem").iterdir()):
        if path.suffix in (".py", ".pyi", ".typed"):
            yield f"oxshmem/{path.name}", path.read_bytes(), False
    yield "oxshmem/_native.abi3.so", extension.read_bytes(), True


def write_wheel(path: Path, entries: list[Entry]) -> None:
    record, record_name = io.StringIO(), f"{STEM}.dist-info/RECORD"
    rows = csv.writer(record, lineterminator="\n")
    for name, contents, _ in entries:
        digest = base64.urlsafe_b64encode(hashlib.sha256(contents).digest()).rstrip(b"=").decode()
        rows.writerow([name, f"sha256={digest}", len(contents)])
    rows.writerow([record_name, "", ""])
    with zipfile.ZipFile(path, "w") as wheel:
        for name, contents, is_executable in [*entries, (record_name, record.getvalue().encode(), False)]:
            header = zipfile.ZipInfo(name)
            header.external_attr = (0o100755 if is_executable else 0o100644) << 16
            wheel.writestr(header, contents, zipfile.ZIP_DEFLATED)


def build_wheel(
    wheel_directory: str, config_settings: object = None, metadata_directory: object = None
) -> str:
    tag = "cp311-abi3-" + sysconfig.get_platform().replace("-", "_").replace(".", "_")
    with tempfile.TemporaryDirectory() as folder:
        prefix, extension = Path(folder, "prefix"), Path(folder, "extension")
        make("install", "python-extension", "DESTDIR=", f"PREFIX={prefix}", f"EXTENSION={extension}")
        entries = [*package_entries(extension), *prefix_entries(prefix)]
    wheel = f"Wheel-Version: 1.0\nGenerator: {STEM}\nRoot-Is-Purelib: false\nTag: {tag}\n"
    notes = {"METADATA": metadata(), "WHEEL": wheel.encode(), "LICENSE": (ROOT / "LICENSE").read_bytes()}
    entries += [(f"{STEM}.dist-info/{name}", contents, False) for name, contents in notes.items()]
    write_wheel(path := Path(wheel_directory, f"{STEM}-{tag}.whl"), entries)
    return path.name


def sources() -> list[Path]:
    """What git tracks, or in an unpacked sdist, all but what a build has added."""
    if (ROOT / ".git").exists():
        listing = subprocess.run(
            ["git", "ls-files", "-z"], cwd=ROOT, check=True, stdout=subprocess.PIPE
        ).stdout
        names = [Path(os.fsdecode(name)) for name in listing.split(b"\0") if name]
    else:
        tops = [top for top in ROOT.iterdir() if top.name not in ("target", "build", "dist", "PKG-INFO")]
        names = [path.relative_to(ROOT) for top in tops for path in (top, *top.rglob("*"))]
    # An sdist has no links, so one to a folder becomes a copy.
    linked = [ROOT / name for name in names if (ROOT / name).is_symlink()]
    names += [path.relative_to(ROOT) for link in linked for path in link.rglob("*")]
    return sorted(name for name in names if (ROOT / name).is_file() and "__pycache__" not in name.parts)


def build_sdist(sdist_directory: str, config_settings: object = None) -> str:
    path = Path(sdist_directory, f"{STEM}.tar.gz")
    files = [(name, (ROOT / name).read_bytes(), (ROOT / name).stat()) for name in sources()]
    with tarfile.open(path, "w:gz") as archive:
        for name, contents, status in [*files, (Path("PKG-INFO"), metadata(), (ROOT / "LICENSE").stat())]:
            header = tarfile.TarInfo(f"{STEM}/{name}")
            header.size, header.mtime = len(contents), int(status.st_mtime)
            header.mode = 0o755 if status.st_mode & 0o100 else 0o644
            archive.addfile(header, io.BytesIO(contents))
    return path.name
