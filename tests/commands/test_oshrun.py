"""oshrun on one host."""

import contextlib
import os
import re
import shutil
import signal
import socket
import time
from pathlib import Path

import pytest

import jobs
import needs
from jobs import OSHRUN, oshrun
from layouts import Layout
from terminal import PATIENCE, on_terminal

CPUS = sorted(os.sched_getaffinity(0))


@pytest.fixture(scope="module")
def job():
    return jobs.program("launch/job.c")


def places(pes):
    return [f"PE {pe} of {pes} on {socket.gethostname()} with {pes}" for pe in range(pes)]


def lines(result):
    return sorted(result.check().stdout.splitlines())


def shell(pes, script, *flags, **options):
    return oshrun(pes, *flags, "sh", "-c", script, **options)


def is_running(pid):
    with contextlib.suppress(FileNotFoundError, ProcessLookupError):
        return Path(f"/proc/{pid}/stat").read_text().rsplit(")", 1)[1].split()[0] != "Z"
    return False


def descendants(pid):
    lists = Path(f"/proc/{pid}/task").glob("*/children")
    children = [int(child) for path in lists for child in path.read_text().split()]
    return children + [below for child in children for below in descendants(child)]


def assert_all_end(pids):
    give_up = time.monotonic() + PATIENCE
    while (left := [pid for pid in pids if is_running(pid)]) and time.monotonic() < give_up:
        time.sleep(0.02)
    for pid in left:
        os.kill(pid, signal.SIGKILL)
    assert not left


@contextlib.contextmanager
def running(pes, *words, **options):
    """A job whose PEs have each printed a line. Its own timeout bounds the reads."""
    command = [OSHRUN, "--timeout", PATIENCE, "-np", pes, *words]
    with jobs.started(["env", "--default-signal", *command], **options) as process:
        assert all(process.stdout.readline() for _ in range(pes))
        yield process


# The command line


@pytest.mark.parametrize("flags", ["-np 3", "-n 3", "--np=3", "--oversubscribe --allow-run-as-root -np 3"])
def test_job_size(job, flags):
    assert lines(jobs.run([OSHRUN, *flags.split(), job])) == places(3)


def test_default_size_follows_the_allowed_cpus(job):
    assert lines(jobs.run(["taskset", "-c", CPUS[0], OSHRUN, job])) == places(1)


def test_without_oshrun_a_program_is_one_pe(job):
    assert lines(jobs.run([job])) == places(1)


def test_arguments_reach_the_program_unchanged():
    words = ["-np", "", "two words", "$HOME;*", "--", "--help", ":"]
    assert oshrun(1, "printf", "[%s]", *words).check().stdout == "".join(f"[{word}]" for word in words)


def test_a_program_in_the_current_directory_is_found(job):
    assert lines(oshrun(2, job.name, cwd=job.parent)) == places(2)


def test_variables_are_passed_on():
    flags = ["-x", "A=one = 1", "-x", "B", "-x", "EMPTY=", "-x", "MISSING"]
    result = shell(
        2, 'echo "$A|$B|$C|${EMPTY-unset}|${MISSING-unset}"', *flags, env={"A": "0", "B": "2", "C": "3"}
    )
    assert lines(result) == ["one = 1|2|3||unset"] * 2
    assert result.stderr == "oshrun: -x MISSING: not set, so not passed on\n"


@pytest.mark.parametrize(
    ("words", "status", "message"),
    [
        ("-np 0 true", 2, "whole number from 1"),
        ("-np -2 true", 2, "whole number from 1"),
        ("-np two true", 2, "whole number from 1"),
        ("-np 2", 2, "<PROGRAM>"),
        ("-np 5000 true", 1, "4096 that one node can hold"),
        ("--timeout nan true", 2, "seconds above 0"),
        ("--bind-to moon true", 2, "share, core, hwthread, socket, numa, none"),
        ("--tag-ouput true", 2, "--tag-output"),
        ("-x =1 true", 1, "names no variable"),
        ("-np 2 --virtual-nodes 3 true", 1, "more than the job's 2 PEs"),
        ("-np 2 no-such-program", 127, 'cannot find "no-such-program"'),
        ("-np 2 /etc/passwd", 126, "must be an executable file"),
    ],
)
def test_a_bad_command_line_is_refused(words, status, message):
    result = jobs.run([OSHRUN, *words.split()])
    assert (result.status, result.stdout, result.stderr.count(message) > 0) == (status, "", True), result


