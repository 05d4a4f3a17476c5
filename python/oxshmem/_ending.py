"""Ends the job when one PE's program fails, and lets a PE that succeeds leave it.

The library sees a process's status in C's `exit`. But Python first joins threads and runs exit handlers,
mpi4py's among them, which may wait for the very PEs that wait for this one. So a failure is announced first.
"""

import atexit
import contextlib
import dis
import functools
import io
import os
import signal
import sys
import threading
import traceback
from collections.abc import Callable
from types import FrameType
from typing import NamedTuple, NoReturn

from . import _native


class Raised(NamedTuple):
    """An exception: its exit status, and the frames that it must leave, each with its instruction then."""

    status: int
    places: list[tuple[FrameType, int]]

    def has_ended_the_program(self) -> bool:
        return all(frame.f_lasti == then or has_passed_it_on(frame) for frame, then in self.places)


def has_passed_it_on(frame: FrameType) -> bool:
    """The frame has ended in a `finally`, a `with` or a bare `raise`."""
    code, argument = frame.f_code.co_code[frame.f_lasti : frame.f_lasti + 2]
    return dis.opname[code] == "RERAISE" or (dis.opname[code], argument) == ("RAISE_VARARGS", 0)


latest_exit: Raised | None = None
notes_exits = False
has_failed = False


def flush() -> None:
    for stream in (sys.stdout, sys.stderr):
        with contextlib.suppress(AttributeError, OSError, RuntimeError, ValueError):
            stream.flush()


def status_of(error: BaseException) -> int:
    if isinstance(error, SystemExit):
        return error.code & 0xFF if isinstance(error.code, int) else int(error.code is not None)
    return 128 + signal.SIGINT if isinstance(error, KeyboardInterrupt) else 1


def report(error: BaseException) -> int:
    """Prints an exception from a signal handler or a callback, which cannot pass through the library."""
    if not isinstance(error, SystemExit):
        frames = [*traceback.extract_stack()[:-1], *traceback.extract_tb(error.__traceback__)]
        lines = [*traceback.format_list(frames), *traceback.format_exception_only(error)]
        sys.stderr.write("".join(["Traceback (most recent call last):\n", *lines]))
    elif not isinstance(error.code, int | None):
        print(error.code, file=sys.stderr)
    flush()
    return status_of(error)


def uncaught() -> Raised | None:
    """The exception that the interpreter has printed last, if it came from the outermost frame."""
    error = getattr(sys, "last_value", None)
    place = error.__traceback__ if isinstance(error, BaseException) else None
    if error is None or place is None or place.tb_frame.f_back is not None:
        return None
    return Raised(status_of(error), [(place.tb_frame, place.tb_lasti)])


def announce_any_failure() -> None:
    global has_failed, latest_exit
    cause, latest_exit = uncaught() or latest_exit, None
    # At a prompt, an exception ends only its statement.
    if (
        cause
        and cause.status
        and cause.has_ended_the_program()
        and not (hasattr(sys, "ps1") or sys.flags.inspect)
    ):
        has_failed = True
        flush()
        _native._announce_failure(cause.status)


def leave() -> None:
    if not has_failed:
        # The others may still end the job from under this PE.
        flush()
        mpi = sys.modules.get("mpi4py.MPI")
        _native._prepare_exit(mpi is not None and mpi.Is_initialized() and not mpi.Is_finalized())


def wrap_exit() -> None:
    """Python shows the status to no exit handler. `sys.exit(main())` finds `exit` before `main` runs."""
    earlier_exit = sys.exit

    @functools.wraps(earlier_exit)
    def note_exit(status: str | int | None = None, /) -> NoReturn:
        global latest_exit
        if notes_exits and threading.current_thread() is threading.main_thread():
            _, *callers = (frame for frame, _ in traceback.walk_stack(sys._getframe()))
            latest_exit = Raised(status_of(SystemExit(status)), [(frame, frame.f_lasti) for frame in callers])
        earlier_exit(status)

    sys.exit = note_exit


def watch(pes: int) -> None:
    global notes_exits
    process = os.getpid()

    def unless_in_child(handler: Callable[[], None]) -> None:
        if os.getpid() == process:
            handler()

    atexit.register(unless_in_child, leave)
    if pes == 1:
        return
    # A PE that another one ends has no time to flush.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(line_buffering=True)

    notes_exits, earlier_hook = True, threading.excepthook

    def end_job(arguments: threading.ExceptHookArgs) -> None:
        earlier_hook(arguments)
        if os.getpid() == process and not isinstance(arguments.exc_value, SystemExit):
            flush()
            _native._global_exit(1)

    threading.excepthook = end_job
    # What `threading` runs comes before its joins.
    register = getattr(threading, "_register_atexit", atexit.register)
    register(unless_in_child, announce_any_failure)
