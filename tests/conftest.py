"""Fixtures that several test files share, the order of the files, and the list of what was skipped."""

import collections
import resource

import pytest

import jobs
import needs
import testbed

# It boots a virtual machine, so only `make test-rdma` runs it.
collect_ignore = ["rdma"]

# The files that take longest. They start first, so that short ones are left to even out the workers.
LONGEST = [
    "rust/test_rust.py",
    "rust/test_crates.py",
    "conformance/test_conformance.py",
    "ending/test_ending.py",
    "check/test_checker.py",
    "stress/test_random_programs.py",
    "gpu/test_gpu.py",
    "globals/test_globals.py",
    "check/test_sites.py",
    "network/test_network.py",
    "network/test_pressure.py",
    "launch/test_mpi.py",
    "compatibility/test_drop_in.py",
    "commands/test_hosts.py",
    "threads/test_threads.py",
    "globals/test_statics.py",
    "commands/test_oshrun.py",
    "armci/test_comex.py",
    "armci/test_armci.py",
    "extensions/test_extensions.py",
    "api/test_exports.py",
    "packaging/test_packages.py",
    "examples/test_demo.py",
    "stress/test_kills.py",
    "stress/test_long_use.py",
    "stress/test_sanitizers.py",
]


def pytest_configure(config):
    # Otherwise xdist starts with the files that have the most tests.
    config.option.loadscopereorder = False
    # Tests crash PEs on purpose.
    resource.setrlimit(resource.RLIMIT_CORE, (0, resource.getrlimit(resource.RLIMIT_CORE)[1]))


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    places = {(jobs.TESTS / name).resolve(strict=True): place for place, name in enumerate(LONGEST)}
    items.sort(key=lambda item: places.get(item.path.resolve(), len(places)))


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_terminal_summary(terminalreporter):
    yield
    reasons = [report.longrepr[2] for report in terminalreporter.stats.get("skipped", [])]
    if reasons:
        terminalreporter.section("tests that were skipped, and how to run them")
    for reason, count in collections.Counter(reasons).most_common():
        terminalreporter.line(f"{count:5}  {reason.removeprefix('Skipped: ')}")


@pytest.fixture(scope="session")
def require():
    """`require("gdb")` gives that program's path, or skips the test when it is not installed."""
    return needs.program


@pytest.fixture(scope="session")
def ompi5():
    """The prefix that holds conda-forge's Open MPI 5 and UCX."""
    return needs.open_mpi_5()


@pytest.fixture
def run_on(request):
    """`run_on(layout, program, *arguments, env=...)` runs a job, or skips if its UCX is missing."""

    def run(layout, *words, env=None, **options):
        prefix = request.getfixturevalue("ompi5") if layout.recent_ucx else None
        return layout.run(*words, env=env, ompi5=prefix, **options)

    return run


@pytest.fixture(scope="session")
def bed():
    """Two hosts made of namespaces, for jobs under real launchers."""
    with testbed.boot() as hosts:
        yield hosts
