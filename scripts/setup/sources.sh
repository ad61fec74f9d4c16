# shellcheck shell=bash
# Puts the sources of Chipmunk2D and SDL2 in the cache: from apt where it offers these versions,
# otherwise from upstream. Every archive is checked against scripts/cmake/archives.cmake.

# archive_fact NAME: a value from the one list of archives, which CMake reads too.
archive_fact() { sed -n "s/^set($1 \"\(.*\)\")$/\1/p" "$ROOT/scripts/cmake/archives.cmake"; }

# apt_source PACKAGE FOLDER: downloads a source package from the machine's own mirrors. It works on
# private lists, so it needs no root and leaves the system's lists alone.
apt_source() (
    have apt-get || return 1
    local apt=$2/apt
    mkdir -p "$apt/lists/partial" "$apt/cache" && cd "$2" || return 1
    local private=(-o "Dir::State::lists=$apt/lists" -o "Dir::Cache=$apt/cache")
    apt-get "${private[@]}" update || true
    # shellcheck disable=SC2016 # the $(...) are apt's own placeholders
    apt-get "${private[@]}" indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' \
        'Origin: Debian' 'Identifier: Packages' | sort -u >"$apt/sources.list"
    private+=(-o "Dir::Etc::sourcelist=$apt/sources.list" -o Dir::Etc::sourceparts=-)
    apt-get "${private[@]}" update && apt-get "${private[@]}" source --download-only "$1"
)

# fetch_source NAME APT_PACKAGE FOLDER
fetch_source() {
    local name=$1 package=$2 folder=$3 download=$3.download archive url
    say "Fetching the source of $name"
    rm -rf "$download"
    mkdir -p "$download" "$folder"
    apt_source "$package" "$download" >/dev/null 2>&1 || true
    archive=$(printf '%s\n' "$download"/*.orig.tar.gz | head -n 1)
    if [[ ! -f $archive || $(sha256 "$archive") != "$(archive_fact "${name}_DEBIAN_SHA256")" ]]; then
        archive=$download/upstream.tar.gz
        url=$(archive_fact "${name}_URL")
        need curl curl ca-certificates
        curl --fail --silent --show-error --location --retry 2 --output "$archive" "$url" ||
            die "could not get the source of $name, neither from apt nor from $url"
        [[ $(sha256 "$archive") == "$(archive_fact "${name}_SHA256")" ]] ||
            die "$url does not have the expected SHA-256"
    fi
    tar -xzf "$archive" -C "$folder" --strip-components=1 --no-same-owner
    rm -rf "$download"
}

setup_sources() {
    once "$CACHE/chipmunk" "$(archive_fact CHIPMUNK_SHA256)" \
        fetch_source CHIPMUNK chipmunk "$CACHE/chipmunk"
    once "$CACHE/sdl2" "$(archive_fact SDL2_SHA256)" fetch_source SDL2 libsdl2 "$CACHE/sdl2"
}

# configure FOLDER COMMAND...: runs the given CMake command once for a build folder, on the cached
# sources, and again from nothing when the checkout, the cache or the command has changed.
configure() {
    local folder=$1
    shift
    once "$folder" "$ROOT $CACHE $*" quietly "$@" -S "$ROOT" -B "$folder" -G Ninja \
        "-DFETCHCONTENT_SOURCE_DIR_CHIPMUNK=$CACHE/chipmunk" \
        "-DFETCHCONTENT_SOURCE_DIR_SDL2=$CACHE/sdl2"
}
