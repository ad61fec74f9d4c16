-- Plays a downloaded project for four seconds of its own time, holding W and D and tapping Space.
-- It prints how far each dynamic body went, and saves the last frame to $LEEWAY_SHOT if that is set.
local bodies, time, newBody = {}, 0, love.physics.newBody

function love.physics.newBody(...)
  local body = newBody(...)
  if body:getType() == "dynamic" then table.insert(bodies, { body, body:getPosition() }) end
  return body
end

function love.keyboard.isDown(key) return key == "w" and time < 2.5 or key == "d" and time > 2 end
function love.timer.getTime() return time end

function love.errorhandler(message)
  io.stderr:write(debug.traceback(message), "\n")
  os.exit(1)
end

function love.run()
  local shot = os.getenv("LEEWAY_SHOT")
  for step = 1, 240 do
    time = step / 60
    if step % 50 == 1 and love.keypressed then love.keypressed("space") end
    if step == 210 and love.mousepressed then love.mousepressed(700, 200, 1) end
    love.update(1 / 60)
    if step % (shot and 4 or 80) == 0 then
      love.graphics.origin()
      love.draw()
    end
  end
  if shot then
    love.graphics.captureScreenshot(function(image)
      local file = assert(io.open(shot, "wb"))
      file:write(image:encode("png"):getString())
      file:close()
    end)
  end
  love.graphics.present()
  for _, entry in ipairs(bodies) do
    local x, y = entry[1]:getPosition()
    print(math.sqrt((x - entry[2]) ^ 2 + (y - entry[3]) ^ 2))
  end
  return function() return 0 end
end
