"""Makes the Fortran module from the tables, and from the types and constants of the header templates."""

import re
from collections import defaultdict
from dataclasses import dataclass, field, replace
from string import Template

import tables
from tables import API, Function, Parameter

HEADERS = re.sub(
    r"/\*.*?\*/", "", (API / "shmem.in.h").read_text() + (API / "shmemx.in.h").read_text(), flags=re.DOTALL
)
HANDLES = re.findall(r"typedef struct oxshmem_\w+ \*(\w+);", HEADERS)
STRUCTS = {name: members for members, name in re.findall(r"typedef struct \{(.*?)\} (\w+);", HEADERS, re.S)}
TYPES = (
    {
        "int": "integer(c_int)",
        "long": "integer(c_long)",
        "int32_t": "integer(c_int)",
        "int64_t": "integer(c_long)",
        "uint64_t": "integer(c_int64_t)",
        "size_t": "integer(c_size_t)",
        # The same kind as c_ptrdiff_t, which some compilers lack.
        "ptrdiff_t": "integer(c_size_t)",
        "float": "real(c_float)",
        "double": "real(c_double)",
        "float _Complex": "complex(c_float_complex)",
        "double _Complex": "complex(c_double_complex)",
    }
    | {name: f"type({name})" for name in [*HANDLES, *STRUCTS]}
    | dict.fromkeys(re.findall(r"typedef (?:void|struct shmemx_\w+) \*(\w+);", HEADERS), "type(c_ptr)")
    | dict.fromkeys(re.findall(r"typedef [^;(]*\(\*(\w+)\)", HEADERS), "type(c_funptr)")
)

# The element types, by TYPENAME.
ELEMENTS = {
    tables.type_name(c_type): c_type
    for c_type in ("int", "long", "float", "double", "float _Complex", "double _Complex")
}
# The bitwise routines have only these names for int and long.
FIXED_WIDTH = {"int32": "int", "int64": "long"}
COMPLEX_BYTES = {"complexf": 8, "complexd": 16}
TYPED = re.compile(
    r"(?P<prefix>shmemx?)_(?P<ctx>ctx_)?(?P<type>u?(?:char|short|int\d*|long|longlong)|schar|size|ptrdiff"
    r"|float|double|longdouble|complex[fd])_(?P<verb>\w+)"
)
SIZED = re.compile(r"(put|get)\d+")
ALLOCATED_RANKS = range(1, 6)

# Fortran ignores case, so these C names belong to the constants.
RENAMED = {"shmem_signal_set": "shmem_set_signal", "shmem_signal_add": "shmem_add_signal"}
SECOND_NAMES = {
    "shmem_team_sync": "shmem_sync",
    "shmem_ctx_signal_set": "shmem_set_signal",
    "shmem_ctx_signal_add": "shmem_add_signal",
}
IN_TEMPLATE = {"shmem_info_get_name"}
# `void *` parameters that take an address which the library gave, or one that it only hands back.
OPAQUE = {"ptr", "argument"}
# What gives the length of an array, beside a parameter of type size_t.
LENGTHS = {"counts", "size", "source_sizes"}
RETURNS_EARLY = re.compile(r"_nbi?$|_on_stream$|_plan_")
# Even a routine that returns early has read these by then.
READ_AT_ONCE = {"dst", "sst", "counts", "dests", "sources", "source_offsets", "source_sizes", "value"}


@dataclass(frozen=True)
class Argument:
    """How one parameter looks to C, how it looks to the user, and the way from the second to the first."""

    name: str
    in_c: str
    in_fortran: str
    passed: str
    returns_string: bool = False
    """C stores the string's address in `passed`, a variable of the wrapper."""


@dataclass(frozen=True)
class Routine:
    """`function`, offered under `name`. A complex array has no routines of its own, and uses a carrier."""

    name: str
    function: Function
    generic: str | None = None
    element: str | None = None
    """The type of the buffers that the carrier leaves untyped."""
    scale: int = 1
    """The carrier's elements in one of ours."""


