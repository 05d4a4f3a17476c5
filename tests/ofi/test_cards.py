"""The library against the least that cxi, efa and verbs promise. double/ stands in for libfabric."""

import collections
import re

import pytest

import jobs
import libfabric
import needs
import suite
from doubles import double, make
from layouts import Layout

each_card = pytest.mark.parametrize("card", libfabric.DOUBLES)
NIC, DEBUG, REPORT = {"SHMEM_ATOMICS": "nic"}, {"SHMEM_DEBUG": "1"}, {"OFI_DOUBLE_REPORT": "1"}


def one_put():
    return jobs.program("support/one_put.c")


def counted(layout, program, env=None):
    """Runs a program that must pass, and returns the double's counts, added up over the PEs."""
    result = layout.run(program, env=suite.SMALL | REPORT | (env or {}))
    suite.check_passed(result, layout.pes)
    counts = collections.Counter()
    for name, count in re.findall(r"^double: (.*) = (\d+)$", result.stderr, re.MULTILINE):
        counts[name] += int(count)
    assert counts["closed fabrics"] == layout.pes, str(result)
    return counts


def transfers(card, env=None):
    return counted(Layout(2, ofi=card), jobs.program("ofi/transfers.c"), env)


def routes(result):
    """Each PE's way to the other nodes."""
    return dict(
        re.findall(r"PE (\d+): route to PE \d+: libfabric \S+ over (.*), because", result.check().stderr)
    )


@each_card
@pytest.mark.parametrize("name", ["two_paths", "unattended", "never_blocks", "small_gets", "tidy"])
def test_program(card, name):
    suite.check_passed(Layout(2, nodes=2, ofi=card).run(jobs.program(f"network/{name}.c")), 2)


@each_card
def test_a_flush_needs_neither_its_target_nor_another_peer(card):
    suite.check_passed(Layout(3, ofi=card).run(jobs.program("network/stopped_bystander.c")), 3)


@each_card
def test_transfers_go_by_rma(card):
    counts = transfers(card)
    assert counts["puts"] >= 32 and counts["gets"] >= 32 and counts["messages"] < 400
    assert counts["endpoints"] == 4 and counts["emulated transfers"] == 0
    # Only cxi takes local memory that is not registered.
    assert (counts["local regions"] == 0) == (card == "cxi")


@pytest.mark.parametrize("card", ["efa", "verbs"])
def test_private_memory_that_cannot_be_registered_is_staged(card):
    # That leaves room for the heap's three chunks and the library's buffers, and not for 5 MiB more.
    assert transfers(card, {"OFI_DOUBLE_PINNED": str(52 << 20)})["puts"] > 600


def test_a_heap_that_cannot_be_registered_is_reached_by_messages():
    env = {"OFI_DOUBLE_PINNED": str(8 << 20)}
    result = Layout(2, ofi="efa").run(jobs.program("network/two_paths.c"), env=env).check()
    assert result.stdout == "passed\n" * 2
    assert len(result.messages) == 2 and all("raise `ulimit -l`" in line for line in result.messages)


def test_cxi_gets_fast_keys_while_the_card_has_room():
    counts = transfers("cxi", NIC)
    assert counts["fast keys"] == counts["regions for peers"] >= 6
    counts = transfers("cxi", {"OFI_DOUBLE_FAST": "1"})
    assert counts["fast keys"] == 2 and counts["slow keys"] >= 4


@pytest.mark.parametrize("env", [{"OFI_DOUBLE_VERSION": "1.17.1"}, {"FI_EFA_USE_DEVICE_RDMA": "0"}], ids=str)
def test_rma_that_efa_would_emulate_is_not_used(env):
    counts = counted(Layout(2, ofi="efa"), jobs.program("network/two_paths.c"), env)
    assert counts["emulated transfers"] == counts["puts"] == 0
    assert "since RMA would be emulated" in routes(Layout(2, ofi="efa").run(one_put(), env=env | DEBUG))["0"]


@pytest.mark.parametrize(
    ("card", "env"),
    [("cxi", {}), ("verbs", {}), ("efa", {}), ("efa", {"FI_EFA_ENABLE_SHM_TRANSFER": "0"})],
    ids=str,
)
@suite.despite_load
def test_a_sleeping_pe_answers_without_waiting_for_a_tick(card, env):
    waited = int(Layout(2, ofi=card).run(jobs.program("network/sleeping_target.c"), env=env).check().stdout)
    suite.on_schedule(waited < 100, f"an atomic took {waited} ms")


@pytest.mark.parametrize("card", ["cxi", pytest.param("efa", marks=pytest.mark.thorough)])
@suite.despite_load
def test_polls_for_missed_wake_ups_cost_under_one_percent_of_a_core(card):
    # With a real efa device, the library sets this itself.
    env = {"FI_EFA_ENABLE_SHM_TRANSFER": "0"}
    lines = Layout(2, ofi=card).run(jobs.program("network/idle.c"), env=env).check().stdout.splitlines()
    # PE 1 waits in the library, and each of its polls also pays for the double's own system calls.
    sleeping, waiting = (float(line.split()[1]) for line in sorted(lines))
    assert max(sleeping, waiting) < 0.05
    suite.on_schedule(sleeping < 0.01, f"the sleeping PE used {sleeping} of a core")


