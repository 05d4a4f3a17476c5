"""Projects outside the checkout, which get `shmem-core` from the packaged crates or by a git URL."""

import shutil
import tomllib

import pytest

import generate
import jobs
import needs
from rust_programs import TARGET, cargo

MANIFESTS = [path for at in ("crates/*", "shmem-*", "*-sys") for path in jobs.ROOT.glob(f"{at}/Cargo.toml")]
PACKAGES = [tomllib.loads(path.read_text())["package"] for path in MANIFESTS]
CRATES = [package["name"] for package in PACKAGES if package.get("publish", True)]
PACKAGE = ["package", "--locked", "--allow-dirty", *(f"--package={name}" for name in CRATES)]
# The builds of other people's crates are shared with the workspace.
SHARED = {"CARGO_TARGET_DIR": str(TARGET), "CARGO_INCREMENTAL": "0"}


@pytest.fixture(scope="module")
def unpacked(tmp_path_factory):
    """The folder of each crate, from its .crate file."""
    folder = tmp_path_factory.mktemp("crates")
    cargo(*PACKAGE, "--no-verify", "--target-dir", folder)
    for name in CRATES:
        jobs.run(["tar", "-xf", f"package/{name}-{generate.VERSION}.crate"], cwd=folder).check()
    return {name: folder / f"{name}-{generate.VERSION}" for name in CRATES}


def new_project(folder, manifest):
    """It has the examples' sources, and the crate's first example as its own program."""
    project = folder / "project"
    cargo("new", "--vcs", "none", "--name", "oxshmem-examples", project)
    with open(project / "Cargo.toml", "a") as file:
        file.write(manifest)
    shutil.copy(jobs.ROOT / "Cargo.lock", project)
    shutil.copytree(jobs.ROOT / "examples/rust/src", project / "src", dirs_exist_ok=True)
    # The same flags for the compiler, or nothing would be shared.
    shutil.copytree(jobs.ROOT / ".cargo", project / ".cargo")
    with open(project / ".cargo/config.toml", "a") as file:
        file.write(f"\n[target.'cfg(unix)']\nrunner = ['{jobs.OSHRUN}', '-np', '4']\n")
    # Under names of their own, since the folder of the results is shared too.
    crate_docs = (jobs.ROOT / "shmem-core/src/lib.rs").read_text().split("//! ```\n")[1]
    (project / "src/bin/new-ring.rs").write_text(crate_docs.replace("//!", ""))
    (project / "src/bin/stencil.rs").rename(project / "src/bin/new-stencil.rs")
    return project


def check_runs(project):
    lines = sorted(cargo("run", "--bin=new-ring", env=SHARED, cwd=project).stdout.splitlines())
    assert lines == [f"PE {pe} is right of PE {(pe - 1) % 4}" for pe in range(4)]
    printed = cargo("run", "--bin=new-stencil", "40", "30", env=SHARED, cwd=project).stdout
    assert "on 4 PEs" in printed and printed.endswith("(correct)\n")


def test_each_crate_has_the_licence(unpacked):
    for folder in unpacked.values():
        assert (folder / "LICENSE").read_text() == (jobs.ROOT / "LICENSE").read_text()


def test_a_new_project_runs_from_the_packaged_crates(unpacked, tmp_path):
    patches = "".join(f"{name} = {{ path = '{folder}' }}\n" for name, folder in unpacked.items())
    check_runs(new_project(tmp_path, f'shmem-core = "{generate.VERSION}"\n[patch.crates-io]\n{patches}'))


@pytest.fixture
def by_git_url(tmp_path):
    needs.checkout(jobs.ROOT)
    return new_project(tmp_path, f'shmem-core = {{ git = "{jobs.ROOT.as_uri()}" }}\n')


def test_a_git_url_gives_every_crate(by_git_url):
    lines = cargo("tree", "--prefix=none", cwd=by_git_url).stdout.splitlines()[1:]
    ours = [line for line in lines if line.split()[0] in CRATES]
    assert len(ours) > 1 and all(jobs.ROOT.as_uri() in line for line in ours), lines


@pytest.mark.thorough
def test_a_new_project_runs_from_a_git_url(by_git_url):
    check_runs(by_git_url)


@pytest.mark.thorough
def test_cargo_verifies_every_crate():
    """The C ABI and the commands too, which a Rust project does not build."""
    jobs.run(["cargo", *PACKAGE], cwd=jobs.ROOT, timeout=3000).check()
