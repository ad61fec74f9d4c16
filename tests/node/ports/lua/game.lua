-- A game's folder, with the package unpacked in it, as both rigs load it.
local Game = { folder = os.getenv("LEEWAY_GAME") }

---Gives `require` for these globals, and the modules that it has loaded. Each job has its own.
function Game.requireIn(globals)
  local loaded = {}
  return function(name)
    local path = Game.folder .. "/" .. name:gsub("%.", "/")
    loaded[name] = loaded[name] or setfenv(loadfile(path .. "/init.lua") or assert(loadfile(path .. ".lua")), globals)()
    return loaded[name]
  end, loaded
end

---A flow is x + shear y along x, and y + rise x along y. This gives it as a function, in metres.
function Game.flowOf(flow)
  return function(x, y) return flow.x + (flow.shear or 0) * y, flow.y + (flow.rise or 0) * x end
end

return Game
