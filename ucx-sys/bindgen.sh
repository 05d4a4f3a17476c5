# shellcheck shell=sh
# What the generate.sh of ucx-sys and of ofi-sys share. Each reads this in its own folder. With --check, they
# compare and write nothing. Needs clang, rustfmt and `cargo install bindgen-cli --locked --version VERSION`.
version=0.73.2
if [ "$(bindgen --version)" != "bindgen $version" ]; then
    echo "$0: needs bindgen-cli $version" >&2
    exit 1
fi

mode=${1:-}
fresh=$(mktemp)
trap 'rm -f "$fresh"' EXIT

# generate FILE SED_SCRIPT ARGUMENT...
generate() {
    file=$1 edits=$2
    shift 2
    bindgen --output "$fresh" \
        --no-doc-comments --no-layout-tests --no-prepend-enum-name --no-derive-debug --with-derive-default \
        --rust-target 1.85 --rust-edition 2024 --rustfmt-configuration-file "$PWD/../rustfmt.toml" "$@"
    if [ "$mode" = --check ]; then
        sed -E "$edits" "$fresh" | diff -u "$file" -
    else
        sed -E "$edits" "$fresh" >"$file"
    fi
}
