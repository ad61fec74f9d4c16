-- A boat with a keel. keel.lua is your tuning.
local game = require("game")

local world = love.physics.newWorld(0, 0)
local body = game.newHull(world, 0, 0, 120, 42)
local keel = require("keel")(body)

function love.update(dt)
  keel.update(dt, game.ahead(), game.right())
  world:update(dt)
end

function love.draw()
  game.drawSea(body:getPosition())
  game.drawWake(body, -55)
  game.drawBody(body, game.WOOD)
  game.drawSpar(body, -15, -20, math.pi / 2, 40, game.WHITE, 10)
  game.drawHint("W and S: thrust     A and D: turn")
end
