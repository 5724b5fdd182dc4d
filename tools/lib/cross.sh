# shellcheck shell=bash
# Makes bare-metal targets work with plain cargo. Source it, then: require_target TRIPLE...

# What is built or unpacked once lives outside the checkout, so that clones share it.
cache=${STACKSTONE_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/stackstone}

rust_release() {
    rustc -vV | sed -n 's/^release: //p'
}

# Prints the folder of the standard library's source, and fetches that if it is missing.
rust_source() {
    local library=lib/rustlib/src/rust/library own fetched
    own=$(rustc --print sysroot)/$library
    fetched=$cache/rust-$(rust_release)/source
    if [[ ! -d $own && ! -d $fetched/$library ]]; then
        echo "Installing rust-src" >&2
        rustup component add rust-src >&2 ||
            micromamba create -y -q -p "$fetched" -c conda-forge --no-deps \
                "rust-src=$(rust_release)" >&2
    fi
    if [[ -d $own ]]; then
        echo "$own"
    elif [[ -d $fetched/$library ]]; then
        echo "$fetched/$library"
    else
        echo "error: install the rust-src component of Rust $(rust_release), and try again" >&2
        return 1
    fi
}

# build_core TRIPLE FOLDER: compiles `core`, and leaves its libraries in FOLDER.
build_core() (
    local target=$1 libraries=$2 source work
    source=$(rust_source) || return
    echo "Building core for $target, once, in $libraries" >&2
    mkdir -p "$cache" && work=$(mktemp -d "$cache/build.XXXXXX") || return
    trap 'rm -rf "$work"' EXIT
    cd "$work" && mkdir src lib || return
    printf '[package]\nname = "empty"\nedition = "2021"\n[workspace]\n' >Cargo.toml
    echo '#![no_std]' >src/lib.rs
    # The bitcode lets firmware optimise across `core` at link time.
    RUSTFLAGS=-Cembed-bitcode=yes RUSTC_BOOTSTRAP=1 __CARGO_TESTS_ONLY_SRC_ROOT=$source \
        cargo build -q --release -Zbuild-std=core --target "$target" --target-dir target >&2 &&
        find target -name 'libcore-*.r*' -exec cp {} lib \; -o \
            -name 'libcompiler_builtins-*.r*' -exec cp {} lib \; &&
        mkdir -p "$(dirname "$libraries")" &&
        mv lib "$libraries"
)

# Takes each target from rustup. Where that has none or fails, builds `core` instead, and points
# cargo at it through this shell's environment.
require_target() {
    local target sysroot libraries
    sysroot=$cache/rust-$(rust_release)/sysroot
    for target; do
        libraries=$sysroot/lib/rustlib/$target/lib
        [[ -d $(rustc --print target-libdir --target "$target") ]] && continue
        if [[ ! -d $libraries ]]; then
            if rustup target list 2>/dev/null | grep -x "$target" >/dev/null; then
                echo "Installing the Rust target $target" >&2
                rustup target add "$target" >&2 && continue
            fi
            build_core "$target" "$libraries" || return
        fi
        export "CARGO_TARGET_$(tr 'a-z-' 'A-Z_' <<<"$target")_RUSTFLAGS=--sysroot $sysroot"
    done
}
