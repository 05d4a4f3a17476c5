"""The libraries export what the headers declare, and the tests call all of it."""

import re
from collections import namedtuple

import pytest

import jobs
import suite
import tables

Symbol = namedtuple("Symbol", "address kind")
FUNCTIONS = tables.functions() + tables.extensions() + tables.vendors()
# Binaries built with Open MPI hold copies of these.
OPEN_MPI_HANDLES = {"oshmem_ctx_default", "oshmem_team_world", "oshmem_team_shared"}
# What calls that are inlined read.
GATES = {"oxshmem_gate_v1"}
# What a source file with shmemx_gpu.h calls as it is loaded and unloaded.
GATES |= {"oxshmem_add_file_v1", "oxshmem_remove_file_v1", "oxshmem_fill_files_v1"}
# The Python package calls these.
GATES |= {f"oxshmem_binding_{name}_v1" for name in ("attach", "site", "exit")}
# What only nvshmem.h calls.
NVSHMEM = {
    f"oxshmem_nvshmem_{name}" for name in ("init", "complete_init", "finalize", "status", "get_uniqueid")
}
# Any thread may call this during a finalize, so it cannot look at the runtime's tracer.
UNTRACED = {"shmem_query_initialized"}


def symbols(*options):
    lines = jobs.run(["nm", *options]).check().stdout.splitlines()
    rows = [words for line in lines if len(words := line.split()) == 3]
    return {name.partition("@")[0]: Symbol(address, kind) for address, kind, name in rows if kind != "A"}


def test_the_table_holds_the_whole_standard():
    rows = [line.split("\t") for line in (tables.API / "functions.tsv").read_text().splitlines()]
    assert len({name for name, _, status, _ in rows if status in ("current", "deprecated")}) == 1788


def test_the_shared_library_exports_the_headers_and_no_more():
    declared = {name for function in FUNCTIONS for name in (function.name, function.twin().name)}
    exported = set(symbols("-D", "--defined-only", jobs.PREFIX / "lib/libshmem.so"))
    assert sorted(declared - exported) == []
    # The Fortran module's entry points, and the procedures that it once had.
    exported -= {name for name in exported if name.startswith(("oxshmem_fortran_", "__shmem_MOD_"))}
    assert sorted(exported - declared - OPEN_MPI_HANDLES - GATES - NVSHMEM) == []


@pytest.mark.parametrize(("library", "table"), [("libshmem.so", "-D"), ("libshmem.a", "-g")])
def test_each_function_is_a_weak_alias_of_its_twin(library, table):
    found = symbols(table, "--defined-only", jobs.PREFIX / "lib" / library)
    for function in FUNCTIONS:
        twin = found[function.twin().name]
        assert (twin.kind, found[function.name]) == ("T", Symbol(twin.address, "W")), function.name


def test_the_library_needs_only_the_c_runtime():
    dynamic = jobs.run(["readelf", "-d", jobs.PREFIX / "lib/libshmem.so"]).check().stdout
    assert re.findall(r"SONAME.*\[(.*)\]", dynamic) == ["libshmem.so.1"]
    needed = set(re.findall(r"NEEDED.*\[(lib\w+)\.so", dynamic))
    assert {"libc"} <= needed <= {"libc", "libm", "libdl", "libpthread", "librt", "libgcc_s"}


def test_a_tool_replaces_functions_of_the_static_library():
    suite.check_passed(jobs.oshrun(2, jobs.program(suite.FOLDER / "profiling.c", "-static")), 2)


def test_the_conformance_suite_calls_every_standard_function():
    called = set()
    for program in suite.PROGRAMS:
        executable = program.build()
        trace = jobs.oshrun(1, executable, env=suite.SMALL | {"SHMEM_TRACE": "1"}).check().stderr
        called |= set(re.findall(r"^oxshmem: PE 0: call (\w+)$", trace, re.MULTILINE))
        called |= UNTRACED & set(re.findall(r"\w+", jobs.run(["nm", "-u", executable]).check().stdout))
    assert sorted({function.name for function in tables.functions()} - called) == []


def own_text(source):
    """A test's source, and the same with its macros expanded, since they paste names together."""
    expanded = jobs.run([jobs.OSHCC, "-E", source]).stdout
    pieces = re.findall(r'^# \d+ "(.*)".*\n((?:(?!# ).*\n)*)', expanded, re.MULTILINE)
    return source.read_text() + "".join(text for file, text in pieces if file.startswith(str(jobs.TESTS)))


def test_some_test_program_names_every_extension():
    sources = [path for pattern in ("*.c", "*.cpp", "*.cu") for path in jobs.TESTS.rglob(pattern)]
    named = {name for path in sources for name in re.findall(r"\bshmemx_\w+", own_text(path))}
    assert sorted({function.name for function in tables.extensions()} - named) == []
