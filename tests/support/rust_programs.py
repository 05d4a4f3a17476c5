"""The workspace's Rust programs, unoptimised, so with overflow checks and debug assertions."""

import os
import shutil
from pathlib import Path

import jobs

TARGET = jobs.ROOT / os.environ.get("CARGO_TARGET_DIR", "target")


def cargo(*words: jobs.Word, env: jobs.Variables | None = None, cwd: Path = jobs.ROOT) -> jobs.Result:
    return jobs.run(["cargo", *words], env, timeout=900, cwd=cwd).check()


def build(names: list[str], folder: Path, *options: str, env: jobs.Variables | None = None) -> Path:
    """Returns `folder` with copies of the programs, since another test's build may replace the files.

    `--workspace --examples` selects the features that `cargo test` does, so its build of the library serves.
    """
    cargo(
        "build",
        "--locked",
        "--workspace",
        "--examples",
        *(f"--bin={name}" for name in names),
        *options,
        env=env,
    )
    for name in names:
        shutil.copy(TARGET / "debug" / name, folder)
    return folder
