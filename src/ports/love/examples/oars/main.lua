-- A rowing boat. rowboat.lua is your tuning.
local game = require("game")

local METRE = 40 -- px
local world = love.physics.newWorld(0, 0)
local Rowboat = require("rowboat")
local length = Rowboat.constants.length * METRE
local body = game.newHull(world, 0, 0, length, length > 5 * METRE and 22 or 56) -- a scull is long and thin
local boat = Rowboat.new(body, { bow = "right" })

function love.update(dt)
  -- To turn right, pull on the left oar and back water with the right one.
  boat.port, boat.starboard = game.ahead() + game.right(), game.ahead() - game.right()
  boat:update(dt)
  world:update(dt)
end

---`side` is -1 for port, since y is down.
local function drawOar(side, angle)
  local oars, out = boat.constants.oars, side * (math.pi / 2 + angle)
  local x, y, reach = oars.pin.x * METRE, side * oars.pin.y * METRE, oars.length * METRE
  game.drawSpar(body, x, 0, side * math.pi / 2, math.abs(y), game.WHITE, 5)
  game.drawSpar(body, x, y, out, reach, game.INK, 3)
  game.drawSpar(body, x + reach * math.cos(out), y + reach * math.sin(out), out, 20, game.RED, 9)
end

function love.draw()
  game.drawSea(body:getPosition())
  game.drawWake(body, -length / 2)
  game.drawBody(body, game.WOOD)
  drawOar(-1, boat.portAngle)
  drawOar(1, boat.starboardAngle)
  game.drawHint("W: row     S: back water     A and D: turn")
end