@pytest.mark.parametrize("name", ["atomics", "contention", "locks", "signals"])
def test_cxi_does_the_atomics(name):
    assert (
        counted(Layout(3, nodes=2, ofi="cxi"), jobs.program(suite.FOLDER / f"{name}.c"), NIC)["atomics"] > 0
    )


@pytest.mark.parametrize("card", ["efa", "verbs"])
def test_atomics_in_software_are_not_taken_for_a_cards(card):
    result = Layout(2, nodes=2, ofi=card).run(one_put(), env=NIC).check()
    assert "not every PE has a network card that does atomics" in result.stderr, str(result)


@pytest.mark.parametrize(("card", "driver"), [("cxi", "hip"), ("efa", "cuda")])
def test_gpu_memory_goes_by_rma(card, driver):
    env = double(driver) | suite.SMALL | REPORT | {"SHMEM_DEVICE_STRICT": "1", "TEST_LOCAL": "registered"}
    result = Layout(2, nodes=2, ofi=card).run(
        "env", f"LD_PRELOAD={make('lib/mirror.so')}", make("bin/rma"), env=env
    )
    suite.check_passed(result, 2)
    assert driver == "hip" or "regions on CUDA device 1 = " in result.stderr, str(result)


def test_a_provider_without_gpus_stages_their_memory():
    result = Layout(2, nodes=2, ofi="efa").run(
        make("bin/cases"), "routes", env=double("cuda") | {"OFI_DOUBLE_NO_HMEM": "1"}
    )
    assert "libfabric's provider has no support for GPU memory" in result.check().stdout, str(result)


def test_a_card_that_loses_its_link_ends_the_job():
    result = Layout(2, ofi="cxi").run(jobs.program("ofi/transfers.c"), env={"OFI_DOUBLE_LOSE": "30"})
    assert result.status == 1 and result.messages, str(result)
    assert all("(No route to host: the card gave up)" in line for line in result.messages), str(result)


def test_an_old_libfabric_is_named():
    result = Layout(2, ofi="cxi").run(one_put(), env={"OFI_DOUBLE_VERSION": "1.15.2"})
    assert result.status == 1 and "is version 1.15.2); install libfabric 1.17 or later" in result.stderr, str(
        result
    )


def test_mixed_versions_are_named():
    script = '[ "$OSHRUN_PE" = 1 ] && export OFI_DOUBLE_VERSION=1.22.0amzn4.0; exec "$0"'
    result = Layout(2, ofi="efa").run("sh", "-c", script, one_put())
    assert (
        result.status == 1 and "PE 0 has libfabric 2.6.0 and PE 1 has libfabric 1.22.0," in result.stderr
    ), str(result)


def with_sysfs(folder, at):
    """The words that run a command with `folder` in place of a part of /sys."""
    script = 'mount --bind "$0" "$1" && shift && exec "$@"'
    words = ["unshare", "--map-root-user", "--mount", "sh", "-c", script, folder, at]
    needs.program("mount")
    needs.namespaces(*words)
    return words


@pytest.mark.parametrize(("card", "chosen"), [("cxi", "libfabric"), ("efa", "libfabric"), ("verbs", "UCX")])
def test_the_card_chooses_the_library(tmp_path, card, chosen):
    device = tmp_path / ("cxi/cxi0/device" if card == "cxi" else "infiniband/card0/device")
    device.mkdir(parents=True)
    (device / "driver").symlink_to(f"../drivers/{card}")
    jobs.require_ucx()
    sysfs, env = with_sysfs(tmp_path, "/sys/class"), libfabric.variables(card) | DEBUG | REPORT
    assert f"between nodes: {chosen}\n" in jobs.run([*sysfs, jobs.OSHINFO], env).check().stdout
    if chosen == "libfabric":
        result = jobs.run([*sysfs, *Layout(2, nodes=2).command(one_put())], env)
        assert len(routes(result)) == 2 and "queues with a descriptor" in result.stderr, str(result)


def test_the_pes_of_a_node_share_its_cards_out():
    layout = Layout(4, nodes=2, ofi="cxi")
    cards = {
        pe: route.split()[0]
        for pe, route in routes(layout.run("--bind-to", "none", one_put(), env=DEBUG)).items()
    }
    assert cards == {"0": "cxi/cxi0", "1": "cxi/cxi1", "2": "cxi/cxi0", "3": "cxi/cxi1"}
    granted = routes(layout.run(one_put(), env=DEBUG | {"SLINGSHOT_DEVICES": "cxi1"}))
    assert [route.split()[0] for route in granted.values()] == ["cxi/cxi1"] * 4


def test_a_pe_takes_the_card_in_its_numa_domain(tmp_path):
    files = {
        "devices/system/node/online": "0-1",
        "devices/system/node/node0/cpulist": "0-4095",
        "devices/system/node/node0/distance": "10 32",
        "devices/system/node/node1/cpulist": "",
        "bus/pci/devices/00d0:41:00.0/numa_node": "1",
        "bus/pci/devices/00d0:c1:00.0/numa_node": "0",
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text + "\n")
    layout = Layout(4, nodes=2, ofi="cxi")
    result = jobs.run([*with_sysfs(tmp_path, "/sys"), *layout.command(one_put())], layout.variables() | DEBUG)
    assert [route.split()[0] for route in routes(result).values()] == ["cxi/cxi1"] * 4
