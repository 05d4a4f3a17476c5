"""The man pages, and the pages of docs/ that are held to the source."""

import re
import shlex

import pytest

import jobs
import tables
from jobs import PREFIX, ROOT

DOCS = ROOT / "docs"
MAN = PREFIX / "share/man"
PAGES = sorted(path for path in MAN.glob("man*/*") if not path.is_symlink())
EXAMPLES = {
    f"{page.stem}-{number}": source
    for page in sorted(DOCS.glob("routines/*.md"))
    for number, source in enumerate(re.findall(r"```c\n(.*?)```", page.read_text(), re.S))
}
# The lines that each example prints on 3 PEs, as patterns.
OUTPUTS = {
    "atomics-0": [f"PE [0-2] does task {task}" for task in range(8)],
    "collectives-0": ["the PEs' numbers add up to 3"] * 3,
    "ordering-0": ["6"],
    "setup-0": ["PE 0 of 3", "PE 1 of 3", "PE 2 of 3"],
    "teams-0": ["PE 0 is member 0", "PE 2 is member 1"],
    "transfers-0": ["PE 0 got 2 and 4", "PE 1 got 0 and 0", "PE 2 got 1 and 1"],
    "transfers-1": ["hello"] * 3,
}


@pytest.fixture(scope="module")
def man(require):
    def show(*words):
        """With the install's bin on the PATH, and nothing else set."""
        command = ["env", "-i", f"PATH={PREFIX}/bin:/usr/bin:/bin", "MANWIDTH=80", require("man"), *words]
        return " ".join(jobs.run(command).check().stdout.split())

    return show


def test_every_routine_and_command_has_a_page():
    symbols = jobs.run(["nm", "-D", "--defined-only", PREFIX / "lib/libshmem.so"]).check().stdout
    declared = set(re.findall(r"\w+", "".join(path.read_text() for path in PREFIX.glob("include/shmem*.h"))))
    routines = set(re.findall(r" W (\w+)", symbols)) & declared
    generics = re.findall(r"#define (shmem_\w+)\(", (PREFIX / "include/shmem.h").read_text())
    assert len(routines) > 1788 and len(generics) > 70
    files = [f"man3/{name}.3" for name in [*routines, *generics, "shmemx_init_mpi_comm"]]
    files += [f"man1/{command.name}.1" for command in (PREFIX / "bin").iterdir()]
    assert [file for file in files if not (MAN / file).exists()] == []


def test_every_standard_routine_is_described_in_docs():
    pages = {(MAN / f"man3/{function.name}.3").resolve() for function in tables.functions()}
    assert [page.name for page in pages if "This is an extension" in page.read_text()] == []


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("shmem_put", "void shmem_TYPENAME_put(TYPE *dest, const TYPE *source, size_t nelems, int pe);"),
        ("shmem_ctx_put64_nbi", "SIZE is one of: 8, 16, 32, 64, 128."),
        ("shmem_int_atomic_add", "void shmem_atomic_add(shmem_ctx_t ctx, TYPE *dest, TYPE value, int pe);"),
        (
            "shmem_size_test_any",
            "size_t shmem_TYPENAME_test_any(TYPE *ivars, size_t nelems, const int *status,",
        ),
        ("shmem_broadcast32", "int PE_root The root's number in the team or the active set"),
        ("shmemx_init_attr", "int shmemx_init_attr(const shmemx_init_attr_t *attr,"),
        ("shmemx_acc", "void shmemx_acc(TYPE *dest, const TYPE *source, TYPE scale, size_t nelems, int pe);"),
        ("oshc++", "--showme:compile"),
        ("oshrun", "SYNOPSIS oshrun [OPTIONS] PROGRAM"),
        ("oxshmem", "oxshmem-cluster(7)"),
    ],
)
def test_man_finds_the_page(man, name, text):
    assert text in man(name)


def test_the_pages_are_well_formed(require):
    result = jobs.run([require("mandoc"), "-Tlint", "-Wwarning", *PAGES])
    # 2 is for warnings.
    assert result.status in (0, 2) and not result.stderr, result
    # A date would make two builds differ.
    assert PAGES and [line for line in result.stdout.splitlines() if "missing date" not in line] == []


