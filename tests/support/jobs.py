"""Compiles programs against the install tree and runs them as jobs that cannot hang a test."""

import atexit
import contextlib
import functools
import os
import resource
import shlex
import shutil
import signal
import subprocess
import tempfile
import threading
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import needs

TESTS = Path(__file__).resolve().parents[1]
ROOT = TESTS.parent
PREFIX = Path(os.environ.get("OXSHMEM_PREFIX", ROOT / "build")).resolve()
OSHCC, OSHCXX, OSHRUN, OSHINFO = (PREFIX / "bin" / name for name in ("oshcc", "oshc++", "oshrun", "oshinfo"))
WARNINGS = ("-Wall", "-Wextra", "-Werror")
TIMEOUT = 180.0
# Far above the 2 s that a failed job takes to end, so that a busy machine does not fail a test.
PROMPTLY = 15.0

Word = str | int | Path
Variables = Mapping[str, str]


@dataclass(frozen=True)
class Result:
    """How a command ended. A negative status is the signal that killed it."""

    command: str
    status: int
    stdout: str
    stderr: str
    seconds: float

    def __str__(self) -> str:
        output = f"--- stdout\n{self.stdout[-4000:]}\n--- stderr\n{self.stderr[-4000:]}"
        return f"{self.command}\nstatus {self.status} after {self.seconds:.1f} s\n{output}"

    def check(self) -> "Result":
        """Fails the test unless the status is 0."""
        __tracebackhide__ = True
        if self.status != 0:
            raise AssertionError(str(self))
        return self

    @property
    def messages(self) -> list[str]:
        """The lines that the library printed on standard error."""
        return [line for line in self.stderr.splitlines() if line.startswith("oxshmem:")]


def environment(extra: Variables | None = None) -> dict[str, str]:
    """The caller's environment without the settings that would change a job, plus `extra`."""
    settings = ("SHMEM_", "SMA_", "OSHMEM_", "UCX_", "FI_")
    kept = {k: v for k, v in os.environ.items() if not k.startswith(settings)}
    return kept | dict(extra or {})


@functools.cache
def _has_ucx() -> bool:
    return "\n  ucx: UCX " in run([OSHINFO]).check().stdout


def require_ucx() -> None:
    if not _has_ucx():
        needs.lack("no UCX", "install Debian's package libucx0")


@contextlib.contextmanager
def started(
    command: Sequence[Word], env: Variables | None = None, timeout: float | None = 2 * TIMEOUT, **options: Any
) -> Iterator[subprocess.Popen[str]]:
    """Starts a command in a process group of its own, and kills that group on leaving.

    `options` go to Popen. By default stdin is empty, and stdout and stderr are text pipes.
    After `timeout` the group is killed, which ends any wait for its output, and the test fails.
    """
    options = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | options
    words = [str(word) for word in command]
    needs.for_command(words)
    if env and "UCX_TLS" in env and "SHMEM_UCX_LIBRARY" not in env:
        require_ucx()
    with subprocess.Popen(
        words, env=environment(env), start_new_session=True, text=True, errors="replace", **options
    ) as process:

        def kill() -> None:
            with contextlib.suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)

        begun, watchdog = time.monotonic(), threading.Timer(timeout or 0, kill)
        if timeout:
            watchdog.start()
        try:
            yield process
        finally:
            watchdog.cancel()
            kill()
            assert not timeout or time.monotonic() - begun < timeout, f"timed out: {shlex.join(words)}"


def run(
    command: Sequence[Word],
    env: Variables | None = None,
    timeout: float = TIMEOUT,
    input: str | None = None,
    **options: Any,
) -> Result:
    """Runs a command to its end. One that outlasts `timeout` is killed and fails the test."""
    __tracebackhide__ = True
    line = shlex.join([f"{k}={v}" for k, v in (env or {}).items()] + [str(word) for word in command])
    if input is not None:
        options["stdin"] = subprocess.PIPE
    begun = time.monotonic()
    with started(command, env, None, **options) as process:
        try:
            stdout, stderr = process.communicate(input, timeout)
        except subprocess.TimeoutExpired as late:
            out, err = ((text or b"").decode(errors="replace") for text in (late.stdout, late.stderr))
            raise AssertionError(f"timed out: {Result(line, -signal.SIGKILL, out, err, timeout)}") from None
    return Result(line, process.returncode, stdout or "", stderr or "", time.monotonic() - begun)


def oshrun(pes: int, *words: Word, env: Variables | None = None, **options: Any) -> Result:
    """Runs `oshrun -np PES WORDS...`: its options, then the program and the program's arguments."""
    __tracebackhide__ = True
    return run([OSHRUN, "-np", pes, *words], env, **options)


def under_limit(kind: int, limit: int) -> Callable[[], None]:
    """A `preexec_fn` that sets a ulimit, soft and hard."""
    return lambda: resource.setrlimit(kind, (limit, limit))


@functools.cache
def scratch() -> Path:
    """A folder that lasts for this test run, and that other users can read."""
    folder = Path(tempfile.mkdtemp(prefix="oxshmem-tests-"))
    folder.chmod(0o755)
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return folder


@functools.cache
def program(source: str | Path, *flags: Word, as_cxx: bool = False) -> Path:
    """Compiles a C or C++ file, named relative to tests/, once per run and set of flags."""
    __tracebackhide__ = True
    path = TESTS / source
    folder = Path(tempfile.mkdtemp(dir=scratch()))
    folder.chmod(0o755)
    compiler: list[Word] = [OSHCXX, "-x", "c++"] if as_cxx or path.suffix == ".cpp" else [OSHCC]
    run(
        [*compiler, *WARNINGS, "-g", "-pthread", path, "-x", "none", "-o", folder / path.stem, *flags, "-lm"],
        timeout=300,
    ).check()
    return folder / path.stem
