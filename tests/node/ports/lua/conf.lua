-- Without these modules, LÖVE needs no display.
function love.conf(settings)
  settings.window = false
  for name in pairs(settings.modules) do
    settings.modules[name] = name == "physics" or name == "event"
  end
end
