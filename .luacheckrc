-- Lua 5.1, because Defold's HTML5 builds have no LuaJIT.
std = "lua51"
include_files = { "src/ports/lua/**/*.lua", "src/ports/lua/**/*.script", "tests/node/ports/lua/*.lua" }

files["src/ports/lua/defold"] = {
  read_globals = { "b2d", "go", "hash", "hash_to_hex", "msg", "physics", "sys", "vmath" },
  globals = { "init", "final", "update", "fixed_update" },
  ignore = { "212/position" }, -- it is there for the user's own current and wind
}
files["src/ports/lua/love"] = { read_globals = { "love" } }
files["tests/node/ports/lua"] = { std = "luajit", read_globals = { "love" } }
