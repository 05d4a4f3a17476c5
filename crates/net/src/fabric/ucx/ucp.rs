//! UCP's handles as Rust values. They rely on the protocol's part of the fabric's contract.

use super::library::{self, api, unguarded_api};
use crate::fabric::{Endpoint, Local, Receiver, Registration, Request, Usage, Version, Worker};
use crate::{exit, fabric::ucx::Ucx};
use oxshmem_base::error::{Error, Result};
use oxshmem_node::operands::{Atomic, MemoryKind, Way};
use oxshmem_ucx_sys::*;
use std::cell::{Cell, RefCell};
use std::ffi::{CStr, CString, c_void};
use std::ptr::{NonNull, null, null_mut};
use std::{os::fd::RawFd, sync::Arc};

/// Each worker has one active message: a batch.
const BATCH_ID: u32 = 0;

#[cold]
fn fault(status: ucs_status_t) -> Error {
    // SAFETY: UCX returns a C string for any status.
    oxshmem_base::error!("{}", unsafe { CStr::from_ptr((api().ucs_status_string)(status)) }.to_string_lossy())
}

fn checked(status: ucs_status_t) -> Result<()> {
    if status == UCS_OK { Ok(()) } else { Err(fault(status)) }
}

/// What `print` writes to a C stream.
fn printed(print: impl FnOnce(*mut libc::FILE)) -> String {
    let (mut start, mut len) = (null_mut(), 0);
    // SAFETY: after `fclose`, `start` holds `len` bytes from `malloc`.
    unsafe {
        let stream = libc::open_memstream(&mut start, &mut len);
        if stream.is_null() {
            return String::new();
        }
        print(stream);
        libc::fclose(stream);
        let text = String::from_utf8_lossy(bytes(start.cast(), len)).into_owned();
        libc::free(start.cast());
        text
    }
}

/// # Safety
/// `start` is readable for `len` bytes; with none it may be null.
unsafe fn bytes<'a>(start: *const c_void, len: usize) -> &'a [u8] {
    // SAFETY: the caller vouches for the range.
    if len == 0 { &[] } else { unsafe { std::slice::from_raw_parts(start.cast(), len) } }
}

pub struct UcpContext(ucp_context_h);

// SAFETY: the context is made with `mt_workers_shared`, so UCX locks it.
unsafe impl Send for UcpContext {}
// SAFETY: as above.
unsafe impl Sync for UcpContext {}

impl UcpContext {
    /// `options` are UCX's settings, by their names without `UCX_`.
    pub fn new(n_pes: usize, node_pes: usize, options: &[(&str, String)]) -> Result<Self> {
        let params = ucp_params_t {
            field_mask: (UCP_PARAM_FIELD_FEATURES
                | UCP_PARAM_FIELD_MT_WORKERS_SHARED
                | UCP_PARAM_FIELD_ESTIMATED_NUM_EPS
                | UCP_PARAM_FIELD_ESTIMATED_NUM_PPN)
                .into(),
            features: (UCP_FEATURE_AM | UCP_FEATURE_RMA | UCP_FEATURE_WAKEUP).into(),
            mt_workers_shared: 1,
            estimated_num_eps: n_pes,
            estimated_num_ppn: node_pes,
            ..Default::default()
        };
        // Older versions know a transport's settings by their short names only.
        let unknown_prefix = if library::version() < Version(1, 17, 0) { "TCP_" } else { "" };
        let c_string = |text: &str| CString::new(text).expect("an option holds no NUL");
        let (mut config, mut context) = (null_mut(), null_mut());
        let _call = exit::hold_back();
        // SAFETY: every pointer is to a live local, and `config` is released once, after its last use.
        unsafe {
            checked((api().ucp_config_read)(null(), null(), &mut config))?;
            for (name, value) in options {
                let (name, value) =
                    (c_string(name.strip_prefix(unknown_prefix).unwrap_or(name)), c_string(value));
                // An option that this version lacks only costs speed.
                (api().ucp_config_modify)(config, name.as_ptr(), value.as_ptr());
            }
            let status =
                (api().ucp_init_version)(UCP_API_MAJOR, UCP_API_MINOR, &params, config, &mut context);
            (api().ucp_config_release)(config);
            checked(status).map(|()| Self(context))
        }
    }

