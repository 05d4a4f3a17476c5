"""Two hosts made of namespaces, node1 and node2, and the real launchers that run on them.

The hosts have a veth pair between them and no other network. Commands start on node1.
"""

import contextlib
import os
import select
import subprocess
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import jobs
import needs
from jobs import Result, Variables, Word

SCRIPTS = jobs.TESTS / "support/testbed"
PATH = os.environ["PATH"] + ":/usr/sbin"
IS_ROOT = os.geteuid() == 0
UNSHARE = ["unshare", *([] if IS_ROOT else ["--map-root-user"]), "--pid", "--fork", "--kill-child"]
UNSHARE += ["--mount-proc", "--net", "--uts"]


def require(*programs: str) -> None:
    for name in programs:
        needs.program(name, PATH)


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
        require("slurmctld", "slurmd", "munged")
        needs.root("start Slurm's daemons")
        self.run(["start-slurm"]).check()


@contextlib.contextmanager
def boot() -> Iterator[Testbed]:
    """Skips the test where namespaces are not allowed."""
    jobs.require_ucx()
    require("unshare", "nsenter", "setsid", "ip", "mount", "hostname", "bash")
    needs.namespaces(*UNSHARE)
    folder = Path(tempfile.mkdtemp(dir=jobs.scratch()))
    with jobs.started(
        [*UNSHARE, SCRIPTS / "boot"], {"PATH": PATH}, timeout=None, cwd=folder, stdin=subprocess.PIPE
    ) as holder:
        assert holder.stdout and holder.stderr
        assert select.select([holder.stdout], [], [], jobs.TIMEOUT)[0], "the hosts did not come up"
        assert holder.stdout.readline() == "ready\n", holder.stderr.read()
        yield Testbed(int(Path(f"/proc/{holder.pid}/task/{holder.pid}/children").read_text()), folder)
