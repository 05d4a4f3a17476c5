"""Teams, collectives, mailboxes and host streams."""

import functools
import threading
import time
import weakref

import numpy as np

import oxshmem
from expect import equal, raises, run_all

world = oxshmem.init()
me, size = world.pe, world.size
left, right = (me - 1) % size, (me + 1) % size
FOLDS = {"sum": np.add, "prod": np.multiply, "min": np.minimum, "max": np.maximum}
BITWISE = {"and": np.bitwise_and, "or": np.bitwise_or, "xor": np.bitwise_xor}


def values(pe, count, dtype=np.int64):
    return ((np.arange(count) + pe) % 3 + 1).astype(dtype)


def check_collectives(team):
    pe, members = team.pe, range(team.size)
    for count in (0, 3, 5000):
        each = np.array([values(member, count) for member in members])
        shared, parts = team.zeros(count, np.int64), np.tile(each[pe], (team.size, 1)) + np.c_[members]
        for form, finish in (("", lambda result: result), ("_nb", lambda request: request.wait())):
            shared[:] = each[pe]
            equal(finish(getattr(team, "fcollect" + form)(shared)), each)
            equal(finish(getattr(team, "alltoall" + form)(parts)), each + pe)
            equal(finish(getattr(team, "reduce" + form)(each[pe][::-1])), each.sum(axis=0)[::-1])
            assert finish(getattr(team, "reduce" + form)(shared, "max", shared)) is shared
            equal(shared, each.max(axis=0))
            shared[:] = each[pe]
            for array in (shared, each[pe].copy()):
                equal(finish(getattr(team, "broadcast" + form)(array, team.size - 1)), each[-1])
            finish(getattr(team, "barrier" + form)())
        equal(team.scan(each[pe]), each[: pe + 1].sum(axis=0))
        equal(team.scan(each[pe], exclusive=True), each[:pe].sum(axis=0))
        equal(team.collect(np.tile(each[pe], (pe, 1))), each.repeat(members, axis=0))
        counts = [(pe + 2 * to) % 3 for to in members]
        rows, came = team.alltoallv(parts.repeat(counts, axis=0), counts)
        equal(came, [(sender + 2 * pe) % 3 for sender in members])
        equal(rows, (each + pe).repeat(came, axis=0))
    team.sync()


def test_the_world():
    check_collectives(world)
    total = world.reduce(me + 0.5)
    assert isinstance(total, float) and total == size * size / 2 == world.reduce_nb(me + 0.5).wait()
    assert world.reduce(me == 0, "or") and world.reduce(me == 0, "and") == (size == 1)


def test_every_reduction():
    for dtype in "bBhHiIlLfdFD":
        names = FOLDS | BITWISE if dtype not in "fdFD" else list(FOLDS)[: 2 if dtype in "FD" else 4]
        for name in names:
            fold = (FOLDS | BITWISE)[name]
            expected = functools.reduce(fold, [values(pe, 7, dtype) for pe in range(size)])
            equal(world.reduce(values(me, 7, dtype), name), expected)


def test_teams():
    members = range(size)[me % 2 :: 2][::-1]
    half = world.split(members)
    assert [half.world_pe(pe) for pe in range(half.size)] == list(members) and members[half.pe] == me
    check_collectives(half)
    inbox, context = half.zeros(1, np.int64), half.context()
    context.put(inbox, me, (half.pe + 1) % half.size)
    context.quiet()
    half.barrier()
    assert inbox[0] == members[half.pe - 1]
    if size > 1:
        with raises(ValueError, "belongs to a team"):
            world.put(inbox, 1, 1 - me % 2)
    with half.lock():
        pass
    first = half.split([0])
    assert (first is None) == (half.pe != 0)
    check_collectives(world.node())


def test_a_team_lasts_as_long_as_its_arrays():
    array = world.split(range(size)).zeros(4)
    array[:] = me + 1
    for _ in range(3):
        world.split(range(size)).zeros(4)[:] = -1
    equal(array, [me + 1] * 4)


def test_a_collective_refuses_the_array_of_a_narrower_team():
    alone, everyone, stream = world.split([me]), world.split(range(size)[::-1]), world.stream()
    narrow, wide, private = alone.zeros(size), everyone.zeros(size), np.ones(size)
    equal(world.alltoall(private, wide), private)
    equal(alone.reduce(wide, out=narrow), private)
    equal(world.reduce(narrow.copy()), size * private)
    if size == 1:
        return
    for team in (world, everyone, stream):
        with raises(ValueError, "out belongs to a team"):
            team.alltoall(private, narrow)
        with raises(ValueError, "use a copy"):
            team.reduce(narrow)
        with raises(ValueError, "array belongs to a team"):
            team.broadcast(narrow, 0)
    for call in (world.collect, world.fcollect_nb, world.scan, lambda it: world.alltoallv(it, [1] * size)):
        with raises(ValueError, "source belongs to a team"):
            call(narrow)


def test_a_dropped_stream_lets_go_of_its_arrays():
    team, ran = world.split(range(size)), threading.Event()
    stream, array = team.stream(), team.zeros(1000)
    is_alive = weakref.ref(array)
    stream.put(array, np.ones(1000), me)
    stream.call(ran.set)
    del stream, array
    ran.wait()
    # The stream is idle only a moment after its callback.
    for _ in range(1000):
        team.zeros(0)
        if team.reduce(is_alive() is None, "and"):
            break
        time.sleep(0.01)
    assert is_alive() is None


