# shellcheck shell=bash
# shellcheck disable=SC2034 # Its names are for the scripts that source it.
# Compiles the page's WebAssembly modules. Source it in the checkout's root.
source tools/lib/packages.sh
source tools/lib/cross.sh

wasm=wasm32-unknown-unknown
built=${CARGO_TARGET_DIR:-$PWD/target}/$wasm/web
module=$built/stackstone_bg.wasm
unpacker=$built/unpacker_bg.wasm
# The module is built without these, and is handed them later, in this order.
weights=(engine/weights/{desktop,network,small}.bin)

# wasm_cargo COMMAND PACKAGE ARGUMENT...
wasm_cargo() {
    require_rust
    require_packages cc
    require_target "$wasm"
    add_rustflags "$wasm" -Ctarget-feature=+simd128
    cargo "$1" --locked --package "$2" --target "$wasm" "${@:3}"
}

# build_with_bindings PACKAGE NAME: puts the bindings beside the page's own scripts.
build_with_bindings() {
    wasm_cargo build "$1" --profile web
    cargo run --locked --package stackstone-web --features bindgen --bin bindgen -- \
        "$built/${1/-/_}.wasm" "$built" "$2"
    cp "$built/$2".{js,d.ts} frontend-web/page
}

build_module() {
    build_with_bindings stackstone-web stackstone
}

build_unpacker() {
    build_with_bindings stackstone-unpacker unpacker
}
