# shellcheck shell=bash
# The steps from nothing to dist/, shared by the scripts that need the site.

here=$(dirname "${BASH_SOURCE[0]}")
# shellcheck source=scripts/setup/common.sh
source "$here/common.sh"
# shellcheck source=scripts/setup/toolchain.sh
source "$here/toolchain.sh"
# shellcheck source=scripts/setup/sources.sh
source "$here/sources.sh"

build_site() {
    setup_toolchain
    setup_sources
    say "Building the site (the first time, Emscripten compiles its C library too: a few minutes)"
    configure "$ROOT/build/wasm" with_emscripten emcmake cmake -DCMAKE_BUILD_TYPE=MinSizeRel
    with_emscripten cmake --build "$ROOT/build/wasm" >&2
}
