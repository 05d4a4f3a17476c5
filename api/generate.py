#!/usr/bin/env python3
"""Writes include/ from the tables and the *.in.* templates. Run it after changing either."""

import re
import textwrap
import tomllib
from collections.abc import Iterable
from dataclasses import replace
from itertools import groupby
from string import Template

import c11
import cxx
import device
import fortran
import fortran_arrays
import nvshmem
import tables
from c_text import declare, parameter_list, portable
from inlined import ATOMIC_OF_OLD_NAME, fast_path
from tables import API, Function

INCLUDE = API.parent / "include"
NOTICE = "Written by api/generate.py; do not edit."
VERSION = tomllib.loads((API.parent / "Cargo.toml").read_text())["workspace"]["package"]["version"]
NEVER_RETURN = {"shmem_global_exit", "pshmem_global_exit"}
GROUP_TITLE = {
    "setup": "Set-up and queries",
    "thread": "Threads",
    "memory": "The symmetric heap",
    "team": "Teams",
    "context": "Contexts",
    "session": "Sessions",
    "rma": "Remote memory access",
    "amo": "Atomics",
    "signal": "Signals",
    "collective": "Collectives",
    "p2p-sync": "Waits and tests",
    "order": "Ordering",
    "lock": "Locks",
    "profiling": "Profiling",
}


def prototype(function: Function) -> str:
    mark = "OXSHMEM_NORETURN " if function.name in NEVER_RETURN else "OXSHMEM_CALL "
    return f"{mark}{declare(function.result, function.name)}({parameter_list(function)});"


def sections(functions: Iterable[Function]) -> str:
    """Prototypes under their headings."""
    blocks = []
    for heading, members in groupby(functions, lambda function: function.heading):
        comment = textwrap.fill(heading, 97, initial_indent="/* ", subsequent_indent=" * ")
        blocks.append("\n".join([comment + " */", *map(prototype, members)]))
    return "\n\n".join(blocks)


def titled(function: Function) -> Function:
    group = function.heading.removeprefix("legacy-")
    status = "" if group == function.heading else " (deprecated)"
    return replace(function, heading=f"{GROUP_TITLE[group]}{status}.")


def inline_definition(function: Function, fast: str) -> str:
    arguments = ", ".join("__" + p.name for p in function.parameters)
    types = ", ".join(portable(p.type) for p in function.parameters) or "void"
    call = f"OXSHMEM_LIBRARY({function.result}, ({types}), {function.name})({arguments})"
    head = f"OXSHMEM_INLINE {declare(function.result, function.name)}({parameter_list(function)})"
    if function.result == "void":
        return f"{head} {{ {fast} {call}; OXSHMEM_BARRIER; }}"
    result = declare(function.result, "__result")
    return f"{head} {{ {fast} {{ {result} = {call}; OXSHMEM_BARRIER; return __result; }} }}"


def inline_section(functions: list[Function]) -> str:
    definitions = (inline_definition(f, fast) for f in functions if (fast := fast_path(f)))
    return Template((API / "inline.in.h").read_text()).substitute(definitions="\n".join(definitions))


def old_atomics(functions: list[Function]) -> dict[str, Function]:
    """The atomic behind each deprecated name that the standard lacks for its type."""
    declared = {function.name for function in functions}
    found = {}
    for old, new in ATOMIC_OF_OLD_NAME.items():
        for function in functions:
            match = re.fullmatch(rf"(shmem_[a-z\d]+)_atomic_{new}", function.name)
            if match and (name := f"{match[1]}_{old}") not in declared:
                found[name] = function
    return found


def vendor_macros(functions: list[Function]) -> str:
    """Open MPI also spells some of its shmemx_ names without the x."""
    pattern = r"shmemx_int\d+_(wait|\w+_to_all)"
    names = [function.name for function in functions if re.fullmatch(pattern, function.name)]
    return "\n".join(f"#define {name.replace('shmemx_', 'shmem_')} {name}" for name in names)


def adopted_macros(names: Iterable[str]) -> str:
    chosen = {name for name in names if re.search(r"_ib(put|get)|_sum_(in|ex)scan|_signal_(add|set)$", name)}
    return "\n".join(f"#define {name.replace('shmem_', 'shmemx_')} {name}" for name in sorted(chosen))


def headers() -> dict[str, str]:
    """The text of each header, by its path under include/."""
    functions = [titled(function) for function in tables.functions()]
    generics, vendors = tables.generics(), tables.vendors()
    functions += [function for function in vendors if function.name.startswith("shmem_")]
    extensions = tables.extensions() + [f for f in vendors if f.name.startswith("shmemx_")]
    unprefixed = [function for function in vendors if not function.name.startswith("shmem")]
    extension_generics = tables.extension_generics() + tables.non_blocking_generics()
    parts = {
        "notice": NOTICE,
        "version": VERSION,
        "declarations": sections(functions),
        "inline": inline_section(functions),
        "twins": sections(function.twin() for function in functions + unprefixed),
        "unprefixed": sections(unprefixed),
        "vendor_macros": vendor_macros(vendors),
        "overloads": cxx.overloads(functions, generics, old_atomics(functions)),
        "volatile_overloads": cxx.volatile_overloads(functions, generics),
        "vendor_volatile_overloads": cxx.volatile_overloads([f for f in vendors if f in extensions], []),
        "old_atomics": "\n".join(f"#define {old} {new.name}" for old, new in old_atomics(functions).items()),
        "adopted": adopted_macros([f.name for f in functions] + [g.name for g in generics]),
        "generics": "\n\n".join(map(c11.macro, generics)),
        "extension_overloads": cxx.overloads(tables.extensions(), extension_generics, {}),
        "extension_generics": "\n\n".join(map(c11.macro, extension_generics)),
        "extensions": sections(extensions),
        "any_type": (API / "any_type.in.h").read_text(),
        "mailbox_push": (API / "mailbox.in.h").read_text(),
        "extension_twins": "\n".join(prototype(function.twin()) for function in extensions),
    }
    texts = {}
    for stem in ("shmem", "pshmem", "shmemx", "shmem-compat"):
        text = Template((API / f"{stem}.in.h").read_text()).substitute(parts)
        texts[f"{stem}.h"] = re.sub(r"\n{3,}", "\n\n", text)
        texts[f"mpp/{stem}.h"] = f'/* The deprecated path. {NOTICE} */\n#include "../{stem}.h"\n'
    texts["pshmemx.h"] = (
        f'/* Other libraries keep the twins of extensions here. {NOTICE} */\n#include "shmemx.h"\n'
    )
    texts["mpp/shmem.h"] += '#include "../shmem-compat.h"\n'
    return texts


def kernel_header() -> str:
    """The text of shmemx_gpu.h."""
    pattern = r"^#define SHMEM_(?:CMP_|SIGNAL_|TEAM_\w+ \().*"
    constants = "\n".join(re.findall(pattern, (API / "shmem.in.h").read_text(), re.M))
    template = Template((API / "shmemx_gpu.in.h").read_text())
    return template.substitute(notice=NOTICE, kernel_constants=constants, kernel_calls=device.definitions())


if __name__ == "__main__":
    for path, text in (headers() | nvshmem.headers(NOTICE)).items():
        (INCLUDE / path).write_text(text)
    (INCLUDE / "shmemx_gpu.h").write_text(kernel_header())
    (INCLUDE / "shmem.f90").write_text(fortran.source(NOTICE, VERSION))
    fortran_arrays.PATH.write_text(fortran_arrays.source(NOTICE))
