"""Pieces of C declarations, spelt so that C and C++ both take them."""

from tables import Function

COMPLEX_TYPEDEF = {"float _Complex": "oxshmem_complexf", "double _Complex": "oxshmem_complexd"}


def portable(c_type: str) -> str:
    for standard, typedef in COMPLEX_TYPEDEF.items():
        c_type = c_type.replace(standard, typedef)
    return c_type


def declare(c_type: str, name: str) -> str:
    return portable(c_type) + ("" if c_type.endswith("*") else " ") + name


def parameter_list(function: Function) -> str:
    items = [declare(p.type, "__" + p.name) for p in function.parameters]
    return ", ".join(items + ["..."] * function.variadic) or "void"
