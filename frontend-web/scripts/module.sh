# shellcheck shell=bash
# Compiles the page's WebAssembly module. Source it in the checkout's root.
source tools/lib/packages.sh
source tools/lib/cross.sh

wasm=wasm32-unknown-unknown
module=${CARGO_TARGET_DIR:-$PWD/target}/$wasm/release/stackstone_web.wasm

# wasm_cargo COMMAND ARGUMENT...
wasm_cargo() {
    require_rust
    require_packages cc
    require_target "$wasm"
    add_rustflags "$wasm" -Ctarget-feature=+simd128
    cargo "$1" --locked --package stackstone-web --target "$wasm" "${@:2}"
}

# Prints where the module is.
build_module() {
    wasm_cargo build --release && echo "$module"
}
