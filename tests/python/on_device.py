"""Device arrays, through a consumer and a producer of DLPack that reach memory only by the driver."""

import ctypes
import os
from ctypes import (
    POINTER,
    c_char_p,
    c_int32,
    c_int64,
    c_size_t,
    c_uint8,
    c_uint16,
    c_uint64,
    c_void_p,
    py_object,
)

import numpy as np

import oxshmem
from expect import equal, raises, run_all

world = oxshmem.init()
me, size = world.pe, world.size
left, right = (me - 1) % size, (me + 1) % size
IS_CUDA = os.environ["SHMEM_DEVICE_DRIVER"] == "cuda"
KIND = 2 if IS_CUDA else 10
HIP_MEMCPY_DEFAULT = 4
Deleter = ctypes.CFUNCTYPE(None, c_void_p)


class DLTensor(ctypes.Structure):
    _fields_ = (
        ("data", c_void_p),
        ("device", c_int32 * 2),
        ("ndim", c_int32),
        ("code", c_uint8),
        ("bits", c_uint8),
        ("lanes", c_uint16),
        ("shape", POINTER(c_int64)),
        ("strides", POINTER(c_int64)),
        ("byte_offset", c_uint64),
    )


class Legacy(ctypes.Structure):
    _fields_ = (("tensor", DLTensor), ("owner", c_void_p), ("deleter", Deleter))


class Versioned(ctypes.Structure):
    _fields_ = (
        ("version", c_int32 * 2),
        ("owner", c_void_p),
        ("deleter", Deleter),
        ("flags", c_uint64),
        ("tensor", DLTensor),
    )


def python_api(name, result, *arguments):
    return ctypes.PYFUNCTYPE(result, *arguments)((name, ctypes.pythonapi))


pointer_in = python_api("PyCapsule_GetPointer", c_void_p, py_object, c_char_p)
rename = python_api("PyCapsule_SetName", c_int32, py_object, c_char_p)
new_capsule = python_api("PyCapsule_New", py_object, c_void_p, c_char_p, c_void_p)
NAMES = {
    Legacy: (b"dltensor", b"used_dltensor"),
    Versioned: (b"dltensor_versioned", b"used_dltensor_versioned"),
}


def consume(array, form=Versioned, **options):
    capsule = array.__dlpack__(**options, **({"max_version": (1, 3)} if form is Versioned else {}))
    managed = form.from_address(pointer_in(capsule, NAMES[form][0]))
    rename(capsule, NAMES[form][1])
    return managed


def delete(managed):
    managed.deleter(ctypes.addressof(managed))


def driver(cuda_name, hip_name, *arguments):
    library = ctypes.CDLL("libcuda.so.1" if IS_CUDA else "libamdhip64.so.6")
    if IS_CUDA:
        context = c_void_p()
        assert library.cuDevicePrimaryCtxRetain(ctypes.byref(context), device_number) == 0
        assert library.cuCtxPushCurrent_v2(context) == 0
    else:
        assert library.hipSetDevice(device_number) == 0
    assert getattr(library, cuda_name if IS_CUDA else hip_name)(*arguments) == 0
    if IS_CUDA:
        assert library.cuCtxPopCurrent_v2(ctypes.byref(context)) == 0


def copy(dest, source, bytes):
    directions = [] if IS_CUDA else [HIP_MEMCPY_DEFAULT]
    driver(
        "cuMemcpyAsync",
        "hipMemcpyAsync",
        c_void_p(dest),
        c_void_p(source),
        c_size_t(bytes),
        *directions,
        None,
    )
    driver("cuStreamSynchronize", "hipStreamSynchronize", None)


def read(managed, count):
    values = np.zeros(count)
    copy(values.ctypes.data, managed.tensor.data + managed.tensor.byte_offset, values.nbytes)
    return values


class Produced:
    """Private device memory with these values. It notes the streams that it is given, and its deletions."""

    def __init__(self, values, number=None):
        start, self.shape = c_void_p(), (c_int64 * 1)(len(values))
        driver("cuMemAlloc_v2", "hipMalloc", ctypes.byref(start), c_size_t(values.nbytes))
        copy(start.value, values.ctypes.data, values.nbytes)
        self.device, self.streams, self.deletions = (
            (KIND, device_number if number is None else number),
            [],
            [],
        )
        tensor = DLTensor(start.value - 64, self.device, 1, 2, 64, 1, self.shape, None, 64)
        self.managed = Versioned((1, 0), None, Deleter(self.deletions.append), 0, tensor)

    def __dlpack_device__(self):
        return self.device

    def __dlpack__(self, *, stream, max_version):
        self.streams.append(stream)
        return new_capsule(ctypes.addressof(self.managed), NAMES[Versioned][0], None)


