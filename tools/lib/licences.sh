# shellcheck shell=bash
# The licences of all that is built into a download. Source it from the root of the checkout.

# licence_section TITLE FILE...
licence_section() {
    local file
    printf '\n%s\n%s\n%s\n' "$rule" "$1" "$rule"
    shift
    for file; do
        echo
        cat "$file" || return
    done
}
rule=$(printf '=%.0s' {1..80})

own_licences() {
    echo 'Stackstone is yours under either the MIT licence or the Apache License 2.0, as you choose.'
    echo 'This file has their terms, and then those of all else that is built into it.'
    echo "Crates are used unchanged, and Rust's registry has the source of each under its name and version."
    licence_section Stackstone LICENSE-MIT LICENSE-APACHE &&
        licence_section "Rust's standard library (MIT OR Apache-2.0)" - <<<\
            'Copyright (c) The Rust Project Contributors. The terms are those of the licences above.'
}

font_licence() {
    licence_section 'Noto Sans CJK, in part (OFL-1.1)' game/assets/OFL.txt
}

# sdl_licences SOURCE
sdl_licences() {
    licence_section 'SDL 2 (Zlib)' "$1/LICENSE.txt" &&
        licence_section 'HIDAPI, in SDL' "$1/src/hidapi/LICENSE-orig.txt"
}

# linked_crates MANIFEST TRIPLE PACKAGE...: prints "NAME vVERSION" for each crate in these packages.
linked_crates() {
    local manifest=$1 target=$2
    shift 2
    cargo tree --locked --manifest-path "$manifest" --target "$target" "${@/#/--package=}" \
        --edges normal,no-proc-macro --prefix none | cut -d ' ' -f 1,2
}

# crate_licences MANIFEST: prints the licences of the crates that standard input names, but for ours.
crate_licences() {
    local found=${staging:?}/licences-${1//\//-}.json used folder
    # cargo-about is slow to start, so it reads each workspace once, for every download.
    if [[ ! -f $found ]]; then
        require_tool cargo-about 0.9.3 --locked --features cli || return
        cargo about generate --locked --fail --workspace --manifest-path "$1" \
            --config tools/lib/about.toml --format json --output-file "$found" || return
    fi
    used=$(jq --arg crates "$(cat)" '.licenses[] | .used_by |= map(.crate
        | select(.source and ("\(.name) v\(.version)" | IN($crates | split("\n")[])))) | select(.used_by != [])' "$found")
    jq -r --arg rule "$rule" '"", $rule, "\(.name), for:",
        (.used_by[] | ["\(.name) \(.version)"] + .authors | join(", ")), $rule, "", .text' <<<"$used"
    # It leaves out NOTICE files, and the copyright of a crate that has no licence file.
    jq -r '.used_by[].manifest_path | sub("/Cargo.toml$"; "")' <<<"$used" | sort -u | while read -r folder; do
        if [[ -f $folder/NOTICE ]]; then
            licence_section "${folder##*/}" "$folder/NOTICE"
        elif ! compgen -G "$folder/[Ll][Ii][Cc]*" >/dev/null && grep -rqI 'Copyright (c) [0-9]' "$folder"; then
            grep -rhoI 'Copyright (c) [0-9].*' "$folder" | sort -u | licence_section "${folder##*/}" -
        fi
    done
}

# Prints where the distribution keeps the terms of the start-up code that MinGW links in.
mingw_licence() {
    local file
    for file in /usr/share/doc/mingw-w64-common/copyright \
        /usr/share/licenses/mingw{64,-w64}-crt/COPYING{.MinGW-w64-runtime.txt,}; do
        [[ -f $file ]] && echo "$file" && return
    done
    echo "error: the licence of MinGW-w64's runtime is not installed" >&2
    return 1
}
