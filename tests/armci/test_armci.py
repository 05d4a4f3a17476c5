"""The ARMCI library in armci/, as its script builds it from an install that has been moved."""

import functools
import os
import re
import shutil

import pytest

import jobs
import needs
import suite
from layouts import Layout
from local_mpi import LOCAL_MPI

HERE = jobs.TESTS / "armci"
ONE_NODE, VIRTUAL_NODES = Layout(3), Layout(4, nodes=2)
OPEN_MPI, MPICH = "mpicc.openmpi", "mpicc.mpich"


@functools.cache
def install():
    """A copy of the install, away from the checkout."""
    tree = jobs.scratch() / "moved install"
    return shutil.copytree(jobs.PREFIX, tree, symlinks=True, ignore=shutil.ignore_patterns("*.a", "man"))


def build(*words, **variables):
    return jobs.run([install() / "share/oxshmem/armci/build.sh", *words], variables, cwd=jobs.scratch())


@functools.cache
def armci(mpicc):
    def files():
        return {path: path.lstat().st_mtime_ns for path in install().rglob("*")}

    before, name = files(), f"armci for {mpicc}"
    build(name, MPICC=str(needs.program(mpicc)), CFLAGS=" ".join(["-O2", *jobs.WARNINGS])).check()
    assert files() == before, "an install may be read-only"
    return jobs.scratch() / name


def link(source, mpicc, prefix):
    """With the flags that GA's configure makes of --with-armci, and no others."""
    flags = [f"-I{prefix}/include", source, f"-L{prefix}/lib", "-larmci"]
    return jobs.run([needs.program(mpicc), *jobs.WARNINGS, *flags, "-o", prefix / source.stem])


@functools.cache
def program(source, mpicc=OPEN_MPI):
    link(HERE / source, mpicc, armci(mpicc)).check()
    return armci(mpicc) / (HERE / source).stem


@pytest.mark.parametrize("layout", [ONE_NODE, VIRTUAL_NODES], ids=str)
def test_transfers_atomics_and_mutexes(run_on, layout):
    suite.check_passed(run_on(layout, program("transfers.c"), env=LOCAL_MPI), layout.pes)


@pytest.mark.parametrize(("layout", "per_node"), [(ONE_NODE, 3), (VIRTUAL_NODES, 2)], ids=str)
def test_nodes_groups_memory_and_collectives(run_on, layout, per_node):
    suite.check_passed(run_on(layout, program("collectives.c"), per_node, env=LOCAL_MPI), layout.pes)


def test_the_checker_sees_what_collectives_order(run_on):
    env = LOCAL_MPI | {"SHMEM_CHECK": "1", "SHMEM_CHECK_RACES": "error"}
    suite.check_passed(run_on(VIRTUAL_NODES, program("collectives.c"), 2, env=env), 4)


def test_handles_do_not_wait_for_a_stopped_target(run_on):
    suite.check_passed(run_on(Layout(2, nodes=2), program("handles.c"), env=LOCAL_MPI), 2)


def test_ranks_that_are_dealt_in_turn_are_each_a_node(run_on):
    result = run_on(VIRTUAL_NODES, "--map-by", "node", program("collectives.c"), 1, env=LOCAL_MPI)
    suite.check_passed(result, 4)


def test_it_starts_again_on_other_communicators(run_on):
    suite.check_passed(run_on(VIRTUAL_NODES, program("restart.c"), env=LOCAL_MPI), 4)


@pytest.mark.thorough
@pytest.mark.parametrize("words", [["transfers.c"], ["collectives.c", 2]], ids=lambda words: words[0])
def test_with_mpich(run_on, words):
    # On UCX over TCP, MPICH 4.0 may hang in MPI_Finalize, even in a program with no SHMEM.
    env = LOCAL_MPI | {"UCX_TLS": "sm,tcp,self"}
    result = run_on(Layout(2), program(words[0], MPICH), *words[1:], env=env).check()
    assert result.stdout.count("passed") == 2, str(result)


MISUSES = {
    "no_mpi": "ARMCI_Init: MPI is not running",
    "no_init": "ARMCI_Put: the library is not running; call ARMCI_Init",
    "rank": "ARMCI_Get: rank 2 is not in group 0; use 0 to 1",
    "levels": "ARMCI_NbPutS: stride_levels is 9; use 0 to 8",
    "vector": "ARMCI_GetV: darr[0] has a negative count or a NULL array",
    "element": "ARMCI_Acc: a block has 12 bytes; use 0 or a positive multiple of 8",
    "handle": "ARMCI_Wait: nb_handle is NULL",
    "atomic": "ARMCI_Rmw: op is 1",
    "mutex": "ARMCI_Lock: rank 1 has no mutex 0",
    "size": "ARMCI_Malloc: bytes is -1",
    "free": "ARMCI_Free: the members do not name one live block",
    "memget": "ARMCI_Memget: memory that one rank allocates alone is not supported",
    "group": "armci_msg_group_barrier: group 5 does not exist",
    "node": "armci_domain_nprocs: there is no node 1; use 0 to 0",
    "operator": 'armci_msg_dgop: op is "&&"; use +',
    "scope": "armci_msg_gop_scope: scope is 1",
    "root": "armci_msg_bcast: rank -1 is not in group 0",
    "copy": "armci_write_strided: count[1] is -1",
    "late_end": "ARMCI_Finalize: MPI has ended",
    "error": "ARMCI_Error: the program gives up (code 7)",
    "abort": "armci_msg_abort: the program ends the job (code 9)",
}


