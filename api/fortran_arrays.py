"""Makes the library's entry points for the Fortran routines that take arrays.

Fortran passes them descriptors, so no section is copied on the way. An entry point works out how much of each
array its C routine needs, and shmem-capi/src/fortran/ does the rest.
"""

import re

import fortran
import tables
from fortran import Routine
from tables import API, Function, Parameter

PATH = API.parent / "shmem-capi/src/fortran/entries.c"
# The procedures that the module had in release 0.1, by gfortran's symbols.
FORMER = set(re.findall(r"^symbol (__shmem_MOD_\w+)$", (API / "released.txt").read_text(), re.MULTILINE))

# Puts, gets and accumulates that an N-dimensional routine can stand in for.
MOVES = re.compile(r"shmemx?_(ctx_)?(?:(?!plan)([a-z]+)_)?(put|get|acc)(?:mem|\d+)?(_signal)?(_nbi?)?")
# The lengths of other arrays depend on these.
FIRST = ("dst", "sst", "counts", "source_offsets", "source_sizes")


def c_type(parameter_type: str) -> str:
    """The type without the headers: a handle is a pointer too."""
    return "void *" if parameter_type.endswith("*") or parameter_type.startswith("shmem") else parameter_type


def declare(type_name: str, name: str) -> str:
    return type_name + " " * (not type_name.endswith("*")) + name


