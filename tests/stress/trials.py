"""A trial is one run of the random program: its route, tools, build and features, all drawn from one seed."""

import functools
import random
import re
import shutil
import tempfile
import threading
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import card_double
import doubles
import jobs
import machines
import needs
import profiles
import rdma_shim
from layouts import Layout

FOLDER = jobs.TESTS / "stress"
FEATURES = tuple(
    name.lower() for name in re.findall(r"\bX\((\w+)\)", (FOLDER / "program/features.h").read_text())
)
ENDINGS = ("no_finalize", "exit", "global_exit")
ON_DEVICE = ("device", "graphs")
ON_HOST = tuple(name for name in FEATURES if name not in ENDINGS + ON_DEVICE)
EARLY_STATUS = 7

Settings = dict[str, str]


@dataclass(frozen=True)
class Route:
    layouts: tuple[Layout, ...]
    variables: Callable[[Layout], Settings] = lambda _: {}
    weight: int = 1


def _both(recent_ucx: bool = False, ofi: str = "") -> tuple[Layout, ...]:
    """The network alone, and between nodes of one PE and of several."""
    shapes = [(2, 1), (3, 1), (2, 2), (3, 2), (4, 2), (5, 3)]
    return tuple(Layout(pes, nodes, nodes == 1 and not ofi, recent_ucx, ofi) for pes, nodes in shapes)


def _between_nodes(ofi: str = "") -> tuple[Layout, ...]:
    return tuple(layout for layout in _both(ofi=ofi) if layout.nodes > 1)


def _sockets(layout: Layout) -> Settings:
    # The first leaves the last of 9 PEs alone on its socket, and the second deals the PEs by turns.
    return machines.variables("xeon-e5-2680" if layout.pes == 9 else "xeon-gold-6230", range(layout.pes))


def _card_for_gpus(_: Layout) -> Settings:
    library = str(doubles.make("nic.so"))
    return {"SHMEM_DEVICE_ROUTE": "rdma", "SHMEM_UCX_RMA": "1", "SHMEM_UCX_LIBRARY": library}


UCX_RMA, OFI_RMA, NIC = {"SHMEM_UCX_RMA": "1"}, {"SHMEM_OFI_RMA": "1"}, {"SHMEM_ATOMICS": "nic"}
ROUTES = {
    "shm": Route(tuple(map(Layout, (1, 2, 2, 3, 3, 4, 4, 9))), weight=8),
    "sockets": Route((Layout(9), Layout(11), Layout(19, nodes=2)), _sockets),
    "ucx": Route(_both(), weight=2),
    "ucx-rma": Route(_both(), lambda _: UCX_RMA),
    "recent-ucx": Route(_both(recent_ucx=True)),
    "recent-ucx-rma": Route(_both(recent_ucx=True), lambda _: UCX_RMA),
    "rdma-rc": Route(_both(), lambda _: rdma_shim.variables("rc")),
    "rdma-rails": Route(_both(), lambda _: rdma_shim.variables("rails")),
    "rdma-srd": Route(_both(), lambda _: rdma_shim.variables("srd")),
    "rdma-dc": Route(_both(), lambda _: rdma_shim.variables("dc")),
    "card-verbs": Route(_between_nodes(), lambda _: card_double.variables("verbs") | NIC),
    "card-mlx5": Route(_between_nodes(), lambda _: card_double.variables("mlx5") | NIC),
    "card-by-hint": Route(_between_nodes(), lambda _: card_double.variables("pcie")),
    "gpu-rdma": Route(_between_nodes()[:2], _card_for_gpus),
    "ofi": Route(_both(ofi="tcp")),
    "ofi-rma": Route(_both(ofi="tcp"), lambda _: OFI_RMA),
    "recent-ofi": Route(_both(ofi="recent")),
    "recent-ofi-rma": Route(_both(ofi="recent"), lambda _: OFI_RMA),
    "cxi": Route(_both(ofi="cxi")),
    "cxi-atomics": Route(_between_nodes(ofi="cxi"), lambda _: NIC),
    "efa": Route(_both(ofi="efa")),
    "verbs": Route(_both(ofi="verbs")),
}
BUILDS = {"plain": ("-O1",), "inline": ("-O2", "-DSHMEMX_INLINE"), "static": ("-O1", "-static")}
# A trial has at most one of each table, but for SETTINGS.
TOOLS = {
    "checker": {"SHMEM_CHECK": "1", "SHMEM_CHECK_RACES": "error"},
    "profiler": {"SHMEM_PROFILE_TIMELINE": "10k"},
    "profiler-sync": {"SHMEM_PROFILE_SYNC": "1"},
    "checker-and-profiler": {"SHMEM_CHECK": "1", "SHMEM_CHECK_RACES": "error", "SHMEM_PROFILE_SYNC": "0"},
    "trace": {"SHMEM_TRACE": "1"},
}
GPU_LINKS = {
    "peer-gpus": {},
    "one-gpu": {"CUDA_VISIBLE_DEVICES": "2", "HIP_VISIBLE_DEVICES": "2"},
    "gpus-without-atomics": {"GPU_DOUBLE_LINKS": "pcie"},
    "unlinked-gpus": {"GPU_DOUBLE_LINKS": "none"},
}
SETTINGS = {
    "served-globals": {"SHMEM_SHARE_GLOBALS": "0"},
    "unbatched": {"SHMEM_BATCH": "0"},
    "small-mailboxes": {"SHMEM_MAILBOX_BUFFER": "1k"},
}
GPU_SETTINGS = {
    "many-queues": {"CUDA_DEVICE_MAX_CONNECTIONS": "16", "GPU_MAX_HW_QUEUES": "16"},
    "short-ring": {"SHMEM_DEVICE_RING": "4"},
    "flushed-rdma": {"GPU_DOUBLE_FLUSH": "host"},
}

