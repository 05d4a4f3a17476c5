#!/usr/bin/env python3
"""Adds what the built library offers to released.txt, the list of what compiled programs may rely on.

`make released` runs this. It never removes a line, and tests/compatibility/test_released.py fails if one
stops being true.
"""

import re
import subprocess
import sys
import tempfile
from pathlib import Path

import tables

LIST = tables.API / "released.txt"
# These change with a release, and no program's behaviour hangs on their staying the same.
VERSIONS = re.compile(r"_?SHMEM_(MAJOR_VERSION|MINOR_VERSION|VENDOR_STRING)")
INCLUDES = "#include <shmemx.h>\n"


def output(*command: str | Path, text: str | None = None) -> str:
    return subprocess.run(
        command, input=text, stdout=subprocess.PIPE, text=True, check=True, timeout=300
    ).stdout


def symbols(prefix: Path) -> set[str]:
    """Each exported name, with the types that it takes. A function's line stands for its twin too."""
    exported = set(output("nm", "-D", "--defined-only", "-j", prefix / "lib/libshmem.so").split())
    lines = set()
    for function in tables.functions() + tables.extensions() + tables.vendors():
        if (pair := {function.name, function.twin().name}) <= exported:
            exported -= pair
            types = [parameter.type for parameter in function.parameters] + ["..."] * function.variadic
            lines.add(f"function {function.name}({', '.join(types)}) {function.result}")
    return lines | {f"symbol {name}" for name in exported}


def values(prefix: Path) -> set[str]:
    """Each constant's value and each struct's layout, as the compiler sees them."""
    compiler: list[str | Path] = ["cc", f"-I{prefix}/include", "-xc", "-"]
    header = output(*compiler, "-E", "-dD", text=INCLUDES)
    names = re.findall(r"^#define (_?SHMEMX?_\w+) \S", header, re.MULTILINE)
    expressions = {f"constant {name}": name for name in names if not VERSIONS.fullmatch(name)}
    for members, struct in re.findall(r"typedef struct \{([^}]*)\} (shmem\w+);", header):
        expressions[f"size {struct}"] = f"sizeof({struct})"
        for member in re.findall(r"(\w+)(?:\[\w+\])?;", members):
            expressions[f"offset {struct}.{member}"] = f"offsetof({struct}, {member})"
    prints = "".join(f'printf("{what} %ld\\n", (long)({value}));\n' for what, value in expressions.items())
    with tempfile.TemporaryDirectory() as folder:
        program = Path(folder, "values")
        output(*compiler, "-o", program, text=f"{INCLUDES}#include <stdio.h>\nint main(void) {{\n{prints}}}")
        return set(output(program).splitlines())


def offered(prefix: Path) -> set[str]:
    return symbols(prefix) | values(prefix)


def listed() -> set[str]:
    return set(LIST.read_text().splitlines())


if __name__ == "__main__":
    now, before = offered(Path(sys.argv[1]).resolve()), listed()
    if broken := sorted(before - now):
        sys.exit("\n  ".join(["These were released, and are now gone or changed; put them back:", *broken]))
    LIST.write_text("".join(f"{line}\n" for line in sorted(now)))
    print(f"{LIST.name}: {len(now - before)} lines added")