@pytest.mark.parametrize("name", sorted(EXAMPLES | OUTPUTS))
def test_an_example_runs(tmp_path, name):
    jobs.run([jobs.OSHCC, *jobs.WARNINGS, "-xc", "-"], input=EXAMPLES[name], cwd=tmp_path).check()
    result = jobs.oshrun(3, tmp_path / "a.out").check()
    lines, patterns = result.stdout.splitlines(), OUTPUTS[name]
    found = [pattern for line in lines for pattern in set(patterns) if re.fullmatch(pattern, line)]
    assert len(lines) == len(patterns) and sorted(found) == sorted(patterns), result


def test_links_lead_somewhere():
    broken = []
    for page in [*DOCS.rglob("*.md"), *ROOT.glob("README.md")]:
        prose = re.sub(r"```.*?```|`[^`\n]*`", "x", page.read_text(), flags=re.S)
        for path, anchor in re.findall(r"\]\((?!\w+:)([^)#]*)#?([^)]*)\)", prose):
            target = page.parent / path if path else page
            headings = re.findall(r"^#+ (.*)", target.read_text(), re.M) if anchor and target.exists() else []
            anchors = [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]
            if not target.exists() or (anchor and anchor not in anchors):
                broken.append(f"{page.name}: {path}#{anchor}")
    assert broken == []


def test_every_option_of_oshrun_is_described():
    options = re.findall(r"(?<= )--[\w-]+", jobs.run([jobs.OSHRUN, "-h"]).check().stdout)
    described = re.findall(r"--[\w-]+", (DOCS / "running.md").read_text())
    assert options and set(options) - set(described) == set()


def test_getting_started_works_as_written(tmp_path):
    """A C block is the file that its first comment names. A `$` line must print the lines below it."""
    text = (DOCS / "getting-started.md").read_text()
    for source, name in re.findall(r"```c\n(/\* ([\w.]+).*?)```", text, re.S):
        (tmp_path / name).write_text(source)
    steps = re.findall(r"^\$ (.*)\n((?:[^$`].*\n)*)", text, re.M)
    assert len(steps) >= 4
    for command, shown in steps:
        script = f"PATH={shlex.quote(str(PREFIX))}/bin:$PATH; {command}"
        result = jobs.run(["sh", "-c", script], cwd=tmp_path)
        assert sorted((result.stdout + result.stderr).splitlines()) == sorted(shown.splitlines()), result


def test_every_setting_is_listed_with_its_default():
    settings = re.findall(r"^  (\w+) \(default (.*)\)$", jobs.run([jobs.OSHINFO]).check().stdout, re.M)
    rows = re.findall(r"^\| `(\w+)` \| (.*?) \|", (DOCS / "settings.md").read_text(), re.M)
    assert settings and sorted(rows) == sorted(settings), "docs/settings.md needs one row for each setting"


def test_every_quoted_message_is_in_the_source():
    files = [*ROOT.glob("*/src/**/*.rs"), *ROOT.glob("crates/*/src/**/*.rs")]
    files = [path for path in files if "tests" not in path.relative_to(ROOT).with_suffix("").parts]
    source = "".join(path.read_text().split("#[cfg(test)]\nmod tests {")[0] for path in files)
    source = re.sub(r"\\\n\s*", "", source)
    blocks = re.findall(r"^\| Message \|.*\n((?:\|.*\n)+)", (DOCS / "troubleshooting.md").read_text(), re.M)
    cells = [row.split("|")[1] for block in blocks for row in block.splitlines()]
    quoted = [text for cell in cells for text in re.findall("`(.*?)`", cell)]
    patterns = {text: r"\{.*".join(map(re.escape, text.split("…"))) for text in quoted}
    missing = [text for text, pattern in patterns.items() if not re.search(pattern, source)]
    assert quoted and not missing, f"docs/troubleshooting.md quotes what no source says: {missing}"