# A PE that load holds up for 2 s causes this too.
GAVE_UP = "SHMEM_PROFILE_SYNC goes on without"
# What the library says of these correct programs.
EXPECTED_MESSAGES = {
    "checker": r": note: ",
    "private_buffers|overlap": r"warning: \w+ is not symmetric; the standard does not",
    "no_finalize|exit": r"warning: .*without (calling )?shmem_finalize",
    "profiler-sync": GAVE_UP,
    "trace": r"^oxshmem: PE \d+: call \w+$",
}

# Two threads must not build one file at once.
_building = threading.Lock()


def program(*flags: jobs.Word) -> Path:
    """The model reads its bytes as words of several types."""
    return jobs.program(FOLDER / "random_program.c", "-fno-strict-aliasing", *flags, "-ldl")


@dataclass(frozen=True)
class Trial:
    seed: int
    route: str
    layout: Layout
    features: tuple[str, ...] = ON_HOST
    threads: int = 1
    steps: int = 1000
    build: str = "plain"
    driver: str = ""
    options: tuple[str, ...] = ()
    """Names from TOOLS, GPU_LINKS, SETTINGS and GPU_SETTINGS."""

    @property
    def circumstances(self) -> set[str]:
        """All but the features."""
        return {self.route, self.build, self.driver, "threads" * (self.threads > 1), *self.options} - {""}

    def variables(self) -> Settings:
        variables = self.layout.variables() | ROUTES[self.route].variables(self.layout)
        if self.layout.recent_ucx:
            variables["SHMEM_UCX_LIBRARY"] = str(needs.open_mpi_5() / "lib/libucp.so.0")
        if self.driver:
            variables |= _gpu_double(self.driver) | {"GPU_DOUBLE_SEED": str(self.seed)}
        for option in self.options:
            variables |= (TOOLS | GPU_LINKS | SETTINGS | GPU_SETTINGS)[option]
        return variables

    def arguments(self) -> list[jobs.Word]:
        return [self.seed, self.steps, self.threads, *self.features]

    def run(
        self, *executable: jobs.Word, env: jobs.Variables | None = None, timeout: int = 600
    ) -> jobs.Result:
        """Checks the result, and the profile if there is one. `executable` stands in for the build."""
        __tracebackhide__ = True
        with _building:
            words, variables = (
                executable or [program(*BUILDS[self.build])],
                self.variables() | dict(env or {}),
            )
        profile = Path(tempfile.mkdtemp(dir=jobs.scratch()))
        is_profiled = any("profiler" in option for option in self.options)
        if is_profiled:
            variables["SHMEM_PROFILE"] = str(profile)
        # At its timeout, oshrun tells who waits for what.
        flags: list[jobs.Word] = ["--timeout", timeout, *["--bind-to", "none"] * (self.route != "sockets")]
        result = jobs.run(self.layout.command(*flags, *words, *self.arguments()), variables, timeout + 60)
        self._check(result)
        if is_profiled:
            opened = profiles.oshprof(profile, "--html", *["--timeline"] * ("profiler" in self.options))
            assert opened.status == 0, str(opened)
            assert len(profiles.as_json(profile)["pes"]) == self.layout.pes
        shutil.rmtree(profile)
        return result

    def _check(self, result: jobs.Result) -> None:
        __tracebackhide__ = True
        names = {*self.features, *self.options, *("checker" for tool in self.options if "checker" in tool)}
        expected = [text for causes, text in EXPECTED_MESSAGES.items() if names & {*causes.split("|")}]
        unexpected = [line for line in result.messages if not any(re.search(text, line) for text in expected)]
        ends_early = not names.isdisjoint({"exit", "global_exit"})
        passed = result.stdout.count("passed")
        if ends_early:
            is_right = result.status == EARLY_STATUS and "and the model has" not in result.stderr
        else:
            is_right = result.status == 0 and passed == self.layout.pes
        if not is_right or unexpected:
            others = [line for line in result.stderr.splitlines() if not line.startswith("oxshmem:")]
            lines = "\n".join([*unexpected[:10], *others[:30]])
            raise AssertionError(f"{result.command}\nstatus {result.status}; {passed} PEs passed\n{lines}")


