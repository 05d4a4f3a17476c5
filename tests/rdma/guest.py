"""A QEMU guest with a Soft-RoCE device and no network card. It runs the host's own programs."""

import contextlib
import os
import select
import shlex
import shutil
import subprocess
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import jobs

MODULES = ("virtio_pci", "9pnet_virtio", "9p", "dummy", "crc32_generic", "rdma_rxe", "ib_uverbs", "rdma_ucm")
VERBS = {
    "UCX_TLS": "rc_verbs,ud_verbs",
    "UCX_NET_DEVICES": "rxe0:1",
    "UCX_IB_GID_INDEX": "1",
    # Without this, connecting over Soft-RoCE hangs.
    "UCX_UD_VERBS_ETH_DGID_CHECK": "n",
}
JOB_TIMEOUT = 600


@dataclass(frozen=True)
class Kernel:
    image: Path
    modules: Path

    @staticmethod
    def under(root: Path) -> "Kernel | None":
        """The kernel that is installed, or unpacked, under `root`."""
        for image in sorted(root.glob("boot/vmlinuz-*"), reverse=True):
            version = image.name.removeprefix("vmlinuz-")
            for modules in [*root.glob(f"lib/modules/{version}"), *root.glob(f"usr/lib/modules/{version}")]:
                return Kernel(image, modules)
        return None

    def load_order(self) -> list[Path]:
        """The files of MODULES, each after those that it needs."""
        files = {path.name.split(".")[0].replace("-", "_"): path for path in self.modules.rglob("*.ko*")}
        order: list[Path] = []

        def add(name: str) -> None:
            path = files.get(name.replace("-", "_"))
            if path is not None and path not in order:
                for needed in jobs.run(["modinfo", "-F", "depends", path]).check().stdout.strip().split(","):
                    add(needed)
                order.append(path)

        for name in MODULES:
            add(name)
        return order


def build_initramfs(kernel: Kernel, shares: Sequence[Path], folder: Path) -> Path:
    root = folder / "root"
    (root / "modules").mkdir(parents=True)
    for index, module in enumerate(kernel.load_order()):
        shutil.copy(module, root / f"modules/{index:02}-{module.name}")
    shutil.copy(shutil.which("busybox") or "busybox", root / "busybox")
    shutil.copy(Path(__file__).with_name("init"), root / "init")
    shutil.copytree("/etc/libibverbs.d", root / "etc/libibverbs.d")
    # Debian's libfabric finds one of its libraries through these links.
    shutil.copytree("/etc/alternatives", root / "etc/alternatives", symlinks=True)
    for name in ("bin", "lib", "lib64"):
        (root / name).symlink_to(f"usr/{name}")
    (root / "shares").write_text("".join(f"share{index} {path}\n" for index, path in enumerate(shares)))
    names = "".join(f"{path.relative_to(root)}\n" for path in sorted(root.rglob("*")))
    jobs.run(["cpio", "-o", "-H", "newc", "-O", folder / "initramfs"], input=names, cwd=root).check()
    return folder / "initramfs"


class Guest:
    def __init__(self, qemu: subprocess.Popen[str], folder: Path) -> None:
        self.qemu, self.folder, self.jobs_run = qemu, folder, 0
        self.next_report(120)

    def next_report(self, timeout: float) -> str:
        """The guest's next line that starts with `guest:`."""
        assert self.qemu.stdout is not None
        console, deadline = "", time.monotonic() + timeout
        while "\n" not in (report := console.partition("guest: ")[2]):
            ready = select.select([self.qemu.stdout], [], [], max(0, deadline - time.monotonic()))[0]
            chunk = os.read(self.qemu.stdout.fileno(), 4096) if ready else b""
            assert chunk, f"the guest has stopped answering:\n{console[-4000:]}"
            console += chunk.decode(errors="replace")
        return report.splitlines()[0]

    def run(self, command: Sequence[jobs.Word], env: jobs.Variables) -> tuple[jobs.Result, int]:
        """Returns how a command ended, and the packets that the device received meanwhile."""
        assert self.qemu.stdin is not None
        settings = [f"{name}={value}" for name, value in (VERBS | dict(env)).items()]
        line = shlex.join(["timeout", "-k", "5", str(JOB_TIMEOUT), "env", *settings, *map(str, command)])
        self.jobs_run += 1
        script = self.folder / f"job{self.jobs_run}"
        script.write_text(line + "\n")
        begun = time.monotonic()
        print(script, file=self.qemu.stdin, flush=True)
        status, packets = map(int, self.next_report(JOB_TIMEOUT + 60).split())
        out, err = (script.with_suffix(suffix).read_text(errors="replace") for suffix in (".out", ".err"))
        return jobs.Result(line, status, out, err, time.monotonic() - begun), packets


@contextlib.contextmanager
def booted(kernel: Kernel, *readable: Path) -> Iterator[Guest]:
    """The guest reads /usr, the install tree and `readable`, and writes only to the scratch folder."""
    folder = jobs.scratch() / "guest"
    shares = [Path("/usr"), jobs.PREFIX, *readable, jobs.scratch()]
    command: list[jobs.Word] = ["qemu-system-x86_64", "-accel", "tcg", "-cpu", "max", "-smp", 2, "-m", "4G"]
    command += ["-nic", "none", "-nodefaults", "-display", "none", "-serial", "stdio", "-no-reboot"]
    command += ["-kernel", kernel.image, "-initrd", build_initramfs(kernel, shares, folder)]
    command += ["-append", "console=ttyS0 quiet panic=-1"]
    for index, path in enumerate(shares):
        access = "" if path == jobs.scratch() else ",readonly=on"
        where = str(path).replace(",", ",,")
        command += ["-virtfs", f"local,path={where},mount_tag=share{index},security_model=none{access}"]
    with jobs.started(command, timeout=None, stdin=subprocess.PIPE, stderr=subprocess.STDOUT) as qemu:
        yield Guest(qemu, folder)
