#!/bin/sh
# Builds ARMCI and COMEX against your MPI and installs them, for Global Arrays' configure --with-armci=PREFIX.
set -eu

usage="usage: $0 PREFIX

Builds libarmci.so against your MPI, and installs it and its headers in PREFIX.

  MPICC    the MPI's C compiler (mpicc)
  OSHCC    OxSHMEM's oshcc (that of this install or checkout)
  CFLAGS   the compiler's flags (-O3 -g)
  DESTDIR  a folder to stage the files under"

fail() {
    printf 'armci: %s\n' "$1" >&2
    exit 1
}

case $#:${1-} in
1:-h | 1:--help) echo "$usage" && exit ;;
1:[!-]*) ;;
*) echo "$usage" >&2 && exit 2 ;;
esac
case $1 in
/*) prefix=${1%/} ;;
*) prefix=$PWD/${1%/} ;;
esac

sources=$(dirname "$(readlink -f "$0")")
if [ -z "${OSHCC-}" ]; then
    # An install has this file in share/oxshmem/armci, and a checkout has it beside build/.
    case $sources in
    */share/oxshmem/armci) OSHCC=${sources%/share/oxshmem/armci}/bin/oshcc ;;
    *) OSHCC=${sources%/*}/build/bin/oshcc ;;
    esac
fi
"$OSHCC" --showme:version 2>/dev/null | grep -q OxSHMEM ||
    fail "$OSHCC is not OxSHMEM's oshcc; run make in the checkout first, or name an install's in OSHCC"

MPICC=${MPICC:-mpicc}
export OSHMEM_CC="$MPICC"
command -v "$MPICC" >/dev/null || command -v "${MPICC%% *}" >/dev/null ||
    fail "$MPICC is not found; install an MPI or load its module, or name its C compiler in MPICC"

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
trap 'exit 1' HUP INT TERM

cat >"$work/probe.c" <<'END'
#include <mpi.h>
#if MPI_VERSION < 3 || defined __cplusplus
#error "this is a C++ compiler, or its MPI is older than version 3"
#endif
#ifdef OPEN_MPI
const char *family = "family 1";
#endif
int main(void) { return MPI_Init(0, 0); }
END
if ! "$OSHCC" "$work/probe.c" -o "$work/probe" 2>"$work/log"; then
    cat "$work/log" >&2
    fail "$MPICC cannot build a C program for MPI 3; name your MPI's C compiler in MPICC"
fi
open_mpi=$("$OSHCC" -E "$work/probe.c" | grep -c '"family 1"' || true)

staged=${DESTDIR-}$prefix
mkdir -p "$staged/lib" "$staged/include" || fail "cannot make $staged; choose a PREFIX that you can write to"

# GA links with -L alone. A library's soname is what a program records, so with a whole path there
# the program needs neither a run path nor LD_LIBRARY_PATH.
library=libarmci.so.1
set -- "$sources"/src/*.c
for file in "$sources"/comex/*.c; do
    [ "${file##*/}" = portable.c ] || set -- "$@" "$file"
done
# shellcheck disable=SC2086 # CFLAGS holds several words.
"$OSHCC" ${CFLAGS--O3 -g} -std=gnu11 -fPIC -shared -I"$sources/include" "$@" -o "$work/$library" \
    -Xlinker -soname -Xlinker "$prefix/lib/$library" -Wl,-z,defs,-Bsymbolic-functions ||
    fail "the build failed; see the compiler's messages above"

cp "$sources"/include/*.h "$work"
rm -f "$work/armci.h"
{ echo "#define OXSHMEM_ARMCI_OPEN_MPI $open_mpi" && cat "$sources/include/armci.h"; } >"$work/armci.h"
# Files are replaced, not overwritten, so jobs that are running keep theirs.
{
    install -m 644 "$work"/*.h "$staged/include" && install "$work/$library" "$staged/lib" &&
        ln -sf "$library" "$staged/lib/libarmci.so"
} || fail "cannot install in $staged; choose a PREFIX that you can write to"
echo "ARMCI is installed. Configure Global Arrays with the same MPI and --with-armci=$prefix"
