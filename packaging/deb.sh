#!/bin/sh
# Usage: deb.sh TREE VERSION FOLDER. Packs an install tree as a Debian package in FOLDER.
set -eu
tree=$1 version=$2 folder=$3
umask 022

root=$(mktemp -d)
trap 'rm -rf "$root"' EXIT
mkdir -p "$root/DEBIAN" "$root/opt/oxshmem" "$root/usr/bin" "$root/usr/share/doc/oxshmem" \
    "$root/usr/share/modules/modulefiles/oxshmem"
cp -R -P "$tree/." "$root/opt/oxshmem"
cp "$tree/share/doc/oxshmem/LICENSE" "$root/usr/share/doc/oxshmem/copyright"

# Open MPI owns the plain names. Debian's MPI packages use suffixes in the same way.
for path in "$tree"/bin/*; do
    ln -s "../../opt/oxshmem/bin/${path##*/}" "$root/usr/bin/${path##*/}.oxshmem"
done
ln -s "../../../../../opt/oxshmem/share/modulefiles/oxshmem/$version" "$root/usr/share/modules/modulefiles/oxshmem"

architecture=${DEB_HOST_ARCH:-$(dpkg --print-architecture)}
glibc=$(readelf -V "$tree/lib/libshmem.so.1" "$tree"/bin/* | sed -n 's/.*Name: GLIBC_\([0-9.]*\) .*/\1/p' | sort -V | tail -n 1)
sed -e "s/@VERSION@/$version/; s/@ARCHITECTURE@/$architecture/; s/@GLIBC@/$glibc/" \
    -e "s/@SIZE@/$(du -sk "$root" | cut -f 1)/" "$(dirname "$0")/control.in" >"$root/DEBIAN/control"
chmod -R u=rwX,go=rX "$root"
dpkg-deb --root-owner-group -Zgzip --build "$root" "$folder/oxshmem_${version}_$architecture.deb"
