-- Without these modules, LÖVE needs no display.
function love.conf(settings) -- luacheck: ignore 122
  settings.window = false
  for name in pairs(settings.modules) do
    settings.modules[name] = name == "physics" or name == "event"
  end
end
