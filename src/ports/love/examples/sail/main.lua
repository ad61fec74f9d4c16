-- A sailboat. sailboat.lua is your tuning.
local game = require("game")
local g = love.graphics

local world = love.physics.newWorld(0, 0)
local body = game.newHull(world, 0, 0, 120, 42)
local boat = require("sailboat").new(body, { bow = "right" })

function love.keypressed(key)
  if key == "space" then boat.sheet = -1 end -- below 0, the sail trims itself
end

function love.update(dt)
  if game.ahead() ~= 0 then
    local sheet = boat.sheet < 0 and math.abs(boat.boom) or boat.sheet
    boat.sheet = math.max(0, math.min(sheet - game.ahead() * dt, math.pi / 2))
  end
  boat.helm = game.right()
  boat:update(dt)
  world:update(dt)
end

function love.draw()
  game.drawSea(body:getPosition())
  game.drawWake(body, -55)
  game.drawSpar(body, -60, 0, math.pi + boat.rudderAngle, 16, game.INK)
  game.drawBody(body, game.WOOD)
  game.drawSpar(body, 25, 0, math.pi + boat.boom, 75, game.WHITE, 7)
  game.drawHint("A and D: helm     W and S: pull the sail in and let it out     Space: let it trim itself")
  g.print("Wind", 30, 56)
  g.rectangle("fill", 44, 76, 4, 36)
  g.polygon("fill", 37, 110, 55, 110, 46, 126)
end
