//! Devices, their heap, and registered buffers.

use crate::call::{Call, answer, answer_if_asked, bytes};
use oxshmem_engine::{gpu::heap::USUAL_ALIGNMENT, gpu::view::View, heap::Contents};
use std::ffi::{c_char, c_int};

fn allocate(call: Call, size: usize, alignment: usize, contents: Contents) -> *mut u8 {
    call.on_heap(size > 0, |runtime| runtime.allocate_on_device(size, alignment, contents))
}

export! {
    ["shmemx_device_count"]() -> c_int { CALL.run(|runtime| Ok(runtime.job.count_devices() as c_int)) }
    ["shmemx_device_init"](device: c_int) {
        CALL.on_heap(true, |runtime| runtime.init_device(Some(device).filter(|&device| device != -1)).map(drop))
    }
    ["shmemx_device_id"]() -> c_int {
        CALL.run(|runtime| Ok(runtime.job.device.get().map_or(-1, |device| device.gpu.ordinal)))
    }
    ["shmemx_device_driver"]() -> *const c_char {
        CALL.run(|runtime| Ok(runtime.job.device.get().map_or(c"", |device| device.gpu.driver.constants().name).as_ptr()))
    }
    ["shmemx_device_route"](pe: c_int, reason: *mut *const c_char) -> c_int {
        let peer = CALL.run(|runtime| runtime.job.device_route(pe));
        answer_if_asked(reason, peer.reason.as_ptr());
        peer.route as c_int
    }
    ["shmemx_device_view"](view: *mut View) { CALL.run(|runtime| answer("view", view, runtime.job.device_view()?)) }

    ["shmemx_device_malloc"](size: usize) -> *mut u8 { allocate(CALL, size, USUAL_ALIGNMENT, Contents::Any) }
    ["shmemx_device_calloc"](count: usize, size: usize) -> *mut u8 {
        allocate(CALL, bytes(count, size), USUAL_ALIGNMENT, Contents::Zero)
    }
    ["shmemx_device_align"](alignment: usize, size: usize) -> *mut u8 { allocate(CALL, size, alignment, Contents::Any) }
    ["shmemx_device_free"](block: *mut u8) { CALL.on_heap(!block.is_null(), |runtime| runtime.free_on_device(block)) }

    ["shmemx_buffer_register"](start: *mut u8, len: usize) -> c_int {
        CALL.run(|runtime| runtime.job.register_buffer(start, len).map(|()| 0))
    }
    ["shmemx_buffer_unregister"](start: *mut u8) -> c_int {
        CALL.run(|runtime| runtime.job.unregister_buffer(start).map(|()| 0))
    }
    ["shmemx_buffer_unregister_all"]() { CALL.run(|runtime| runtime.job.unregister_buffers()) }
}
