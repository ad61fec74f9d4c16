# shellcheck shell=bash
# Finds or installs the engines and languages in which the ports are tested, and their linters.

# Defold runs LuaJIT, and plain Lua 5.1 in a browser.
setup_lua() {
    local program
    for program in love luajit lua5.1; do
        have "$program" || apt_install "$program" ||
            say "$program could not be installed here: the Lua port's tests in it are SKIPPED"
    done
}

setup_luacheck() {
    have luacheck || apt_install lua-check ||
        say "luacheck could not be installed here: the Lua port's lint is SKIPPED"
}
