"""Fails if a test did not run for a reason that is not expected of a machine with everything installed.

Usage: cargo test -- --list --ignored | check_skips.py PYTESTS-JUNIT-FILE
"""

import sys
from xml.etree import ElementTree

# pytest's reasons, and the names of cargo's tests.
EXPECTED: set[str] = set()


def unexpected(junit_file: str, cargo_listing: str) -> list[str]:
    cases = list(ElementTree.parse(junit_file).iter("testcase"))
    ignored = [line.removesuffix(": test") for line in cargo_listing.splitlines() if line.endswith(": test")]
    found = [f"cargo ignores {name}" for name in ignored if name not in EXPECTED]
    for case in cases:
        found += [
            f"pytest skipped {case.get('classname')}::{case.get('name')}: {skip.get('message')}"
            for skip in case.iter("skipped")
            if skip.get("message") not in EXPECTED
        ]
    return found if cases else [*found, "pytest ran no test"]


if __name__ == "__main__":
    sys.exit("\n".join(unexpected(sys.argv[1], sys.stdin.read())) or 0)
