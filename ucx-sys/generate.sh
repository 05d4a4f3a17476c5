#!/bin/sh
# Writes src/bindings.rs from the installed UCX 1.13 headers. With --check, compares instead.
# Needs clang, rustfmt and `cargo install bindgen-cli --locked --version VERSION`.
set -eu
cd "$(dirname "$0")"

version=0.73.2
if [ "$(bindgen --version)" != "bindgen $version" ]; then
    echo "$0: needs bindgen-cli $version" >&2
    exit 1
fi

functions='ucs_status_string|ucp_(get_version|init_version|cleanup|context_print_info'
functions="$functions|config_(read|modify|release)|mem_(map|unmap)|rkey_(pack|buffer_release|destroy)"
functions="$functions|worker_(create|destroy|query|release_address|progress|get_efd|arm|set_am_recv_handler)"
functions="$functions|ep_(create|close_nbx|flush_nbx|print_info|rkey_unpack)"
functions="$functions|(am_send|put|get)_nbx|request_(check_status|free))"
flags='ucp_(feature|wakeup_event_types|(|worker_|ep_|mem_map_)params_field|worker_attr_field|am_handler_param_field'
flags="$flags|(worker_address|worker|ep_close)_flags_t|am_cb_flags|send_am_flags|op_attr_t|am_recv_attr_t)"

fresh=$(mktemp)
trap 'rm -f "$fresh"' EXIT
bindgen "${UCX_INCLUDE:-/usr/include}/ucp/api/ucp.h" --output "$fresh" \
    --dynamic-loading Ucp --dynamic-link-require-all \
    --allowlist-function "$functions" --allowlist-type "$flags" --allowlist-var 'UCP_API_M(AJ|IN)OR' \
    --blocklist-type 'FILE|_IO_.*|sockaddr|_*(socklen|sa_family|off|off64)_t' \
    --no-doc-comments --no-layout-tests --no-prepend-enum-name --no-derive-debug --with-derive-default \
    --rust-target 1.85 --rust-edition 2024 --rustfmt-configuration-file "$PWD/../rustfmt.toml" \
    -- -I "${UCX_INCLUDE:-/usr/include}"

if [ "${1:-}" = --check ]; then
    diff -u src/bindings.rs "$fresh"
else
    cat "$fresh" >src/bindings.rs
fi
