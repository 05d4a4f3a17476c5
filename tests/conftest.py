"""Fixtures that several test files share, and the list of what was skipped."""

import collections
import resource

import pytest

import needs
import testbed

# It boots a virtual machine, so only `make test-rdma` runs it.
collect_ignore = ["rdma"]


def pytest_configure():
    # Tests crash PEs on purpose.
    resource.setrlimit(resource.RLIMIT_CORE, (0, resource.getrlimit(resource.RLIMIT_CORE)[1]))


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
