# shellcheck shell=bash
# Makes other targets work with plain cargo. Source it, then: require_target TRIPLE...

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

is_bare_metal() {
    rustc --print cfg --target "$1" | grep -x 'target_os="none"' >/dev/null
}

# finish_std TRIPLE SOURCE: adds to ./sysroot the parts of `std` that cargo does not build.
finish_std() {
    local target=$1 source=$2 libraries=sysroot/lib/rustlib/$1/lib object
    local compile=(rustc --target "$target" --sysroot sysroot -O)
    # Cargo builds it to unwind, and a program that aborts refuses that.
    rm "$libraries"/libpanic_abort-*
    "${compile[@]}" --crate-type rlib --crate-name panic_abort --edition 2024 -Cpanic=abort \
        -Zforce-unstable-if-unmarked --out-dir "$libraries" "$source/panic_abort/src/lib.rs" || return
    [[ $target == *-windows-gnu ]] || return 0
    for object in rsbegin rsend; do
        "${compile[@]}" --emit=obj -o "$libraries/$object.o" "$source/rtstartup/$object.rs" || return
    done
}

# build_libraries TRIPLE FOLDER: compiles `std`, or `core` for bare metal, and leaves it in FOLDER.
build_libraries() (
    local target=$1 libraries=$2 built=sysroot/lib/rustlib/$1/lib crates=core source work
    source=$(rust_source) || return
    # The bitcode lets a program optimise across them at link time.
    export RUSTFLAGS=-Cembed-bitcode=yes RUSTC_BOOTSTRAP=1
    if ! is_bare_metal "$target"; then
        crates=std,panic_abort
        # Without this, the crates that `std` uses would clash with a program's own.
        RUSTFLAGS+=' -Zforce-unstable-if-unmarked'
    fi
    echo "Building ${crates%,*} for $target, once, in $libraries" >&2
    mkdir -p "$cache" && work=$(mktemp -d "$cache/build.XXXXXX") || return
    trap 'rm -rf "$work"' EXIT
    cd "$work" && mkdir -p src "$built" || return
    printf '[package]\nname = "empty"\nedition = "2021"\n[workspace]\n' >Cargo.toml
    echo '#![no_std]' >src/lib.rs
    __CARGO_TESTS_ONLY_SRC_ROOT=$source \
        cargo build -q --release -Zbuild-std="$crates" --target "$target" --target-dir target >&2 &&
        find "target/$target" \( -name '*.rlib' -o -name '*.rmeta' \) ! -name 'libempty*' \
            -exec cp {} "$built" \; || return
    is_bare_metal "$target" || finish_std "$target" "$source" >&2 || return
    mkdir -p "$(dirname "$libraries")" && mv "$built" "$libraries"
)

# add_rustflags TRIPLE FLAGS: has cargo pass these as well, through this shell's environment.
add_rustflags() {
    local variable
    variable=CARGO_TARGET_$(tr 'a-z.-' 'A-Z__' <<<"$1")_RUSTFLAGS
    [[ ${!variable:-} == *"$2"* ]] || export "$variable=${!variable:+${!variable} }$2"
}

# Takes each target from rustup. Where that has none or fails, builds its libraries instead, and
# points cargo at them.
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
            build_libraries "$target" "$libraries" || return
        fi
        add_rustflags "$target" "--sysroot $sysroot"
    done
}
