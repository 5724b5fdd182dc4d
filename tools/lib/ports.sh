# shellcheck shell=bash
# What the ports need. Source it from the root of the checkout.

source tools/lib/packages.sh
source tools/lib/cross.sh

firmwares=(microbit riscv32 stm32 pico lm3s6965 pico-oled gba esp32c3)
pico_emulator=ports/pico/emulator

# The target that a firmware's folder names.
target_of() {
    sed -n 's/^target = "\(.*\)"/\1/p' "ports/$1/.cargo/config.toml"
}

# require_tool CRATE VERSION [CARGO'S OPTIONS...]: puts a program from crates.io on the path.
require_tool() {
    PATH=$PATH:$cache/tools/bin
    has "$1" && return
    echo "Installing $1 in $cache/tools" >&2
    env -u CARGO_TARGET_DIR cargo install --quiet --debug --root "$cache/tools" --version "$2" "$1" "${@:3}" >&2
}

require_uf2() {
    require_tool elf2uf2-rs 2.2.0 --no-default-features
}

# rp2040js, and what checks the scripts around it.
require_pico_emulator() {
    require_packages node || return
    [[ $pico_emulator/node_modules/.package-lock.json -nt $pico_emulator/package-lock.json ]] ||
        (cd "$pico_emulator" && npm ci --silent --no-audit --no-fund >&2)
}

# build_port NAME: builds a firmware, and prints the path of the file that goes onto the device.
# Once there is one it is otherwise silent, since some managers read standard error too.
build_port() {
    local port=$1 target elf file quiet=--quiet
    local -x CARGO_TARGET_DIR=$PWD/ports/target
    target=$(target_of "$port")
    elf=$CARGO_TARGET_DIR/$target/release/$port
    file=$elf
    [[ -e $elf ]] || quiet=
    require_rust && require_packages cc && require_target "$target" || return
    (cd "ports/$port" && cargo build --release $quiet) >&2 || return
    case $port in
    pico*)
        file=$CARGO_TARGET_DIR/stackstone-$port.uf2
        require_uf2 && elf2uf2-rs "$elf" "$file.$BASHPID.uf2" >/dev/null &&
            mv "$file.$BASHPID.uf2" "$file" || return
        ;;
    esp32c3)
        file=$CARGO_TARGET_DIR/stackstone-$port.bin
        cargo run --quiet --manifest-path ports/esp32c3/image/Cargo.toml -- "$elf" "$file.$BASHPID" >&2 &&
            mv "$file.$BASHPID" "$file" || return
        ;;
    gba)
        file=$CARGO_TARGET_DIR/stackstone.gba
        require_packages arm-tools && require_tool gbafix 1.0.4 || return
        # A console starts no cartridge whose header lacks Nintendo's logo, which gbafix adds.
        arm-none-eabi-objcopy -O binary "$elf" "$file.$BASHPID.gba" &&
            gbafix "$file.$BASHPID.gba" >/dev/null &&
            mv "$file.$BASHPID.gba" "$file" || return
        ;;
    esac
    echo "$file"
}

# build_libretro [TARGET]: builds the core, for this machine by default, and prints its path. Its
# .info file is beside it.
build_libretro() {
    local target=${1:-} folder built=libstackstone_libretro ending=so
    local -x CARGO_TARGET_DIR=$PWD/ports/target
    require_rust && require_packages cc || return
    [[ -n $target ]] || target=$(rustc -vV | sed -n 's/^host: //p')
    [[ $target == *-apple-* ]] && ending=dylib
    [[ $target == *-windows-* ]] && built=stackstone_libretro ending=dll
    [[ $target != *-windows-gnu ]] || require_packages mingw || return
    folder=$CARGO_TARGET_DIR/libretro/$target
    require_target "$target" && mkdir -p "$folder" &&
        (cd ports/libretro && cargo rustc --quiet --release --crate-type cdylib --target "$target") &&
        cp "$CARGO_TARGET_DIR/$target/release/$built.$ending" "$folder/stackstone_libretro.$ending" &&
        cp ports/libretro/stackstone_libretro.info "$folder" &&
        echo "$folder/stackstone_libretro.$ending"
}

# unpack_qemu PACKAGE...: puts Debian's QEMU in the cache, with what it needs and the machine lacks.
unpack_qemu() (
    local root=$cache/qemu work package program architecture
    echo "Unpacking $* in $root, since installing would remove other packages" >&2
    mkdir -p "$root/bin" && work=$(mktemp -d) || return
    trap 'rm -rf "$work"' EXIT
    # apt downloads as a user of its own.
    chmod 777 "$work" && cd "$work" || return
    apt-get -s install --no-install-recommends "$@" | awk '/^Inst/ { print $2 }' |
        xargs apt-get download -qq >&2 || return
    for package in *.deb; do
        dpkg -x "$package" "$root" || return
    done
    architecture=$(uname -m)-linux-gnu
    for program in "$root"/usr/bin/qemu-system-{arm,riscv32}; do
        [[ -x $program ]] || continue
        printf '#!/usr/bin/env bash\nLD_LIBRARY_PATH=%q QEMU_MODULE_DIR=%q exec %q "$@"\n' \
            "$root/usr/lib/$architecture:$root/lib/$architecture" \
            "$root/usr/lib/$architecture/qemu" "$program" >"$root/bin/${program##*/}"
        chmod +x "$root/bin/${program##*/}"
    done
)

# As require_packages, for QEMU's: where a backport of qemu-utils is installed, apt would remove
# that to make room for them.
require_qemu() {
    local need packages=()
    PATH=$PATH:$cache/qemu/bin
    for need; do
        eval "$(package_field "$need" 2)" &>/dev/null || packages+=("$(package_field "$need" 3)")
    done
    if [[ ${#packages[@]} != 0 ]] && has apt-get; then
        as_root apt-get update -qq >&2 || true
        if [[ $(apt-get -s install --no-install-recommends "${packages[@]}") == *$'\nRemv '* ]]; then
            unpack_qemu "${packages[@]}" || return
        fi
    fi
    require_packages "$@"
}

# Everything that tests/firmware builds with and runs.
require_test_bench() {
    local firmware
    require_rust
    require_packages cc arm-gcc arm-tools arm-newlib riscv-gcc riscv-tools cmake libmgba retroarch \
        jq qemu-user socat xtensa-tools
    require_qemu qemu-arm qemu-riscv
    require_tool gbafix 1.0.4
    require_uf2
    require_pico_emulator
    for firmware in "${firmwares[@]}"; do
        require_target "$(target_of "$firmware")"
    done
}