@functools.cache
def _gpu_double(driver: str) -> Settings:
    return doubles.double(driver)


def used_features(result: jobs.Result) -> set[str]:
    lines = [line.lower().split() for line in result.stdout.splitlines()]
    return {name for words in lines if words[:1] == ["used"] for name in words[1:]}


def draw(seed: int) -> Trial:
    chance = random.Random(seed)
    route = chance.choices(list(ROUTES), [route.weight for route in ROUTES.values()])[0]
    layout = chance.choice(ROUTES[route].layouts)
    # A static program can load no network library and no driver.
    build = chance.choice(["plain", "inline", *["static"] * (route == "shm")])
    has_gpu = route == "gpu-rdma" or (layout.pes <= 4 and build != "static" and chance.random() < 0.2)

    share = chance.choice([0.3, 0.6, 0.9])
    features = [name for name in ON_HOST if chance.random() < share]
    features += chance.sample(ENDINGS, chance.random() < 0.15)
    options = chance.sample(list(TOOLS), chance.random() < 0.5)
    options += [name for name in SETTINGS if chance.random() < 0.2]
    if has_gpu:
        features += ON_DEVICE
        options += [chance.choice(list(GPU_LINKS)), *(name for name in GPU_SETTINGS if chance.random() < 0.3)]
    # docs/streams.md: these tools refuse a collective that some members enqueue on a device and some call.
    if has_gpu and "mixed_calls" in features and any("checker" in o or "sync" in o for o in options):
        features.remove("mixed_calls")

    threads = chance.choice([1, 1, 2, 3]) if layout.pes < 10 else 1
    steps = (200 if has_gpu else 2000 if route == "shm" else 600) // threads
    driver = chance.choice(list(doubles.DRIVERS)) if has_gpu else ""
    return Trial(seed, route, layout, tuple(features), threads, steps, build, driver, tuple(options))
