# shellcheck shell=bash
# Finds or installs the programs that only the checks use, other than browsers.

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
