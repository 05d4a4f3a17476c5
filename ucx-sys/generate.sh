#!/bin/sh
# Writes src/bindings.rs and src/uct.rs from the installed UCX 1.13 headers.
set -eu
cd "$(dirname "$0")"
# shellcheck source=ucx-sys/bindgen.sh
. ./bindgen.sh

functions='ucs_status_string|ucp_(get_version|init_version|cleanup|context_print_info'
functions="$functions|config_(read|modify|release)|mem_(map|unmap)|rkey_(pack|buffer_release|destroy)"
functions="$functions|worker_(create|destroy|query|release_address|progress|get_efd|arm|set_am_recv_handler)"
functions="$functions|ep_(create|close_nbx|flush_nbx|print_info|rkey_unpack)"
functions="$functions|(am_send|put|get)_nbx|request_(check_status|free))"
flags='ucp_(feature|wakeup_event_types|(|worker_|ep_|mem_map_)params_field|worker_attr_field|am_handler_param_field'
flags="$flags|(worker_address|worker|ep_close)_flags_t|am_cb_flags|send_am_flags|op_attr_t|am_recv_attr_t)"

uct_functions='ucs_async_context_(create|destroy)|uct_(query_components|release_component_list|component_query'
uct_functions="$uct_functions|config_(modify|release)|rkey_(unpack|release)|worker_(create|destroy)"
uct_functions="$uct_functions|md_(config_read|open|close|query|iface_config_read|mem_reg|mem_dereg|mkey_pack)"
uct_functions="$uct_functions|iface_(open|close|query|get_(|device_)address|is_reachable)"
uct_functions="$uct_functions|ep_(create|destroy|get_address|connect_to_ep))"
uct_flags='uct_(component_attr_field|(iface|ep)_params_field|iface_open_mode|md_mem_flags|atomic_op_t)'

include=${UCX_INCLUDE:-/usr/include}

generate src/bindings.rs '' "$include/ucp/api/ucp.h" --dynamic-loading Ucp --dynamic-link-require-all \
    --blocklist-type 'FILE|_IO_.*|sockaddr|_*(socklen|sa_family|off|off64)_t' \
    --allowlist-function "$functions" --allowlist-type "$flags" --allowlist-var 'UCP_API_M(AJ|IN)OR' -- -I "$include"

generate src/uct.rs '' "$include/uct/api/uct.h" --dynamic-loading Uct --dynamic-link-require-all \
    --allowlist-function "$uct_functions" --allowlist-type "$uct_flags" -- -I "$include"
