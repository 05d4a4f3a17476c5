"""Makes profiles, and reads them through oshprof."""

import csv
import io
import json
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

import jobs
from layouts import Layout

OSHPROF = jobs.PREFIX / "bin/oshprof"
SCENES = jobs.TESTS / "profile/scenes.c"

Record = Mapping[str, Any]


def scenes() -> Path:
    return jobs.program(SCENES, "-fopenmp")


def spectral() -> Path:
    return jobs.program(jobs.ROOT / "examples/spectral.c")


def record(
    folder: Path, layout: Layout, *words: jobs.Word, sync: bool = False, **settings: str
) -> jobs.Result:
    env = {"SHMEM_PROFILE": str(folder), "SHMEM_PROFILE_SYNC": str(int(sync)), "OMP_WAIT_POLICY": "passive"}
    return layout.run(*words, env=env | settings)


def oshprof(*words: jobs.Word) -> jobs.Result:
    return jobs.run([OSHPROF, *words])


def as_json(folder: Path) -> Any:
    return json.loads(oshprof(folder, "--format", "json").check().stdout)


def as_csv(folder: Path) -> list[dict[str, str]]:
    return list(csv.DictReader(io.StringIO(oshprof(folder, "--format", "csv").check().stdout, newline="")))


def where(records: Iterable[Record], **wanted: object) -> list[Record]:
    """The records whose fields have these values, compared as text."""
    return [each for each in records if all(str(each[key]) == str(value) for key, value in wanted.items())]


def total(records: Iterable[Record], field: str, **wanted: object) -> float:
    return sum(float(each[field]) for each in where(records, **wanted))


def site(name: str) -> str:
    """`file:line` of the line in the scenes that is marked with this name."""
    lines = SCENES.read_text().splitlines()
    return f"{SCENES}:{next(n for n, line in enumerate(lines, 1) if f'/* site: {name} */' in line)}"