@dataclass
class Module:
    interfaces: dict[str, str] = field(default_factory=dict)
    procedures: list[str] = field(default_factory=list)
    generics: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))


def fortran_type(c_type: str) -> str:
    if c_type.endswith("*"):
        return "type(c_ptr)"
    if c_type not in TYPES:
        raise ValueError(f"{c_type} has no Fortran type; add it to TYPES in api/fortran.py")
    return TYPES[c_type]


def is_count(parameter: Parameter) -> bool:
    return parameter.type in ("size_t", "ptrdiff_t")


def is_mask(parameter: Parameter) -> bool:
    return parameter.type == "long" and parameter.name.endswith(("mask", "options", "hints"))


def target_of(parameter: Parameter) -> str:
    return parameter.type.removeprefix("const ").removesuffix("*").strip().removesuffix("const")


def is_array(function: Function, parameter: Parameter) -> bool:
    """Whether the parameter takes an array of any rank, or the element at which one starts."""
    target = target_of(parameter)
    if not parameter.type.endswith("*") or parameter.type.startswith("const char *"):
        return False
    if target == "void":
        return parameter.name not in OPAQUE
    has_arrays = any(is_count(other) or other.name in LENGTHS for other in function.parameters)
    return has_arrays and target not in [*HANDLES, *STRUCTS] and parameter.name != "sig_addr"


def is_kept(function: Function, array: Parameter) -> bool:
    """Whether the routine uses the array after it has returned."""
    return bool(RETURNS_EARLY.search(function.name)) and array.name not in READ_AT_ONCE


def is_symmetric(function: Function, array: Parameter) -> bool:
    """Whether only the array itself will do, and no copy of it."""
    if transfer := re.search(r"_(?:ib?)?(put|get|acc|p)(mem|\d+)?(_|$)", function.name):
        return array.name == ("source" if transfer[1] == "get" else "dest")
    return array.name in ("ivars", "addr") or function.name.endswith("_ptr")


def needs_wrapper(routine: Routine) -> bool:
    """Whether an argument may be one at which gfortran crashes if the procedure is bind(c).

    Those are `[c_loc(a), c_loc(b)]`, a vector subscript and a polymorphic scalar. For any other procedure it
    copies a component section, so a routine that keeps its buffers has to do without the last two.
    """
    function = routine.function
    arrays = [each for each in function.parameters if is_array(function, each)]
    if any("*const" in each.type for each in arrays):
        return True
    takes_values = any(each.type.startswith("const ") and not is_symmetric(function, each) for each in arrays)
    takes_any_type = routine.element is None and any(target_of(each) == "void" for each in arrays)
    return (takes_values or takes_any_type) and not RETURNS_EARLY.search(function.name)


def count_kinds(function: Function) -> list[str]:
    return ["c_size_t", "c_int"] if any(map(is_count, function.parameters)) else ["c_size_t"]


def specific_name(routine: Routine, count_kind: str) -> str:
    return f"{'f' if count_kind == 'c_size_t' else 'i'}_{routine.name}"


def entry_point(routine: Routine, count_kind: str) -> str:
    """The library's symbol for a routine that takes arrays; see fortran_arrays.py."""
    return f"oxshmem_fortran_{specific_name(routine, count_kind)}"


def starts_collective(function: Function) -> bool:
    return function.name.endswith("_nb") and function.parameters[0].name in ("team", "request")


def may_be_null(function: Function, parameter: Parameter) -> bool:
    if parameter.name == "request":
        return function.name.endswith("_nb") and not starts_collective(function)
    return function.name == "shmemx_heap_query" or parameter.name.endswith(("status", "config", "sender"))


def value_argument(parameter: Parameter, count_kind: str) -> Argument:
    name = parameter.name
    in_c = f"{fortran_type(parameter.type)}, value"
    if is_count(parameter) and count_kind != "c_size_t":
        return Argument(name, in_c, f"integer({count_kind}), value", f"int({name}, c_size_t)")
    if is_mask(parameter):
        optional = ", optional" if name.endswith("mask") else ""
        return Argument(name, in_c, f"integer(c_int), intent(in){optional}", f"mask_of({name})")
    return Argument(name, in_c, in_c, name)


