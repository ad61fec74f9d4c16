# shellcheck shell=bash
# Finds or installs the programs that only the checks use, other than browsers.

# Each version of LLVM formats differently and brings new checks, so a later one will not do.
LLVM_VERSION=14

# path_or_conda PROGRAM: prints its path: from PATH, else from conda-forge's package of that name.
path_or_conda() {
    local prefix=$CACHE/$1
    first_of "$1" && return
    once "$prefix" "$CACHE" conda_create "$prefix" "$1" && first_of "$prefix/bin/$1"
}

# Names Hugo in LEEWAY_HUGO, which is empty where it cannot be had.
setup_hugo() {
    LEEWAY_HUGO=$(path_or_conda hugo) ||
        say "Hugo could not be installed here: the shortcode's test is SKIPPED"
    export LEEWAY_HUGO
}

# find_llvm PROGRAM: prints the path of one at the pinned version, from PATH or the cache.
find_llvm() {
    local program candidates=("$1-$LLVM_VERSION" "$1")
    finished "$CACHE/llvm" && candidates+=("$CACHE/llvm/bin/$1")
    for program in "${candidates[@]}"; do
        [[ $(major_version "$program" --version) == "$LLVM_VERSION" ]] && first_of "$program" && return
    done
    return 1
}

# need_llvm PROGRAM: the same, but installs it if there is none.
need_llvm() {
    find_llvm "$1" && return
    apt_install "$1-$LLVM_VERSION" && find_llvm "$1" && return
    # clang-tools has both linters, and clang has the headers that clang-tidy needs.
    once "$CACHE/llvm" "$LLVM_VERSION $CACHE" \
        conda_create "$CACHE/llvm" "clang-tools=$LLVM_VERSION" "clang=$LLVM_VERSION" &&
        find_llvm "$1" && return
    die "$1 $LLVM_VERSION is needed and could not be installed; put it, or micromamba, on PATH"
}
