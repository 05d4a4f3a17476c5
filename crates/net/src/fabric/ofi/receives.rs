//! The buffers in which messages arrive.

use super::context::{Context, Owner};
use super::library::{call, is_accepted};
use super::port::{Buffer, Port};
use oxshmem_base::error::Result;
use oxshmem_ofi_sys::*;

const ANY_SOURCE: fi_addr_t = u64::MAX;

pub struct Receives {
    buffers: Vec<(Buffer, Context)>,
    size: usize,
    /// Whether a buffer takes messages until it is nearly full.
    packs: bool,
    /// The buffers that the provider does not have.
    idle: Vec<usize>,
}

impl Receives {
    pub fn new(port: &Port) -> Result<Self> {
        let kind = port.domain.provider.kind();
        let (count, size) = super::tuning::receive_buffers(&port.domain.provider);
        let contexts = Context::allocate(port, (0..count).map(Owner::Receive))?;
        let buffers = port.allocate(count, size)?.zip(contexts).collect();
        let mut receives = Self { buffers, size, packs: kind.packs_messages(), idle: (0..count).collect() };
        receives.post(port).map(|()| receives)
    }

    /// The message that a completion of buffer `index` stands for. It stays until [`Self::post`].
    #[inline]
    pub fn take(&mut self, index: usize, completion: &fi_cq_data_entry) -> Option<*const [u8]> {
        self.note_end(index, completion.flags);
        // Only a buffer for many messages has its address filled in, and its release may come on its own.
        let start = if self.packs { completion.buf.cast() } else { self.buffers[index].0.start };
        (completion.flags & FI_RECV != 0)
            .then(|| std::ptr::slice_from_raw_parts(start.cast_const(), completion.len))
    }

    /// A receive has ended, well or not.
    #[inline]
    pub fn note_end(&mut self, index: usize, flags: u64) {
        if !self.packs || flags & FI_MULTI_RECV != 0 {
            self.idle.push(index);
        }
    }

    /// One idle buffer does no harm.
    #[inline]
    pub fn are_short(&self) -> bool {
        self.idle.len() > 1
    }

    /// Gives the provider the idle buffers, as far as it takes them.
    #[inline]
    pub fn post(&mut self, port: &Port) -> Result<()> {
        while let Some(&index) = self.idle.last() {
            let (Buffer { start, mut descriptor }, context) = self.buffers[index];
            let part = libc::iovec { iov_base: start.cast(), iov_len: self.size };
            let message = fi_msg {
                msg_iov: &part,
                desc: &mut descriptor,
                iov_count: 1,
                addr: ANY_SOURCE,
                context: context.0,
                data: 0,
            };
            let flags = FI_COMPLETION | if self.packs { FI_MULTI_RECV } else { 0 };
            // SAFETY: the buffer and its context live as long as the port.
            if !is_accepted(unsafe { call!(port.endpoint().get(), msg => recvmsg(&message, flags)) })? {
                break;
            }
            self.idle.pop();
        }
        Ok(())
    }
}
