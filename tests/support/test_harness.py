"""The tests' own tools fail, retry and skip when they should, and only then."""

import os
import sys

import pytest

import jobs
import needs
import suite

CHECK_SKIPS = jobs.ROOT / ".ci/check_skips.py"
PASSES = "def test_passes(): pass\n"


def run_pytest(folder, source, *options):
    """Runs a test file with our conftest.py as a plugin."""
    (folder / "test_sample.py").write_text(f"import pytest, needs\n{source}")
    env = {"PYTHONPATH": f"{jobs.TESTS}:{jobs.TESTS}/support", "PYTEST_ADDOPTS": ""}
    return jobs.run([sys.executable, "-m", "pytest", "-p", "conftest", *options], env, cwd=folder)


def test_the_last_lines_count_the_skips(tmp_path):
    source = "@pytest.mark.parametrize('n', 'abb')\ndef test_it(n): needs.program(f'absent-{n}')\n"
    lines = [line for line in run_pytest(tmp_path, source).check().stdout.splitlines() if line]
    assert lines[-3:-1] == ["    2  no absent-b: install it", "    1  no absent-a: install it"]


@pytest.mark.parametrize(
    ("source", "complaint"),
    [
        (PASSES, ""),
        (PASSES + "def test_it(): needs.program('absent')", "test_it: no absent"),
        (PASSES + "pytest.skip('a whole file', allow_module_level=True)", "test_sample"),
        (PASSES + "@pytest.mark.xfail\ndef test_it(): assert False", "test_it"),
        ("", "pytest ran no test"),
    ],
    ids=["none", "test", "file", "xfail", "empty"],
)
def test_ci_fails_on_a_skip(tmp_path, source, complaint):
    run_pytest(tmp_path, source, "--junitxml=report.xml")
    result = jobs.run([sys.executable, CHECK_SKIPS, tmp_path / "report.xml"])
    assert result.status == bool(complaint) and complaint in result.stderr, result


def test_ci_fails_on_a_test_that_cargo_ignores(tmp_path):
    (tmp_path / "report.xml").write_text("<testsuite><testcase/></testsuite>")
    source = "#[test] fn runs() {}\n#[test] #[ignore] fn shelved() {}"
    jobs.run(["rustc", "--test", "-", "-o", tmp_path / "tests"], input=source, cwd=tmp_path).check()
    listing = jobs.run([tmp_path / "tests", "--quiet", "--list", "--ignored"]).check().stdout
    result = jobs.run([sys.executable, CHECK_SKIPS, tmp_path / "report.xml"], input=listing)
    assert (result.status, result.stderr) == (1, "cargo ignores shelved\n")


@pytest.mark.parametrize(
    ("command", "reason"),
    [
        ([jobs.OSHCXX, "a.cpp"], "no c[+][+]: install Debian's package g[+][+]"),
        ([jobs.OSHRUN, "-np", 1, "valgrind", "true"], "no valgrind"),
        (["sh", "-c", "exec setsid true"], "no setsid: install Debian's package util-linux"),
    ],
    ids=["c++", "wrapper", "script"],
)
def test_a_missing_program_skips_the_test(monkeypatch, tmp_path, command, reason):
    monkeypatch.setitem(os.environ, "PATH", str(tmp_path))
    with pytest.raises(pytest.skip.Exception, match=reason):
        jobs.run(command)


def test_a_flag_that_the_compiler_lacks_skips_but_a_wrong_source_fails():
    with pytest.raises(pytest.skip.Exception, match="sanitizer libraries"):
        needs.compiler("cc", "-fsanitize=nothing")
    with pytest.raises(AssertionError, match="absent"):
        jobs.program("absent.c")


def test_a_command_that_is_read_from_has_a_timeout():
    with pytest.raises(AssertionError, match="timed out"), jobs.started(["sleep", 60], timeout=0.1) as it:
        it.stdout.read()
    assert it.returncode < 0


@pytest.mark.parametrize(
    ("failure", "tries"), [(suite.MissedSchedule, 5), (AssertionError, 1), (KeyError, 1)]
)
def test_only_a_missed_schedule_is_retried(monkeypatch, failure, tries):
    monkeypatch.setattr(suite.time, "sleep", lambda _: None)
    calls = []

    @suite.despite_load
    def fails():
        calls.append(failure)
        raise failure

    with pytest.raises(failure):
        fails()
    assert len(calls) == tries
