"""The launchers that clusters have, each with the MPIs that it can start."""

import functools
import shlex
from dataclasses import dataclass
from pathlib import Path

import pytest

import jobs
import needs
from jobs import Word
from testbed import Testbed


def tool(name: str) -> str:
    """Finds a program, or skips the test. `ompi5/NAME` is in the prefix that holds Open MPI 5."""
    if not name.startswith("ompi5/"):
        return needs.program(name)
    return f"{needs.open_mpi_5()}/bin/{name.removeprefix('ompi5/')}"


@dataclass(frozen=True)
class Launcher:
    name: str
    program: str
    protocol: str
    flags: tuple[str, ...] = ()

    def __str__(self) -> str:
        return self.name

    def path(self, bed: Testbed) -> str:
        """Also starts the daemons that it needs."""
        path = tool(self.program)
        if self.program == "srun":
            bed.start_slurm()
        return path

    def command(self, bed: Testbed, *pes: int) -> list[Word]:
        """Starts `pes[0]` PEs on node1, and `pes[1]`, if given, on node2."""
        hosts = [(f"node{number}", count) for number, count in enumerate(pes, 1)]
        if self.program == "srun":
            places = ["-m", "arbitrary", "-w", ",".join(name for name, count in hosts for _ in range(count))]
        else:
            flag = "-hosts" if self == HYDRA else "--host"
            places = [flag, ",".join(f"{name}:{count}" for name, count in hosts)]
        return [self.path(bed), *self.flags, "-n", sum(pes), *places]


OPEN_MPI_FLAGS = ("--allow-run-as-root", "--bind-to", "none", "-x", "UCX_TLS", "-x", "LD_LIBRARY_PATH=")
HYDRA = Launcher("hydra", "mpiexec.hydra", "PMI-1")
OPEN_MPI_4 = Launcher("mpirun4", "mpirun.openmpi", "PMIx", OPEN_MPI_FLAGS)
OPEN_MPI_5 = Launcher("mpirun5", "ompi5/mpirun", "PMIx", OPEN_MPI_FLAGS)
SLURM_PMI2 = Launcher("srun-pmi2", "srun", "PMI-1", ("--mpi=pmi2",))
SLURM_PMIX = Launcher("srun-pmix", "srun", "PMIx", ("--mpi=pmix",))
ALL = [HYDRA, OPEN_MPI_4, OPEN_MPI_5, SLURM_PMI2, SLURM_PMIX]


def case(launcher: Launcher, *more: str) -> object:
    """A test's parameters. `make test` keeps one launcher of each protocol."""
    return pytest.param(
        launcher, *more, marks=[] if launcher in (HYDRA, SLURM_PMIX) else pytest.mark.thorough
    )


each = pytest.mark.parametrize("launcher", ALL, ids=str)
each_if_thorough = pytest.mark.parametrize("launcher", [case(launcher) for launcher in ALL], ids=str)
# oshrun chooses srun's protocol itself.
each_for_oshrun = pytest.mark.parametrize(
    "launcher", [HYDRA, OPEN_MPI_4, case(OPEN_MPI_5), SLURM_PMIX], ids=str
)

# On UCX over TCP, MPICH 4.0 often hangs in MPI_Finalize, even in a program with no SHMEM.
MPICH_TRANSPORTS = "sm,tcp,self"
MPI_COMPILERS = {"mpich": "mpicc.mpich", "ompi4": "mpicc.openmpi", "ompi5": "ompi5/mpicc"}
WITH_MPI = [
    (HYDRA, "mpich"),
    (SLURM_PMI2, "mpich"),
    (OPEN_MPI_4, "ompi4"),
    (SLURM_PMIX, "ompi4"),
    (OPEN_MPI_5, "ompi5"),
    (SLURM_PMIX, "ompi5"),
]


@functools.cache
def mpi_program(mpi: str, source: str = "with_mpi.c") -> Path:
    """Builds a file of tests/launch as the manual says: oshcc over the MPI's compiler."""
    output = jobs.scratch() / f"{Path(source).stem}-{mpi}"
    variables = {"OSHMEM_CC": tool(MPI_COMPILERS[mpi]), "OMPI_CC": "cc"}
    jobs.run([jobs.OSHCC, *jobs.WARNINGS, jobs.TESTS / "launch" / source, "-o", output], variables).check()
    return output


def hydras_plan(*flags: Word, env: jobs.Variables | None = None) -> tuple[int, str]:
    """A job's size and hosts, as oshrun would tell them to Hydra."""
    result = jobs.run([jobs.OSHRUN, "--dry-run", "--launcher", tool(HYDRA.program), *flags, "true"], env)
    command, _, *hosts = result.check().stdout.splitlines()
    words = shlex.split(command)
    return int(words[words.index("-n") + 1]), ",".join(host.removeprefix("# ") for host in hosts)


def places(*pes: int) -> list[str]:
    """What launch/job.c prints, sorted, with this many PEs on each host."""
    hosts = [(f"node{number}", count) for number, count in enumerate(pes, 1) for _ in range(count)]
    return [f"PE {pe} of {len(hosts)} on {host} with {count}" for pe, (host, count) in enumerate(hosts)]