    /// Each transport and device that UCX may use, such as `rc_mlx5/mlx5_0:1`.
    pub fn resources(&self) -> Vec<String> {
        let _call = exit::hold_back();
        // SAFETY: the context and the stream are open.
        let text = printed(|stream| unsafe { (api().ucp_context_print_info)(self.0, stream) });
        let lines = text.lines().filter(|line| line.contains(" resource "));
        lines.filter_map(|line| line.split_whitespace().last().map(str::to_owned)).collect()
    }
}

impl Drop for UcpContext {
    fn drop(&mut self) {
        let _call = exit::hold_back();
        // SAFETY: workers and registrations keep the context alive, so none is left.
        unsafe { (api().ucp_cleanup)(self.0) }
    }
}

/// What to tell UCX of some memory: `field` of the mask and the type. Host memory needs no word.
fn memory_type(kind: MemoryKind, field: u32) -> (u32, ucs_memory_type_t) {
    match kind {
        MemoryKind::Host => (0, UCS_MEMORY_TYPE_HOST),
        MemoryKind::Cuda => (field, UCS_MEMORY_TYPE_CUDA),
        MemoryKind::Rocm => (field, UCS_MEMORY_TYPE_ROCM),
    }
}

/// Memory that UCX has registered.
pub struct UcpMapping(Arc<UcpContext>, ucp_mem_h);

// SAFETY: the handle belongs to the context, which UCX locks.
unsafe impl Send for UcpMapping {}
// SAFETY: it has no methods.
unsafe impl Sync for UcpMapping {}

impl Drop for UcpMapping {
    fn drop(&mut self) {
        let _call = exit::hold_back();
        // SAFETY: this value owns the handle.
        unsafe { (api().ucp_mem_unmap)(self.0.0, self.1) };
    }
}

/// # Safety
/// The range stays mapped, to the same pages, until the result is dropped.
pub unsafe fn register(
    context: &Arc<UcpContext>,
    start: *mut u8,
    len: usize,
    kind: MemoryKind,
) -> Result<Registration<Ucx>> {
    let (typed, memory_type) = memory_type(kind, UCP_MEM_MAP_PARAM_FIELD_MEMORY_TYPE);
    let params = ucp_mem_map_params_t {
        field_mask: (UCP_MEM_MAP_PARAM_FIELD_ADDRESS | UCP_MEM_MAP_PARAM_FIELD_LENGTH | typed).into(),
        memory_type,
        address: start.cast(),
        length: len,
        ..Default::default()
    };
    let (mut handle, mut packed, mut packed_len) = (null_mut(), null_mut(), 0);
    let _call = exit::hold_back();
    // SAFETY: the caller vouches for the range, and the packed key is copied before its release.
    unsafe {
        checked((api().ucp_mem_map)(context.0, &params, &mut handle))?;
        let local = Arc::new(UcpMapping(context.clone(), handle));
        checked((api().ucp_rkey_pack)(context.0, handle, &mut packed, &mut packed_len))?;
        let key = bytes(packed, packed_len).to_vec();
        (api().ucp_rkey_buffer_release)(packed);
        Ok(Registration { address: start as u64, key, local })
    }
}

/// What UCX's callbacks reach. They run only inside calls on the worker.
#[derive(Default)]
struct Callbacks {
    /// A [`Receiver`] during `progress`, else null.
    receiver: Cell<*mut c_void>,
    broken: RefCell<Vec<(usize, Error)>>,
}

pub struct UcpWorker {
    handle: ucp_worker_h,
    /// Owned. A box would claim that UCX holds no pointer to it.
    callbacks: NonNull<Callbacks>,
    largest_packed: usize,
    _context: Arc<UcpContext>,
}

