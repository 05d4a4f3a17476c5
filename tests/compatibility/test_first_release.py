"""What users built or stored with the first release works with this one. It builds that release from git."""

import json
import os
import shutil

import pytest

import jobs
import needs
import profiles
import suite
from layouts import Layout

pytestmark = pytest.mark.thorough

COMMIT = "458ced0"
HOME = jobs.ROOT / os.environ.get("CARGO_TARGET_DIR", "target") / f"release-{COMMIT}"
SOURCE = HOME / "source"
OLD = SOURCE / "build"
LAYOUTS = [Layout(3), Layout(4, nodes=2)]
# A program records its library's folder as RUNPATH, which this overrides.
UPGRADED = suite.SMALL | {"LD_LIBRARY_PATH": str(jobs.PREFIX / "lib")}
# fmt: off
PROGRAMS = [
    *(f"conformance/{name}.c" for name in [
        "active_sets", "addresses", "atomics", "collective_sequences", "collective_sizes", "collectives",
        "contention", "contexts", "global_exit", "heap", "heap_growth", "leniency", "locks", "ordering",
        "profiling", "progress", "reductions", "rma", "setup", "signals", "start_pes", "teams", "threads",
        "transfer_sizes", "waits",
    ]),
    *(f"extensions/{name}.c" for name in ["accumulates", "alltoallv", "listed_teams", "transfers"]),
    "conformance/std_complex.cpp", "streams/plans.c", "streams/streams.c",
]
# fmt: on


@pytest.fixture(scope="module", autouse=True)
def release():
    """Unoptimised, since it hardly runs."""
    needs.checkout(jobs.ROOT)
    if not SOURCE.exists():
        jobs.run(["git", "clone", "--quiet", "--no-checkout", jobs.ROOT, SOURCE]).check()
    jobs.run(["git", "checkout", "--quiet", COMMIT], cwd=SOURCE).check()
    env = {"CARGO_PROFILE_RELEASE_OPT_LEVEL": "0", "CARGO_TARGET_DIR": str(HOME / "target"), "MAKEFLAGS": ""}
    jobs.run(["make"], env, cwd=SOURCE, timeout=1200).check()


def built(folder, source, *flags, prefix=OLD):
    compiler = {".c": "oshcc", ".cpp": "oshc++"}.get(source.suffix, "oshfort")
    words = [prefix / "bin" / compiler, "-g", "-pthread", *flags, source, "-o", source.stem, "-lm"]
    jobs.run(words, cwd=folder, timeout=600).check()
    return folder / source.stem


@pytest.mark.parametrize("name", PROGRAMS)
def test_its_binaries(run_on, tmp_path, name):
    program = built(tmp_path, SOURCE / "tests" / name)
    assert f"{jobs.PREFIX}/lib/libshmem" in jobs.run(["ldd", program], UPGRADED).check().stdout
    for layout in LAYOUTS:
        suite.check_passed(run_on(layout, program, env=UPGRADED), layout.pes)


@pytest.mark.parametrize("name", PROGRAMS)
def test_its_sources_compile_without_a_warning(name):
    compiler = jobs.OSHCXX if name.endswith(".cpp") else jobs.OSHCC
    jobs.run([compiler, *jobs.WARNINGS, "-fsyntax-only", SOURCE / "tests" / name]).check()


def test_its_fortran_binaries(run_on, require, tmp_path):
    require("gfortran")
    tests = SOURCE / "tests/fortran"
    words = [OLD / "bin/oshfort", "-c", OLD / "include/shmem.f90", tests / "checks.f90"]
    jobs.run(words, cwd=tmp_path, timeout=600).check()
    for name in ("standard.F90", "extensions.f90"):
        program = built(tmp_path, tests / name, "-fopenmp", "shmem.o", "checks.o")
        suite.check_passed(run_on(Layout(3), program, env=UPGRADED), 3)


def test_its_fortran_command_line(require, tmp_path):
    require("gfortran")
    module = jobs.PREFIX / "include/shmem.f90"
    program = built(tmp_path, SOURCE / "examples/advection.f90", module, prefix=jobs.PREFIX)
    assert "back where it began" in jobs.oshrun(2, program).check().stdout


@pytest.mark.parametrize("layout", LAYOUTS, ids=str)
def test_its_static_library_under_this_oshrun(run_on, tmp_path, layout):
    words = ["cc", f"-I{OLD}/include", SOURCE / "tests/conformance/teams.c", OLD / "lib/libshmem.a"]
    jobs.run([*words, "-lpthread", "-ldl", "-lm"], cwd=tmp_path).check()
    suite.check_passed(run_on(layout, tmp_path / "a.out", env=suite.SMALL), layout.pes)


def test_its_rust_programs(run_on, tmp_path):
    for crate in ("examples", "tests"):
        shutil.copytree(SOURCE / crate / "rust", tmp_path / crate)
    shutil.copy(jobs.ROOT / "Cargo.lock", tmp_path)
    (tmp_path / "Cargo.toml").write_text(f"""[workspace]
        members = ["examples", "tests"]
        resolver = "3"
        package = {{ edition = "2024", license = "BSD-3-Clause" }}
        dependencies.shmem-core.path = {json.dumps(str(jobs.ROOT / "shmem-core"))}
        lints.rust.deprecated = "deny"
        """)
    jobs.run(["cargo", "build"], {"CARGO_TARGET_DIR": str(HOME / "rust")}, cwd=tmp_path, timeout=1200).check()
    programs = HOME / "rust/debug"
    checks = [
        "rma",
        "atomics",
        "accumulates",
        "collectives",
        "teams",
        "threads",
        "streams",
        "again",
        "refusals",
    ]
    for layout in LAYOUTS:
        for name in checks:
            assert not run_on(layout, programs / "oxshmem-rust-checks", name).check().messages
        for name, *arguments in (["histogram", 5000], ["stencil", 40, 30], ["sort", 5000]):
            assert run_on(layout, programs / name, *arguments).check().stdout.endswith("(correct)\n")


@pytest.mark.parametrize("nodes", [1, 2])
def test_its_profiles_open_whole(tmp_path, nodes):
    program, folder = built(tmp_path, SOURCE / "examples/spectral.c"), tmp_path / "profile"
    env = {"SHMEM_PROFILE": str(folder), "SHMEM_PROFILE_SYNC": "1", "SHMEM_PROFILE_TIMELINE": "1000"}
    network = {"UCX_TLS": "tcp,self", "UCX_NET_DEVICES": "lo"} if nodes > 1 else {}
    launch = [OLD / "bin/oshrun", "-np", 4, "--virtual-nodes", nodes]
    jobs.run([*launch, program, 64, 5, 20, 2], env | network).check()

    def read(prefix):
        words = [prefix / "bin/oshprof", folder, "--format", "json", "--timeline", tmp_path / "timeline"]
        return json.loads(jobs.run(words).check().stdout), json.loads((tmp_path / "timeline").read_text())

    (then, timeline_then), (now, timeline_now) = read(OLD), read(jobs.PREFIX)
    for table in ("pes", "regions", "calls", "waits", "traffic"):
        assert then[table], table
        assert [{key: row[key] for key in then[table][0]} for row in now[table]] == then[table]
    assert timeline_now == timeline_then
    profiles.oshprof(folder, "--html").check()