def test_too_few_descriptors_are_refused_at_once():
    result = jobs.run(["prlimit", "--nofile=64", OSHRUN, "-np", 32, "echo"])
    assert (result.status, result.stdout) == (1, "") and "raise `ulimit -Hn`" in result.stderr, result


def test_pes_keep_the_limits_signals_and_descriptors_that_oshrun_was_given():
    script = "ulimit -n; grep -E 'Sig(Blk|Ign)' /proc/self/status; ls /proc/self/fd"
    wrapper = ["prlimit", "--nofile=200:900", "nohup"]
    direct = jobs.run([*wrapper, "sh", "-c", script])
    assert lines(jobs.run([*wrapper, OSHRUN, "-np", 1, "sh", "-c", script])) == lines(direct)


# Binding


def cpus_of_pes(pes, *flags, allowed=CPUS):
    script = 'echo "$OSHRUN_PE" $(taskset -p $$)'
    command = ["taskset", "-c", ",".join(map(str, allowed)), OSHRUN, "-np", pes, *flags, "sh", "-c", script]
    masks = [int(line.split()[-1], 16) for line in lines(jobs.run(command))]
    return [[cpu for cpu in range(mask.bit_length()) if mask >> cpu & 1] for mask in masks]


def test_binding():
    if len(CPUS) < 2:
        needs.lack("binding shows only with two CPUs", "run the tests on more")
    two = CPUS[:2]
    assert sorted(cpus_of_pes(2, allowed=two)) == [two[:1], two[1:]]
    assert sorted(cpu for share in cpus_of_pes(2) for cpu in share) == CPUS, "no CPU is left unused"
    assert cpus_of_pes(1) == [CPUS]
    assert cpus_of_pes(3, allowed=two) == [two] * 3
    assert cpus_of_pes(2, "--bind-to", "none") == [CPUS] * 2
    assert sorted(cpus_of_pes(4, "--bind-to", "hwthread", allowed=two)) == [two[:1]] * 2 + [two[1:]] * 2


@pytest.mark.parametrize("bind_to", ["share", "core", "hwthread", "none"])
def test_binding_stays_inside_the_allowed_set(bind_to):
    assert cpus_of_pes(2, "--bind-to", bind_to, allowed=CPUS[-1:]) == [CPUS[-1:]] * 2


# Input and output


def test_lines_written_in_pieces_stay_whole():
    script = "for line in $(seq 50); do for piece in $(seq 20); do printf %0500d $OSHRUN_PE; done; echo; done"
    assert lines(shell(4, script)) == [f"{pe:0500}" * 20 for pe in range(4) for _ in range(50)]


def test_tags_mark_each_stream():
    result = shell(2, "echo a; echo b >&2; printf unfinished", "--tag-output")
    assert lines(result) == ["[0] a", "[0] unfinished", "[1] a", "[1] unfinished"]
    assert sorted(result.stderr.splitlines()) == ["[0] b", "[1] b"]


def test_binary_output_is_unchanged(tmp_path):
    data = bytes(range(256)) * 64 + b"x" * (3 << 20)
    (tmp_path / "in").write_bytes(data)
    with open(tmp_path / "out", "wb") as out:
        shell(2, '[ "$OSHRUN_PE" = 1 ] || cat in', stdout=out, cwd=tmp_path).check()
    assert (tmp_path / "out").read_bytes() == data


def test_only_pe_0_reads_stdin():
    assert lines(shell(3, 'echo "$OSHRUN_PE:$(cat)"', input="typed")) == ["0:typed", "1:", "2:"]


def test_a_prompt_shows_and_pe_0_reads_the_terminal():
    script = '[ "$OSHRUN_PE" = 1 ] || { printf "size? "; read n; echo "got $n"; }'
    with on_terminal("-np", 2, "sh", "-c", script) as (process, press, expect):
        expect("size? ")
        press(b"12\n")
        expect("got 12")
        assert process.wait(PATIENCE) == 0


def test_a_reader_that_leaves_ends_the_job():
    result = jobs.run(["sh", "-c", f"{{ '{OSHRUN}' -np 2 yes; echo status $? >&2; }} | head -1"])
    assert result.stdout == "y\n" and result.stderr.endswith("status 141\n"), result


