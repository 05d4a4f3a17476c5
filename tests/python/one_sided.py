"""Puts, gets, atomics, signals, locks, requests and the life of arrays."""

import array
import ctypes
import gc
import threading
import weakref

import numpy as np

import oxshmem
from expect import address, equal, raises, run_all

world = oxshmem.init()
me, size = world.pe, world.size
left, right = (me - 1) % size, (me + 1) % size


class Tensor:
    """It has DLPack and no buffer."""

    def __init__(self, values, is_legacy=False):
        self.values, self.is_legacy = values, is_legacy

    def __dlpack_device__(self):
        return self.values.__dlpack_device__()

    def __dlpack__(self, **options):
        if self.is_legacy and "max_version" in options:
            raise TypeError("unexpected keyword argument 'max_version'")
        return self.values.__dlpack__(**options)


def grid(pe):
    return np.arange(120.0).reshape(4, 5, 6) + 1000 * pe


def test_every_type():
    for dtype in [*"bBhHiIlLqefdgFD?", ">i4", "S3", [("O", "i2"), ("x", "f8", 2)]]:
        values = lambda pe, dtype=dtype: (np.arange(5) * (pe + 1) % 7).astype(dtype)  # noqa: E731
        inbox = world.zeros(5, dtype)
        assert type(inbox) is np.ndarray and inbox.dtype == dtype and not any(inbox.tobytes())
        world.barrier()
        world.put(inbox, values(me), right)
        world.barrier()
        equal(inbox, values(left))
        fetched = world.get(inbox, right)
        assert fetched.dtype == dtype
        equal(fetched, values(me))


def test_views_name_remote_places():
    views = [
        lambda a: a[1],
        lambda a: a[:, 2],
        lambda a: a[1:3, ::2, 1:5],
        lambda a: a[::-1, :, ::-2],
        lambda a: a.T,
        lambda a: a[2, 3, 4, ...],
        lambda a: a[:, 2:2],
        lambda a: a.view(np.uint8)[..., 3:20],
    ]
    for view in views:
        mine, expected = world.zeros((4, 5, 6)), np.zeros((4, 5, 6))
        world.put(view(mine), view(grid(me)), right)
        view(expected)[...] = view(grid(left))
        world.barrier()
        equal(mine, expected)
        equal(world.get(view(mine), right), view(grid(me)))
        out = np.zeros((4, 5, 6))
        world.get_nb(view(mine), right, out=view(out)).wait()
        equal(view(out), view(grid(me)))
        assert np.count_nonzero(out) <= view(out).size


def test_local_buffers_of_any_kind():
    inbox, values = world.zeros((8, 3), np.int32), np.array([me, 5, 6], np.int32)
    sources = [
        array.array("i", values.tolist()),
        (ctypes.c_int * 3)(*values),
        memoryview(values.tobytes()).cast("i"),
        values.tolist(),
        Tensor(values),
        Tensor(values.repeat(2)[::2], is_legacy=True),
    ]
    for row, source in enumerate(sources):
        world.put(inbox[row], source, right)
    world.put(Tensor(inbox[6]), values, right)
    world.put(inbox[7], np.broadcast_to(values[0], 3), right)
    world.fence()
    world.put(inbox[7, 1:2], 5, right)
    world.put(inbox[7, 2, ...], np.int32(6), right)
    world.barrier()
    equal(inbox, [[left, 5, 6]] * 8)
    out = Tensor(np.zeros(3, np.int32))
    assert world.get(inbox[0], right, out) is out
    equal(out.values, values)


