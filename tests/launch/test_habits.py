"""The flags of other launchers' job scripts: folders, variables, tags, output files and input."""

import os
import re
import termios

import pytest

import jobs
import launchers
from jobs import OSHRUN
from launchers import HYDRA
from terminal import PATIENCE, on_terminal

RANK = "${OSHRUN_PE-${PMI_RANK-$PMIX_RANK}}"
READ = ["sh", "-c", f'echo "{RANK}:$(head -1)"']
READERS = pytest.mark.parametrize(
    ("reader", "expected"), [("0", ["0:typed", "1:"]), ("1", ["0:", "1:typed"]), ("none", ["0:", "1:"])]
)


@pytest.fixture(scope="module")
def job():
    return jobs.program("launch/job.c")


def lines(result):
    return sorted(result.check().stdout.splitlines())


def test_a_program_is_looked_for_in_its_folder_first(tmp_path):
    for place in ("there/both", "both", "here"):
        (tmp_path / place).parent.mkdir(exist_ok=True)
        (tmp_path / place).write_text(f'#!/bin/sh\necho {place} "$(pwd -P)"\n')
        (tmp_path / place).chmod(0o755)
    for name, found in (("./both", "there/both"), ("both", "there/both"), ("./here", "here")):
        assert lines(jobs.oshrun(1, "-wdir", "there", name, cwd=tmp_path)) == [f"{found} {tmp_path}/there"]


@pytest.mark.parametrize("flag", ["-l", "--label", "-prepend-rank"])
def test_other_names_for_tags(flag):
    assert lines(jobs.oshrun(2, flag, "echo", "a")) == ["[0] a", "[1] a"]


def test_each_pe_gets_a_file_which_replaces_an_old_one(tmp_path):
    for word in ("a longer word", "new"):
        script = ["sh", "-c", "echo $OSHRUN_PE; echo $0 >&2; echo end", word]
        result = jobs.oshrun(11, "--output-filename", "logs/of/run", *script, cwd=tmp_path).check()
    assert (result.stdout, result.stderr) == ("", "")
    files = {path.name: path.read_text() for path in (tmp_path / "logs/of").iterdir()}
    assert files == {f"run.{pe:02}": f"{pe}\nnew\nend\n" for pe in range(11)}


def test_a_file_has_the_lines_of_a_pe_that_crashed(job, tmp_path):
    assert jobs.oshrun(2, "--output-filename", tmp_path / "log", job, "crash").status == 139
    assert (tmp_path / "log.1").read_text().startswith("PE 1 of 2")


@launchers.each_for_oshrun
def test_output_files_after_a_hand_over(bed, launcher):
    flags = ["--launcher", launcher.path(bed), "-H", "node1,node2", "--output-filename", f"{launcher}/log"]
    assert bed.run([OSHRUN, *flags, "sh", "-c", "hostname; echo b >&2"]).check().stdout == ""
    files = {path.name: path.read_text() for path in (bed.folder / launcher.name).iterdir()}
    assert files == {"log.0": "node1\nb\n", "log.1": "node2\nb\n"}


@READERS
def test_input_goes_to_the_chosen_pe(reader, expected):
    assert lines(jobs.oshrun(2, "--stdin", reader, *READ, input="typed\n")) == expected


@launchers.each_for_oshrun
@READERS
def test_input_after_a_hand_over(bed, launcher, reader, expected):
    flags = ["--launcher", launcher.path(bed), "-H", "node1:2", "--stdin", reader]
    assert lines(bed.run([OSHRUN, *flags, *READ], input="typed\n")) == expected


def test_input_from_a_file_goes_on_where_the_script_has_stopped(bed):
    (bed.folder / "input").write_text("header\ntyped\n")
    oshrun = [OSHRUN, "--launcher", HYDRA.path(bed), "-H", "node1:2", "--stdin", 1, *READ]
    assert lines(bed.run(["sh", "-c", '{ read -r _; "$@"; } <input', "sh", *oshrun])) == ["0:", "1:typed"]


