-- What all the examples share: keys, bodies, a camera and some simple art.
local g = love.graphics
local game = { METRE = 30 } -- pixels, which is LÖVE's own default

game.SEA, game.SKY = { 0.16, 0.47, 0.62 }, { 0.8, 0.91, 0.97 }
game.WOOD, game.RED, game.WHITE = { 0.85, 0.65, 0.4 }, { 0.88, 0.33, 0.25 }, { 0.98, 0.97, 0.93 }
game.INK, game.GRASS = { 0.12, 0.17, 0.22 }, { 0.42, 0.64, 0.35 }

---Gives -1, 0 or 1, from two lists of keys.
---@type fun(less: string[], more: string[]): number
local function axis(less, more)
  return (love.keyboard.isDown(unpack(more)) and 1 or 0) - (love.keyboard.isDown(unpack(less)) and 1 or 0)
end

function game.ahead() return axis({ "s", "down" }, { "w", "up" }) end
function game.right() return axis({ "a", "left" }, { "d", "right" }) end

---@type fun(world: love.World, x: number, y: number, shape: love.Shape, kind?: string): love.Body
function game.newBody(world, x, y, shape, kind)
  local body = love.physics.newBody(world, x, y, kind or "dynamic")
  love.physics.newFixture(body, shape)
  return body
end

---A hull seen from above, with its bow to the right.
---@type fun(world: love.World, x: number, y: number, length: number, beam: number): love.Body
function game.newHull(world, x, y, length, beam)
  local l, b = length / 2, beam / 2
  local shape = love.physics.newPolygonShape(
    l, 0, 0.55 * l, 0.75 * b, 0, b, -l, 0.7 * b, -l, -0.7 * b, 0, -b, 0.55 * l, -0.75 * b)
  return game.newBody(world, x, y, shape)
end

---@type fun(body: love.Body, colour: number[])
function game.drawBody(body, colour)
  local corners = { body:getWorldPoints(body:getFixtures()[1]:getShape():getPoints()) }
  g.setColor(colour)
  g.polygon("fill", corners)
  g.setColor(game.INK)
  g.setLineWidth(1.5)
  g.polygon("line", corners)
end

---A rudder, a boom or an oar. It starts at a point of the body, and its angle is from the body's.
---@type fun(body: love.Body, x: number, y: number, angle: number, length: number, colour: number[], width?: number)
function game.drawSpar(body, x, y, angle, length, colour, width)
  g.setColor(colour)
  g.setLineWidth(width or 4)
  g.line(body:getWorldPoints(x, y, x + length * math.cos(angle), y + length * math.sin(angle)))
end

---Puts a point of the world in the middle of the window.
---@type fun(x: number, y: number)
function game.lookAt(x, y) g.translate(g.getWidth() / 2 - x, g.getHeight() / 2 - y) end

---Looks down on the sea. Its ripples keep their places, so that you can see the boat move.
---@type fun(x: number, y: number)
function game.drawSea(x, y)
  g.clear(game.SEA)
  game.lookAt(x, y)
  g.setLineWidth(2)
  for column = math.floor((x - g.getWidth() / 2) / 90) - 1, (x + g.getWidth() / 2) / 90 do
    for row = math.floor((y - g.getHeight() / 2) / 70) - 1, (y + g.getHeight() / 2) / 70 do
      local phase = love.math.noise(column + 0.5, row + 0.5) * 40
      local left, top = column * 90 + phase * 17 % 70, row * 70 + phase * 29 % 55
      g.setColor(1, 1, 1, 0.14 + 0.1 * math.sin(love.timer.getTime() + phase))
      g.line(left, top, left + 7, top + 3, left + 14, top, left + 21, top + 3, left + 28, top)
    end
  end
end

local wake = {}

---Foam that spreads and fades behind the one boat that has it.
---@type fun(body: love.Body, stern: number)
function game.drawWake(body, stern)
  local now, x, y = love.timer.getTime(), body:getWorldPoint(stern, 0)
  if not wake[1] or (x - wake[1].x) ^ 2 + (y - wake[1].y) ^ 2 > 36 then
    table.insert(wake, 1, { x = x, y = y, time = now })
    wake[200] = nil
  end
  for _, puff in ipairs(wake) do
    g.setColor(1, 1, 1, 0.1 * (1 - (now - puff.time) / 3))
    g.circle("fill", puff.x, puff.y, 8 + 7 * math.min(now - puff.time, 3))
  end
end

local font = g.newFont(16)

---Names the keys, along the top of the window.
---@param text string
function game.drawHint(text)
  g.origin()
  g.setColor(0, 0.1, 0.2, 0.6)
  g.rectangle("fill", 0, 0, g.getWidth(), 40)
  g.setColor(1, 1, 1)
  g.printf(text, font, 0, 10, g.getWidth(), "center")
end

return game
