# shellcheck shell=bash
# Finds or installs Emscripten, CMake, Ninja, Node and the npm packages.

EMSCRIPTEN_VERSION=4.0.9
# conda-forge pairs this Emscripten with binaryen 117, which fails every optimised link.
BINARYEN_VERSION=121

# What with_emscripten adds to the environment. Only the wasm build gets it, because the toolchain
# brings its own clang, as and ld, which must not shadow the machine's in the native build.
EMSCRIPTEN_ENV=("PATH=$PATH")
with_emscripten() { env "${EMSCRIPTEN_ENV[@]}" "$@"; }

# major_version COMMAND...: of the first version number that the command prints, or 0.
major_version() {
    local printed
    if printed=$("$@" 2>/dev/null) && [[ $printed =~ ([0-9]+)\.[0-9]+ ]]; then
        printf '%s\n' "${BASH_REMATCH[1]}"
    else
        echo 0
    fi
}

# at_least MAJOR COMMAND...
at_least() { (($(major_version "${@:2}") >= $1)); }

# only NAME PROGRAM...: prints a folder for PATH that holds these programs and not their neighbours.
only() {
    mkdir -p "$CACHE/$1" && ln -sf "${@:2}" "$CACHE/$1" && printf '%s\n' "$CACHE/$1"
}

find_conda() { first_of micromamba mamba conda; }

# conda_create FOLDER PACKAGE...: fails where there is no conda.
conda_create() {
    local prefix=$1 conda
    shift
    conda=$(find_conda) || return 1
    say "Installing from conda-forge: $*"
    quietly "$conda" create --yes --prefix "$prefix" --override-channels \
        --channel conda-forge "$@"
}

use_conda() {
    local prefix=$CACHE/emscripten binaryen=$CACHE/binaryen
    once "$prefix" "$EMSCRIPTEN_VERSION $prefix" \
        conda_create "$prefix" "emscripten=$EMSCRIPTEN_VERSION" cmake ninja || return
    once "$binaryen" "$BINARYEN_VERSION $binaryen" \
        conda_create "$binaryen" "binaryen=$BINARYEN_VERSION" || return
    EMSCRIPTEN_ENV=("PATH=$prefix/bin:$PATH" "EM_BINARYEN_ROOT=$binaryen")
    PATH=$PATH:$(only build-tools "$prefix"/bin/{cmake,ctest,ninja})
    SPARE_NODE=$prefix/bin
}

install_emsdk() {
    say "Installing Emscripten $EMSCRIPTEN_VERSION with emsdk (a few minutes)"
    need git
    need python3
    need xz xz-utils
    git clone --depth 1 --branch "$EMSCRIPTEN_VERSION" \
        https://github.com/emscripten-core/emsdk.git "$1" ||
        die "could not download emsdk; put emcc 4.0 or later, or a working micromamba, on PATH"
    "$1/emsdk" install "$EMSCRIPTEN_VERSION"
    "$1/emsdk" activate "$EMSCRIPTEN_VERSION"
}

use_emsdk() {
    local emsdk=$CACHE/emsdk
    once "$emsdk" "$EMSCRIPTEN_VERSION $emsdk" install_emsdk "$emsdk"
    EMSCRIPTEN_ENV=("PATH=$emsdk/upstream/emscripten:$PATH")
    SPARE_NODE=$(printf '%s\n' "$emsdk"/node/*/bin | tail -n 1)
}

setup_emscripten() {
    at_least 4 emcc --version && return
    # Once emsdk has stood in for conda it stays, because build/wasm is configured for it.
    if finished "$CACHE/binaryen" || ! finished "$CACHE/emsdk"; then
        use_conda && return
        say "Emscripten could not be had from conda-forge: trying emsdk"
    fi
    use_emsdk
}

# As a package's `prepare`, this runs inside another npm, whose options it must not inherit.
install_npm_packages() {
    say "Installing the npm packages in $1"
    (cd "$1" && quietly npm ci --include=dev --ignore-scripts --prefix . --no-global --no-dry-run)
}

# setup_npm FOLDER: installs what that folder's lock file names.
setup_npm() {
    once "$1/node_modules" "$(sha256 "$1/package-lock.json")" install_npm_packages "$1"
}

setup_toolchain() {
    setup_emscripten
    need cmake
    need ninja ninja-build
    if ! at_least 20 node --version || ! have npm; then
        [[ -n ${SPARE_NODE-} ]] || die "Node 20 or later is needed, with npm"
        PATH=$(only node "$SPARE_NODE"/{node,npm}):$PATH
        hash -r
    fi
    setup_npm "$ROOT"
}
