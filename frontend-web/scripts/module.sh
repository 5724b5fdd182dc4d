# shellcheck shell=bash
# Compiles the page's WebAssembly module. Source it in the checkout's root.
source tools/lib/packages.sh
source tools/lib/cross.sh

wasm=wasm32-unknown-unknown
# shellcheck disable=SC2034 # It is for the scripts that source this.
module=${CARGO_TARGET_DIR:-$PWD/target}/$wasm/web/stackstone_web.wasm

# wasm_cargo COMMAND ARGUMENT...
wasm_cargo() {
    require_rust
    require_packages cc
    require_target "$wasm"
    add_rustflags "$wasm" -Ctarget-feature=+simd128
    cargo "$1" --locked --package stackstone-web --target "$wasm" "${@:2}"
}

build_module() {
    wasm_cargo build --profile web
}
