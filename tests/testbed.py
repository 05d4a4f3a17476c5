"""Two hosts made of namespaces, node1 and node2, and the real launchers that run on them.

The hosts have a veth pair between them and no other network. Commands start on node1.
"""

import contextlib
import os
import shutil
import subprocess
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pytest

import jobs
import layouts
from jobs import Result, Variables, Word

SCRIPTS = jobs.TESTS / "launch/testbed"
PATH = os.environ["PATH"] + ":/usr/sbin"
IS_ROOT = os.geteuid() == 0
UNSHARE = ["unshare", *([] if IS_ROOT else ["--map-root-user"]), "--pid", "--fork", "--kill-child"]
UNSHARE += ["--mount-proc", "--net", "--uts"]


def require(programs: Sequence[str], packages: str) -> None:
    for name in programs:
        if not shutil.which(name, path=PATH):
            pytest.skip(f"{name} is not installed (Debian: {packages})")


@dataclass(frozen=True)
class Testbed:
    __test__ = False
    first_process: int
    folder: Path
    ucx_transports: str = "tcp,self"

    def command(self, words: Sequence[Word], host: str = "node1") -> list[Word]:
        user = [] if IS_ROOT else ["--user", "--preserve-credentials"]
        enter: list[Word] = ["nsenter", "--target", self.first_process, *user, "--mount", "--pid", "--wd"]
        return [*enter, SCRIPTS / "on", host, *words]

    def variables(self, extra: Variables | None = None) -> Variables:
        return {
            "PATH": f"{SCRIPTS}:{PATH}",
            "TMPDIR": str(self.folder),
            "SLURM_CONF": "/run/slurm/slurm.conf",
            "UCX_TLS": self.ucx_transports,
            # Open MPI's own shared memory would take the two hosts for one.
            "OMPI_MCA_pml": "ob1",
            "OMPI_MCA_btl": "tcp,self",
        } | dict(extra or {})

    def run(self, words: Sequence[Word], env: Variables | None = None, **options: Any) -> Result:
        __tracebackhide__ = True
        return jobs.run(self.command(words), self.variables(env), **options)

    def await_no_process(self, program: Path) -> None:
        """Fails the test unless every process that runs `program` here soon ends."""
        script = 'while readlink /proc/[0-9]*/exe | grep -qxF "$0"; do sleep 0.1; done'
        self.run(["sh", "-c", script, program], timeout=30).check()

    def start_slurm(self) -> None:
        if not IS_ROOT:
            pytest.skip("Slurm's daemons need root")
        require(["slurmctld", "slurmd", "munged"], "slurm-wlm munge")
        self.run(["start-slurm"]).check()


@contextlib.contextmanager
def boot() -> Iterator[Testbed]:
    """Skips the test where namespaces are not allowed."""
    require(["unshare", "nsenter", "ip"], "util-linux iproute2")
    layouts.require_ucx()
    probe = jobs.run([*UNSHARE, "true"])
    if probe.status != 0:
        pytest.skip(f"cannot make namespaces: {probe.stderr}")
    folder = Path(tempfile.mkdtemp(dir=jobs.scratch()))
    with jobs.started(
        [*UNSHARE, SCRIPTS / "boot"], {"PATH": PATH}, cwd=folder, stdin=subprocess.PIPE
    ) as holder:
        assert holder.stdout and holder.stderr
        assert holder.stdout.readline() == "ready\n", holder.stderr.read()
        yield Testbed(int(Path(f"/proc/{holder.pid}/task/{holder.pid}/children").read_text()), folder)