def test_mistakes_raise():
    shared, private = world.zeros((4, 4), np.int64), np.zeros(4, np.int64)
    with raises(ValueError, "dest is not symmetric"):
        world.put(private, private, right)
    with raises(ValueError, "source is not symmetric"):
        world.get(shared[[0, 1]], right)
    with raises(ValueError, "a[i:i+1]"):
        world.atomic(shared[0, 0], "add", 1, right)
    for pe in (-1, size):
        with raises(ValueError, f"PE {pe} is out of range"):
            world.put(shared[0], private, pe)
    with raises(ValueError, "has the shape (3,), but source has (4,)"):
        world.put(shared[0, :3], private, right)
    with raises(TypeError, "holds float64, where int64 is needed"):
        world.put(shared[0], np.zeros(4), right)
    with raises(ValueError, "out is read-only"):
        world.get(shared.view(np.uint8)[0], right, bytes(32))
    with raises(TypeError, "Python objects"):
        world.put(shared[0], np.zeros(4, object), right)
    with raises(TypeError, "must be an array"):
        world.put([1], [1], right)
    with raises(ValueError, "one element"):
        world.atomic(shared[0], "add", 1, right)
    with raises(ValueError, "not aligned"):
        world.atomic(shared.view(np.uint8)[0, 1:9].view(np.int64), "add", 1, right)
    with raises(ValueError, 'op is "plus"'):
        world.atomic(shared[0, :1], "plus", 1, right)
    with raises(TypeError, "xor does not take elements of float64"):
        world.atomic(shared[0, :1].view(float), "xor", 1, right)
    with raises(OverflowError):
        world.atomic(shared[0, :1], "add", 2**63, right)
    with raises(IndexError, "16 is out of range"):
        world.gather(shared, [0, 16], right)
    with raises(ValueError, "out of range"):
        world.scatter_add(shared, [0, 1], [1, 1], [0, size])
    with raises(TypeError, "indices must be integers"):
        world.gather(shared, [0.5], right)
    with raises(ValueError, "words is not symmetric"):
        world.wait_until(private, "==", 1)
    with raises(TypeError, "Python objects"):
        world.zeros(1, object)
    for shape in (-1, (2**40, 2**40)):
        with raises(ValueError, "negative or too large"):
            world.zeros(shape)
    with raises(MemoryError):
        world.zeros(2**56)
    if size > 1:
        with raises(ValueError, "make the same call on each"):
            world.zeros(1 + me)
    world.barrier()
    assert not shared.any()


def test_nothing_is_cast():
    whole, real, records = world.zeros(2, np.uint64), world.zeros(1), world.zeros(1, "i8, f8")
    swapped, imaginary = np.ones(1, "f8, i8"), np.complex64(1j)
    for mistake in (
        lambda: world.put(records, swapped, right),
        lambda: world.get(records, right, swapped),
        lambda: world.fcollect(swapped, np.zeros(size, records.dtype)),
        lambda: world.put(real.view(">f8"), np.ones(1, ">i8"), right),
        lambda: world.put(whole[:1], 1.9, right),
        lambda: world.put(whole, [1, 2.0], right),
        lambda: world.put(whole, ["1", "2"], right),
        lambda: world.put(real, [imaginary], right),
        lambda: world.scatter_add(whole, [0], 1.9, right),
        lambda: world.accumulate(real, [1], right, imaginary),
        lambda: world.atomic(real, "add", imaginary, right),
        lambda: world.atomic(whole[:1], "add", np.float64(1.9), right),
        lambda: world.compare_swap(whole[:1], 0.5, 1, right),
        lambda: world.wait_until(whole, ">=", 0.5),
    ):
        with raises(TypeError):
            mistake()
    world.barrier()
    assert not any(whole.tobytes() + real.tobytes() + records.tobytes())
    world.barrier()
    world.put(whole, [True, 2**64 - 1], right)
    world.put(whole[:0], [], right)
    world.put(real, [2], right)
    world.barrier()
    assert whole.tolist() == [1, 2**64 - 1] and real[0] == 2


def test_atomics():
    for dtype in "iIlLfd":
        words = world.zeros(8, dtype)
        tickets = world.fcollect(world.atomic_fetch(words[:1], "add", 1, 0))
        equal(np.sort(tickets), np.arange(size))
        world.atomic(words[1:2], "max", me + 1, 0)
        world.atomic(words[2:3], "set", 9, right)
        assert world.atomic_fetch(words[3:4], "set", 7, right) == 0
        assert world.atomic_fetch(words[3:4], "min", 5, right) == 7
        if dtype not in "fd":
            assert [world.compare_swap(words[4:5], old, 12, right) for old in (1, 0, 0)] == [0, 0, 12]
            found = [world.atomic_fetch(words[4:5], op, 6, right) for op in ("and", "or", "xor", "or")]
            assert found == [12, 4, 6, 0]
        world.barrier()
        assert world.atomic_get(words[1:2], 0) == size and list(words[2:4]) == [9, 5]


def test_accumulates():
    for dtype, scale in [("i", 2), ("l", None), ("f", 0.5), ("d", 3), ("F", 1j), ("D", 2 - 1j)]:
        total, values = world.zeros((4, 6), dtype), np.arange(12).reshape(4, 3).astype(dtype)
        world.accumulate(total[:, ::2], values, 0, scale)
        world.accumulate_nb(total[:, 1::2], values, 0).wait()
        world.accumulate(total[0], np.ones(6, dtype), 0)
        world.barrier()
        expected = np.stack([values * (scale or 1), values], axis=2).reshape(4, 6)
        expected[0] += 1
        equal(world.get(total, 0), size * expected)


