"""The checker beside the thread that carries out a kernel's commands."""

import jobs
from doubles import double


def test_a_command_neither_hangs_nor_counts_as_a_thread_of_the_program():
    program = jobs.program("check/kernel_commands.c", "-ldl")
    result = jobs.oshrun(2, "--check", program, env=double("cuda")).check()
    assert result.stdout == "passed\n" * 2, str(result)
    assert [line for line in result.messages if ": note: " not in line] == []
