# shellcheck shell=bash
# Finds Godot 4 for the tests of its port. Neither conda-forge nor Debian 12 has it, so where PATH
# has none, Debian unstable's is unpacked in the cache. That needs no root and installs nothing.

# unpack_godot FOLDER: leaves FOLDER/godot, which starts it with the C library that it was built for.
unpack_godot() (
    have apt-get || return 1
    say "Fetching Godot 4 from Debian unstable"
    local apt=$1/apt package
    mkdir -p "$apt/lists/partial" "$apt/cache/archives/partial" && cd "$1" || return 1
    local private=(-o "Dir::State::lists=$apt/lists" -o "Dir::Cache=$apt/cache"
        -o Dir::State::status=/dev/null -o Debug::NoLocking=true)
    quietly apt-get "${private[@]}" update || true
    # shellcheck disable=SC2016 # the $(...) is apt's own placeholder
    apt-get "${private[@]}" indextargets --format 'deb $(REPO_URI) sid main' \
        'Label: Debian' 'Identifier: Packages' | sort -u >"$apt/sources.list"
    private+=(-o "Dir::Etc::sourcelist=$apt/sources.list" -o Dir::Etc::sourceparts=-)
    quietly apt-get "${private[@]}" update &&
        quietly apt-get "${private[@]}" install -y --download-only --no-install-recommends godot ||
        return 1
    for package in "$apt"/cache/archives/*.deb; do
        # Only drawing needs these, and they are most of the bytes.
        [[ ${package##*/} =~ ^(libllvm|mesa-libgallium|libz3) ]] || dpkg -x "$package" . || return 1
    done
    rm -rf "$apt"
    cat >godot <<'SCRIPT'
#!/bin/sh
here=$(dirname "$0")
for loader in "$here"/usr/lib/*-linux-gnu*/ld-linux*.so.*; do lib=${loader%/*}; done
exec "$loader" --library-path "$lib:$lib/pulseaudio" "$here/usr/bin/godot" "$@"
SCRIPT
    chmod +x godot && is_godot_4 ./godot
)

is_godot_4() { [[ $("$1" --headless --version 2>/dev/null) == 4.* ]]; }

# Names Godot 4 in LEEWAY_GODOT, which is empty where it cannot be had.
setup_godot() {
    if is_godot_4 godot; then
        LEEWAY_GODOT=$(first_of godot)
    elif once "$CACHE/godot" 4 unpack_godot "$CACHE/godot"; then
        LEEWAY_GODOT=$CACHE/godot/godot
    else
        LEEWAY_GODOT=
        say "Godot 4 could not be installed here: the tests of its port are SKIPPED"
    fi
    export LEEWAY_GODOT
}
