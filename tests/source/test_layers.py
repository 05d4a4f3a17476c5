"""Cargo keeps the crates in order. This keeps the modules of each crate free of import circles."""

import graphlib
import re
from collections import defaultdict

import pytest

from jobs import ROOT

PATTERNS = ("crates/*/src", "shmem-c*/src", "manual/src", "python/src", "shmem-tools/src/bin/*/")
SOURCES = sorted(folder for pattern in PATTERNS for folder in ROOT.glob(pattern) if folder.is_dir())


def named_paths(code):
    """Each path that starts with `crate` or `super`, with the braces of `use` multiplied out."""
    code = re.sub(r"//.*", "", code.split("\nmod tests {")[0])
    group = re.compile(r"((?:\w+::)+)\{([^{}]*)\}")
    while group.search(code):
        code = group.sub(lambda it: ",".join(it[1] + leaf.strip() for leaf in it[2].split(",")), code)
    return [path.split("::") for path in re.findall(r"\b(?:crate|super)(?:::\w+)+", code)]


def find_circle(files):
    """`files` maps modules to their code. A module counts with all below it, and may use its parents."""
    uses = defaultdict(set)
    for module, code in files.items():
        for first, *rest in named_paths(code):
            start = () if first == "crate" else module[: -1 - rest.count("super")]
            target = (*start, *(name for name in rest if name != "super"))
            # A parent may hand on a child's item under its own path.
            for depth in range(len(target)):
                handed_on = rf"pub(?:\(\w+\))? use (\w+)::(?:\{{[^}}]*)?\b{target[depth]}\b"
                if target[: depth + 1] not in files:
                    child = re.search(handed_on, files.get(target[:depth], ""))
                    target = (*target[:depth], *(child.groups() if child else ()))
                    break
            fork = next((at for at, (a, b) in enumerate(zip(module, target, strict=False)) if a != b), None)
            if fork is not None and target in files:
                uses["::".join(module[: fork + 1])].add("::".join(target[: fork + 1]))
    try:
        graphlib.TopologicalSorter(uses).prepare()
    except graphlib.CycleError as error:
        return error.args[1][::-1]
    return None


@pytest.mark.parametrize("source", SOURCES, ids=lambda folder: str(folder.relative_to(ROOT)))
def test_no_modules_import_each_other_in_a_circle(source):
    files = {}
    for path in source.rglob("*.rs"):
        parts = path.relative_to(source).with_suffix("").parts
        if "tests" not in parts:
            files[parts[:-1] if parts[-1] in ("mod", "lib", "main") else parts] = path.read_text()
    assert files and find_circle(files) is None


def test_a_circle_is_found_through_braces_parents_and_reexports():
    files = {(): "pub use c::{X, Y};", ("a",): "", ("a", "inner"): "use super::super::{b::B};"}
    files |= {("b",): "fn f() { crate::Y::new() }", ("c",): ""}
    assert find_circle(files) is None
    assert set(find_circle(files | {("c",): "use crate::a::{self, inner};"})) == {"a", "b", "c"}
