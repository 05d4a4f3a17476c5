"""One-sided communication between the processes (PEs) of a job, on NumPy arrays and GPU tensors.

import oxshmem

world = oxshmem.init()
inbox = world.zeros(1, int)
world.put(inbox, world.pe, (world.pe + 1) % world.size)
world.barrier()
"""

import sys as _sys
import threading as _threading
from typing import Any as _Any
from typing import NoReturn as _NoReturn

from . import _ending, _library, _native
from ._native import Context, DeviceArray, Lock, Mailbox, Request, Stream, Team, device_count, region

__all__ = [
    "Context",
    "DeviceArray",
    "Lock",
    "Mailbox",
    "Request",
    "Stream",
    "Team",
    "device_count",
    "global_exit",
    "init",
    "region",
]
__version__: str = _native.__version__

_library.load()
_ending.wrap_exit()
_starting = _threading.Lock()
_world: Team | None = None


def _is_spawned() -> bool:
    """Whether multiprocessing started this interpreter, which then has its parent's launcher variables."""
    if (module := _sys.modules.get("multiprocessing")) is None:
        return False
    # While the child imports the main module, it does not know its parent yet.
    return getattr(module.current_process(), "_inheriting", False) or (
        module.parent_process() is not None and module.get_start_method(allow_none=True) != "fork"
    )


def init(comm: _Any = None) -> Team:
    """Collective: joins the job, and returns the team of all its PEs. Later calls return the same team.

    Without a launcher the job has one PE. With `comm`, an intracommunicator of mpi4py, its ranks become
    the PEs. The PE leaves the job when its process ends.
    """
    global _world
    with _starting:
        if _world is None:
            if _is_spawned():
                raise RuntimeError(
                    "a child that multiprocessing starts is not a PE, and it imports the main module again; "
                    'call init() only in the parent, under `if __name__ == "__main__":`'
                )
            _world = _native._start(comm)
            _ending.watch(_world.size)
        elif comm is not None and (comm.Get_rank(), comm.Get_size()) != (_world.pe, _world.size):
            raise ValueError(
                f"this process is PE {_world.pe} of {_world.size} already, which comm does not match"
            )
        return _world


def global_exit(status: int = 0) -> _NoReturn:
    """Ends every PE with `status`, whatever it is doing. Python's exit handlers do not run."""
    _ending.flush()
    _native._global_exit(status)
