"""Runs jobs on the recorded machines of topology/machines, through topology/machine_shim.c.

A description has these lines, with lists of CPUs in the kernel's form:

    threads 2 apart 40                       a core's CPUs, if it has several
    socket 0 cpus 0-7
    domain 0 cpus 0-7 distances 10 21        `none` for no CPUs
    card infiniband/mlx4_0 at 0000:82:00.0 domain 1
"""

import functools
import tempfile
from collections.abc import Sequence
from pathlib import Path

import jobs


@functools.cache
def _shim() -> Path:
    built = jobs.scratch() / "libmachine_shim.so"
    source = jobs.TESTS / "topology/machine_shim.c"
    jobs.run(["cc", *jobs.WARNINGS, "-shared", "-fPIC", source, "-o", built, "-ldl"]).check()
    return built


def _cpus(text: str) -> list[int]:
    ranges = (item.split("-") for item in text.split(","))
    return [cpu for ends in ranges for cpu in range(int(ends[0]), int(ends[-1]) + 1)]


def _files(name: str) -> tuple[dict[str, str], list[int]]:
    """The machine's files in sysfs, and its CPUs."""
    files, all_cpus, domains, threads, apart = {}, [], [], 1, 1
    for line in (jobs.TESTS / f"topology/machines/{name}.txt").read_text().splitlines():
        match line.split():
            case [] | ["#", *_]:
                pass
            case ["threads", count, "apart", step]:
                threads, apart = int(count), int(step)
            case ["socket", socket, "cpus", cpus]:
                for cpu in _cpus(cpus):
                    folder, first = (
                        f"devices/system/cpu/cpu{cpu}/topology",
                        cpu - cpu // apart % threads * apart,
                    )
                    siblings = (str(first + thread * apart) for thread in range(threads))
                    files[f"{folder}/thread_siblings_list"] = ",".join(siblings)
                    files[f"{folder}/core_siblings_list"] = cpus
                    files[f"{folder}/physical_package_id"] = socket
                    all_cpus.append(cpu)
            case ["domain", domain, "cpus", cpus, "distances", *distances]:
                files[f"devices/system/node/node{domain}/cpulist"] = cpus.replace("none", "")
                files[f"devices/system/node/node{domain}/distance"] = " ".join(distances)
                domains.append(domain)
            case ["card", card, "at", address, "domain", domain]:
                files[f"bus/pci/devices/{address}/numa_node"] = domain
                files[f"class/{card}/device/numa_node"] = domain
            case _:
                raise ValueError(f"{name} has the line {line!r}")
    return files | {"devices/system/node/online": ",".join(domains)}, all_cpus


def variables(
    name: str, cpus: Sequence[int | str] = (), more: jobs.Variables | None = None
) -> dict[str, str]:
    """What shows one job the machine. `cpus` binds each PE, as 3 or "3,4"; `more` adds files to sysfs."""
    root = Path(tempfile.mkdtemp(dir=jobs.scratch()))
    files, all_cpus = _files(name)
    for file, text in (files | dict(more or {})).items():
        (root / "sys" / file).parent.mkdir(parents=True, exist_ok=True)
        (root / "sys" / file).write_text(text + "\n")
    (root / "bindings").mkdir()
    (root / "bindings/0").write_bytes(sum(1 << cpu for cpu in all_cpus).to_bytes(128, "little"))
    binding = {"MACHINE_CPUS": " ".join(map(str, cpus))} if cpus else {}
    return {"LD_PRELOAD": str(_shim()), "MACHINE": str(root)} | binding
