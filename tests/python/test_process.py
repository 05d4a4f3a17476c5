"""The Python package as a guest in its process: failures, signals, children and C libraries."""

import shutil
import signal

import pytest

import jobs
import pip_install

START = (
    "import oxshmem, os, signal, sys, threading, time; world = oxshmem.init(); flag = world.zeros(1, int)\n"
)
"""So a test's own program starts at line 2."""
# A thread that does not end by itself, and that Python would join.
WAITER = "threading.Thread(target=world.wait_until, args=(flag, '==', 1)).start()"
CTRL_C = (
    "signal.signal(signal.SIGALRM, signal.default_int_handler); signal.setitimer(signal.ITIMER_REAL, 0.3)"
)


@pytest.fixture
def run(tmp_path):
    def run(program, *options, pes=2, start=START):
        (tmp_path / "main.py").write_text(start + program)
        python, variables = pip_install.installed() / "bin/python", {"OPENBLAS_NUM_THREADS": "1"}
        return jobs.oshrun(pes, *options, python, tmp_path / "main.py", env=variables, timeout=60)

    return run


@pytest.mark.parametrize(
    ("failure", "status", "message"),
    [
        ("world.put(flag, 1, 7)", 1, 'main.py", line 2'),
        (f"{WAITER}; 1 / 0", 1, "ZeroDivisionError"),
        (f"{WAITER}; sys.exit(3)", 3, "PE 1 exited with status 3"),
        ("raise SystemExit(4)", 4, "PE 1 exited with status 4"),
        ("threading.Thread(target=lambda: 1 / 0).start(); time.sleep(600)", 1, "ZeroDivisionError"),
        ("world.stream().call(lambda: 1 / 0); time.sleep(600)", 1, "ZeroDivisionError"),
        ("oxshmem.global_exit(5)", 5, ""),
        ("sys.exit()", 1, "main.py:3: PE 1 "),
    ],
)
def test_one_pes_end_is_the_jobs(run, failure, status, message):
    result = run(
        f"if world.pe == 1: {failure}\nworld.barrier()", start=START[:-1] + "; print('begun'); world.sync()\n"
    )
    assert (result.status, result.stdout) == (status, "begun\n" * 2) and message in result.stderr, result


def test_an_exit_that_is_caught_ends_nothing(run):
    result = run("try: sys.exit(3)\nexcept SystemExit: world.barrier()\nfinally: pass")
    assert (result.status, result.stderr) == (0, ""), result


def test_an_exit_that_a_function_catches_does_not_spoil_a_later_one(run):
    result = run("""def main():
    try: sys.exit(2)
    except SystemExit: pass
def program(): main(); raise SystemExit(0)
program()""")
    assert (result.status, result.stderr) == (0, ""), result


@pytest.mark.parametrize(
    "failure",
    ["return 3", "try: sys.exit(3)\n    except SystemExit: raise"],
    ids=["returned", "raised again"],
)
def test_a_main_function_that_inits_can_fail(run, failure):
    program = f"""def main():
    world = oxshmem.init(); flag = world.zeros(1, int)
    if world.pe == 0: world.wait_until(flag, '==', 1)
    world.stream().barrier()
    {failure}
sys.exit(main())"""
    result = run(program, start="import oxshmem, sys\n")
    assert result.status == 3 and "PE 1 exited with status 3" in result.stderr, result


def test_callbacks_can_enqueue_during_the_exit(run):
    result = run("""first, second, third = world.stream(), world.stream(), world.stream()
def relay(): time.sleep(0.2); first.put(flag, 1, world.pe); third.call(lambda: first.call(show))
def show(): print(flag[0])
go = world.zeros(1, 'u8'); first.wait_until(go, '==', 1); first.call(relay)
second.call(lambda: (time.sleep(0.2), second.signal(go, 'set', 1, 1 - world.pe)))""")
    assert (result.status, result.stdout, result.stderr) == (0, "1\n" * 2, ""), result


@pytest.mark.parametrize("rest", ["", pytest.param("stream.call(print)", marks=pytest.mark.thorough)])
def test_an_exit_gives_up_on_a_signal_that_never_comes(run, rest):
    result = run(f"stream = world.stream(); stream.wait_until(flag.view('u8'), '==', 1); {rest}", pes=1)
    assert result.status == 1 and "waited 3 s for the signal" in result.stderr, result


def test_an_exit_runs_streams_and_leaves_daemon_threads_waiting(run):
    result = run("""threading.Thread(target=world.wait_until, args=(flag, '==', 1), daemon=True).start()
world.stream().call(lambda: (time.sleep(0.3), print('ran')))""")
    assert (result.status, result.stdout, result.stderr) == (0, "ran\n" * 2, ""), result


def test_arrays_outlast_the_exit_handlers(run):
    start = "import atexit; atexit.register(lambda: print(world.reduce(flag)[0]))\n" + START
    assert run("flag[0] = 2", start=start).check().stdout == "4\n4\n"


