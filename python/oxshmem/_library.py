"""Finds libshmem. The process must hold only one copy of it, whoever else uses it."""

import contextlib
import ctypes
import os
from collections.abc import Iterator
from pathlib import Path

from . import _native

NAME = "libshmem.so.1"
SHARE_GLOBALS = "SHMEM_SHARE_GLOBALS"


@contextlib.contextmanager
def globals_left_alone() -> Iterator[None]:
    """The library reads this when loaded. No PE needs the interpreter's globals, so they need not move."""
    if SHARE_GLOBALS in os.environ:
        yield
        return
    os.putenv(SHARE_GLOBALS, "0")
    try:
        yield
    finally:
        os.unsetenv(SHARE_GLOBALS)


def installed() -> Path:
    """pip puts lib/ in the environment's prefix, which is one of the folders above the package."""
    package = Path(__file__).absolute().parent
    for prefix in [*package.parents, *package.resolve().parents]:
        if (path := prefix / "lib" / NAME).is_file():
            return path
    raise ImportError(f"no folder above {package} has lib/{NAME}; install oxshmem with pip, without --target")


def load() -> None:
    try:
        library = ctypes.CDLL(NAME, os.RTLD_NOLOAD)
    except OSError:
        with globals_left_alone():
            library = ctypes.CDLL(str(installed()))
    if not _native._load(library._handle):
        raise ImportError(
            f"this process has loaded a {NAME} that is older than this package, or is not OxSHMEM's; "
            "import oxshmem before whatever loads that one"
        )
