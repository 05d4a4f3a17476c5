"""Environment variables, as a running job takes them."""

import re

import pytest

import jobs
import suite


@pytest.fixture(scope="module")
def one_put():
    return jobs.program("support/one_put.c")


def output(result):
    return (result.check().stdout + result.stderr).replace("passed\n", "")


@pytest.mark.parametrize("arguments", [[], ["by_init_thread"]], ids=["init", "init_thread"])
@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("SHMEM_SYMMETRIC_SIZE", "plenty"),
        ("SMA_SYMMETRIC_SIZE", "-1g"),
        ("SHMEM_TRANSPORT", "pigeon"),
        ("SHMEM_TRACE", "%s%n"),
        ("SHMEM_PEER_TIMEOUT", "nan"),
    ],
)
def test_a_bad_value_is_refused_once_by_name(one_put, name, value, arguments):
    result = jobs.oshrun(3, one_put, *arguments, env={name: value})
    assert result.status == 1 and result.stdout == "", result
    assert result.stderr.count(f'{name}="{value}" is not valid; use ') == 1, result


def test_a_misspelt_name_gets_one_hint(one_put):
    text = output(jobs.oshrun(3, one_put, env={"SHMEM_SYMETRIC_SIZE": "1g"}))
    assert re.fullmatch(r"oxshmem: .*SHMEM_SYMETRIC_SIZE .* did you mean SHMEM_SYMMETRIC_SIZE\?\n", text)


def test_the_variables_of_other_software_get_none(one_put):
    suite.check_passed(
        jobs.oshrun(2, one_put, env={"SHMEM_HOME": "/opt", "SHMEM_OFI_NIC_POLICY": "BLOCK"}), 2
    )


@pytest.mark.parametrize("name", ["SHMEM_VERSION", "SMA_VERSION"])
def test_the_version_is_printed_once(one_put, name):
    assert len(re.findall(r"OxSHMEM \d+\.\d+", output(jobs.oshrun(3, one_put, env={name: ""})))) == 1


def test_info_lists_every_setting_once(one_put):
    entry = re.compile(r"(SHMEM_\w+) \(default")
    known = entry.findall(jobs.run([jobs.OSHINFO]).check().stdout)
    assert "SHMEM_SYMMETRIC_SIZE" in known
    assert entry.findall(output(jobs.oshrun(3, one_put, env={"SHMEM_INFO": "1"}))) == known


def test_debug_gives_each_route(one_put):
    text = output(jobs.oshrun(2, one_put, env={"SHMEM_DEBUG": "1"}))
    assert "oxshmem: PE 0: route to PE 1: shm" in text and "oxshmem: PE 1: route to PE 0: shm" in text


def test_trace_names_each_call_in_order(one_put):
    text = output(jobs.oshrun(2, one_put, env={"SHMEM_TRACE": "1"}))
    calls = ["init", "my_pe", "n_pes", "long_p", "barrier_all", "finalize"]
    for pe in range(2):
        assert re.findall(rf"^oxshmem: PE {pe}: call shmem_(\w+)$", text, re.MULTILINE) == calls


def test_a_program_alone_is_a_job_of_one_pe(one_put):
    suite.check_passed(jobs.run([one_put]), 1)
