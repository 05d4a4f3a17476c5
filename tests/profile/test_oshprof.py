"""oshprof's outputs, its refusals, and oshrun --profile."""

import html
import itertools
import json
import os
import resource
import shutil
import struct

import pytest

import jobs
from layouts import Layout
from profiles import OSHPROF, as_csv, as_json, oshprof, record, scenes, spectral, total, where
from suite import despite_load, on_schedule

SAMPLE = jobs.TESTS / "profile/version-1"
HUGE = 8 << 30
NAMES = [
    "<script>document.title='taken'</script>",
    '"><img src=x onerror=alert(1)>',
    '=HYPERLINK("x"),a;b',
    "two\nlines \x1b[31m",
    "π & &amp; {title}",
]

# Runs beside the page, which allows no script of its own, and tells what the browser made of it.
INSPECTOR = """<!DOCTYPE html>
<iframe src="profile.html" width="1000" height="800"></iframe><pre></pre><script>
onload = () => {
  const page = frames[0].document, all = query => [...page.querySelectorAll(query)];
  const tall = part => all("figure:first-child rect." + part).map(bar => bar.getBoundingClientRect().height);
  document.querySelector("pre").textContent = JSON.stringify({
    title: page.title,
    finding: all(".finding")[0].textContent,
    regions: all("#regions td:first-child").map(cell => cell.textContent),
    foreign: all("script, img, link, [src], [href]").length,
    compute: tall("compute"),
    wait: tall("wait"),
    colours: ["compute", "wait"].map(part => frames[0].getComputedStyle(all("rect." + part)[0]).fill),
    cells: all("#traffic rect title").length,
    sites: all("#sites td:nth-child(2)").map(cell => cell.textContent),
    overflows: page.documentElement.scrollWidth > page.documentElement.clientWidth,
  });
};
</script>"""


@despite_load
def record_a_late_pe(folder):
    record(folder, Layout(3), scenes(), "names", *NAMES, sync=True).check()
    rows = as_csv(folder)
    waits = [total(rows, "wait_seconds", pe=pe) for pe in range(3)]
    on_schedule(waits == pytest.approx([1, 0, 1], abs=0.15), waits)


@pytest.fixture(scope="module")
def odd_names(tmp_path_factory):
    folder = tmp_path_factory.mktemp("names")
    record_a_late_pe(folder)
    return folder


@pytest.fixture
def sample(tmp_path):
    return shutil.copytree(SAMPLE, tmp_path / "sample")


def test_names_stay_text(odd_names):
    assert {stay["region"] for stay in as_json(odd_names)["regions"]} == {*NAMES, "(outside)"}
    in_csv = {"'" + name if name.startswith("=") else name for name in NAMES}
    assert {row["region"] for row in as_csv(odd_names)} == {*in_csv, "(outside)"}
    summary = oshprof(odd_names).check().stdout
    assert "\x1b" not in summary and r"two\nlines \u{1b}[31m" in summary


def test_a_browser_draws_the_page(odd_names, tmp_path, require):
    browser = require("chromium")
    oshprof(odd_names, "--html", tmp_path / "profile.html").check()
    (tmp_path / "inspector.html").write_text(INSPECTOR)
    flags = ["--headless", "--no-sandbox", "--disable-gpu", "--allow-file-access-from-files", "--dump-dom"]
    offline = [
        "--disable-background-networking",
        "--disable-component-update",
        "--host-resolver-rules=MAP * ~NOTFOUND",
    ]
    command = [browser, *flags, *offline, f"--user-data-dir={tmp_path}/browser", tmp_path / "inspector.html"]
    dom = jobs.run(command, {"HOME": str(tmp_path)}, timeout=180).check().stdout
    seen = json.loads(html.unescape(dom.split("<pre>")[1].split("</pre>")[0]))

    assert seen["title"].startswith("scenes: 3 PEs on 1 node")
    assert seen["finding"].startswith(f'PE 1 is late in region "{NAMES[0]}" by ')
    assert set(seen["regions"]) == {*NAMES[:3], r"two\nlines \u{1b}[31m", NAMES[4], "(outside)"}
    assert seen["foreign"] == 0 and not seen["overflows"]
    assert seen["compute"][1] > 50 > max(seen["compute"][0], seen["compute"][2])
    assert min(seen["wait"][0], seen["wait"][2]) > 50 > seen["wait"][1]
    assert len({*seen["colours"], "rgb(0, 0, 0)"}) == 3
    assert seen["cells"] == 9
    assert any(site.startswith("scenes.c:") for site in seen["sites"])


def test_a_profile_of_version_1_opens():
    assert oshprof(SAMPLE, "--format", "csv").check().stdout == (SAMPLE / "expected.csv").read_text()
    assert oshprof(SAMPLE).check().stdout.startswith('PE 1 is late in region "compute_rows" by ')
    profile = as_json(SAMPLE)
    assert where(profile["traffic"], pe=0, peer=1)[0]["collective"] == {"count": 2, "bytes": 2048}
    assert where(profile["calls"], pe=1, call="shmem_alltoallmem")[0]["sizes"] == {"2048": 2}


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda data: b"", "is cut short: it has 0 bytes"),
        (lambda data: data[:-100], "is cut short"),
        (lambda data: b"#!/bin/sh\n" * 100, "is not an OxSHMEM profile"),
        (lambda data: data[:8] + struct.pack("<Q", 2) + data[16:], "has version 2 of the format"),
        (lambda data: data[:24] + bytes(8) + data[32:], "is from another job than the file of PE 0"),
        (lambda data: (SAMPLE / "pe-0.oxprof").read_bytes(), "is the file of PE 0"),
        (lambda data: data[:128] + b"\xff" * 64 + data[192:], "is damaged at byte 128"),
    ],
)
def test_a_bad_file_is_refused_by_name(sample, change, message):
    file = sample / "pe-1.oxprof"
    file.write_bytes(change(file.read_bytes()))
    result = oshprof(sample, "--html")
    assert (result.status, result.stdout) == (1, "")
    assert result.stderr.startswith(f"oshprof: {file} {message}")
    assert not (sample / "profile.html").exists()


