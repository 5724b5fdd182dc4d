# shellcheck shell=bash
# Installs what a machine lacks. Source it, then: require_rust; require_packages NEED...
# Everything that it says goes to standard error.

# NEED | a command that succeeds where it is met | apt | dnf | pacman | Homebrew
package_table() {
    cat <<'TABLE'
cc         | command -v cc          | build-essential | gcc                  | base-devel       | gcc
chromium   | command -v chromium chromium-browser | chromium | chromium       | chromium         | chromium
git        | command -v git         | git             | git                  | git              | git
node       | command -v node && command -v npm | nodejs npm | nodejs npm      | nodejs npm       | node
python     | command -v python3     | python3         | python3              | python           | python
sdl2       | command -v sdl2-config | libsdl2-dev     | SDL2-devel           | sdl2             | sdl2
shellcheck | command -v shellcheck  | shellcheck      | ShellCheck           | shellcheck       | shellcheck
xdotool    | command -v xdotool     | xdotool         | xdotool              | xdotool          | xdotool
xvfb       | command -v Xvfb        | xvfb            | xorg-x11-server-Xvfb | xorg-server-xvfb | xorg-server
xz         | command -v xz          | xz-utils        | xz                   | xz               | xz
cmake      | command -v cmake       | cmake           | cmake                | cmake            | cmake
jq         | command -v jq          | jq              | jq                   | jq               | jq
pip        | python3 -m pip -V      | python3-pip     | python3-pip          | python-pip       | python
shasum     | command -v shasum      | perl            | perl-Digest-SHA      | perl             | perl
zip        | command -v zip         | zip             | zip                  | zip              | zip
unzip      | command -v unzip       | unzip           | unzip                | unzip            | unzip
mingw      | command -v x86_64-w64-mingw32-g++ | g++-mingw-w64-x86-64-win32 | mingw64-gcc-c++ | mingw-w64-gcc | mingw-w64
desktop-files | command -v desktop-file-validate | desktop-file-utils | desktop-file-utils | desktop-file-utils | desktop-file-utils
wine       | command -v wine        | wine wine64     | wine                 | wine             | wine-stable
qemu-user  | command -v qemu-aarch64 | qemu-user      | qemu-user            | qemu-user        | qemu
arm-gcc     | command -v arm-none-eabi-gcc | gcc-arm-none-eabi | arm-none-eabi-gcc-cs | arm-none-eabi-gcc | arm-none-eabi-gcc
arm-newlib  | arm-none-eabi-gcc -E -include stdio.h -x c /dev/null | libnewlib-arm-none-eabi | arm-none-eabi-newlib | arm-none-eabi-newlib | arm-none-eabi-gcc
arm-tools   | command -v arm-none-eabi-objcopy | binutils-arm-none-eabi | arm-none-eabi-binutils-cs | arm-none-eabi-binutils | arm-none-eabi-binutils
cmake       | command -v cmake | cmake | cmake | cmake | cmake
libmgba     | cc -E -include mgba/flags.h -x c /dev/null | libmgba-dev | libmgba-devel | libmgba | mgba
mgba        | command -v mgba /usr/games/mgba | mgba-sdl | mgba | mgba-sdl | mgba
qemu-arm    | command -v qemu-system-arm | qemu-system-arm | qemu-system-arm | qemu-system-arm | qemu
qemu-riscv  | command -v qemu-system-riscv32 | qemu-system-misc | qemu-system-riscv | qemu-system-riscv | qemu
qemu-window | grep -e sdl -e cocoa <(qemu-system-arm -display help) | qemu-system-gui | qemu-ui-sdl | qemu-ui-sdl | qemu
retroarch   | command -v retroarch | retroarch | retroarch | retroarch | retroarch
riscv-gcc   | command -v riscv64-unknown-elf-gcc riscv64-elf-gcc | gcc-riscv64-unknown-elf | gcc-riscv64-linux-gnu | riscv64-elf-gcc | riscv64-elf-gcc
riscv-tools | command -v riscv64-linux-gnu-objdump | binutils-riscv64-linux-gnu | binutils-riscv64-linux-gnu | riscv64-linux-gnu-binutils | riscv64-elf-binutils
socat       | command -v socat | socat | socat | socat | socat
xtensa-tools | command -v xtensa-lx106-elf-as | binutils-xtensa-lx106 | | |
TABLE
}

has() {
    command -v "$1" >/dev/null
}

# package_field NEED COLUMN
package_field() {
    local row
    row=$(package_table | grep "^$1 *|") || {
        echo "error: no package is listed for $1" >&2
        return 1
    }
    cut -d '|' -f "$2" <<<"$row" | sed 's/^ *//; s/ *$//'
}

as_root() {
    if [[ $(id -u) == 0 ]]; then
        "$@"
    elif has sudo; then
        sudo "$@"
    elif has doas; then
        doas "$@"
    else
        return 1
    fi
}

# install_with MANAGER PACKAGE...
install_with() {
    local manager=$1
    shift
    case $manager in
    apt-get)
        # One stale source fails an update, though the packages may well be there.
        as_root apt-get update -qq || true
        as_root env DEBIAN_FRONTEND=noninteractive \
            apt-get install -y -qq --no-install-recommends -o DPkg::Lock::Timeout=120 "$@"
        ;;
    dnf) as_root dnf install -y "$@" ;;
    pacman) as_root pacman -S --needed --noconfirm "$@" ;;
    brew) brew install "$@" ;;
    esac
}

require_packages() {
    local need probe manager column=3 missing=() packages=() names
    for need; do
        probe=$(package_field "$need" 2) || return
        eval "$probe" &>/dev/null || missing+=("$need")
    done
    # Homebrew's folder is not on the linker's path.
    if has brew; then
        LIBRARY_PATH=${LIBRARY_PATH:+$LIBRARY_PATH:}$(brew --prefix)/lib
        export LIBRARY_PATH
    fi
    [[ ${#missing[@]} == 0 ]] && return
    for manager in apt-get dnf pacman brew ''; do
        has "$manager" && break
        column=$((column + 1))
    done
    if [[ -z $manager ]]; then
        echo "error: install these with your package manager, and try again: ${missing[*]}" >&2
        return 1
    fi
    for need in "${missing[@]}"; do
        read -ra names <<<"$(package_field "$need" "$column")"
        packages+=("${names[@]}")
    done
    echo "Installing with $manager: ${packages[*]}" >&2
    install_with "$manager" "${packages[@]}" </dev/null >&2 && return
    local verb=install who=' as root'
    [[ $manager == pacman ]] && verb=-S
    [[ $manager == brew ]] && who=
    echo "error: run this$who, and try again: $manager $verb ${packages[*]}" >&2
    return 1
}

# Checks for a Rust as new as the workspace in the current folder needs.
require_rust() {
    local needed found
    # A shell that is older than rustup's installation does not have it on its path.
    has cargo || PATH=${CARGO_HOME:-$HOME/.cargo}/bin:$PATH
    needed=$(sed -n 's/^rust-version = "1\.\([0-9]*\).*/\1/p' Cargo.toml)
    found=$(cargo --version 2>/dev/null | sed -n 's/^cargo 1\.\([0-9]*\).*/\1/p') || true
    ((${found:-0} >= needed)) && return
    if has rustup; then
        echo "error: this needs Rust 1.$needed or later: run 'rustup default stable; rustup update'" >&2
    else
        echo "error: this needs Rust 1.$needed or later: install it from https://rustup.rs" >&2
    fi
    return 1
}