impl UcpWorker {
    pub fn new(context: &Arc<UcpContext>, largest_packed: usize) -> Result<Self> {
        let params = ucp_worker_params_t {
            field_mask: (UCP_WORKER_PARAM_FIELD_THREAD_MODE | UCP_WORKER_PARAM_FIELD_FLAGS).into(),
            thread_mode: UCS_THREAD_MODE_SERIALIZED,
            // Requests to a lost peer may never finish.
            flags: UCP_WORKER_FLAG_IGNORE_REQUEST_LEAK.into(),
            ..Default::default()
        };
        let mut handle = null_mut();
        let _call = exit::hold_back();
        // SAFETY: the context lives, and the pointers are to locals.
        checked(unsafe { (api().ucp_worker_create)(context.0, &params, &mut handle) })?;
        let callbacks = Box::leak(Box::<Callbacks>::default()).into();
        let worker = Self { handle, callbacks, largest_packed, _context: context.clone() };
        let handler = ucp_am_handler_param_t {
            field_mask: (UCP_AM_HANDLER_PARAM_FIELD_ID
                | UCP_AM_HANDLER_PARAM_FIELD_FLAGS
                | UCP_AM_HANDLER_PARAM_FIELD_CB
                | UCP_AM_HANDLER_PARAM_FIELD_ARG)
                .into(),
            id: BATCH_ID,
            flags: UCP_AM_FLAG_WHOLE_MSG,
            cb: Some(on_message),
            arg: worker.callbacks.as_ptr().cast(),
        };
        // SAFETY: the callbacks outlive the worker's handle.
        checked(unsafe { (api().ucp_worker_set_am_recv_handler)(handle, &handler) })?;
        Ok(worker)
    }

    fn callbacks(&self) -> &Callbacks {
        // SAFETY: they live until `drop`, and are only ever shared.
        unsafe { self.callbacks.as_ref() }
    }

    /// What a peer needs in order to connect. It names network devices only.
    pub fn address(&self) -> Result<Vec<u8>> {
        let mut query = ucp_worker_attr_t {
            field_mask: (UCP_WORKER_ATTR_FIELD_ADDRESS | UCP_WORKER_ATTR_FIELD_ADDRESS_FLAGS).into(),
            address_flags: UCP_WORKER_ADDRESS_FLAG_NET_ONLY,
            ..Default::default()
        };
        let _call = exit::hold_back();
        // SAFETY: the address is copied before its release.
        unsafe {
            checked((api().ucp_worker_query)(self.handle, &mut query))?;
            let address = bytes(query.address.cast(), query.address_length).to_vec();
            (api().ucp_worker_release_address)(self.handle, query.address);
            Ok(address)
        }
    }
}

impl Worker<Ucx> for UcpWorker {
    unsafe fn connect(&self, address: &[u8]) -> Result<UcpEndpoint> {
        let params = ucp_ep_params_t {
            field_mask: (UCP_EP_PARAM_FIELD_REMOTE_ADDRESS
                | UCP_EP_PARAM_FIELD_ERR_HANDLING_MODE
                | UCP_EP_PARAM_FIELD_ERR_HANDLER)
                .into(),
            address: address.as_ptr().cast(),
            err_mode: UCP_ERR_HANDLING_MODE_PEER,
            err_handler: ucp_err_handler_t { cb: Some(on_break), arg: self.callbacks.as_ptr().cast() },
            ..Default::default()
        };
        let mut endpoint = null_mut();
        // SAFETY: the caller vouches for the address, and the callbacks outlive the worker's handle.
        checked(unsafe { (api().ucp_ep_create)(self.handle, &params, &mut endpoint) })?;
        Ok(UcpEndpoint { handle: endpoint, largest_packed: self.largest_packed, spare_range: None })
    }

    fn progress(&self, mut receiver: Receiver<'_>) -> bool {
        self.callbacks().receiver.set((&raw mut receiver).cast());
        // SAFETY: the worker lives, and so does `receiver` until it is taken out again.
        let events = unsafe { (api().ucp_worker_progress)(self.handle) };
        self.callbacks().receiver.set(null_mut());
        events != 0
    }

    fn next_broken(&self) -> Option<(usize, Error)> {
        self.callbacks().broken.borrow_mut().pop()
    }

