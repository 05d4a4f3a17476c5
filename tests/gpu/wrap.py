"""Prints the wrappers that mirror.c includes: each standard routine, with its buffers on the device."""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "api"))
import tables

# mirror.c has its own, or they touch no buffer and come before the device does.
LEFT_OUT = ("shmem_init", "shmem_finalize", "shmem_calloc", "shmem_global_exit", "shmem_my_pe", "shmem_n_pes")


def wrapper(function: tables.Function) -> str:
    declared = ", ".join(f"{it.type} {it.name}" for it in function.parameters) or "void"
    passed = ", ".join(f"on_device({it.name})" if "*" in it.type else it.name for it in function.parameters)
    call = f"{'return ' * (function.result != 'void')}p{function.name}({passed});"
    return f"{function.result} {function.name}({declared}) {{ write_back(); {call} }}"


if __name__ == "__main__":
    print('#pragma GCC diagnostic ignored "-Wdeprecated-declarations"')
    for function in tables.functions():
        if function.name not in LEFT_OUT and not function.variadic:
            # A generic macro may have the same name.
            print(f"#undef {function.name}\n#undef p{function.name}\n{wrapper(function)}")
