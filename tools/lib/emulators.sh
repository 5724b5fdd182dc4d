# shellcheck shell=bash
# What runs the downloads for Windows and aarch64 here. Source it from the root of the checkout.

source tools/lib/packages.sh
source tools/lib/cross.sh

# make_wine_prefix FOLDER
make_wine_prefix() {
    local -x WINEPREFIX=$1.new WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
    local library=$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll
    echo "Setting up Wine, once, in $1" >&2
    rm -rf "$WINEPREFIX" && mkdir -p "$WINEPREFIX" || return
    # With no home, Wine links none of the user's own folders into it.
    env -u DISPLAY -u WAYLAND_DISPLAY HOME="$WINEPREFIX" wineboot --init >&2 && wineserver --wait || return
    # Wine 8 lacks the one function that Rust takes from this library.
    [[ -f $library ]] || x86_64-w64-mingw32-gcc -shared -x c -o "$library" - <<'C' || return
char SystemFunction036(void *, unsigned);
__declspec(dllexport) int ProcessPrng(void *bytes, unsigned long long count) {
    return SystemFunction036(bytes, count);
}
C
    mv "$WINEPREFIX" "$1"
}

# Exports WINEPREFIX, a Windows of our own.
require_wine() {
    require_packages mingw wine || return
    export WINEPREFIX=$cache/wine
    [[ -d $WINEPREFIX ]] || make_wine_prefix "$WINEPREFIX"
}

# unpack_aarch64 FOLDER PACKAGE...: unpacks Debian's arm64 packages, with all that they need. It has
# lists of its own, so the machine's apt learns of no new architecture.
unpack_aarch64() (
    local root=$1 work package apt
    shift
    has apt-get || { echo "error: this needs Debian's apt-get" >&2 && return 1; }
    echo "Unpacking $* for aarch64, once, in $root" >&2
    mkdir -p "$cache" && work=$(mktemp -d "$cache/build.XXXXXX") || return
    trap 'rm -rf "$work"' EXIT
    mkdir -p "$work"/{lists,archives}/partial && touch "$work/status" || return
    apt=(apt-get -qq -o APT::Architecture=arm64 -o APT::Architectures=arm64 -o Dir::State="$work"
        -o Dir::State::status="$work/status" -o Dir::Cache="$work" -o APT::Sandbox::User="$(id -un)")
    # One stale source fails an update, though the packages may well be there.
    "${apt[@]}" update >&2 || true
    "${apt[@]}" install -y --download-only --no-install-recommends "$@" >&2 || return
    for package in "$work"/archives/*.deb; do
        dpkg -x "$package" "$work/root" || return
    done
    mv "$work/root" "$root"
)

# Exports QEMU_LD_PREFIX, where qemu-aarch64 finds glibc and SDL.
require_aarch64() {
    require_packages qemu-user || return
    export QEMU_LD_PREFIX=$cache/debian-aarch64
    [[ -d $QEMU_LD_PREFIX ]] || unpack_aarch64 "$QEMU_LD_PREFIX" libsdl2-2.0-0
}
