"""Fixtures that several test files share."""

import os
import resource
import shutil
from pathlib import Path

import pytest

import testbed

# It boots a virtual machine, so only `make test-rdma` runs it.
collect_ignore = ["rdma"]


def pytest_configure():
    # Tests crash PEs on purpose.
    resource.setrlimit(resource.RLIMIT_CORE, (0, resource.getrlimit(resource.RLIMIT_CORE)[1]))


@pytest.fixture(scope="session")
def require():
    """`require("gdb")` gives that program's path, or skips the test when it is not installed."""

    def find(name):
        return shutil.which(name) or pytest.skip(f"{name} is not installed")

    return find


@pytest.fixture(scope="session")
def ompi5():
    """The prefix that holds conda-forge's Open MPI 5 and UCX."""
    prefix = os.environ.get("OXSHMEM_TEST_OMPI5")
    if not prefix:
        pytest.skip("OXSHMEM_TEST_OMPI5 does not name a prefix with Open MPI 5 and a recent UCX")
    return Path(prefix)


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
