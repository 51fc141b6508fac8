#!/bin/sh
# Installs from a source archive, deletes the source, runs the program, and uninstalls it.
set -eu
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

tar -xzf "$1"
make -s -C papan-* BUILD=build CFLAGS=-O0 DESTDIR="$work/a root" PREFIX=/opt install
if command -v dpkg-deb >/dev/null; then
    make -s -C papan-* BUILD=build deb >/dev/null
    dpkg-deb --extract papan-*/build/papan_*.deb package
fi
rm -r papan-*

for program in "a root/opt/bin/papan" $(ls package/usr/bin/papan 2>/dev/null); do
    echo rules | HOME=$work "$program" congklak --lang id | grep -q 'Biji terakhir menentukan'
done
[ "$(find "a root" -type f | wc -l)" -eq 5 ]

tar -xzf "$1"
make -s -C papan-* DESTDIR="$work/a root" PREFIX=/opt uninstall
[ -z "$(find "a root" -type f)" ]
echo 'It installs, runs without its source, and uninstalls.'