with raises(ValueError, "call init_device()"):
    world.stream("device")
with raises(RuntimeError, "lacks the GPU"):
    world.init_device(0 if me else oxshmem.device_count())
kind, device_number = world.device_zeros(1).__dlpack_device__()
assert kind == KIND


def test_a_consumer_sees_what_was_put():
    field = world.device_zeros((3, 4))
    assert field.shape == (3, 4) and field.dtype == np.float64
    world.put(field[1], np.arange(4.0) + me, right)
    world.put(field[::2, -1], [8, 9], right)
    world.barrier()
    expected = [0, 0, 0, 8, *(np.arange(4) + left), 0, 0, 0, 9]
    for form in (Legacy, Versioned):
        whole, part = consume(field, form), consume(field[1:, 1::2], form)
        equal(read(whole, 12), expected)
        tensor = part.tensor
        assert (tensor.code, tensor.bits, tensor.lanes, list(tensor.device)) == (
            2,
            64,
            1,
            [KIND, device_number],
        )
        assert (tensor.ndim, tensor.shape[:2], tensor.strides[:2]) == (2, [2, 2], [4, 2])
        assert tensor.data + tensor.byte_offset == whole.tensor.data + 5 * 8
        assert form is Legacy or (part.version[0], part.flags) == (1, 0)
        delete(whole), delete(part)
    equal(world.get(field, me).ravel(), expected)
    world.barrier()
    assert world.atomic_fetch(field[0, 0], "add", 2.5, right) == 0


def test_a_tensor_keeps_its_block():
    field = world.device_zeros(1000)
    field.__dlpack__()
    world.put(field, np.full(1000, 3.0), me)
    world.quiet()
    kept = consume(field)
    start = kept.tensor.data
    del field
    other = consume(world.device_zeros(1000))
    assert other.tensor.data != start and (read(kept, 1000) == 3).all()
    delete(kept), delete(other)
    again = consume(world.device_zeros(1000))
    assert again.tensor.data == start
    delete(again)


def test_the_rules_of_the_protocol():
    field = world.device_zeros(4)
    for stream in (None, -1, 0x7000, *((1, 2) if IS_CUDA else (0,))):
        field.__dlpack__(stream=stream, dl_device=(KIND, device_number), copy=False)
    for stream in (-2, *((0,) if IS_CUDA else (1, 2))):
        with raises(ValueError, "does not allow the stream"):
            field.__dlpack__(stream=stream)
    for options in ({"copy": True}, {"dl_device": (1, 0)}):
        with raises(BufferError):
            field.__dlpack__(**options)
    with raises(IndexError):
        field[4]
    with raises(ValueError, "takes only the host's memory"):
        world.accumulate(field, np.zeros(4), right)
    with raises(ValueError, "takes only the host's memory"):
        world.reduce_nb(field, out=field)
    with raises(ValueError, "give `out`"):
        world.reduce(field)
    with raises(ValueError, "source is not symmetric"):
        world.reduce(np.zeros(4), out=field)
    with raises(ValueError, "source is not symmetric"):
        world.reduce(Produced(np.zeros(4)))
    with raises(ValueError, "move it there"):
        world.put(field, Produced(np.zeros(4), device_number + 1), right)


def test_another_librarys_tensor_as_the_local_side():
    field, source, stream = world.device_zeros((2, 4)), Produced(np.arange(4.0) + me), world.stream("device")
    world.put(field[0], source, right)
    assert source.streams[0] > 2 and len(source.deletions) == 1
    stream.put(field[1], source, right)
    assert source.streams[1] == stream.handle and len(source.deletions) == 1
    stream.barrier()
    stream.synchronize()
    assert len(source.deletions) == 2
    equal(world.get(field, me), [np.arange(4) + left] * 2)
    equal(world.reduce(field[0], "max", world.zeros(4)), np.arange(4) + size - 1)


def test_an_export_waits_for_the_streams_that_use_the_array():
    field, signal, stream = world.device_zeros(4), world.device_zeros(1, np.uint64), world.stream("device")
    adopted = world.stream(stream.handle)
    world.put(field, np.full(4, me + 1.0), me)
    world.barrier()
    adopted.wait_until(signal, "==", 1)
    adopted.reduce(field, "sum", field)
    # Neither may wait: the signal has not been sent.
    field.__dlpack__(stream=-1), field.__dlpack__(stream=stream.handle)
    assert not stream.test()
    world.atomic(signal, "set", 1, me)
    managed = consume(field)
    assert stream.test()
    equal(read(managed, 4), [size * (size + 1) / 2] * 4)
    delete(managed)


run_all(globals(), world.barrier)
