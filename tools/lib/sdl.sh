# shellcheck shell=bash
# SDL2 for the downloads, from the source that the sdl2-sys crate carries. Source it from the root
# of the checkout.

source tools/lib/cross.sh

# The last function that SDL 2.0.10 added. Ubuntu 20.04 has that version.
oldest_sdl_ends_at=SDL_LoadFile

sdl_source() {
    cargo metadata --locked --format-version 1 |
        jq -er '.packages[] | select(.name == "sdl2-sys") | .manifest_path | sub("Cargo.toml$"; "SDL")'
}

# Prints the newest macOS that SDL asks for at run time. Built for an older one, SDL calls a function of
# Rust's library that link-time optimisation has dropped, and the game does not link.
sdl_macos_version() {
    grep -rhoE 'available\(macOS [0-9.]+' "$(sdl_source)/src" | cut -d ' ' -f 2 | sort -V | tail -n 1
}

# The game only copies pixels, so SDL's drawing, scaling and video formats are left out. So is its
# table for swapping in another SDL, which would keep every function from being dropped.
lean_sdl='-DSDL_LEAN_AND_MEAN=1 -DSDL_HAVE_BLIT_N=1 -DSDL_dynapi_h_'

# static_sdl TRIPLE C_FLAGS CMAKE_OPTION...: prints the folder that SDL is installed in, and builds it there
# if it is missing.
static_sdl() (
    local target=$1 flags=$2 source prefix work options
    shift 2
    source=$(sdl_source) || return
    options=(
        -DCMAKE_BUILD_TYPE=MinSizeRel -DCMAKE_INSTALL_LIBDIR=lib -DCMAKE_POLICY_VERSION_MINIMUM=3.5
        # It names things `bool` and `true`, which C23 reserves.
        -DCMAKE_C_STANDARD=99 -DCMAKE_C_FLAGS="$lean_sdl $flags"
        -DSDL_SHARED=OFF -DSDL_STATIC_PIC=ON -DSDL_TEST=OFF -DSDL_CCACHE=OFF
        -DSDL_VULKAN=OFF -DSDL_POWER=OFF -DSDL_LIBSAMPLERATE=OFF -DSDL_DISKAUDIO=OFF "$@"
    )
    prefix=$cache/sdl/$target-$(cksum <<<"$source ${options[*]}" | cut -d ' ' -f 1)
    if [[ ! -d $prefix ]]; then
        echo "Building SDL for $target, once, in $prefix" >&2
        mkdir -p "$cache/sdl" && work=$(mktemp -d "$cache/build.XXXXXX") || return
        trap 'rm -rf "$work"' EXIT
        {
            cmake -S "$source" -B "$work" -DCMAKE_INSTALL_PREFIX="$work/prefix" "${options[@]}" &&
                cmake --build "$work" --target install --parallel "$(getconf _NPROCESSORS_ONLN)"
        } &>"$work/log" || { tail -n 40 "$work/log" >&2 && return 1; }
        mv "$work/prefix" "$prefix"
    fi
    echo "$prefix"
)

# require_sdl_drivers PREFIX NAME...: SDL leaves out in silence each driver whose headers it lacked.
require_sdl_drivers() {
    local prefix=$1 driver
    shift
    for driver; do
        grep -q "^#define SDL_$driver " "$prefix/include/SDL2/SDL_config.h" && continue
        echo "error: SDL was built without $driver: install its headers, and remove $prefix" >&2
        return 1
    done
}

# sdl_stand_in FOLDER COMPILER...: makes a library to link against in the place of the system's. It
# has the oldest supported version's functions alone, so a call to a newer one fails to link.
sdl_stand_in() {
    local folder=$1 source
    shift
    source=$(sdl_source) && mkdir -p "$folder" || return
    # SDL lists its functions in the order that they were added.
    sed -n "s/^#define \(SDL_[A-Za-z0-9_]*\) .*_REAL$/void \1(void) {}/p; / $oldest_sdl_ends_at /q" \
        "$source/src/dynapi/SDL_dynapi_overrides.h" >"$folder/names.c"
    "$@" -shared -Wl,-soname,libSDL2-2.0.so.0 -o "$folder/libSDL2.so" "$folder/names.c"
}
