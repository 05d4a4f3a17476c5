//! UCP's context: the devices and settings that all of a PE's workers share.

use super::library::{self, api};
use super::results::{checked, printed};
use crate::{exit, fabric::Version};
use oxshmem_base::error::Result;
use oxshmem_ucx_sys::*;
use std::ffi::CString;
use std::ptr::{null, null_mut};

/// The active message that carries a batch.
pub const BATCH_ID: u32 = 0;

pub struct UcpContext(pub(super) ucp_context_h);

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
                // `options` asks only for what this version has.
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
