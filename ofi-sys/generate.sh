#!/bin/sh
# Writes src/bindings.rs from the installed libfabric 1.17 headers.
set -eu
cd "$(dirname "$0")"
# shellcheck source=ucx-sys/bindgen.sh
. ../ucx-sys/bindgen.sh

types='fi_.*_fn|fid_(ep|av|cq|mr)|fi_(context2|cq_data_entry)'
constants='FI_(MAJOR|MINOR)_VERSION|FI_(MSG|RMA|ATOMIC|READ|WRITE|RECV|SEND|REMOTE_(READ|WRITE)|HMEM)'
constants="$constants|FI_(MULTI_RECV|COMPLETION|(INJECT|TRANSMIT|DELIVERY)_COMPLETE|CONTEXT2?|ORDER_RMA_RAW)"
constants="$constants|FI_MR_(LOCAL|VIRT_ADDR|ALLOCATED|PROV_KEY|ENDPOINT|HMEM)|FI_(FETCH|COMPARE)_ATOMIC"
constants="$constants|FI_E(AGAIN|AVAIL|NODATA)|FI_(GETWAIT|OPT_(ENDPOINT|MIN_MULTI_RECV|EFA_RNR_RETRY))"
unused='fid_(wait|poll|eq|cntr|pep|stx|mc|av_set)|fi_(ops_(collective|tagged)|(eq|wait|poll|cntr|av_set|collective)_attr)'

# Flags fill a field of 64 bits, however small they are.
generate src/bindings.rs 's/^(pub const FI_[A-Z0-9_]+): u32 /\1: u64 /' wrapper.h \
    --allowlist-type "$types" --allowlist-var "$constants" --opaque-type "$unused" --blocklist-type iovec \
    -- -I "${OFI_INCLUDE:-/usr/include}"