def test_input_for_another_host_needs_a_launcher_that_passes_it(bed):
    flags = ["-H", "node1,node2", "--stdin", 1, *READ]
    refusal = bed.run([OSHRUN, "--launcher", HYDRA.path(bed), *flags])
    assert refusal.status == 1 and "gives input only to PE 0" in refusal.stderr, refusal
    launchers.tool("mpirun.openmpi")
    assert lines(bed.run([OSHRUN, *flags], input="typed\n")) == ["0:", "1:typed"]


def under_gdb(require, job, *arguments):
    gdb = [require("gdb"), "-q", "-nx", "-iex", "set debuginfod enabled off", "-ex", "set confirm off"]
    plain = ["env", "TERM=dumb", *gdb, "--args", job, *arguments]
    return on_terminal("--stdin", 1, "-np", 1, job, *arguments, ":", "-np", 1, *plain)


def test_one_pe_runs_under_an_interactive_debugger(require, job):
    with under_gdb(require, job) as (process, press, expect):
        expect("(gdb) ")
        press(b"\x03")
        expect("Quit")
        press(b"break do_as_last_pe\nrun\n")
        expect("Breakpoint 1, ")
        press(b"print (int)shmem_my_pe()\n")
        expect("$1 = 1")
        press(b"continue\n")
        expect("exited normally")
        press(b"quit\n")
        assert process.wait(PATIENCE) == 0


def test_ctrl_c_stops_the_debuggers_pe_and_a_killed_debugger_leaves_the_terminal_in_order(require, job):
    with under_gdb(require, job, "never") as (process, press, expect):
        expect("(gdb) ")
        press(b"run\n")
        expect("PE 1 of 2")
        press(b"\x03")
        expect("received signal SIGINT")
        press(b"print 6 * 7\n")
        expect("$1 = 42")
        press(b"shell stty -echo; kill -KILL $PPID\n")
        expect("oshrun: PE 1 was killed by signal 9")
        assert process.wait(PATIENCE) == 137
        assert termios.tcgetattr(press.__self__)[3] & termios.ECHO


def test_the_terminals_pe_is_waited_for_and_ctrl_c_still_ends_a_plain_one():
    script = 'echo "$OSHRUN_PE waits $SHMEM_PEER_TIMEOUT"; exec sleep 600'
    with on_terminal("--stdin", 1, "-np", 2, "sh", "-c", script) as (process, press, expect):
        expect("1 waits 0")
        press(b"\x03")
        assert process.wait(PATIENCE) == 130


@pytest.mark.parametrize(
    ("words", "status", "message"),
    [
        ("-wdir /nowhere", 1, "-wdir /nowhere: .* has no such folder"),
        ("--stdin 2", 1, "the job's PEs are 0 to 1"),
        ("--stdin all", 2, "a PE's number, or none"),
        ("--output-filename logs/", 1, "names no file; write it like logs/log"),
        ("--output-filename /dev/null/log", 1, "cannot write /dev/null/log.0"),
        ("-genv =1", 1, "names no variable"),
        ("-H n[3-1]", 1, "has a bad range"),
        ("-H n[1-999999999]", 1, "more than 200000 hosts"),
    ],
)
def test_a_bad_value_starts_nothing(words, status, message):
    result = jobs.oshrun(2, *words.split(), "echo")
    assert (result.status, result.stdout) == (status, "") and re.search(message, result.stderr), result


def test_every_unsupported_flag_gets_the_manuals_advice():
    page = (jobs.ROOT / "docs/migrating.md").read_text().split("## Flags that oshrun does not take")[1]
    rows = re.findall(r"^\| (`-.*) \| (.*) \|$", page.split("\n## ")[0], re.M)
    assert len(rows) > 20
    for flags, advice in rows:
        for flag in re.findall(r"`-?(-.*?)`", flags):
            result = jobs.run([OSHRUN, "-np", 1, flag, "a", "echo"])
            assert (result.status, result.stderr) == (2, f"error: oshrun does not take {flag}. {advice}\n")
    assert "does not take --mca." in jobs.run([OSHRUN, "--mca=a", "echo"]).stderr


def test_an_output_file_that_is_a_fifo_with_no_reader_is_refused(tmp_path):
    os.mkfifo(tmp_path / "log.0")
    result = jobs.oshrun(1, "--output-filename", tmp_path / "log", "true", timeout=jobs.PROMPTLY)
    assert result.status == 1 and "log.0 (--output-filename)" in result.stderr, result
