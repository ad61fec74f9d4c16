# shellcheck shell=bash
# Installs what the ports to C and C# are checked with, and lints them. No build compiles them.

has_box2d() { c++ -E -xc++ - <<<'#include <box2d/box2d.h>' >/dev/null 2>&1; }

setup_box2d() {
    has_box2d || apt_install libbox2d-dev ||
        say "Box2D could not be installed here: the checks of its port are SKIPPED"
}

# The tests look for it in the same two places. conda-forge's build has no bin/dotnet.
setup_dotnet() {
    [[ $(dotnet --list-sdks 2>/dev/null) ]] ||
        once "$CACHE/dotnet" "8 $CACHE" conda_create "$CACHE/dotnet" dotnet-sdk=8 ||
        say "The .NET SDK could not be installed here: the checks of Unity's package are SKIPPED"
}

# lint_native_ports CLANG_FORMAT CLANG_TIDY
lint_native_ports() {
    local format=$1 checker=("$2" --quiet) ports=src/ports tests=tests/node/ports
    local strict=(-Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wno-unused-function -Werror)
    need c++ g++
    setup_box2d
    "$format" --dry-run --Werror $tests/c/*.[ch] $tests/c/three/box2d/*.h
    find $ports/unity/package $tests/unity -name '*.cs' -exec "$format" --dry-run --Werror {} +
    mkdir -p build/lint
    node scripts/site/header.mjs >build/lint/leeway_core.h
    strict+=(-isystem build/lint)
    # A tuning includes its engine's package by a mark, so the tests compile those from the page.
    quietly "${checker[@]}" $ports/plain/{tunings/keel.c,parts/*.h} -- -xc -std=c17 "${strict[@]}"
    quietly "${checker[@]}" $ports/box2d/parts/*.h -- -xc -std=c17 -isystem $tests/c/three "${strict[@]}"
    if has_box2d; then
        quietly "${checker[@]}" $ports/box2d/{tunings/keel,parts/versions}.h -- -xc++ -std=c++11 \
            "${strict[@]}" -Wno-pragma-once-outside-header
    fi
}
