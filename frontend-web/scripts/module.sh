# shellcheck shell=bash
# Compiles the page's WebAssembly module. Source it in the checkout's root.
source tools/lib/packages.sh
source tools/lib/cross.sh

wasm=wasm32-unknown-unknown
built=${CARGO_TARGET_DIR:-$PWD/target}/$wasm/web
# shellcheck disable=SC2034 # It is for the scripts that source this.
module=$built/stackstone_bg.wasm

# wasm_cargo COMMAND ARGUMENT...
wasm_cargo() {
    require_rust
    require_packages cc
    require_target "$wasm"
    add_rustflags "$wasm" -Ctarget-feature=+simd128
    cargo "$1" --locked --package stackstone-web --target "$wasm" "${@:2}"
}

# Builds the module, and puts its bindings beside the page's own scripts.
build_module() {
    wasm_cargo build --profile web
    cargo run --locked --package stackstone-web --features bindgen --bin bindgen -- "$built/stackstone_web.wasm" "$built"
    cp "$built"/stackstone.{js,d.ts} frontend-web/page
}