def unit_of(function: Function, parameter: Parameter) -> str:
    """The bytes in one of the things that the routine counts."""
    target = parameter.type.removeprefix("const ").removesuffix("*").strip()
    if target != "void":
        return "sizeof(void *)" if "*" in target else f"sizeof({target})"
    if bits := re.search(r"(?:put|get)(\d+)", function.name):
        return str(int(bits[1]) // 8)
    if any(each.name == "type" for each in function.parameters):
        return "type_size(type)"
    return "size" if function.name.endswith("gathermem") else "1"


def bytes_needed(function: Function, parameter: Parameter) -> str:
    """A C expression. The last count of the routine is the length of an array that no rule names."""
    name, unit = parameter.name, unit_of(function, parameter)
    has = {each.name for each in function.parameters}
    stride = {"dest": "dst", "source": "sst"}.get(name)
    counts = ("ndims", "nblocks", "nelems", "nreduce", "npes", "length", "size")
    count = next((each for each in counts if each in has), None)
    if function.name == "shmemx_heap_query":
        count = "1"
    elif "source_sizes" in has:
        if name == "source":
            return "end_of_parts(source_offsets_at, source_sizes_at, members(team))"
        count = "0" if name == "dest" else "members(team)"
    elif count is None:
        if not function.name.endswith(("_ptr", "_accessible", "_unregister", "_module_init")):
            raise ValueError(f"{function.name}: nothing gives the length of {name}; add a rule here")
        count = "0"
    elif count == "ndims":
        if stride:
            return f"grid_span({stride}_at, counts_at, ndims, {unit})"
        # The routine refuses a negative one.
        count = "ndims < 0 ? 0 : ndims"
    elif "alltoall" in function.name or ("fcollect" in function.name and name == "dest"):
        count = f"times({count}, members(team))"
    elif "broadcast" in function.name and name == "source":
        count = f"is_root(team, PE_root) ? {count} : 0"
    if stride in has:
        count = f"span({count}, {stride}, {'bsize' if 'bsize' in has else 1})"
    return count if unit == "1" else f"times({count}, {unit})"


def use_of(function: Function, parameter: Parameter) -> str:
    if MOVES.fullmatch(function.name):
        return "MOVED"
    if fortran.is_symmetric(function, parameter):
        return "SYMMETRIC"
    if fortran.is_kept(function, parameter):
        return "KEPT"
    return "READ" if "const" in parameter.type else "WRITTEN"


def may_need_more(function: Function, parameter: Parameter) -> bool:
    """Only the other members know how much will come."""
    return parameter.name == "dest" and bool(re.search("_collect|alltoallv", function.name))


class Entries:
    def __init__(self) -> None:
        self.functions = {each.name: each for each in tables.functions() + tables.extensions()}
        self.declarations: dict[str, str] = {}
        self.definitions: list[str] = []

    def call(self, name: str, *arguments: str, lookup: str = "ROUTINE") -> str:
        function = self.functions[name]
        types = ", ".join(c_type(each.type) for each in function.parameters) or "void"
        self.declarations[name] = f"DECLARE({c_type(function.result)}, {name}, {types});"
        return f"{lookup}({name})({', '.join(arguments)})"

    def by_pieces(self, function: Function, arguments: list[str]) -> list[str]:
        """The statements that move sections with gaps."""
        match = MOVES.fullmatch(function.name)
        assert match
        in_ctx, element, verb, signal, suffix = (each or "" for each in match.groups())
        has = {each.name for each in function.parameters}
        ctx = ["ctx"] * bool(in_ctx)
        dest = next(each for each in function.parameters if each.name == "dest")
        name, unit = (f"{element}_acc", unit_of(function, dest)) if verb == "acc" else (f"{verb}mem", "1")
        length = bytes_needed(function, dest)
        shape = [f"piece.{each}" for each in ("dst", "sst", "counts", "ndims")]
        request = ["request" if "request" in has else "NULL"] * bool(suffix)
        passed = [*ctx, "piece.dest", "piece.source", *["scale"] * (verb == "acc"), *shape, "pe", *request]
        lines = [
            "struct piece piece = {0};",
            f"while (oxshmem_arrays_next_piece(&piece, dest, source, {length}, {unit})) {{",
            f"    {self.call(f'shmemx_{in_ctx}{name}_nd' + '_nb' * bool(suffix), *passed)};",
        ]
        if "request" in has:
            wait = self.call("shmemx_req_wait", "request")
            lines.append(f"    if (request && piece.done < {length}) {wait};")
        lines.append("}")
        if signal:
            lines.append(f"{self.call(f'shmem_{in_ctx}fence', *ctx)};")
            lines.append(f"{self.call(function.name, *('0' if a == 'nelems' else a for a in arguments))};")
        return [*lines, "return;"]

    def body(self, routine: Routine, arrays: list[Parameter]) -> list[str]:
        function = routine.function

        def arguments(address: str) -> list[str]:
            def passed(parameter: Parameter) -> str:
                name = parameter.name
                if parameter in arrays:
                    return name + address
                return f"{name} ? *(int *){name} : 0" if fortran.is_mask(parameter) else name

            return [passed(each) for each in function.parameters]

        counts = [each.name for each in function.parameters if fortran.is_count(each)]
        lines = [f"{name} = times({name}, {routine.scale});" for name in counts if routine.scale > 1]
        if is_fast(function):
            fits = " && ".join(f"holds({each.name}, {bytes_needed(function, each)})" for each in arrays)
            direct = self.call(function.name, *arguments("->first"), lookup="FOUND")
            lines += [f"if (IS_READY({function.name}) && {fits})", f"    return {direct};"]
        lines.append(f'CALL("{routine.generic or routine.name}");')
        for each in sorted(arrays, key=lambda each: each.name not in FIRST):
            how = f"{use_of(function, each)}, {bytes_needed(function, each)}"
            how += f", {int(may_need_more(function, each))}"
            lines.append(
                f'void *{each.name}_at = oxshmem_arrays_take(&call, {each.name}, "{each.name}", {how});'
            )
        uses = {use_of(function, each) for each in arrays}
        if "MOVED" in uses:
            pieces = self.by_pieces(function, arguments("_at"))
            lines += ["if (call.has_gaps) {", *("    " + line for line in pieces), "}"]
        answers = function.result != "void"
        answer = f"{declare(c_type(function.result), 'answer')} = " * answers
        made = [f"{answer}{self.call(function.name, *arguments('_at'))};"]
        if function.name.endswith(("_collect", "_collectmem")):
            limit = "oxshmem_arrays_limit_collect(&call, team, dest, {});"
            made = [limit.format("dest_at"), *made, limit.format("NULL")]
        lines += made
        if function.name.endswith("alltoallvmem"):
            # Only now is it known how much came.
            came = "end_of_parts(dest_offsets_at, dest_sizes_at, members(team))"
            lines.append(f'oxshmem_arrays_take(&call, dest, "dest", MOVED, {came}, 0);')
        lines += ["if (call.packed) oxshmem_arrays_unpack(&call);"] * bool(uses & {"READ", "WRITTEN"})
        return lines + ["return answer;"] * answers

    def add(self, routine: Routine) -> None:
        function = routine.function
        arrays = [each for each in function.parameters if fortran.is_array(function, each)]
        if not arrays:
            return

        def head(name: str, kind: str, array: str = "array") -> str:
            def type_of(parameter: Parameter) -> str:
                if parameter in arrays:
                    return f"const struct {array} *"
                if fortran.is_count(parameter) and kind == "c_int":
                    return "int"
                return "void *" if fortran.is_mask(parameter) else c_type(parameter.type)

            listed = ", ".join(declare(type_of(each), each.name) for each in function.parameters)
            return f"{declare(c_type(function.result), name)}({listed})"

        main, mark = fortran.entry_point(routine, "c_size_t"), "FAST" if is_fast(function) else "ENTRY"
        body = "".join(f"    {line}\n" for line in self.body(routine, arrays))
        self.definitions.append(f"\n{mark} {head(main, 'c_size_t')} {{\n{body}}}")
        for kind in fortran.count_kinds(function):
            if (name := fortran.entry_point(routine, kind)) != main:
                passed = ", ".join(each.name for each in function.parameters)
                self.definitions.append(f"{mark} {head(name, kind)} {{ return {main}({passed}); }}")
            if (former := f"__shmem_MOD_{fortran.specific_name(routine, kind)}") in FORMER:
                passed = ", ".join(
                    f"convert(room + {arrays.index(each)}, {each.name})" if each in arrays else each.name
                    for each in function.parameters
                )
                body = f"struct array room[{len(arrays)}]; return {main}({passed});"
                self.definitions.append(f"FORMER {head(former, kind, 'former_array')} {{ {body} }}")


def is_fast(function: Function) -> bool:
    """Whether the routine may take so little time that the entry point needs a short way to it."""
    quick = re.search(r"_i(put|get)\d*$|_mailbox_push$|_(team_)?ptr$", function.name)
    return bool(quick or MOVES.fullmatch(function.name))


def source(notice: str) -> str:
    entries = Entries()
    for routine in fortran.routines():
        entries.add(routine)
    head = (
        f'/* The entry points of the Fortran routines that take arrays. {notice} */\n#include "entries.h"\n'
    )
    return "\n".join([head, *entries.declarations.values(), *entries.definitions, ""])
