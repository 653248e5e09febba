#!/bin/sh
# Puts a program that the Matrix tests need into a folder, without root and without changing the
# system. The folder appears only once it is whole. A failure's last line is its reason.
set -eu

JS_SDK_VERSION=37.5.0 # later ones need Node 22

give_up() {
    echo "$*" >&2
    exit 1
}

need() {
    command -v "$1" >/dev/null || give_up "there is no $1"
}

# Arguments: packages, and options for apt. Takes all that apt would install with them.
unpack() {
    mkdir -p "$apt/archives/partial"
    apt-get -qq -o Dir::Cache="$apt" -o Debug::NoLocking=true install --download-only \
        --no-install-recommends "$@" || give_up "apt cannot fetch $1"
    for archive in "$apt"/archives/*.deb; do
        [ -f "$archive" ] || give_up "apt says that $1 is installed, but Python does not find it"
        dpkg-deb --extract "$archive" "$draft"
    done
    rm -r "$apt"
}

debian_mirror() {
    codename=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
    # shellcheck disable=SC2016 # apt fills it in
    apt-get indextargets --no-release-info --format '$(REPO_URI)' "Release: $codename" \
        'Component: main' | head -n 1
}

# Only sid has Synapse. An empty list of installed packages makes apt bring sid's Python and libc.
install_synapse() {
    need apt-get
    grep -qx ID=debian /etc/os-release || give_up "it comes from Debian sid, and this is not Debian"
    mirror=$(debian_mirror)
    [ -n "$mirror" ] || give_up "apt's sources name no Debian mirror"
    mkdir -p "$apt/lists/partial" "$apt/empty"
    : >"$apt/status"
    echo "deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror sid main" \
        >"$apt/sid.list"
    set -- -o Dir::Etc::SourceList="$apt/sid.list" -o Dir::Etc::SourceParts="$apt/empty" \
        -o Dir::State::Lists="$apt/lists" -o Dir::State::status="$apt/status"
    apt-get -qq -o Dir::Cache="$apt" "$@" update || give_up "apt cannot read Debian sid"
    unpack matrix-synapse "$@"
}

# From the system's own release, because the tests import it into the system's Python.
install_nio() {
    need apt-get
    unpack python3-matrix-nio python3-olm
}

install_js_sdk() {
    need node
    need npm
    [ "$(node --print 'parseInt(process.versions.node)')" -ge 20 ] || give_up "it needs Node 20"
    npm install --prefix "$draft" --no-package-lock --ignore-scripts --no-audit --no-fund \
        --fetch-retries 1 "matrix-js-sdk@$JS_SDK_VERSION" || give_up "npm cannot fetch it"
}

case $#:${1:-} in
2:synapse) install=install_synapse ;;
2:matrix-nio) install=install_nio ;;
2:matrix-js-sdk) install=install_js_sdk ;;
*)
    echo "usage: $0 synapse|matrix-nio|matrix-js-sdk FOLDER" >&2
    exit 2
    ;;
esac

folder=$(realpath --canonicalize-missing "$2")
draft=$folder.draft
apt=$draft/apt
[ ! -d "$folder" ] || exit 0
rm -rf "$draft"
mkdir -p "$draft"
trap 'rm -rf "$draft"' EXIT
$install
mv "$draft" "$folder"
