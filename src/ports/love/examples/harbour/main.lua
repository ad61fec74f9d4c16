-- A motorboat, with a helmsman. boat.lua is your tuning.
local game = require("game")
local g = love.graphics

local world = love.physics.newWorld(0, 0)
local body = game.newHull(world, 0, 0, 120, 40)
local boat = require("boat").new(body, { bow = "right" })
local quay = game.newBody(world, 250, 220, love.physics.newRectangleShape(500, 50), "static")
local mark

function love.mousepressed(x, y)
  mark = { x = body:getX() + x - g.getWidth() / 2, y = body:getY() + y - g.getHeight() / 2 }
  boat:goTo(mark)
end

function love.keypressed(key)
  mark = nil
  boat:goTo(nil)
  if key == "r" then
    body:setPosition(0, 0)
    body:setAngle(0)
    boat:reset()
  end
end

function love.update(dt)
  boat.throttle, boat.helm = game.ahead(), game.right()
  boat:update(dt)
  world:update(dt)
end

function love.draw()
  game.drawSea(body:getPosition())
  game.drawWake(body, -55)
  game.drawBody(quay, game.WOOD)
  if mark then
    g.setColor(boat.arrived and game.GRASS or game.WHITE)
    g.circle("line", mark.x, mark.y, 14)
  end
  game.drawSpar(body, -60, 0, math.pi + boat.rudderAngle, 16, game.INK)
  game.drawBody(body, game.RED)
  game.drawSpar(body, -25, 0, 0, 40, game.WHITE, 22)
  game.drawHint("W and S: throttle     A and D: helm     Click: go there     R: start again")
end
