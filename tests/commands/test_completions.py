"""The installed shell completions, asked for through each real shell."""

import os
import pty
import re
import select

import pytest

import jobs

SHARE = jobs.PREFIX / "share"
VARIABLES = {"PATH": f"{jobs.PREFIX}/bin:{os.environ['PATH']}", "TERM": "dumb", "COLUMNS": "200"}
START = {
    "bash": (
        ["--norc", "-i"],
        f"bind 'set show-all-if-ambiguous on'; . '{SHARE}/bash-completion/completions/oshrun'",
    ),
    "zsh": (["-f", "-i"], f"fpath+=('{SHARE}/zsh/site-functions'); autoload compinit; compinit -u -D"),
}


def typed(shell, path, line, last):
    """What the shell shows after the line and a Tab, up to the text `last`."""
    flags, setup = START[shell]
    ours, theirs = pty.openpty()
    streams = {"stdin": theirs, "stdout": theirs, "stderr": theirs}
    with open(ours, "wb", 0) as keys, open(theirs), jobs.started([path, *flags], VARIABLES, **streams):
        for press, awaited in ((f"{setup}; echo rea''dy\n", ["ready"]), (f"{line}\t", last)):
            keys.write(press.encode())
            seen = ""
            while not all(word in seen for word in awaited) and select.select([ours], [], [], 30)[0]:
                seen += os.read(ours, 4096).decode(errors="replace")
    return seen


@pytest.fixture(params=["bash", "zsh", "fish"])
def assert_offers(request, require, tmp_path):
    shell, path = request.param, require(request.param)

    def check(line, expected):
        if shell == "fish":
            script = "source $argv[1]; complete -C $argv[2]"
            command = [
                path,
                "--no-config",
                "-c",
                script,
                SHARE / "fish/vendor_completions.d/oshrun.fish",
                line,
            ]
            seen = jobs.run(command, VARIABLES | {"HOME": str(tmp_path)}).check().stdout
        else:
            seen = typed(shell, path, line, expected)
        assert [word for word in expected if word not in seen] == [], seen

    return check


def test_every_option_of_oshrun(assert_offers):
    options = re.findall(r"^ {2,6}(?:-\w, )?(--[\w-]+)", jobs.run([jobs.OSHRUN, "-h"]).stdout, re.M)
    assert "--hostfile" in options
    assert_offers("oshrun --", options)


def test_an_options_values(assert_offers):
    assert_offers("oshrun -x A=1 --tag-output --bind-to ", ["share", "core", "hwthread", "socket", "none"])
    assert_offers("oshrun -l --report-bindings --map-by ", ["slot", "node", "socket", "numa"])


def test_the_wrappers_queries(assert_offers):
    assert_offers("oshcc --showme:li", ["link", "libdirs", "libs"])
