#!/bin/sh
# build-deb.sh VERSION FOLDER, from the top of the checkout: builds the Debian package in FOLDER.
# debhelper wants debian/ at the top of the source, so it gets a copy.
set -eu

version=${1:?}
mkdir -p "$2"
source=$(cd "$2" && pwd)/chatmate-$version
rm -rf "$source"
mkdir "$source"
cp -R Makefile LICENSE README.md bot deploy docs render rules store tests deploy/debian "$source"

cd "$source"
cat >debian/changelog <<END
chatmate ($version) stable; urgency=medium

  * Release $version.

 -- $(sed -n 's/^Maintainer: //p' debian/control)  $(date -R)
END
# The binary holds fonts, whose licence must come with it.
cat LICENSE docs/contributors/fonts.md >debian/copyright
env -u MAKEFLAGS -u MAKELEVEL -u BUILD dpkg-buildpackage --build=binary --no-sign --jobs=auto
cd ..
rm -rf "$source"
# Earlier builds go, so that chatmate_*.deb names one package.
find . -maxdepth 1 -type f -name 'chatmate_*' ! -name "chatmate_${version}_*" -delete
ls "$PWD"/chatmate_"$version"_*.deb
