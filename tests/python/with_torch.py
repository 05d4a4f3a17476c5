"""A tensor of PyTorch on the CPU goes round the ring, and is never copied on a PE."""

import torch

import oxshmem
from expect import address, raises, run_all

world = oxshmem.init()
me, size = world.pe, world.size
left, right = (me - 1) % size, (me + 1) % size


def test_a_round_trip():
    array = world.zeros((3, 4), "float32")
    inbox, values = torch.from_dlpack(array), torch.arange(12.0).reshape(3, 4)
    assert inbox.data_ptr() == address(array) == address(world.peer(inbox, me))
    del array
    world.zeros((3, 4), "float32")[:] = -1
    world.put(inbox.T, (values + me).T, right)
    world.barrier()
    assert torch.equal(inbox, values + left)
    back = torch.zeros(3, 4)
    start = back.data_ptr()
    assert world.get(inbox, right, out=back) is back and back.data_ptr() == start
    assert torch.equal(back, values + me)
    assert world.reduce(back, "max", back) is back and torch.equal(back, values + size - 1)


def test_a_type_that_numpy_lacks():
    inbox = torch.from_dlpack(world.zeros(2, "int16")).view(torch.bfloat16)
    world.put(inbox, torch.full((2,), me + 0.5, dtype=torch.bfloat16), right)
    world.barrier()
    assert inbox.tolist() == [left + 0.5] * 2
    with raises(TypeError, "give `out`"):
        world.get(inbox, right)


run_all(globals(), world.barrier)