def test_output_that_cannot_be_written_fails_the_job():
    with open("/dev/full", "w") as full:
        result = oshrun(1, "echo", "lost", stdout=full)
    assert result.status == 1 and "cannot write the job's output: No space left" in result.stderr, result


# How a job ends


@pytest.mark.parametrize(
    ("ending", "status", "message"),
    [
        ("return", 0, ""),
        ("again", 0, ""),
        ("fork", 0, ""),
        ("global-exit 0", 0, ""),
        ("global-exit 5", 5, "oshrun: PE 2 ended the job with status 5\n"),
        ("exit 3", 3, "oshrun: PE 2 exited with status 3\n"),
        ("crash", 139, r"oshrun: PE 2 was killed by signal 11 \(SIGSEGV\).*\n"),
        ("bad-pe", 1, "oxshmem: PE 2: shmem_int_p: .*77.*\n"),
        ("exit 0", 1, "oxshmem: PE [01]: shmem_barrier_all: PE 2 has left.*\n"),
    ],
)
def test_ending(job, ending, status, message):
    result = oshrun(3, job, *ending.split())
    assert result.status == status and re.fullmatch(message, result.stderr), result
    assert sorted(re.findall("PE .*", result.stdout)) == places(3)
    assert result.stdout.count("unfinished;") == 3 * ending.startswith("global-exit")


def test_the_first_failure_gives_the_status():
    result = shell(3, 'case $OSHRUN_PE in 1) exit 7;; 2) trap "exit 9" TERM;; esac; sleep 600 & wait')
    assert (result.status, result.stderr) == (7, "oshrun: PE 1 exited with status 7\n")


def test_a_pe_that_never_calls_init_is_named(job):
    result = shell(3, f'[ "$OSHRUN_PE" = 1 ] || exec {job}')
    assert result.status == 1 and "PE 1 exited while other PEs wait for it in shmem_init" in result.stderr, (
        result
    )


def test_timeout_ends_pes_that_ignore_sigterm():
    result = shell(2, "trap '' TERM; echo $$; exec sleep 600", "--timeout", 2)
    assert (result.status, result.stderr) == (124, "oshrun: the job timed out after 2 s (--timeout)\n")
    pids = result.stdout.split()
    assert len(pids) == 2 and not any(map(is_running, pids))


def test_timeout_works_while_nobody_reads_the_output():
    with jobs.started([OSHRUN, "--timeout", 0.3, "-np", 2, "yes"]) as process:
        assert process.wait(PATIENCE) == 124


def test_ctrl_c(job):
    with on_terminal("-np", 2, job, "never") as (process, press, expect):
        expect("PE 1 of 2")
        pids = descendants(process.pid)
        assert len(pids) == 3
        press(b"\x03")
        expect("oshrun: the job was ended by SIGINT")
        assert process.wait(PATIENCE) == 130
        assert not any(map(is_running, pids))


@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
def test_a_signal_ends_the_job(job, name):
    with running(2, job, "never") as process:
        process.send_signal(signal.Signals[name])
        assert process.wait(PATIENCE) == 128 + signal.Signals[name]
        assert process.stderr.readline().startswith(f"oshrun: the job was ended by {name}")


def test_sigusr1_is_passed_on():
    with running(2, "sh", "-c", "trap 'echo got; exit 0' USR1; echo; sleep 600 & wait") as process:
        process.send_signal(signal.SIGUSR1)
        assert (process.communicate(timeout=PATIENCE), process.returncode) == (("got\ngot\n", ""), 0)


