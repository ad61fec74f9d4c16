function love.conf(settings)
  settings.window.title = "Leeway"
  settings.window.width, settings.window.height = 1000, 640
  settings.window.resizable = true
  settings.window.msaa = 4
end