@pytest.mark.parametrize("name", MISUSES)
def test_a_wrong_call_ends_the_job_with_its_cause(name):
    result = jobs.oshrun(2, program("misuse.c"), name, env=LOCAL_MPI)
    assert (result.status, result.stdout) == ({"error": 7, "abort": 9}.get(name, 1), ""), str(result)
    assert re.search(rf"armci: rank [01]: {re.escape(MISUSES[name])}", result.stderr), str(result)


def test_a_remote_address_outside_the_blocks_is_refused():
    result = jobs.oshrun(2, program("misuse.c"), "address", env=LOCAL_MPI)
    assert result.status == 1 and "is not symmetric" in result.stderr, str(result)


def symbols(*words):
    lines = jobs.run(["nm", "-D", *words]).check().stdout.splitlines()
    return {line.split()[-1]: line.split()[-2] for line in lines if line.startswith((" ", "0"))}


def test_the_library_exports_its_headers_and_the_tests_call_them():
    prefix = armci(OPEN_MPI)
    text = "".join(path.read_text() for path in prefix.glob("include/*.h"))
    declared = set(re.findall(r"^\w+ \*?((?:ARMCI|armci|comex)_\w+)\(", text, re.MULTILINE))
    twins = dict(re.findall(r"__typeof__\((\w+)\) (\w+);", text))
    exported = symbols("--defined-only", prefix / "lib/libarmci.so")
    assert set(exported) == declared | set(twins.values()) | {"ARMCI_COMM_WORLD"}
    assert {name for name, kind in exported.items() if kind == "W"} == set(twins)
    assert {name for name in declared if name.startswith("ARMCI")} <= set(twins)
    called = symbols("-u", *(program(source.name) for source in HERE.glob("*.c")))
    untried = {name for name in declared - set(called) if not name.startswith("comex")}
    assert untried == {"ARMCI_Memat", "ARMCI_Memdt", "ARMCI_Memctl"}


@pytest.mark.parametrize("layout", [ONE_NODE, VIRTUAL_NODES], ids=str)
def test_the_example_runs_on_the_moved_install(run_on, layout):
    example = program(jobs.ROOT / "examples/armci/matmul.c")
    assert f"=> {install()}/lib/libshmem.so.1" in jobs.run(["ldd", example]).check().stdout
    result = run_on(layout, example, 5, env=LOCAL_MPI).check()
    assert re.fullmatch(
        rf"160 x 160 on {layout.pes} ranks of {layout.nodes} nodes: .*correct\)\n", result.stdout
    )


def test_a_program_for_another_mpi_does_not_compile():
    result = link(HERE / "misuse.c", MPICH, armci(OPEN_MPI))
    assert result.status != 0 and "this ARMCI was built for another MPI" in result.stderr, str(result)


@pytest.mark.parametrize(
    ("variables", "message"),
    [
        ({"MPICC": "no-such-mpicc"}, "no-such-mpicc is not found; install an MPI"),
        ({"MPICC": "cc"}, "cc cannot build a C program for MPI 3; name your MPI's C compiler in MPICC"),
        ({"OSHCC": "cc"}, "cc is not OxSHMEM's oshcc"),
    ],
    ids=["no mpicc", "wrong mpicc", "wrong oshcc"],
)
def test_a_wrong_compiler_is_named(tmp_path, variables, message):
    result = build(tmp_path / "prefix", **variables)
    assert result.status == 1 and f"armci: {message}" in result.stderr, str(result)
    assert list(tmp_path.iterdir()) == []


def test_a_missing_or_unusable_prefix_is_refused(require):
    assert (result := build()).status == 2 and "usage:" in result.stderr
    result = build("/dev/null/armci", MPICC=str(require(OPEN_MPI)))
    assert result.status == 1 and "choose a PREFIX that you can write to" in result.stderr, str(result)


def test_a_checkout_builds_and_stages_it(require, tmp_path):
    shutil.copytree(jobs.ROOT / "armci", tmp_path / "armci")
    os.symlink(jobs.PREFIX, tmp_path / "build")
    variables = {"MPICC": str(require(OPEN_MPI)), "CFLAGS": "-O0", "DESTDIR": str(tmp_path / "stage")}
    jobs.run(["armci/build.sh", "/opt/armci/"], variables, cwd=tmp_path).check()
    dynamic = jobs.run(["readelf", "-d", tmp_path / "stage/opt/armci/lib/libarmci.so"]).check().stdout
    assert "soname: [/opt/armci/lib/libarmci.so.1]" in dynamic