def pointer_argument(routine: Routine, parameter: Parameter) -> Argument:
    function, name = routine.function, parameter.name
    if parameter.type == "const char *":
        in_c = "character(kind=c_char), intent(in), dimension(*)"
        return Argument(name, in_c, "character(*), intent(in)", f"trim({name}) // c_null_char")
    if parameter.type == "const char **":
        in_fortran = "character(:), allocatable, intent(out), optional"
        return Argument(name, "type(c_ptr), intent(out)", in_fortran, f"{name}_address", returns_string=True)
    target = target_of(parameter)
    if target == "void" and name in OPAQUE:
        return Argument(name, "type(c_ptr), value", "type(c_ptr), value", name)
    # Never intent(out): a put's dest names another PE's copy, and the compiler would discard ours.
    # `target` tells the compiler that the library may keep the address.
    is_read_only = parameter.type.startswith("const ") or "*const" in parameter.type
    attributes = ["intent(in)" if is_read_only else "intent(inout)", "target"]
    if starts_collective(function) and name in ("dest", "source", "dest_offsets", "dest_sizes"):
        # The compiler then refuses an expression, whose copy would end with the call.
        attributes[0] = "intent(inout)"
    attributes += ["optional"] * may_be_null(function, parameter)
    element = (routine.element or "type(*)") if target == "void" else fortran_type(target)
    if is_array(function, parameter):
        # With `asynchronous` the compiler refuses a vector subscript, whose copy would end with the call.
        # Never `contiguous`: for `particles%y`, gfortran 12 and 16 then pass the address of `particles%x`.
        attributes += ["asynchronous"] * is_kept(function, parameter) + ["dimension(..)"]
    declared = ", ".join([element, *attributes])
    return Argument(name, declared, declared, name)


def arguments_of(routine: Routine, count_kind: str) -> list[Argument]:
    return [
        pointer_argument(routine, parameter)
        if parameter.type.endswith("*")
        else value_argument(parameter, count_kind)
        for parameter in routine.function.parameters
    ]


def statement(text: str, indent: int) -> str:
    """One statement, continued after commas where it is too long for a line."""
    lines = [" " * indent]
    for piece in text.replace(", ", ",\n").split("\n"):
        if lines[-1].strip() and len(lines[-1]) + len(piece) > 120:
            lines[-1] += "&"
            lines.append(" " * (indent + 4))
        lines[-1] += piece + " "
    return "\n".join(line.rstrip() for line in lines)


def procedure(head: str, declarations: list[tuple[str, str]], body: list[str], indent: int) -> str:
    """`declarations` are pairs of attributes and a name."""
    names = defaultdict(list)
    for attributes, name in declarations:
        names[attributes].append(name)
    inside = ["import"] * ("bind(c" in head)
    inside += [f"{attributes} :: {', '.join(each)}" for attributes, each in names.items()] + body
    lines = [statement(head, indent), *(statement(line, indent + 2) for line in inside)]
    return "\n".join([*lines, " " * indent + "end " + head.split()[0]])


def interface(name: str, symbol: str, function: Function, declared: dict[str, str]) -> str:
    """`declared` has the attributes of each argument."""
    declarations = [(attributes, argument) for argument, attributes in declared.items()]
    keyword = "subroutine" if function.result == "void" else "function"
    if keyword == "function":
        declarations.append((fortran_type(function.result), name))
    head = f'{keyword} {name}({", ".join(declared)}) bind(c, name="{symbol}")'
    return procedure(head, declarations, [], 4)


