"""The ways to spread a job's PEs over shared memory, UCX and libfabric."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import jobs
import libfabric

LOOPBACK_UCX = {"UCX_TLS": "tcp,self", "UCX_NET_DEVICES": "lo"}


@dataclass(frozen=True)
class Layout:
    pes: int
    nodes: int = 1
    """Virtual nodes: shared memory inside each, the network between them."""
    only_ucx: bool = False
    recent_ucx: bool = False
    """Uses the UCX in OXSHMEM_TEST_OMPI5 instead of the system's."""
    ofi: str = ""
    """One of `libfabric`'s flavours, in place of UCX. On one node, it reaches every other PE."""

    def __str__(self) -> str:
        if self.ofi:
            return f"ofi-{self.ofi}{f'-mixed{self.nodes}' * (self.nodes > 1)}-np{self.pes}"
        route = "ucx" if self.only_ucx else f"mixed{self.nodes}" if self.nodes > 1 else "shm"
        return f"{route}{'-recent' * self.recent_ucx}-np{self.pes}"

    def variables(self) -> dict[str, str]:
        if self.ofi:
            choice = "SHMEM_NETWORK" if self.nodes > 1 else "SHMEM_TRANSPORT"
            return libfabric.variables(self.ofi) | {choice: "ofi"}
        variables = dict(LOOPBACK_UCX) if self.only_ucx or self.nodes > 1 else {}
        if self.only_ucx:
            variables["SHMEM_TRANSPORT"] = "ucx"
        return variables

    def command(self, *words: jobs.Word) -> list[jobs.Word]:
        flags: list[jobs.Word] = ["--virtual-nodes", self.nodes] if self.nodes > 1 else []
        return [jobs.OSHRUN, "-np", self.pes, *flags, *words]

    def run(
        self, *words: jobs.Word, env: jobs.Variables | None = None, ompi5: Path | None = None, **options: Any
    ) -> jobs.Result:
        __tracebackhide__ = True
        variables = self.variables()
        if ompi5 is not None:
            variables["SHMEM_UCX_LIBRARY"] = str(ompi5 / "lib/libucp.so.0")
        elif "UCX_TLS" in variables:
            jobs.require_ucx()
        return jobs.run(self.command(*words), variables | dict(env or {}), **options)
