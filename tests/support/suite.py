"""The conformance programs. Each runs at any PE count, and each PE prints "passed" at its end."""

import functools
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import jobs

FOLDER = jobs.TESTS / "conformance"
SMALL = {"CONFORMANCE_SMALL": "1"}


@dataclass(frozen=True)
class Program:
    source: str
    variant: str = ""
    flags: tuple[str, ...] = ()
    as_cxx: bool = False

    def __str__(self) -> str:
        return Path(self.source).stem + (self.variant and "-" + self.variant)

    def build(self) -> Path:
        return jobs.program(FOLDER / self.source, *self.flags, as_cxx=self.as_cxx)


# These spend their time on checking long arrays; the others, on being compiled.
OPTIMIZED = ("collective_sizes.c",)

PROGRAMS = [
    Program(path.name, flags=("-O2",) * (path.name in OPTIMIZED))
    for path in sorted([*FOLDER.glob("*.c"), *FOLDER.glob("*.cpp")])
]
COLLECTIVES = [
    p for p in PROGRAMS if p.source.startswith(("active_sets", "collective", "reductions", "teams"))
]
# The programs that call typed functions, built to call the C11 generics or the C++ overloads instead.
GENERICS = [
    Program(f"{stem}.c", "overloads" if as_cxx else "generic", ("-DGENERIC",), as_cxx)
    for as_cxx in (False, True)
    for stem in ("atomics", "collectives", "reductions", "rma", "signals", "waits")
]


def check_passed(result: jobs.Result, pes: int) -> None:
    __tracebackhide__ = True
    if result.status != 0 or result.stdout != "passed\n" * pes or result.messages:
        raise AssertionError(str(result))


class MissedSchedule(AssertionError):
    """A job was correct, but a PE ran later than its test planned."""


def on_schedule(condition: object, message: object) -> None:
    """Asserts what holds only if the PEs kept to their schedule. Check the status and the values first."""
    __tracebackhide__ = True
    if not condition:
        raise MissedSchedule(str(message))


def despite_load(test: Callable[..., None]) -> Callable[..., None]:
    """Gives a test more tries when `on_schedule` fails, which load can cause. Any other failure stands."""

    @functools.wraps(test)
    def tries(*arguments: object, **fixtures: object) -> None:
        for rest in (1, 2, 4, 8):
            try:
                return test(*arguments, **fixtures)
            except MissedSchedule as failure:
                print(f"trying again after: {failure}")
                time.sleep(rest)
        return test(*arguments, **fixtures)

    return tries
