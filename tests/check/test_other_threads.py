"""The checker beside other threads: the library's for a kernel's commands, and the program's."""

import jobs
import suite
from doubles import double


def test_a_command_neither_hangs_nor_counts_as_a_thread_of_the_program():
    program = jobs.program("check/kernel_commands.c", "-ldl")
    result = jobs.oshrun(2, "--check", program, env=double("cuda")).check()
    assert result.stdout == "passed\n" * 2, str(result)
    assert [line for line in result.messages if ": note: " not in line] == []


def test_a_new_block_does_not_race_with_another_threads_free():
    env = {"SHMEM_CHECK_RACES": "error"}
    suite.check_passed(jobs.oshrun(2, "--check", jobs.program("check/reused_block.c"), env=env), 2)
