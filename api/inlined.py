"""Chooses the routines that SHMEMX_INLINE covers, and gives each its fast path from inline.in.h's macros."""

import re

from tables import Function

ATOMIC_OF_OLD_NAME = {
    "fetch": "fetch",
    "set": "set",
    "swap": "swap",
    "cswap": "compare_swap",
    "finc": "fetch_inc",
    "inc": "inc",
    "fadd": "fetch_add",
    "add": "add",
}
QUERIES = {"shmem_my_pe": "__me", "shmem_n_pes": "__n_pes"}
EXCHANGES = {
    "fetch": "__atomic_load(__word, &__old, __ATOMIC_ACQUIRE)",
    "set": "__atomic_store(__word, &{value}, __ATOMIC_RELEASE)",
    "swap": "__atomic_exchange(__word, &{value}, &__old, __ATOMIC_ACQ_REL)",
    "compare_swap": "__old = __cond; "
    "__atomic_compare_exchange_n(__word, &__old, {value}, 0, __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE)",
}


def fast_path(function: Function) -> str | None:
    """A statement that returns if it has done the routine's work. None if the routine is not inlined."""
    if function.name in QUERIES:
        return f"OXSHMEM_QUERY({QUERIES[function.name]})"
    name = re.sub(r"^shmem_(ctx_)?|_nbi$", "", function.name)
    types = {p.name: p.type.removeprefix("const ").removesuffix(" *") for p in function.parameters}
    valid = "OXSHMEM_IS_WORLD(__ctx)" if "ctx" in types else "1"
    address = next((name for name in ("dest", "source", "sig_addr") if name in types), None)
    if address is None:
        return None
    element = types[address]
    if match := re.fullmatch(r"[a-z\d]+_(put|get)|(put|get)(mem|\d+)", name):
        size = f"sizeof({element})" if match[1] else "1" if match[3] == "mem" else int(match[3]) // 8
        return f"OXSHMEM_{(match[1] or match[2]).upper()}({valid}, {size})"
    if match := re.fullmatch(r"[a-z\d]+_([pg])", name):
        # No one access moves a long double, or a complex number.
        is_word = element != "long double" and "_Complex" not in element
        return f"OXSHMEM_{match[1].upper()}({valid}, {element})" if is_word else None
    if match := re.fullmatch(r"[a-z\d]+_atomic_(\w+)", name):
        operation = match[1]
    elif (
        (match := re.fullmatch(r"[a-z\d]+_([a-z]+)", name))
        and "pe" in types
        and match[1] in ATOMIC_OF_OLD_NAME
    ):
        operation = ATOMIC_OF_OLD_NAME[match[1]]
    else:
        return None
    value = "__signal" if "signal" in types else "__value" if "value" in types else "1"
    arithmetic = operation.removeprefix("fetch_").replace("inc", "add")
    apply = EXCHANGES.get(
        operation, f"__old = __atomic_fetch_{arithmetic}(__word, {{value}}, __ATOMIC_ACQ_REL)"
    )
    if "fetch" in types:
        valid, finish = f"{valid} && __fetch".removeprefix("1 && "), f"OXSHMEM_DELIVER({element})"
    else:
        finish = "return" if function.result == "void" else "return __old"
    return f"OXSHMEM_ATOMIC({valid}, {element}, __{address}, {apply.format(value=value)}, {finish})"
