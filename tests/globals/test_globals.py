"""Nothing can tell that globals are shared. Where something could, they take a slower route."""

import dataclasses
import platform
import resource

import pytest

import jobs
import suite
from doubles import double
from layouts import Layout

LIBRARY = jobs.PREFIX / "lib"
# The archive comes first, so the shared library supplies nothing.
ARCHIVE = (LIBRARY / "libshmem.a", "-Wl,--as-needed", "-ldl")
LINKS = {"shared": (), "archive": ARCHIVE, "static": ("-static",)}
STATIC = "linked statically"
PRIVATE = {"SHMEM_SHARE_GLOBALS": "0"}
# PE 0 and every second one after it keep their globals private.
EVERY_SECOND = ("sh", "-c", 'SHMEM_SHARE_GLOBALS=$((OSHRUN_PE % 2)) exec "$0"')


def check_route(reason, *words, env=None, **options):
    """The job passes, and both PEs give `reason` for the slower route. With None, neither takes it."""
    result = jobs.oshrun(2, *words, env={"SHMEM_DEBUG": "1"} | (env or {}), **options)
    suite.check_passed(dataclasses.replace(result, stderr="") if result.status == 0 else result, 2)
    slower = {line for line in result.messages if "slower route" in line}
    assert [reason in line for line in slower] == [True] * 2 if reason else not slower, result


@pytest.mark.parametrize("link", LINKS)
@pytest.mark.parametrize(
    ("scene", "reason"),
    [
        ("threads", None),
        ("lock", None),
        ("protect", None),
        ("fork_first", None),
        ("map_over", "changed the mapping"),
        ("close_all", "closed the library's descriptor"),
    ],
)
def test_what_began_before_init_goes_on(link, scene, reason):
    check_route(
        STATIC if link == "static" else reason, jobs.program("globals/before_init.c", *LINKS[link]), scene
    )


def test_discarded_pages_read_as_zero():
    check_route("calls madvise", jobs.program("globals/before_init.c", "-DDISCARD"), "discard")


def test_the_setting_overrules_a_doubt():
    program = jobs.program("globals/before_init.c", "-DDISCARD")
    check_route(None, program, "threads", env={"SHMEM_SHARE_GLOBALS": "1"})


def test_a_limit_on_files_is_not_met_by_a_signal():
    limit = jobs.under_limit(resource.RLIMIT_FSIZE, 512 << 20)
    check_route("ulimit -f", jobs.program("globals/statics.c", "-DBSS_MIB=1024"), "private", preexec_fn=limit)


@pytest.mark.parametrize("link", LINKS)
@pytest.mark.parametrize("scene", ["handlers", "from_threads", "signalled", "commands"])
def test_a_child_has_its_own(link, scene):
    check_route(STATIC if link == "static" else None, jobs.program("globals/children.c", *LINKS[link]), scene)


HAS_FORK_BY_NAME = tuple(map(int, platform.libc_ver()[1].split(".")[:2])) >= (2, 34)


@pytest.mark.parametrize("way", ["NUMBER", "CLONE"] + ["NAME"] * HAS_FORK_BY_NAME)
def test_a_child_made_without_handlers_has_its_own(way):
    check_route("without fork's handlers", jobs.program("globals/children.c", f"-DBY_{way}"), "bare")


@pytest.mark.parametrize("link", ["shared", "archive"])
def test_another_librarys_constructor(link, tmp_path):
    early = tmp_path / "libearly.so"
    jobs.run(
        ["cc", "-shared", "-fPIC", "-pthread", jobs.TESTS / "globals/early_library.c", "-o", early]
    ).check()
    # Of two libraries, the later one's constructor would run first.
    libraries = ("-L", LIBRARY, "-lshmem", early) if link == "shared" else (*ARCHIVE, early)
    # Before glibc 2.34, libpthread takes the first place among the constructors.
    reason = None if link == "shared" and HAS_FORK_BY_NAME else "fork handlers may have been registered"
    check_route(reason, jobs.program("globals/children.c", "-DEARLY_LIBRARY", *libraries), "library")


@pytest.mark.parametrize(
    ("state", "reason"), [("plain", None), ("thread", "other threads"), ("lock", "for a lock")]
)
def test_loaded_by_dlopen(state, reason, tmp_path):
    host = tmp_path / "host"
    jobs.run(
        ["cc", *jobs.WARNINGS, "-pthread", jobs.TESTS / "globals/loaded_late.c", "-o", host, "-ldl"]
    ).check()
    check_route(reason, host, LIBRARY / "libshmem.so.1", state)


@pytest.mark.parametrize("layout", [Layout(3), Layout(4, nodes=2)], ids=str)
@pytest.mark.parametrize("private", [False, True], ids=["shared", "private"])
@pytest.mark.parametrize("flags", [("-fPIE", "-pie"), ("-fPIE", "-pie", "-fuse-ld=lld")], ids=["ld", "lld"])
def test_relocated_constants_are_the_owners(run_on, layout, private, flags):
    result = run_on(layout, jobs.program("globals/constants.c", *flags), env=PRIVATE if private else {})
    suite.check_passed(result, layout.pes)


@pytest.mark.parametrize("layout", [Layout(2), Layout(3), Layout(9), Layout(6, nodes=3)], ids=str)
def test_every_call_when_only_some_pes_share(run_on, layout):
    suite.check_passed(run_on(layout, *EVERY_SECOND, jobs.program("globals/served.c")), layout.pes)


@pytest.mark.parametrize("program", suite.PROGRAMS, ids=str)
def test_conformance_on_the_slower_route(run_on, program):
    suite.check_passed(run_on(Layout(3), program.build(), env=PRIVATE | suite.SMALL), 3)


@pytest.mark.thorough
@pytest.mark.parametrize("layout", [Layout(4), Layout(4, nodes=2)], ids=str)
@pytest.mark.parametrize("program", suite.PROGRAMS, ids=str)
def test_conformance_when_only_some_pes_share(run_on, program, layout):
    suite.check_passed(run_on(layout, *EVERY_SECOND, program.build(), env=suite.SMALL), layout.pes)


def test_device_memory_reaches_private_globals():
    program = jobs.program("globals/from_device.c")
    check_route("SHMEM_SHARE_GLOBALS=0", program, env=PRIVATE | double("cuda"))