@pytest.mark.parametrize(
    "wait", ["world.wait_until(flag, '==', 1)", "world.wait_until_any(flag, '==', 1)", "stream.synchronize()"]
)
def test_an_interrupted_wait_raises_and_can_be_repeated(run, wait):
    result = run(f"""stream = world.stream(); stream.wait_until(flag.view('u8'), '==', 1)
try: {CTRL_C}; {wait}
except KeyboardInterrupt: print('caught')
world.barrier(); world.atomic(flag, 'set', 1, 1 - world.pe); {wait}""")
    assert result.check().stdout == "caught\n" * 2


@pytest.mark.parametrize("wait", ["world.barrier()", "world.barrier_nb().wait()"])
def test_an_interrupted_collective_ends_the_job(run, wait):
    result = run(f"if world.pe == 0: {CTRL_C}; {wait}\ntime.sleep(600)")
    assert result.status == 128 + signal.SIGINT, result
    assert 'main.py", line 2' in result.stderr and "KeyboardInterrupt" in result.stderr, result


def test_a_handler_runs_inside_a_collective_but_cannot_communicate(run, tmp_path):
    result = run(f"""def handle(*_):
    try: world.quiet()
    except RuntimeError as refusal: print(refusal); signal.alarm(0); open('{tmp_path}/handled', 'w')
if world.pe == 0: signal.signal(signal.SIGALRM, handle); signal.setitimer(signal.ITIMER_REAL, 0.3, 0.3)
while world.pe == 1 and not os.path.exists('{tmp_path}/handled'): time.sleep(0.05)
world.barrier()""")
    assert "a signal handler that interrupts a wait cannot communicate" in result.check().stdout


def test_the_table_of_waits_has_pythons_lines(tmp_path):
    python = pip_install.installed() / "bin/python"
    # PE 0's parent is oshrun, which prints the table when it is told to stop.
    stop = (
        "signal.signal(signal.SIGALRM, lambda *_: os.kill(os.getppid(), signal.SIGTERM)); signal.alarm(2); "
    )
    (tmp_path / "main.py").write_text(
        START + "if world.pe: world.barrier()\n" + stop + "world.wait_until(flag, '==', 1)"
    )
    result = jobs.oshrun(2, python, tmp_path / "main.py")
    assert f"in shmem_barrier_all at {tmp_path}/main.py:2, waiting for PE 0" in result.stderr, result
    assert f"at {tmp_path}/main.py:3, waiting for " in result.stderr, result


def test_the_checker_has_pythons_lines(run):
    result = run("if world.pe: world.put(flag, 1, 0)\nelse: world.get(flag, 0)\nworld.barrier()", "--check")
    assert all(text in result.stderr for text in ("race", "main.py:2", "main.py:3")), result


def test_children_are_not_pes(run):
    result = run("""import multiprocessing
def child(number):
    try: world.barrier()
    except RuntimeError as refusal: return str(refusal)
with multiprocessing.get_context('fork').Pool(1) as pool: print(pool.apply(child, [1]))
if (child := os.fork()) == 0: sys.exit(3)
assert os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == 3
assert 'oxshmem-static' not in open('/proc/self/maps').read()
assert os.system('test -z "$SHMEM_SHARE_GLOBALS"') == 0
assert signal.getsignal(signal.SIGINT) in (signal.default_int_handler, signal.SIG_IGN)
world.barrier()""")
    assert result.check().stdout.count("fork child of a PE") == 2


@pytest.mark.parametrize(
    ("method", "place"), [("spawn", "import"), ("forkserver", "import"), ("spawn", "target")]
)
def test_init_raises_in_a_spawned_child(run, method, place):
    program = f"""if {place == "import"}: oxshmem.init()
if __name__ == '__main__':
    world = oxshmem.init()
    if world.pe == 0:
        child = multiprocessing.get_context('{method}').Process(target=oxshmem.init)
        child.start(); child.join(); print(child.exitcode)
    world.barrier()"""
    result = run(program, start="import multiprocessing, oxshmem\n")
    assert result.check().stdout == "1\n" and 'under `if __name__ == "__main__":`' in result.stderr, result


def test_a_call_before_init_raises(run):
    result = run("oxshmem.device_count()", pes=1, start="import oxshmem\n")
    assert "RuntimeError: the job has not started" in result.stderr, result


@pytest.mark.parametrize("is_first", [True, False])
def test_a_c_library_shares_the_runtime(run, tmp_path, is_first):
    (tmp_path / "send.c").write_text("""#include <shmem.h>
void send(long *word) {
    shmem_init();
    shmem_long_p(word, 7 + shmem_my_pe(), 1 - shmem_my_pe());
    shmem_finalize();
}""")
    jobs.run([jobs.OSHCC, "-shared", "-fPIC", "send.c", "-o", "send.so"], cwd=tmp_path).check()
    load = f"import ctypes; library = ctypes.CDLL('{tmp_path}/send.so')\n"
    program = (
        "library.send(ctypes.c_void_p(flag.ctypes.data)); assert flag[0] == 8 - world.pe; world.barrier()"
    )
    run(program, start=load + START if is_first else START + load).check()


def test_a_second_copy_of_the_library_is_refused(run, tmp_path):
    copy = shutil.copy(jobs.PREFIX / "lib/libshmem.so.1", tmp_path)
    result = run(f"import ctypes; ctypes.CDLL('{copy}').shmem_init()", pes=1)
    assert result.status == 1 and "another copy of OxSHMEM already runs in this process" in result.stderr, (
        result
    )
