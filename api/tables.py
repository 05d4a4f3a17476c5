"""Reads the tables that define the C interface.

functions.tsv   every function of shmem.h, with its prototype. The status "extra" marks one that the
                standard lacks for that type, and that other libraries offer and programs use
generics.tsv    every type-generic name, with the functions that it selects from. `other_types`
                are deprecated ones, and those that only other libraries offer
extensions.tsv  every function of shmemx.h. `types` is "-", or a comma-separated list of C types
                that each replace TYPE and TYPENAME in the prototype. `doc` is the comment above
                it, or "-" for a row that belongs to the family above. The non-blocking collectives that
                move data have no rows: they follow from the standard's
vendors.tsv     other libraries' names that old sources and binaries use, in the same form
device.tsv      every function of shmemx_gpu.h; device.py describes it
"""

import csv
import re
from dataclasses import dataclass, replace
from pathlib import Path

API = Path(__file__).resolve().parent

# Typedefs that name a basic type on 64-bit Linux. A selection may not hold both.
BASIC_TYPE = {
    "int8_t": "signed char",
    "int16_t": "short",
    "int32_t": "int",
    "int64_t": "long",
    "uint8_t": "unsigned char",
    "uint16_t": "unsigned short",
    "uint32_t": "unsigned int",
    "uint64_t": "unsigned long",
    "size_t": "unsigned long",
    "ptrdiff_t": "long",
}

# The routines whose first argument may be volatile.
TAKES_FLAGS = re.compile(
    r"shmemx?_(\w+_)?(wait|wait_until\w*|test|test_(all|any|some)\w*|lock)|shmem_signal_fetch"
)
MOVES_DATA = re.compile(r"shmem_(\w+_)?(reduce|(broadcast|f?collect|alltoalls?)(mem)?)")


@dataclass(frozen=True)
class Parameter:
    type: str
    name: str


@dataclass(frozen=True)
class Function:
    name: str
    result: str
    parameters: tuple[Parameter, ...]
    variadic: bool
    heading: str
    """The group of a standard function; the doc comment of an extension."""

    def twin(self) -> "Function":
        return replace(self, name="p" + self.name)


@dataclass(frozen=True)
class Generic:
    name: str
    leading_argument: str
    types: tuple[str, ...]
    """Distinct types; empty for a name that selects by the number of arguments."""
    patterns: tuple[str, ...]
    """The function's name, then that of its context form, with TYPENAME for the type."""
    takes_addresses: bool = False
    """The argument that selects is an array of pointers to the type."""


def type_name(c_type: str) -> str:
    """The standard's TYPENAME: "unsigned long long" gives "ulonglong"."""
    if "_Complex" in c_type:
        return "complex" + c_type[0]
    short = c_type.replace("unsigned ", "u").replace("signed ", "s")
    return short.removesuffix("_t").replace(" ", "")


def fill(pattern: str, c_type: str) -> str:
    return re.sub(r"\bTYPE\b", c_type, pattern.replace("TYPENAME", type_name(c_type)))


def functions() -> list[Function]:
    return [parse(row["prototype"], row["group"]) for row in rows("functions.tsv")]


def extensions() -> list[Function]:
    return _families("extensions.tsv") + non_blocking_collectives()


def _non_blocking_name(name: str) -> str:
    return name.replace("shmem_", "shmemx_", 1) + "_nb"


def non_blocking_collectives() -> list[Function]:
    """One for each team collective of the standard that moves data, but for the scans."""
    heading = (
        "The team collectives with a request, which may not be NULL. They wait for no other member, and "
        "their buffers need not be symmetric. Every member starts them in the same order."
    )
    request = Parameter("shmemx_req_h *", "request")
    return [
        Function(_non_blocking_name(each.name), each.result, (*each.parameters, request), False, heading)
        for each in functions()
        if MOVES_DATA.fullmatch(each.name)
    ]


def non_blocking_generics() -> list[Generic]:
    """They leave out the types that only other libraries offer."""
    names, found = {each.name for each in non_blocking_collectives()}, []
    for each in generics():
        if MOVES_DATA.fullmatch(each.name):
            pattern = _non_blocking_name(each.patterns[0])
            types = tuple(c_type for c_type in each.types if fill(pattern, c_type) in names)
            found.append(Generic(_non_blocking_name(each.name), each.leading_argument, types, (pattern,)))
    return found


def extension_generics() -> list[Generic]:
    """One for each typed row of extensions.tsv: its name without TYPENAME."""
    typed = [(parse(row["prototype"], ""), _split(row["types"])) for row in rows("extensions.tsv")]
    names, found = {each.name for each, _ in typed}, []
    for each, types in typed:
        if each.name.startswith("shmemx_TYPENAME_"):
            first, with_ctx = each.parameters[0].type, each.name.replace("shmemx_", "shmemx_ctx_")
            patterns = (each.name, with_ctx) if with_ctx in names else (each.name,)
            leading = "required team" if first == "shmem_team_t" else "none"
            leading = "optional ctx" if with_ctx in names else leading
            name = each.name.replace("TYPENAME_", "")
            found.append(Generic(name, leading, _distinct(types), patterns, first.count("*") == 2))
    return found


def vendors() -> list[Function]:
    return _families("vendors.tsv")


def _families(table: str) -> list[Function]:
    found, doc = [], ""
    for row in rows(table):
        doc = doc if row["doc"] == "-" else row["doc"]
        prototypes = [fill(row["prototype"], c_type) for c_type in _split(row["types"])]
        found += [parse(prototype, doc) for prototype in prototypes or [row["prototype"]]]
    return found


def generics() -> list[Generic]:
    found = []
    for row in rows("generics.tsv"):
        types = _distinct(_split(row["types"]) + _split(row["other_types"]))
        found.append(Generic(row["name"], row["leading_arg"], types, tuple(_split(row["maps_to"]))))
    return found


def _distinct(types: list[str]) -> tuple[str, ...]:
    by_basic_type: dict[str, str] = {}
    for c_type in types:
        by_basic_type.setdefault(BASIC_TYPE.get(c_type, c_type), c_type)
    return tuple(by_basic_type.values())


def types_of(generic: str) -> list[str]:
    """Every type that a generic routine has a function for, typedefs too."""
    (row,) = (row for row in rows("generics.tsv") if row["name"] == generic)
    return _split(row["types"]) + _split(row["other_types"])


def rows(table: str) -> list[dict[str, str]]:
    with (API / table).open(newline="") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


def _split(cell: str) -> list[str]:
    return [] if cell == "-" else [" ".join(item.split()) for item in cell.split(",")]


def parse(prototype: str, heading: str) -> Function:
    head, _, tail = prototype.removesuffix(");").partition("(")
    declared = _declarator(head)
    items = _split(tail)
    parameters = tuple(_declarator(item) for item in items if item not in ("void", "..."))
    return Function(declared.name, declared.type, parameters, "..." in items, heading)


def _declarator(text: str) -> Parameter:
    match = re.fullmatch(r"([\w *]+[ *])(\w+)", text)
    if match is None:
        raise ValueError(f"cannot read {text!r}; write `type name`, with a typedef if need be")
    return Parameter(match[1].strip(), match[2])
