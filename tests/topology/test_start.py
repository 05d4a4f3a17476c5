"""What a PE reads to learn where it runs."""

import re

import pytest

import jobs
import machines


@pytest.mark.parametrize(
    ("machine", "cpus", "files"),
    [("one-domain", 1, 1), ("epyc-9654", "191,383", 5), ("epyc-9654", "0,96", 3)],
)
def test_a_pe_reads_a_few_files_however_many_cpus_there_are(require, tmp_path, machine, cpus, files):
    env, trace = machines.variables(machine, [cpus]), tmp_path / "trace"
    strace = [require("strace"), "-f", "-e", "trace=open,openat", "-o", trace]
    jobs.oshrun(1, *strace, jobs.program("support/one_put.c"), env=env).check()
    assert len(re.findall(re.escape(env["MACHINE"]) + "/sys/", trace.read_text())) == files
