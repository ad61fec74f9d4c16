-- Lua 5.1, because Defold's HTML5 builds have no LuaJIT.
std = "lua51"
include_files = { "src/ports/love/**/*.lua", "src/ports/defold/**/*.lua", "**/*.script", "tests/node/ports/lua/*.lua" }
exclude_files = { "src/ports/defold/leeway/law/**", "src/ports/defold/leeway/parts/**" } -- links to LÖVE's

files["src/ports/defold"] = {
  read_globals = { "b2d", "factory", "go", "hash", "hash_to_hex", "msg", "physics", "sys", "timer", "vmath" },
  globals = { "init", "final", "update", "fixed_update", "on_message", "on_input" },
}
files["src/ports/defold/tunings"] = { ignore = { "212/position" } } -- it is there for the user's own current
files["src/ports/defold/sample"] = { ignore = { "212/self" } }
files["src/ports/love/leeway/*.lua"] = { read_globals = { "love" } }
files["src/ports/love/examples"] = { globals = { "love" } }
files["tests/node/ports/lua"] = { std = "luajit", globals = { "love" } }
