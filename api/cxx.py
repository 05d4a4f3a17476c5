"""C++'s overloads: of the typed routines, for std::complex, for volatile flags, and for any plain type."""

import re
from dataclasses import replace

from c_text import declare, parameter_list, portable
from inlined import fast_path
from tables import TAKES_FLAGS, Function, Generic, Parameter, fill

# The routines that only copy. The groups are the prefix, the verb and the suffix.
COPIES = re.compile(
    r"(shmemx?_(?:ctx_)?)TYPENAME_((?:ib?)?(?:put|get)|[pg]|gather|broadcast|f?collect|alltoalls?)(_\w+)?"
)
COUNTS = ("nelems", "bsize", "dst", "sst")
# No strided all-to-all takes an element's size, so elements travel as integers.
WORDS = """typedef typename oxshmem_word<__T>::__type __word;
    constexpr size_t __words = oxshmem_size<__T>() / sizeof(__word);
    const size_t __count = __nelems;
    __word *__to = static_cast<__word *>(static_cast<void *>(__dest));
    const __word *__from = static_cast<const __word *>(static_cast<const void *>(__source));
    """
WORD_BY_WORD = """const ptrdiff_t __to_next = oxshmem_bytes<char[__words]>(__dst);
    const ptrdiff_t __from_next = oxshmem_bytes<char[__words]>(__sst);
    int __status = 0;
    for (size_t __k = 0; __k < __words && __status == 0; __k++)
        __status = shmem_alltoalls(__team, __to + __k, __from + __k, __to_next, __from_next, __count);
    return __status;"""
ONE_WORD = """static_assert(__words == 1, "elements must have 1, 2, 4 or 8 bytes; shmem_alltoalls takes any");
    return shmemx_alltoalls_nb(__team, __to, __from, __dst.__value, __sst.__value, __count, __request);"""


def overload(name: str, target: Function) -> str:
    arguments = ", ".join("__" + p.name for p in target.parameters)
    head = f"{declare(target.result, name)}({parameter_list(target)})"
    kind = "INLINE_OVERLOAD" if fast_path(target) else "OVERLOAD"
    return f"OXSHMEM_{kind}({head}, {target.name}, ({arguments}))"


def takes_complex(function: Function) -> bool:
    return any("_Complex" in p.type for p in function.parameters)


def complex_class_overload(name: str, target: Function) -> str:
    """Lets `name` take std::complex where `target` takes C's complex type."""
    parameters, arguments = [], []
    for p in target.parameters:
        as_class, argument = re.sub(r"(\w+) _Complex", r"__Z<\1>", p.type), "__" + p.name
        if as_class != p.type and p.type.endswith("*"):
            argument = f"reinterpret_cast<{portable(p.type)}>({argument})"
        elif as_class != p.type:
            # Not deduced, so that a real number will do.
            as_class = f"typename oxshmem_same<{as_class}>::__type"
            argument = f"oxshmem_c_complex<{portable(p.type)}>({argument})"
        # Programs pass NULL for pWrk, from which no type could be deduced.
        parameters.append(declare("void *" if p.name == "pWrk" else as_class, "__" + p.name))
        arguments.append(argument)
    element = "__dest[0]" if any(p.name == "dest" for p in target.parameters) else "__dests[0][0]"
    return (
        f"template <template <class> class __Z>\n"
        f"OXSHMEM_WRAPPER auto {name}({', '.join(parameters)})"
        f" -> decltype(void({element}.imag()), {target.result}()) {{\n"
        f"    return {target.name}({', '.join(arguments)});\n}}"
    )


def any_type_parameter(parameter: Parameter) -> str:
    c_type = parameter.type
    if parameter.name == "value":
        c_type = "const typename oxshmem_same<__T>::__type &"
    elif c_type in ("int", "size_t", "ptrdiff_t"):
        c_type = f"oxshmem_number<{c_type}>"
    return declare(re.sub(r"\blong\b", "__T", c_type), "__" + parameter.name)


