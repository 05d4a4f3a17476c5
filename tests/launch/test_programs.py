"""Several programs in one job, and the colons that are only arguments."""

import pytest

import jobs
import launchers
from jobs import OSHRUN

EXPECTED = [
    "0 pp got 102 of 303, global 0",
    "1 pp got 100 of 303, global 7",
    "2 particle-mesh got 101 of 303, global 0",
]


@pytest.fixture(scope="module")
def programs():
    pp, pme = (jobs.program("launch/two_programs.c", f'-DROLE="{role}"') for role in ("pp", "particle-mesh"))
    return lambda argument: ["-np", 2, pp, argument, ":", "-np", 1, pme]


def lines(result):
    return sorted(result.check().stdout.splitlines())


@pytest.fixture(params=[1, 3], ids=["one node", "virtual nodes"])
def here(request):
    variables = {"UCX_TLS": "tcp,self", "UCX_NET_DEVICES": "lo"} if request.param > 1 else {}
    return lambda words: jobs.run([OSHRUN, "--virtual-nodes", request.param, *words], variables)


def test_they_share_the_heap_and_each_its_own_globals(here, programs):
    assert lines(here(programs("twin"))) == EXPECTED


def test_another_programs_global_is_refused(here, programs):
    result = here(programs("global"))
    assert result.status == 1 and len(result.messages) == 1, result
    assert "PE 2 runs another executable; use shmem_malloc" in result.messages[0]


@launchers.each_for_oshrun
def test_after_a_hand_over(bed, programs, launcher):
    start = [OSHRUN, "--launcher", launcher.path(bed), "-H", "node1,node2:2"]
    assert lines(bed.run([*start, *programs("twin")])) == EXPECTED
    result = bed.run([*start, *programs("global")])
    assert result.status == 1 and "PE 2 runs another executable" in result.stderr, result


@pytest.mark.parametrize("mpi", ["mpich", pytest.param("ompi4", marks=pytest.mark.thorough)])
def test_programs_that_call_mpi_share_its_world(bed, mpi):
    program = launchers.mpi_program(mpi)
    command = [OSHRUN, "-H", "node1:2,node2", "-np", 2, program, "MSsm", ":", "-np", 1, program, "MSsm"]
    result = bed.run(command, {"UCX_TLS": launchers.MPICH_TRANSPORTS})
    assert lines(result) == [f"rank {pe} of 3 is PE {pe} of 3" for pe in range(3)]


def own_settings(folder):
    (folder / "there").mkdir(exist_ok=True)
    script = ["sh", "-c", 'echo "$0|$A|$B|$C|$D|${PWD##*/}|$(printf "[%s]" "$@")"']
    first = ["-x", "A=all", "-genv", "B", "b b", "-env", "C", "first", "-np", 1, *script, 0, ":", ""]
    second = ["-x", "A=own", "-env", "D=d", "-wdir", "there", "-np", 2, *script, 1, "--mca", "a", "b"]
    expected = [f"0|all|b b|first||{folder.name}|[:][]", *["1|own|b b||d|there|[--mca][a][b]"] * 2]
    return [*first, ":", *second], expected


def test_each_has_its_own_arguments_variables_and_folder(tmp_path):
    words, expected = own_settings(tmp_path)
    assert lines(jobs.run([OSHRUN, *words], cwd=tmp_path)) == expected


@launchers.each_for_oshrun
def test_each_keeps_them_after_a_hand_over(bed, launcher):
    words, expected = own_settings(bed.folder)
    assert lines(bed.run([OSHRUN, "--launcher", launcher.path(bed), "-H", "node2:3", *words])) == expected


@pytest.mark.parametrize(
    "words",
    [
        "echo -d : -f 1",
        "echo 1 : 9",
        "echo a:b :",
        "echo : -n 5",
        "echo -d : -c 1 /etc/passwd",
        "echo : -n 5 /",
        "echo : -n 5 -",
        "echo -F : -v x=1 echo",
        "echo : --colour -n 5 words",
        "-- echo : -np 2 echo",
    ],
)
def test_other_colons_are_arguments(words):
    result = jobs.oshrun(1, *words.split()).check()
    assert (result.stdout, result.stderr) == (words.partition("echo ")[2] + "\n", "")


@pytest.mark.parametrize("rest", ["echo", "-x A=1 /bin/echo b"])
def test_a_program_with_no_count_stays_an_argument_with_a_note(rest):
    result = jobs.oshrun(1, "echo", ":", *rest.split()).check()
    assert result.stdout == f": {rest}\n" and "since no -np follows it" in result.stderr, result


@pytest.mark.parametrize(
    ("words", "status", "message"),
    [
        ("-np 1 echo : -np 2 ./misspelt", 127, 'if the ":" is an argument, put --'),
        ("echo : -np 2 echo", 1, "echo has none"),
        ("-np 1 echo : -H a -np 2 echo", 1, "--host is for the whole job"),
        ("-np 1 echo : --mca a b -np 2 echo", 2, "does not take --mca"),
        ("-np 1 echo : --tag-ouput -np 2 echo", 2, "--tag-ouput"),
        ("-np 1 echo : -np 0 echo", 2, "whole number from 1"),
        ("-np 16777216 echo : -np 1 echo", 1, "at most 16777216"),
    ],
)
def test_a_wrong_list_of_programs_starts_nothing(words, status, message):
    result = jobs.run([OSHRUN, *words.split()])
    assert (result.status, result.stdout) == (status, "") and message in result.stderr, result