    fn event_fd(&self) -> Result<RawFd> {
        let mut fd = -1;
        // SAFETY: the worker lives.
        checked(unsafe { (api().ucp_worker_get_efd)(self.handle, &mut fd) }).map(|()| fd)
    }

    fn arm(&self) -> Result<bool> {
        // SAFETY: the worker lives.
        match unsafe { (api().ucp_worker_arm)(self.handle) } {
            UCS_ERR_BUSY => Ok(false),
            status => checked(status).map(|()| true),
        }
    }
}

impl Drop for UcpWorker {
    fn drop(&mut self) {
        let _call = exit::hold_back();
        // SAFETY: this value owns both, and no callback runs once the worker is destroyed.
        unsafe {
            (api().ucp_worker_destroy)(self.handle);
            drop(Box::from_raw(self.callbacks.as_ptr()));
        }
    }
}

unsafe extern "C" fn on_message(
    callbacks: *mut c_void,
    header: *const c_void,
    header_len: usize,
    data: *mut c_void,
    data_len: usize,
    param: *const ucp_am_recv_param_t,
) -> ucs_status_t {
    // SAFETY: `callbacks` is the worker's, its receiver is live if set, and UCX lends both ranges.
    unsafe {
        let receiver = (*callbacks.cast::<Callbacks>()).receiver.get().cast::<Receiver<'_>>().as_mut();
        // A PE sends only eager messages. For any other kind, `data` is not the data.
        let eager = (*param).recv_attr & u64::from(UCP_AM_RECV_ATTR_FLAG_RNDV) == 0;
        if let Some(receiver) = receiver.filter(|_| eager) {
            receiver(bytes(header, header_len), bytes(data, data_len));
        }
    }
    UCS_OK
}

unsafe extern "C" fn on_break(callbacks: *mut c_void, endpoint: ucp_ep_h, status: ucs_status_t) {
    // SAFETY: `callbacks` is the worker's.
    unsafe { &*callbacks.cast::<Callbacks>() }.broken.borrow_mut().push((endpoint as usize, fault(status)));
}

type Started = Result<Option<UcpRequest>>;

pub struct UcpRequest {
    handle: NonNull<c_void>,
    /// A description of the data that UCX may still read.
    _ranges: Option<Box<libc::iovec>>,
}

impl UcpRequest {
    fn from(returned: ucs_status_ptr_t) -> Started {
        match returned as isize {
            status if (UCS_ERR_LAST.into()..0).contains(&status) => Err(fault(status as ucs_status_t)),
            _ => Ok(NonNull::new(returned).map(|handle| Self { handle, _ranges: None })),
        }
    }
}

impl Request for UcpRequest {
    fn is_finished(&self) -> Result<bool> {
        // SAFETY: the request has not been freed.
        match unsafe { (unguarded_api().ucp_request_check_status)(self.handle.as_ptr()) } {
            UCS_INPROGRESS => Ok(false),
            status => checked(status).map(|()| true),
        }
    }
}

impl Drop for UcpRequest {
    fn drop(&mut self) {
        // SAFETY: this value owns the request. UCX keeps an unfinished one until it ends.
        unsafe { (unguarded_api().ucp_request_free)(self.handle.as_ptr()) }
    }
}

pub struct UcpEndpoint {
    handle: ucp_ep_h,
    largest_packed: usize,
    /// Room for a description of the data, which serves again if a message leaves at once.
    spare_range: Option<Box<libc::iovec>>,
}

impl Endpoint<Ucx> for UcpEndpoint {
    fn id(&self) -> usize {
        self.handle as usize
    }