def any_type_body(prefix: str, verb: str, suffix: str, model: Function) -> str:
    """Statements that do the work of `model`, the routine for long, in bytes."""
    names = [p.name for p in model.parameters]

    def call(routine: str, **changed: str) -> str:
        scaled = {name: f"oxshmem_bytes<__T>(__{name})" for name in COUNTS} | changed
        return f"{prefix}{routine}{suffix}({', '.join(scaled.get(name, '__' + name) for name in names)})"

    size = "oxshmem_size<__T>()"
    if verb == "p":
        return call("putmem", value=f"&reinterpret_cast<const char &>(__value), {size}") + ";"
    if verb == "g":
        get = call("getmem", source=f"&__got, __source, {size}")
        return f"union {{ char __none; __T __value; }} __got = {{0}};\n    {get};\n    return __got.__value;"
    if verb == "gather":
        sources = "reinterpret_cast<void *const *>(__sources)"
        return call("gathermem", sources=sources, nelems=f"{size}, __nelems") + ";"
    if verb == "alltoalls":
        return WORDS + (ONE_WORD if suffix else WORD_BY_WORD)
    if verb in ("iput", "iget", "ibput", "ibget"):
        return call(f"ib{verb[-3:]}{'mem' if suffix else 8}", nelems=f"{size}, __nelems") + ";"
    return f"return {call(verb + 'mem')};"


def any_type_overload(name: str, pattern: str, by_name: dict[str, Function]) -> list[str]:
    """Lets `name` take any trivially copyable type, if the routines of `pattern` only copy."""
    if not (match := COPIES.fullmatch(pattern)):
        return []
    model = by_name[fill(pattern, "long")]
    result = "__T" if model.result == "long" else model.result
    head = f"{result} {name}({', '.join(map(any_type_parameter, model.parameters))})"
    body = any_type_body(match[1], match[2], match[3] or "", model)
    return [f"template <class __T>\nOXSHMEM_WRAPPER {head} {{\n    {body}\n}}"]


def volatile_overload(name: str, target: Function) -> str:
    """Lets `name` take volatile flags where `target` takes plain ones."""
    flags, *others = target.parameters
    taking = replace(target, parameters=(replace(flags, type="volatile " + flags.type), *others))
    arguments = [f"const_cast<{flags.type}>(__{flags.name})", *("__" + p.name for p in others)]
    head = f"template <int = 0> OXSHMEM_WRAPPER {declare(target.result, name)}({parameter_list(taking)})"
    return f"{head} {{ return {target.name}({', '.join(arguments)}); }}"


def volatile_overloads(functions: list[Function], generics: list[Generic]) -> str:
    by_name = {function.name: function for function in functions}
    forms = {(g.name, fill(g.patterns[0], t)): None for g in generics for t in g.types}
    forms |= {(name, name): None for name in by_name.keys() - {g.name for g in generics}}
    chosen = sorted(form for form in forms if TAKES_FLAGS.fullmatch(form[0]))
    return "\n".join(volatile_overload(name, by_name[target]) for name, target in chosen)


def overloads(functions: list[Function], generics: list[Generic], aliases: dict[str, Function]) -> str:
    by_name = {function.name: function for function in functions} | aliases
    lines = []
    for generic in generics:
        names = [fill(pattern, t) for pattern in generic.patterns for t in generic.types]
        namesake = by_name.get(generic.name)
        for target in (by_name[name] for name in names or generic.patterns):
            if namesake is None or namesake.parameters != target.parameters:
                lines.append(overload(generic.name, target))
            if takes_complex(target):
                lines.append(complex_class_overload(generic.name, target))
        for pattern in generic.patterns:
            lines += any_type_overload(generic.name, pattern, by_name)
    lines += [complex_class_overload(f.name, f) for f in functions if takes_complex(f)]
    return "\n".join(lines)
