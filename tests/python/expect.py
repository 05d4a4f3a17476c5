"""What the programs of this folder share. Each runs all of its `test_` functions on every PE, in order."""

import contextlib
import sys
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np


def equal(found: Any, expected: Any) -> None:
    assert np.shape(found) == np.shape(expected) and np.array_equal(found, expected), (found, expected)


@contextlib.contextmanager
def raises(kind: type[BaseException], text: str = "") -> Iterator[None]:
    try:
        yield
    except kind as error:
        assert text in str(error), error
    else:
        raise AssertionError(f"no {kind.__name__}")


def address(array: Any) -> int:
    return int(array.__array_interface__["data"][0])


def run_all(names: dict[str, Any], between: Callable[[], None]) -> None:
    tests = [test for name, test in names.items() if name.startswith("test_")]
    assert tests
    for test in tests:
        test()
        between()
    sys.stdout.write("passed\n")
