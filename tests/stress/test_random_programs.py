"""Random programs that mix the extensions with the standard's calls, threads, the tools and every route."""

import collections
import itertools
import os
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

import jobs
import launchers
import trials
from layouts import Layout
from trials import ON_DEVICE, ON_HOST, Trial

MIXED = Layout(4, nodes=2)
WITH_GPU = (*ON_HOST, *ON_DEVICE)
UNMIXED = tuple(name for name in WITH_GPU if name != "mixed_calls")
QUICK = [
    Trial(1, "shm", Layout(3), threads=2, options=("checker",)),
    Trial(2, "shm", Layout(3), options=("profiler-sync", "served-globals")),
    Trial(3, "ucx", Layout(3, only_ucx=True), threads=3, steps=400),
    Trial(4, "ucx", MIXED, options=("checker",)),
    Trial(5, "ucx-rma", MIXED, threads=2, steps=500, options=("profiler",)),
    Trial(6, "recent-ucx", Layout(4, nodes=2, recent_ucx=True), (*ON_HOST, "global_exit")),
    Trial(7, "rdma-rails", Layout(3, nodes=2), (*ON_HOST, "no_finalize")),
    Trial(8, "card-by-hint", Layout(3, nodes=2)),
    Trial(9, "ofi", Layout(3, ofi="tcp"), threads=2, steps=400),
    Trial(10, "recent-ofi", Layout(4, nodes=2, ofi="recent")),
    Trial(11, "cxi-atomics", Layout(4, nodes=2, ofi="cxi")),
    Trial(12, "efa", Layout(3, ofi="efa"), (*ON_HOST, "exit")),
    Trial(13, "shm", Layout(2), WITH_GPU, steps=400, driver="hip"),
    Trial(14, "shm", Layout(2), UNMIXED, steps=400, driver="cuda", options=("checker", "unlinked-gpus")),
]


@pytest.mark.parametrize("trial", QUICK, ids=lambda trial: "-".join(sorted(trial.circumstances)))
def test_all_extensions_at_once(trial):
    trial.run()


def test_each_feature_is_used_on_shared_memory():
    runs = [Trial(seed, "shm", Layout(4), threads=1 + seed % 3, steps=600).run() for seed in range(6)]
    assert set().union(*map(trials.used_features, runs)) == set(ON_HOST)


@pytest.mark.thorough
def test_a_scan_by_rdma_while_another_thread_starts_to_wait_under_hip():
    """With the reductions' scratch in coarse-grained memory, about half of these runs give a stale sum."""
    trial = trials.draw(2178)
    assert (trial.route, trial.driver, trial.threads) == ("gpu-rdma", "hip", 3)
    for _ in range(8):
        trial.run()


def test_the_model_notices_a_quiet_that_completes_nothing():
    with pytest.raises(AssertionError, match="and the model has"):
        spoilt = trials.program("-O1", trials.FOLDER / "no_quiet.c")
        Trial(1, "ucx", Layout(3, only_ucx=True), steps=2000).run(spoilt)


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("route", "layout"),
    [("shm", Layout(3)), ("ucx", Layout(2, only_ucx=True)), ("ofi", Layout(2, ofi="tcp"))],
    ids=str,
)
def test_beside_mpi(route, layout, tmp_path):
    sources = [trials.FOLDER / name for name in ("random_program.c", "beside_mpi.c")]
    command = [jobs.OSHCC, "-O1", "-fno-strict-aliasing", "-pthread", *sources, "-o", tmp_path / "program"]
    jobs.run(command, {"OSHMEM_CC": launchers.tool("mpicc.mpich")}).check()
    # A fork child would finalize its parent's MPI.
    trial = Trial(1, route, layout, tuple(name for name in ON_HOST if name != "fork"), threads=2, steps=500)
    words = ["--launcher", launchers.tool("mpiexec.hydra"), tmp_path / "program"]
    trial.run(*words, env={"UCX_TLS": launchers.MPICH_TRANSPORTS, "UCX_NET_DEVICES": "lo"})


def pairs_of(names):
    return set(itertools.combinations(sorted(names), 2))


def name_pairs(pairs):
    return ", ".join(f"{one} + {other}" for one, other in sorted(pairs)[:60]) + ", ..." * (len(pairs) > 60)


@pytest.mark.thorough
def test_random_trials_for_a_while(request):
    """It goes on after a failure, so that one run finds them all."""
    first = int(os.environ.get("OXSHMEM_STRESS_SEED", "1000"))
    end = time.monotonic() + float(os.environ.get("OXSHMEM_STRESS_SECONDS", "60"))
    seeds, routes, met, failures, lacks = itertools.count(first), [], set(), [], set()

    def run_trials():
        while (seed := next(seeds)) == first or time.monotonic() < end:
            trial = trials.draw(seed)
            try:
                result = trial.run()
                met.update(pairs_of(trial.circumstances | trials.used_features(result)))
                if trials.GAVE_UP in result.stderr:
                    print(f"\nseed {seed}: a profiler's barrier gave up; on an idle machine that is a fault")
                routes.append(trial.route)
            except pytest.skip.Exception as lack:
                lacks.add(str(lack))
            except AssertionError as failure:
                failures.append(seed)
                again = f"OXSHMEM_STRESS_SEED={seed} OXSHMEM_STRESS_SECONDS=0 pytest -s {request.node.nodeid}"
                print(f"\nFAILED: {again}\n{failure}", flush=True)

    with ThreadPoolExecutor() as pool:
        for worker in [
            pool.submit(run_trials) for _ in range(int(os.environ.get("OXSHMEM_STRESS_JOBS", "1")))
        ]:
            worker.result()

    drawn = map(trials.draw, range(20_000))
    possible = set().union(*(pairs_of({*trial.circumstances, *trial.features}) for trial in drawn))
    of_features = pairs_of(trials.FEATURES) & possible
    print(f"\nseeds from {first}: {len(routes)} programs passed, and {len(failures)} failed {failures or ''}")
    print("by route:", dict(collections.Counter(routes).most_common()))
    for what, pairs in [
        ("features", of_features),
        ("features, routes, tools, builds and settings", possible),
    ]:
        print(f"{len(pairs & met)} of {len(pairs)} pairs of {what} met in a program that passed")
        if pairs - met and len(routes) > 1:
            print("  not met:", name_pairs(pairs - met))
    assert not failures
    if lacks:
        pytest.skip("; ".join(sorted(lacks)))
