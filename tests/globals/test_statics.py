"""Globals and statics are symmetric however the program is linked, watched or forked."""

import signal

import pytest

import jobs
import suite

SOURCE = "globals/statics.c"
BUILDS = {
    "pie": ("-fPIE", "-pie"),
    "no-pie": ("-fno-PIE", "-no-pie"),
    "lld": ("-fuse-ld=lld",),
    "norelro": ("-Wl,-z,norelro",),
    "full-relro": ("-Wl,-z,relro,-z,now",),
    "static": ("-static", "-DPRIVATE"),
    "static-pie": ("-static-pie", "-DPRIVATE"),
    "asan": ("-fsanitize=address",),
}


@pytest.mark.parametrize("mode", ["fork", "threads"])
@pytest.mark.parametrize("build", BUILDS)
def test_build(require, build, mode):
    if build == "lld":
        require("ld.lld")
    suite.check_passed(jobs.oshrun(2, "--bind-to", "none", jobs.program(SOURCE, *BUILDS[build]), mode), 2)


def test_valgrind_finds_nothing(require):
    valgrind = [require("valgrind"), "-q", "--error-exitcode=9"]
    result = jobs.oshrun(2, *valgrind, jobs.program(SOURCE, *BUILDS["pie"]), "fork")
    suite.check_passed(result, 2)
    assert result.stderr == ""


def test_valgrind_finds_no_leak_in_a_program_that_never_finalizes(require):
    valgrind = [require("valgrind"), "-q", "--leak-check=full", "--error-exitcode=9"]
    suite.check_passed(jobs.oshrun(2, *valgrind, suite.Program("start_pes.c").build()), 2)


@pytest.mark.parametrize("flags", [("-DBSS_MIB=1024",), ("-DBSS_MIB=6144", "-mcmodel=large")], ids=" ".join)
def test_a_huge_bss_is_not_copied(flags):
    suite.check_passed(jobs.oshrun(2, jobs.program(SOURCE, *flags), "fork"), 2)


@pytest.mark.parametrize(("handler", "status"), [([], 128), (["handled"], 30)], ids=["default", "handled"])
def test_a_real_segfault_arrives_as_the_program_arranged(handler, status):
    result = jobs.oshrun(2, jobs.program(SOURCE, *BUILDS["pie"]), "crash", *handler)
    assert result.status == status + signal.SIGSEGV, result


def test_statics_of_another_executable_are_refused():
    """PE numbers do not show before init, so the first PE to make a folder runs the other program."""
    one, other = jobs.program(SOURCE, *BUILDS["pie"]), jobs.program(SOURCE, "-DBSS_MIB=1024")
    choose = 'if mkdir "$1" 2>/dev/null; then exec "$2"; else exec "$3"; fi'
    result = jobs.oshrun(2, "sh", "-c", choose, "sh", one.parent / "first", one, other)
    assert result.status == 1 and len(result.messages) == 1, result
    assert "runs another executable" in result.messages[0]