def test_mistakes_raise():
    with raises(ValueError, "out has 3 elements, where 4 are needed"):
        world.reduce(np.zeros(4), out=np.zeros(3))
    with raises(ValueError, "overlaps source"):
        world.reduce((both := np.zeros(5))[:4], out=both[1:])
    with raises(TypeError, "min does not take elements of complex128"):
        world.reduce(1j, "min")
    with raises(TypeError, "sum does not take elements of bool"):
        world.reduce(True)
    with raises(ValueError, "must be contiguous"):
        world.broadcast(np.zeros(4)[::2], 0)
    with raises(ValueError, "out of range"):
        world.broadcast(np.zeros(4), size)
    with raises(ValueError, "counts must be"):
        world.alltoallv(np.zeros(size + 1), [1] * size)
    with raises(ValueError, "twice"):
        world.split([0, 0])
    with raises(ValueError, "cannot be empty"):
        oxshmem.region("")
    if size > 1:
        with raises(ValueError, "must divide"):
            world.alltoall(np.zeros(size + 1))
        with raises(ValueError, "only the first axis may differ"):
            world.collect(np.zeros((2, 1 + me)))


def test_a_dropped_request_keeps_its_buffers():
    source, out, go = np.ones(50_000), np.zeros(50_000), world.zeros(1, np.int64)
    is_alive = weakref.ref(source)
    if me != 0:
        world.wait_until(go, "==", 1)
    world.reduce_nb(source, out=out)
    del source
    if me == 0:
        assert is_alive() is not None or size == 1
        for pe in range(1, size):
            world.atomic(go, "set", 1, pe)
    world.barrier()
    assert (out == size).all() and is_alive() is None


def test_a_team_serves_one_thread_at_a_time():
    go, refusals = world.zeros(1, np.int64), []

    def enter():
        try:
            world.sync()
        except RuntimeError as refusal:
            refusals.append(refusal)
            for pe in range(1, size):
                world.atomic(go, "set", 1, pe)
            world.quiet()

    if me != 0:
        world.wait_until(go, "==", 1)
        world.sync()
    elif size > 1:
        (thread := threading.Thread(target=enter)).start()
        enter()
        thread.join()
        assert len(refusals) == 1 and "another thread" in str(refusals[0])


def test_mailboxes():
    # Far more than the buffers hold, while the second mailbox has items too.
    draws = [np.random.default_rng(pe).integers(1 << 40, size=150_000) for pe in range(size)]
    with world.mailbox(np.int64) as keys, world.mailbox([("pe", "i4"), ("x", "f8")]) as notes:
        for _ in range(2):
            notes.push([(me, 0.5), (me, 1.5)], right)
            keys.push(draws[me], draws[me] % size)
            items, senders = map(np.concatenate, zip(keys.pull(), keys.finish(), strict=True))
            for pe, drawn in enumerate(draws):
                equal(items[senders == pe], drawn[drawn % size == me])
            with raises(RuntimeError, "call finish()"):
                notes.close()
            items, senders = notes.finish()
            assert items.tolist() == [(left, 0.5), (left, 1.5)] and list(senders) == [left] * 2
        with raises(ValueError, "pes has the shape"):
            keys.push([1, 2], [0])
        with raises(TypeError, "holds float64"):
            keys.push(np.zeros(1), 0)
        for box, items in ((keys, [1.5]), (notes, [(1.5, 2)]), (notes, np.zeros(1, "f8, i4"))):
            with raises(TypeError, "items holds"):
                box.push(items, 0)
    with raises(RuntimeError, "closed"):
        keys.pull()


def test_streams():
    inbox, signal, stream = world.zeros((3, 2)), world.zeros(1, np.uint64), world.stream()
    face, seen = np.zeros(3), []
    assert stream.handle is None
    stream.wait_until(signal, ">=", 1)
    stream.call(lambda: face.fill(me + 1))
    stream.put(inbox[:, 0], face, right)
    stream.put(inbox[:, 1], np.full(3, 7.0), right)
    stream.signal(signal, "add", 1, right)
    stream.wait_until(signal, ">=", 2)
    stream.call(lambda: seen.append(inbox.copy()))
    assert not stream.test()
    world.barrier()
    world.atomic(signal, "add", 1, me)
    stream.quiet()
    stream.barrier()
    results = [
        stream.get(inbox[0], right),
        stream.reduce(face, "max"),
        stream.fcollect(face[:1]),
        stream.alltoall(np.full(size, me)),
        stream.broadcast(np.full(1, me), size - 1),
    ]
    stream.synchronize()
    equal(seen, [[[left + 1, 7]] * 3])
    expected = [[me + 1, 7], [size] * 3, np.c_[1 : size + 1], np.arange(size), [size - 1]]
    for result, wanted in zip(results, expected, strict=True):
        equal(result, wanted)
    with raises(ValueError, "must be contiguous"):
        stream.reduce(inbox[:, 0])


run_all(globals(), world.barrier)