def refusal(*words):
    """The address space is too small for a huge file."""
    result = jobs.run([OSHPROF, *words], preexec_fn=jobs.under_limit(resource.RLIMIT_AS, 512 << 20))
    assert result.status == 1, result
    return result.stderr


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda data: b"", "is not an OxSHMEM profile"),
        (lambda data: data[:8] + struct.pack("<Q", 2) + data[16:], "has version 2 of the format"),
        (lambda data: data[:16] + struct.pack("<Q", HUGE) + data[24:], "is damaged at byte"),
        (
            lambda data: data[:16] + struct.pack("<Q", HUGE) + data[24:136] + b"\xff" * 4,
            "is damaged at byte 128",
        ),
    ],
)
def test_a_huge_file_is_refused_without_being_read(sample, change, message):
    file = sample / "pe-1.oxprof"
    file.write_bytes(change(file.read_bytes()))
    os.truncate(file, HUGE)
    assert refusal(sample).startswith(f"oshprof: {file} {message}")


def test_only_the_part_that_is_in_use_is_read(sample):
    os.truncate(sample / "pe-1.oxprof", HUGE)
    limit = jobs.under_limit(resource.RLIMIT_AS, 512 << 20)
    result = jobs.run([OSHPROF, sample, "--format", "csv"], preexec_fn=limit).check()
    assert result.stdout == (SAMPLE / "expected.csv").read_text()


def test_missing_files_are_named(sample):
    assert "cannot write" in refusal(sample, "--html", sample / "no/page.html")
    (sample / "pe-0.oxprof").unlink()
    assert "lacks the files of 1 PE, the first being PE 0" in oshprof(sample, "--html").check().stdout
    (sample / "pe-1.oxprof").unlink()
    assert "holds no profile" in refusal(sample)
    os.mkfifo(sample / "pe-0.oxprof")
    assert "is not a plain file" in refusal(sample)
    (sample / "pe-0.oxprof").unlink()
    (sample / "pe-0.oxprof").symlink_to("/dev/zero")
    assert "is not a plain file" in refusal(sample)
    assert "cannot read the folder" in refusal(sample / "absent")


def test_a_rebuilt_program_gives_no_wrong_lines(tmp_path):
    program = shutil.copy(spectral(), tmp_path)
    record(tmp_path, Layout(1), program, 8, 1).check()
    assert "spectral.c:" in oshprof(tmp_path).check().stdout
    shutil.copy(scenes(), program)
    summary = oshprof(tmp_path).check().stdout
    assert (
        ".c:" not in summary and "spectral+0x" in summary and "has changed or gone since the run" in summary
    )


def test_the_timeline_is_bounded_and_its_slices_do_not_overlap(tmp_path):
    record(tmp_path, Layout(2), spectral(), 16, 50).check()
    assert "SHMEM_PROFILE_TIMELINE" in refusal(tmp_path, "--timeline")

    record(tmp_path, Layout(2), spectral(), 16, 50, sync=True, SHMEM_PROFILE_TIMELINE="100").check()
    assert "the timeline ends before the job" in oshprof(tmp_path, "--timeline").check().stderr
    slices = where(json.loads((tmp_path / "timeline.json").read_text())["traceEvents"], ph="X")
    assert len(slices) == 200
    assert {"pack", "shmem_alltoallmem", "wait at shmem_alltoallmem"} <= {each["name"] for each in slices}
    for track in {(each["pid"], each["tid"]) for each in slices}:
        times = sorted((each["ts"], each["dur"]) for each in where(slices, pid=track[0], tid=track[1]))
        assert all(sum(first) <= second[0] + 1e-4 for first, second in itertools.pairwise(times))
    assert total(as_csv(tmp_path), "count", call="shmem_alltoallmem") == 100


def test_oshrun_profiles_and_reports_in_one_step(tmp_path):
    job = jobs.oshrun(3, "--profile", spectral(), 16, 2, cwd=tmp_path).check()
    assert job.stdout.endswith(": ok\n") and job.stderr.count("spectral: 3 PEs on 1 node") == 1
    folder = tmp_path / "spectral.profile"
    assert (folder / "profile.html").exists()

    record(folder, Layout(2), spectral(), 16, 2).check()
    assert as_json(folder)["n_pes"] == 2

    crashed = jobs.oshrun(2, f"--profile={folder}", scenes(), "crash", 9)
    assert crashed.status == 137 and "did not reach shmem_finalize" in crashed.stderr
    assert "there is no profile" in jobs.oshrun(2, f"--profile={folder}", "true").check().stderr


def test_a_job_that_is_handed_over_is_profiled(tmp_path, require):
    job = jobs.oshrun(2, "--launcher", require("mpiexec.hydra"), f"--profile={tmp_path}", spectral(), 16, 2)
    assert "spectral: 2 PEs on 1 node" in job.check().stderr
