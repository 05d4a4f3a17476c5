"""The choice of a card under UCX, on simulated two-socket nodes and the doubles of RDMA cards."""

import re

import pytest

import card_double
import jobs
import machines
import rdma_shim
import suite
from layouts import Layout

DEFAULT, NAMED, OTHER = "fe80:0000:0000:0000", "fec0:0000:0000:0001", "fec0:0000:0000:0002"
# Two virtual nodes, each with a PE on socket 0 and two on socket 1. No PE's domain has a card.
CPUS = [0, 64, 65] * 2


def ports(subnets, layer="InfiniBand", rates=(200,) * 4):
    files = {}
    for card, (subnet, rate) in enumerate(zip(subnets, rates, strict=True)):
        folder = f"class/infiniband/mlx5_{card}/ports/1"
        files |= {f"{folder}/link_layer": layer, f"{folder}/rate": f"{rate} Gb/sec (4X HDR)"}
        files |= {f"{folder}/gids/0": f"{subnet}:0002:c903:0000:000{card}", f"{folder}/pkeys/0": "0xffff"}
    return files


def by_pe(pattern, text):
    return [found for _, found in sorted(re.findall(pattern, text, re.MULTILINE))]


@pytest.mark.parametrize(
    ("files", "fault", "cards"),
    [
        pytest.param(ports([DEFAULT] * 4), "", "022", id="as-ucp-does"),
        pytest.param(ports([NAMED] * 4), "", "023", id="spread-on-a-named-subnet"),
        pytest.param(ports([NAMED, OTHER, OTHER, NAMED]), "", "033", id="two-subnets"),
        pytest.param(ports([NAMED, OTHER, DEFAULT, OTHER]), "rails", "000", id="separate-rails"),
        pytest.param(ports([DEFAULT] * 4, layer="Ethernet"), "rails", "000", id="ethernet"),
        pytest.param(ports([NAMED] * 4, rates=(25, 200, 25, 25)), "rails", "111", id="one-fast-card"),
    ],
)
def test_atomics_take_the_nearest_card_that_all_reach(files, fault, cards):
    env = machines.variables("epyc-7763", CPUS, files) | card_double.variables("mlx5", fault) | suite.SMALL
    env |= {"CARD_COUNT": "4", "SHMEM_ATOMICS": "nic", "SHMEM_DEBUG": "1"}
    result = Layout(6, nodes=2).run(jobs.program(suite.FOLDER / "contention.c"), env=env).check()
    assert result.stdout == "passed\n" * 6 and result.stderr.count("atomics by the network card") == 6
    assert by_pe(r"PE (\d): nearest cards: .*; for atomics: mlx5_(\d):1$", result.stderr) == list(cards * 2)


def test_debug_tells_the_socket_the_domain_and_the_cards():
    env = machines.variables("epyc-7763", [16, "64,80", "0,64"]) | card_double.variables("none")
    env |= {"CARD_COUNT": "4", "SHMEM_DEBUG": "1"}
    text = Layout(3, nodes=2).run(jobs.program("support/one_put.c"), env=env).check().stderr
    places = ["socket 0, NUMA domain 1", "socket 1, several NUMA domains", "several sockets or NUMA domains"]
    assert by_pe(r"PE (\d): runs on (.*)", text) == places
    cards = ["mlx5_0:1", "mlx5_2:1, mlx5_3:1", "mlx5_0:1, mlx5_1:1, mlx5_2:1, mlx5_3:1"]
    assert by_pe(r"PE (\d): nearest cards: (.*)", text) == cards


@pytest.mark.parametrize(
    ("domains", "settings", "cards"),
    [
        pytest.param("55", {}, "010", id="equally-near"),
        pytest.param("15", {}, "000", id="left-to-ucx"),
        pytest.param("55", {"UCX_SINGLE_NET_DEVICE": "n"}, "000", id="turned-off"),
        pytest.param("55", {"UCX_NODE_LOCAL_ID": "1"}, "111", id="users-turn"),
        pytest.param("55", {"UCX_PROTOS": "all"}, "000", id="short-puts"),
    ],
)
def test_pes_take_turns_only_at_equally_near_cards(require, domains, settings, cards):
    require("ucx_info")
    files = {f"class/infiniband/card{card}/device/numa_node": it for card, it in enumerate(domains)}
    env = machines.variables("epyc-7763", CPUS, files) | rdma_shim.variables("rails") | settings
    result = Layout(6, nodes=2).run(jobs.program("topology/rma_card.c"), env=env).check()
    assert by_pe(r"(\d) (\d)", result.stdout) == list(cards * 2)