def test_gather_and_scatter_add():
    table, counts = world.zeros((10, 2)), world.zeros(10, np.int64)
    table[...] = np.arange(20).reshape(10, 2) + 100 * me
    world.barrier()
    draws = [np.random.default_rng(pe).integers([10, size], size=(500, 2)).T for pe in range(size)]
    indices, pes = draws[me]
    equal(world.gather(table, indices, pes), indices + 100 * pes)
    equal(world.gather(table[:, 1], [[9], [0]], right), np.array([[19], [1]]) + 100 * right)
    world.scatter_add(counts, indices, indices, pes)
    world.scatter_add(counts, indices, 1, pes)
    world.barrier()
    mine = np.concatenate([indices[pes == me] for indices, pes in draws])
    equal(counts, np.bincount(mine, minlength=10) * np.arange(1, 11))


def test_signals_and_waits():
    inbox, signals, context = world.zeros((2, 20_000)), world.zeros(3, np.uint64), world.context()
    assert not world.test(signals, ">", 0)
    world.barrier()
    context.put_signal(inbox[0], np.full(20_000, me + 1.0), signals[2:], "set", 4, right)
    assert world.wait_until_any(signals, "==", 4) == 2 and (inbox[0] == left + 1).all()
    world.put_signal(inbox[1, ::2], np.full(10_000, me + 1.0), signals[1:2], "add", 5, right)
    world.wait_until(signals[1:], ">=", 4)
    assert (inbox[1, ::2] == left + 1).all()
    holds = {cmp: world.test(signals[1:2], cmp, 5) for cmp in ("==", "!=", ">", ">=", "<", "<=")}
    assert [cmp for cmp in holds if holds[cmp]] == ["==", ">=", "<="]
    assert world.test(signals[1:2], ">", 4) and world.test(signals[1:2], "<", 6)
    context.quiet()


def test_threads_and_locks():
    lock, counters = world.lock(), world.zeros(2, np.int64)

    def work():
        context = world.context()
        for _ in range(10):
            context.atomic(counters[:1], "add", 1, 0)
            with lock:
                world.put(counters[1:], world.get(counters[1:], 0) + 1, 0)
        context.quiet()

    threads = [threading.Thread(target=work) for _ in range(3)]
    [thread.start() for thread in threads]
    [thread.join() for thread in threads]
    world.barrier()
    equal(world.get(counters, 0), [30 * size] * 2)
    with raises(RuntimeError, "does not hold"):
        lock.release()
    taken = world.fcollect(lock.acquire(blocking=False))
    assert sum(taken) == 1
    if taken[me]:
        with raises(RuntimeError, "holds the lock already"):
            lock.acquire()
        lock.release()


def test_a_wait_lets_other_threads_run():
    flag = world.zeros(1, np.int64)
    setter = threading.Timer(0.05, lambda: (world.atomic(flag, "set", 1, me), world.quiet()))
    setter.start()
    world.wait_until(flag, "==", 1)
    setter.join()


def test_requests_keep_their_buffers():
    inbox, source = world.zeros(100_000), np.full(100_000, me + 1.0)
    is_alive = weakref.ref(source)
    world.put_nb(inbox, source, right)
    del source
    world.barrier()
    assert (inbox == left + 1).all() and is_alive() is None
    request = world.get_nb(inbox, right)
    while not request.test():
        pass
    assert (request.wait() == me + 1).all() and request.wait() is request.wait()


def test_memory_lasts_while_any_member_has_a_view():
    world.zeros(0)
    block = world.zeros(1 << 16)
    block[:], start = me + 1, address(block)
    kept = np.from_dlpack(block[5:]) if me == 0 else None
    del block
    gc.collect()
    other = world.zeros(1 << 16)
    assert address(other) != start
    if kept is not None:
        assert (kept == 1).all() and (world.get(kept, right) == right + 1).all()
    del kept, other
    assert address(world.zeros(1 << 16)) == start


def test_a_neighbours_copy():
    mine, node = world.zeros((3, 4)), world.node()
    neighbours = [node.world_pe(pe) for pe in range(node.size)]
    for pe in range(size):
        assert (world.peer(mine, pe) is not None) == (pe in neighbours)
    node.peer(mine[::-1, 1], (node.pe + 1) % node.size)[:] = [me, 7, 8]
    world.barrier()
    equal(mine[:, 1], [8, 7, neighbours[node.pe - 1]])


run_all(globals(), world.barrier)