def wrapper(name: str, callee: str, function: Function, arguments: list[Argument]) -> str:
    declarations = [(argument.in_fortran, argument.name) for argument in arguments]
    head = f"{name}({', '.join(argument.name for argument in arguments)})"
    call = f"{callee}({', '.join(argument.passed for argument in arguments)})"
    strings = [argument for argument in arguments if argument.returns_string]
    declarations += [("type(c_ptr)", each.passed) for each in strings]
    after = [f"if (present({each.name})) {each.name} = string_at({each.passed})" for each in strings]
    if function.result == "void":
        return procedure(f"subroutine {head}", declarations, [f"call {call}", *after], 2)
    result = fortran_type(function.result)
    if function.result == "const char *":
        result, call = "character(:), allocatable", f"string_at({call})"
    declarations.append((result, "answer"))
    return procedure(f"function {head} result(answer)", declarations, [f"answer = {call}", *after], 2)


def add_routine(module: Module, routine: Routine) -> None:
    function = routine.function
    for kind in count_kinds(function):
        arguments = arguments_of(routine, kind)
        specific, direct = specific_name(routine, kind), f"c_{function.name}"
        if any(is_array(function, parameter) for parameter in function.parameters):
            declared = {each.name: each.in_fortran for each in arguments}
            name = f"c_{specific}" if needs_wrapper(routine) else specific
            module.interfaces[name] = interface(name, entry_point(routine, kind), function, declared)
            if name != specific:
                as_given = [replace(each, passed=each.name) for each in arguments]
                module.procedures.append(wrapper(specific, name, function, as_given))
        else:
            declared = {each.name: each.in_c for each in arguments}
            module.interfaces[direct] = interface(direct, function.name, function, declared)
            if function.result == "const char *" or any(each.in_c != each.in_fortran for each in arguments):
                module.procedures.append(wrapper(specific, direct, function, arguments))
            else:
                specific = direct
        for offered in filter(None, [routine.name, routine.generic]):
            module.generics[offered].append(specific)


def carried(match: re.Match[str], element: str, functions: dict[str, Function]) -> Routine | None:
    """The complex form of a routine that only moves doubles, over its form for bits or for bytes."""
    prefix, ctx, verb = match["prefix"], match["ctx"] or "", match["verb"]
    name, size = f"{prefix}_{ctx}{element}_{verb}", COMPLEX_BYTES[element]
    stem, gap, rest = verb.partition("_")
    for unit, scale in ((str(8 * size), 1), ("mem", size)):
        carrier = functions.get(f"{prefix}_{ctx}{stem}{unit}{gap}{rest}")
        # A stride in bytes would scatter the bytes of an element, and a list names whole elements.
        if carrier and (scale == 1 or all(each.name not in ("dst", "pes") for each in carrier.parameters)):
            return Routine(name, carrier, f"{prefix}_{verb}", TYPES[ELEMENTS[element]], scale)
    return None


def routines() -> list[Routine]:
    """Every routine of the tables, but for deprecated forms and types that Fortran programs do not use."""
    functions = {
        function.name: function
        for function in tables.functions() + tables.extensions()
        if not function.heading.startswith("legacy-") and all(p.name != "pSync" for p in function.parameters)
    }
    found: list[Routine] = []
    for name, function in functions.items():
        match = TYPED.fullmatch(name)
        if match is None:
            if name not in IN_TEMPLATE and not SIZED.search(name):
                found.append(Routine(RENAMED.get(name, name), function, SECOND_NAMES.get(name)))
            continue
        element = match["type"]
        stands_in = element in FIXED_WIDTH and name.replace(element, FIXED_WIDTH[element]) not in functions
        if element in ELEMENTS or stands_in:
            found.append(Routine(name, function, f"{match['prefix']}_{match['verb']}"))
        if element == "double":
            missing = (each for each in COMPLEX_BYTES if name.replace("double", each) not in functions)
            found += filter(None, (carried(match, each, functions) for each in missing))
    return found