@pytest.mark.parametrize("victim", ["oshrun", "supervisor", "both", "group"])
def test_nothing_outlives_a_sigkill(job, tmp_path, victim):
    # Each PE is under a wrapper, in a session of its own, where no signal reaches it by chance.
    wrapper = ["sh", "-c", f"setsid {job} never; true"]
    with running(2, *wrapper, cwd=tmp_path, env={"TMPDIR": str(tmp_path)}) as process:
        pids = descendants(process.pid)
        assert len(pids) == 5
        opened = []
        for link in (link for pid in pids for link in Path(f"/proc/{pid}/fd").iterdir()):
            # A PE that has waited long opens a socket for a moment.
            with contextlib.suppress(FileNotFoundError):
                opened.append(os.readlink(link))
        assert opened and not [name for name in opened if name.startswith(("/dev/shm", "/tmp"))]
        victims = {"oshrun": [process.pid], "supervisor": pids[:1], "group": [-process.pid]}
        for number in (signal.SIGSTOP, signal.SIGKILL):
            for pid in victims.get(victim, [process.pid, pids[0]]):
                # Without the front, the supervisor is continued, and may be quick to end.
                with contextlib.suppress(ProcessLookupError):
                    os.kill(pid, number)
        assert_all_end(pids)
        assert process.wait(PATIENCE) == (1 if victim == "supervisor" else -signal.SIGKILL)
    assert not list(tmp_path.iterdir())


def test_a_daemon_that_a_pe_leaves_is_ended():
    pids = lines(shell(2, "setsid sleep 600 & echo $!"))
    assert len(pids) == 2 and not any(map(is_running, pids))


# Where it runs


def test_jobs_side_by_side_do_not_meet(job):
    with running(2, job, "never") as bystander, contextlib.ExitStack() as stack:
        others = {
            pes: stack.enter_context(jobs.started([OSHRUN, "-np", pes, job, "again"])) for pes in (2, 3, 4)
        }
        assert oshrun(2, job, "crash").status == 139
        for pes, process in others.items():
            assert sorted(process.communicate(timeout=PATIENCE)[0].splitlines()) == places(pes)
        assert bystander.poll() is None


def test_a_process_without_the_token_is_refused(job):
    result = shell(1, f"OSHRUN_TOKEN=guess {job}")
    assert result.status == 1 and "it is not a PE of this job" in result.stderr, result


def test_virtual_nodes_split_the_pes_evenly(job):
    result = Layout(5, nodes=2).run(job)
    assert [line.split()[-1] for line in lines(result)] == ["3", "3", "3", "2", "2"]


def test_a_pe_can_run_a_job_of_its_own(job):
    assert lines(oshrun(2, OSHRUN, "-np", 3, job)) == sorted(places(3) * 2)


def test_one_pe_can_run_two_programs_in_turn(job):
    assert lines(shell(3, f"{job} && {job}")) == sorted(places(3) * 2)


def test_an_ordinary_user_with_a_moved_install(require):
    needs.root("change user")
    home = jobs.scratch() / "moved"
    for part in ("bin", "include", "lib"):
        shutil.copytree(jobs.PREFIX / part, home / part, symlinks=True)
    jobs.run([home / "bin/oshcc", jobs.TESTS / "launch/job.c", "-o", home / "job"]).check()
    nobody = [require("setpriv"), "--reuid=65534", "--regid=65534", "--clear-groups"]
    assert lines(jobs.run([*nobody, home / "bin/oshrun", "-np", 5, home / "job"], cwd="/")) == places(5)


def test_as_the_first_process_of_a_container(job):
    container = ["unshare", "--map-root-user", "--pid", "--fork", "--mount-proc", "--net", "--ipc"]
    needs.namespaces(*container)
    script = f"mount -t tmpfs -o size=4k,ro none /dev/shm && exec '{OSHRUN}' -np 3 {job}"
    assert lines(jobs.run([*container, "sh", "-c", script])) == places(3)


@pytest.mark.parametrize(
    "wrapper",
    [
        "valgrind -q --error-exitcode=9",
        "gdb -batch -nx -return-child-result -ex run --args",
        "strace -o /dev/null -f",
        "env",
    ],
    ids=lambda wrapper: wrapper.split()[0],
)
def test_through_a_wrapper(job, require, wrapper):
    name, *flags = wrapper.split()
    result = oshrun(2, require(name), *flags, job, env={"DEBUGINFOD_URLS": ""})
    assert [line for line in lines(result) if line.startswith("PE ")] == places(2)


def test_through_a_script_that_closes_descriptors(job, tmp_path):
    script = tmp_path / "wrap"
    script.write_text(
        "#!/usr/bin/env python3\nimport subprocess, sys\nsys.exit(subprocess.call(sys.argv[1:]))\n"
    )
    script.chmod(0o755)
    assert lines(oshrun(2, script, job)) == places(2)
    assert oshrun(2, script, job, "exit", 3).status == 3
