#!/bin/sh
# Writes src/bindings.rs from the installed libfabric 1.17 headers. With --check, compares instead.
# Needs clang, rustfmt and `cargo install bindgen-cli --locked --version VERSION`.
set -eu
cd "$(dirname "$0")"

version=0.73.2
if [ "$(bindgen --version)" != "bindgen $version" ]; then
    echo "$0: needs bindgen-cli $version" >&2
    exit 1
fi

types='fi_.*_fn|fid_(ep|av|cq|mr)|fi_(context2|cq_data_entry)'
constants='FI_(MAJOR|MINOR)_VERSION|FI_(MSG|RMA|ATOMIC|READ|WRITE|RECV|SEND|REMOTE_(READ|WRITE)|HMEM)'
constants="$constants|FI_(MULTI_RECV|COMPLETION|(INJECT|TRANSMIT|DELIVERY)_COMPLETE|CONTEXT2?|ORDER_RMA_RAW)"
constants="$constants|FI_MR_(LOCAL|VIRT_ADDR|ALLOCATED|PROV_KEY|ENDPOINT|HMEM)|FI_(FETCH|COMPARE)_ATOMIC"
constants="$constants|FI_E(AGAIN|AVAIL|NODATA)|FI_(GETWAIT|OPT_(ENDPOINT|MIN_MULTI_RECV|EFA_RNR_RETRY))"
unused='fid_(wait|poll|eq|cntr|pep|stx|mc|av_set)|fi_(ops_(collective|tagged)|(eq|wait|poll|cntr|av_set|collective)_attr)'

fresh=$(mktemp)
trap 'rm -f "$fresh"' EXIT

# Flags fill a field of 64 bits, however small they are.
bindgen wrapper.h --allowlist-type "$types" --allowlist-var "$constants" --opaque-type "$unused" \
    --blocklist-type iovec \
    --no-doc-comments --no-layout-tests --no-prepend-enum-name --no-derive-debug --with-derive-default \
    --rust-target 1.85 --rust-edition 2024 --rustfmt-configuration-file "$PWD/../rustfmt.toml" \
    -- -I "${OFI_INCLUDE:-/usr/include}" | sed -E 's/^(pub const FI_[A-Z0-9_]+): u32 /\1: u64 /' >"$fresh"

if [ "${1:-}" = --check ]; then
    diff -u src/bindings.rs "$fresh"
else
    cat "$fresh" >src/bindings.rs
fi
