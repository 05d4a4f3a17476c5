"""oshcc, oshc++ and oshinfo."""

import re
import shlex
import shutil

import pytest

import jobs
from jobs import OSHCC, OSHCXX, OSHINFO, PREFIX

SOURCE = jobs.TESTS / "launch/job.c"
COMPILE = [f"-I{PREFIX}/include", "-D_REENTRANT"]
LINK = [f"-L{PREFIX}/lib", f"-Wl,-rpath,{PREFIX}/lib", "-lshmem", "-lpthread", "-lm"]


def shown(*command, env=None):
    return shlex.split(jobs.run(command, env).check().stdout)


def assert_runs(program):
    """With nothing set."""
    assert jobs.run(["env", "-i", jobs.OSHRUN, "-np", 2, program]).check().stdout.count(" of 2 ") == 2


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        (["--showme"], ["cc", *COMPILE, *LINK]),
        (["-show", "a b.c", "-DX=$y"], ["cc", "a b.c", "-DX=$y", *COMPILE, *LINK]),
        (["--showme", "-c", "a.c"], ["cc", "-c", "a.c", *COMPILE]),
        (["--showme", "a.c", "-Xlinker", "-E"], ["cc", "a.c", "-Xlinker", "-E", *COMPILE, *LINK]),
        (["--showme:command"], ["cc"]),
        (["--showme:compile"], COMPILE),
        (["-showme:link"], LINK),
        (["--showme:incdirs"], [f"{PREFIX}/include"]),
        (["--showme:libdirs"], [f"{PREFIX}/lib"]),
        (["--showme:libs"], ["shmem"]),
    ],
)
def test_showme(words, expected):
    assert shown(OSHCC, *words) == expected


def test_each_wrapper_has_its_own_compiler():
    variables = {"OSHMEM_CC": "ccache 'my cc'", "OSHMEM_CXX": "clang++ -std=c++17"}
    assert shown(OSHCXX, "--showme:command") == ["c++"]
    assert shown(OSHCC, "--showme:command", env=variables) == ["ccache", "my cc"]
    assert shown(OSHCXX, "--showme:command", env=variables) == ["clang++", "-std=c++17"]


@pytest.mark.parametrize("compiler", ["gcc", "clang"])
def test_compiling_and_linking_apart_gives_no_warning(tmp_path, require, compiler):
    variables = {"OSHMEM_CC": require(compiler)}
    for words in (["-c", SOURCE], ["job.o"], ["-E", SOURCE]):
        assert jobs.run([OSHCC, *jobs.WARNINGS, *words], variables, cwd=tmp_path).check().stderr == ""
    assert_runs(tmp_path / "a.out")


@pytest.mark.parametrize("flag", ["-static", "-no-pie"])
def test_other_ways_to_link(tmp_path, flag):
    jobs.run([OSHCC, flag, SOURCE], cwd=tmp_path).check()
    assert_runs(tmp_path / "a.out")


def test_cxx_from_stdin(tmp_path):
    text = "#include <iostream>\n#include <shmem.h>\nint main() { shmem_init(); std::cout << shmem_n_pes(); }"
    jobs.run([OSHCXX, "-xc++", "-"], input=text, cwd=tmp_path).check()
    assert jobs.run([tmp_path / "a.out"]).check().stdout == "1"


def test_the_shown_flags_work_with_a_plain_compiler(tmp_path):
    script = f"cc $('{OSHCC}' --showme:compile) '{SOURCE}' $('{OSHCC}' --showme:link)"
    jobs.run(["sh", "-c", script], cwd=tmp_path).check()
    assert_runs(tmp_path / "a.out")


def test_an_install_moved_to_an_odd_path_and_reached_by_a_link(tmp_path):
    home = tmp_path / "it's moved, again"
    for part in ("bin", "include", "lib"):
        shutil.copytree(PREFIX / part, home / part, symlinks=True)
    (tmp_path / "oshcc").symlink_to(home / "bin/oshcc")
    jobs.run([tmp_path / "oshcc", SOURCE], cwd=tmp_path).check()
    assert f"{home}/lib/libshmem.so.1" in jobs.run(["ldd", tmp_path / "a.out"]).stdout
    assert_runs(tmp_path / "a.out")

    shutil.rmtree(home / "include")
    assert "move the install as a whole tree" in jobs.run([tmp_path / "oshcc", SOURCE]).stderr


def test_the_compiler_speaks_for_itself():
    for words in (["--version"], ["-v"], ["missing.c"]):
        ours, plain = jobs.run([OSHCC, *words]), jobs.run(["cc", *words])
        assert (ours.status, ours.stdout) == (plain.status, plain.stdout)


@pytest.mark.parametrize(
    ("compiler", "flag", "message"),
    [
        ("no-such-cc", "-v", "name a compiler in OSHMEM_CC"),
        ("oshcc", "-v", "names this wrapper itself"),
        ("oshcxx", "-v", "names this wrapper itself"),
        ("oshcc.oxshmem", "-v", "names this wrapper itself"),
        (str(OSHCC), "-v", "names this wrapper itself"),
        ("'cc", "-v", "quote that is not closed"),
        ("cc", "--showme:all", "--showme:all is not known"),
    ],
)
def test_bad_input_is_refused(compiler, flag, message):
    result = jobs.run([OSHCC, flag], {"OSHMEM_CC": compiler}, timeout=10)
    assert result.status == 1 and result.stderr.startswith("oshcc: ") and message in result.stderr, result


def test_oshinfo_gives_the_version_transports_settings_and_limits():
    text = jobs.run([OSHINFO], {"SHMEM_TRANSPORT": "shm"}).check().stdout
    assert text.startswith(jobs.run([OSHCC, "--showme:version"]).stdout.strip() + ", OpenSHMEM 1.6\n")
    assert "Transports:\n  shm: available\n" in text
    assert 'SHMEM_TRANSPORT (default auto, now "shm")' in text
    assert "PEs on one node: 4096" in text
    table = (jobs.ROOT / "crates/base/src/settings/mod.rs").read_text()
    names = set(re.findall(r' name: "(\w+)"', table))
    assert {"SHMEM_TRANSPORT"} < names <= set(re.findall(r"^  (\w+) \(default ", text, re.M))


def test_oshinfo_checks_the_settings():
    bad = jobs.run([OSHINFO], {"SHMEM_SYMMETRIC_SIZE": "lots"})
    assert bad.status == 1 and 'SHMEM_SYMMETRIC_SIZE="lots" is not valid' in bad.stderr, bad
    assert "did you mean SHMEM_DEBUG?" in jobs.run([OSHINFO], {"SHMEM_DEBUGG": "1"}).check().stderr