def add_allocation(module: Module, element: str, rank: int) -> None:
    array = (f"{TYPES[ELEMENTS[element]]}, pointer, intent(inout)", f"array({', '.join(':' * rank)})")
    bounds = ", ".join(f"lower({dimension + 1}):" for dimension in range(rank))
    declarations = [
        array,
        ("integer(c_int), intent(in)", f"extents({rank})"),
        ("integer(c_int), intent(in), optional", f"lower({rank})"),
        ("integer(c_int), intent(out), optional", "stat"),
        ("type(c_ptr)", "block"),
    ]
    allocate = [
        "nullify (array)",
        "block = block_for(extents, storage_size(array, c_int) / 8_c_int, stat)",
        "if (.not. c_associated(block)) return",
        "call c_f_pointer(block, array, max(extents, 0_c_int))",
        f"if (present(lower)) array({bounds}) => array",
    ]
    free = ["if (associated(array)) call shmem_free(c_loc(array))", "nullify (array)"]
    for verb, listed, declared, body in (
        ("allocate", "array, extents, lower, stat", declarations, allocate),
        ("deallocate", "array", [array], free),
    ):
        name = f"{verb}_{element}_{rank}d"
        module.procedures.append(procedure(f"subroutine {name}({listed})", declared, body, 2))
        module.generics[f"shmemx_{verb}"].append(name)


def add_comparisons(module: Module, handle: str) -> None:
    declarations = [(f"type({handle}), intent(in)", "a, b"), ("logical", "answer")]
    for operator, word in (("==", "same"), ("/=", "other")):
        body = [f"answer = a%handle {operator} b%handle"]
        head = f"function {word}_{handle}(a, b) result(answer)"
        module.procedures.append(procedure(head, declarations, body, 2))
        module.generics[f"operator({operator})"].append(f"{word}_{handle}")


def derived_types() -> list[str]:
    """A handle is a struct of one word, which x86-64 and aarch64 pass as they do a pointer."""
    members = {handle: ["integer(c_intptr_t) :: handle = 0"] for handle in HANDLES}
    for name, text in STRUCTS.items():
        pairs = re.findall(r"(\w[\w *]*[ *])(\w+);", text)
        members[name] = [f"{fortran_type(c_type.strip())} :: {member}" for c_type, member in pairs]
    return [
        "\n    ".join([f"  type, bind(c), public :: {name}", *lines]) + "\n  end type"
        for name, lines in members.items()
    ]


def constants() -> dict[str, str]:
    """Each constant's declaration, by its name. Those of active sets and of other libraries stay out."""
    found = {}
    for name, value in re.findall(r"^#define (SHMEMX?_\w+) (.+?) *$", HEADERS, re.MULTILINE):
        if re.search("_SYNC_(SIZE|VALUE)|_WRKDATA_|SHMEM_HINT_|SHMEMX_TEAM_NODE", name):
            continue
        if (cast := re.fullmatch(r"\(\((\w+)\)(\d+)\)", value)) and cast[1] in HANDLES:
            declared, value = TYPES[cast[1]], f"{cast[1]}({cast[2]})"
        elif re.fullmatch(r'\(?-?\d+\)?|".*"', value):
            declared = "character(*)" if value.startswith('"') else "integer(c_int)"
        else:
            raise ValueError(f"{name} has no Fortran value; teach constants() in api/fortran.py its form")
        found[name] = f"  {declared}, parameter, public :: {name} = {value}"
    return found


def generic(name: str, specifics: list[str]) -> str:
    public = [f"  public :: {name}"] * name.startswith("shmem")
    return "\n".join(
        [*public, f"  interface {name}", statement("procedure " + ", ".join(specifics), 4), "  end interface"]
    )


def source(notice: str, version: str) -> str:
    module = Module()
    for routine in routines():
        add_routine(module, routine)
    for element in ELEMENTS:
        for rank in ALLOCATED_RANKS:
            add_allocation(module, element, rank)
    for handle in HANDLES:
        add_comparisons(module, handle)
    if clashes := {name.lower() for name in constants()} & module.generics.keys():
        raise ValueError(
            f"{clashes}: Fortran takes these for constants; add them to RENAMED in api/fortran.py"
        )
    return Template((API / "shmem.in.f90").read_text()).substitute(
        notice=notice,
        types="\n".join(derived_types()),
        constants="\n".join(constants().values()).replace("$version", version),
        interfaces="\n".join(module.interfaces.values()),
        generics="\n".join(generic(name, specifics) for name, specifics in module.generics.items()),
        procedures="\n\n".join(module.procedures),
    )
