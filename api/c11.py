"""C11's type-generic macros."""

from collections.abc import Iterable

from c_text import portable
from tables import TAKES_FLAGS, Generic, fill


def selection(element: str, pattern: str, types: Iterable[str]) -> str:
    choices = (f"{portable(c_type)}: {fill(pattern, c_type)}" for c_type in types)
    return ", \\\n        ".join([f"_Generic({element}", *choices]) + ")"


def selector(generic: Generic) -> str:
    """An expression for the function that the macro's arguments choose."""
    if not generic.types:
        # Each has a namesake function. Counting arguments lets a tool still define that one.
        four = generic.patterns[1] if len(generic.patterns) > 1 else generic.name
        three_or_fewer = ", ".join([generic.patterns[0]] * 3)
        return f"OXSHMEM_5TH(__VA_ARGS__, {four}, {three_or_fewer}, 0)"
    if generic.leading_argument == "optional ctx":
        element = "*" * generic.takes_addresses + "OXSHMEM_ELEMENT_AFTER_CTX(__VA_ARGS__)"
        without, with_ctx = (selection(element, p, generic.types) for p in generic.patterns)
        return f"OXSHMEM_IF_CTX( \\\n    {with_ctx}, \\\n    {without}, __VA_ARGS__)"
    position = "2ND" if generic.leading_argument == "required team" else "1ST"
    return selection(f"*OXSHMEM_{position}(__VA_ARGS__, 0)", generic.patterns[0], generic.types)


def macro(generic: Generic) -> str:
    call = " OXSHMEM_WITH_FLAGS" if TAKES_FLAGS.fullmatch(generic.name) else ""
    return f"#define {generic.name}(...) \\\n    {selector(generic)}{call}(__VA_ARGS__)"