    unsafe fn send(&mut self, head: *const [u8], tail: Option<*const [u8]>) -> Started {
        let mut param = ucp_request_param_t {
            op_attr_mask: UCP_OP_ATTR_FIELD_FLAGS,
            flags: UCP_AM_SEND_FLAG_EAGER,
            ..Default::default()
        };
        let (header, data) = tail.map_or((&[] as *const [u8], head), |tail| (head, tail));
        let (mut buffer, mut count) = (data.cast::<c_void>(), data.len());
        // UCX packs a list of ranges in one buffer. Over TCP it then calls `send`, which costs the kernel
        // less than `sendmsg` on three parts.
        let packs = tail.is_none() && count <= self.largest_packed;
        if packs {
            let range = libc::iovec { iov_base: buffer.cast_mut(), iov_len: count };
            let ranges = self.spare_range.get_or_insert_with(|| Box::new(range));
            **ranges = range;
            (buffer, count) = ((&raw const **ranges).cast(), 1);
            param.op_attr_mask |= UCP_OP_ATTR_FIELD_DATATYPE;
            param.datatype = UCP_DATATYPE_IOV;
        }
        // SAFETY: the endpoint is open, the caller vouches for the parts, and the request keeps the list.
        let mut request = UcpRequest::from(unsafe {
            (api().ucp_am_send_nbx)(self.handle, BATCH_ID, header.cast(), header.len(), buffer, count, &param)
        })?;
        if packs && let Some(request) = &mut request {
            request._ranges = self.spare_range.take();
        }
        Ok(request)
    }

    unsafe fn transfer(
        &self,
        way: Way,
        Local { bytes: local, kind, .. }: Local<'_, Ucx>,
        remote: u64,
        key: &UcpKey,
    ) -> Started {
        let (op_attr_mask, memory_type) = memory_type(kind, UCP_OP_ATTR_FIELD_MEMORY_TYPE);
        let param = ucp_request_param_t { op_attr_mask, memory_type, ..Default::default() };
        // SAFETY: the endpoint is open, and the caller vouches for both sides.
        UcpRequest::from(unsafe {
            let (start, len) = (local.cast(), local.len());
            match way {
                Way::Put => (api().ucp_put_nbx)(self.handle, start, len, remote, key.0, &param),
                Way::Get => (api().ucp_get_nbx)(self.handle, start, len, remote, key.0, &param),
            }
        })
    }

    fn is_one_sided(&self) -> bool {
        true
    }

    unsafe fn atomic(&mut self, _: Atomic, _: Option<*mut u8>, _: u64, _: &UcpKey) -> Started {
        oxshmem_base::bail!("the card has no atomics")
    }

    fn flush(&self) -> Started {
        // SAFETY: the endpoint is open.
        UcpRequest::from(unsafe { (api().ucp_ep_flush_nbx)(self.handle, &Default::default()) })
    }

    fn close(self) -> Started {
        let param = ucp_request_param_t {
            op_attr_mask: UCP_OP_ATTR_FIELD_FLAGS,
            flags: UCP_EP_CLOSE_FLAG_FORCE,
            ..Default::default()
        };
        // SAFETY: the endpoint is open, and is not used again.
        UcpRequest::from(unsafe { (api().ucp_ep_close_nbx)(self.handle, &param) })
    }

    unsafe fn unpack_key(&self, packed: &[u8], _: Usage) -> Result<UcpKey> {
        let mut key = null_mut();
        // SAFETY: the endpoint is open, and the caller vouches for the bytes.
        checked(unsafe { (api().ucp_ep_rkey_unpack)(self.handle, packed.as_ptr().cast(), &mut key) })?;
        Ok(UcpKey(key))
    }

    fn lanes(&self) -> Vec<String> {
        // SAFETY: the endpoint and the stream are open.
        let text = printed(|stream| unsafe { (api().ucp_ep_print_info)(self.handle, stream) });
        // A lane is printed as `lane[0]:  0:tcp/lo.0 md[0] ...`, between its resource and its path number.
        let name = |line: &str| {
            let word = line.split_once("lane[")?.1.split_whitespace().nth(1)?;
            Some(word.split_once(':')?.1.rsplit_once('.')?.0.to_owned())
        };
        let mut lanes: Vec<_> = text.lines().filter_map(name).collect();
        lanes.sort();
        lanes.dedup();
        lanes
    }
}

pub struct UcpKey(ucp_rkey_h);

impl Drop for UcpKey {
    fn drop(&mut self) {
        // SAFETY: this value owns the key, and transfers have finished before their key is dropped.
        unsafe { (api().ucp_rkey_destroy)(self.0) }
    }
}
