-- Arrows, which their fletching turns along their paths. arrow.lua is your tuning.
local game = require("game")
local g = love.graphics

local METRE, SPEED = game.METRE, 16 -- px, and m/s
local world = love.physics.newWorld(0, 9.81 * METRE)
local arrows, aim = {}, -0.9

function love.keypressed(key)
  if key ~= "space" then return end
  local body = game.newBody(world, 0, -2 * METRE, love.physics.newRectangleShape(3 * METRE, 3))
  body:getFixtures()[1]:setGroupIndex(-1) -- arrows pass through each other
  body:setAngle(aim)
  body:setLinearVelocity(SPEED * METRE * math.cos(aim), SPEED * METRE * math.sin(aim))
  table.insert(arrows, require("arrow").new(body, { bow = "right" }))
  if #arrows > 30 then table.remove(arrows, 1).body:destroy() end
end

function love.update(dt)
  aim = math.max(-1.5, math.min(aim - game.ahead() * dt, 0))
  for _, arrow in ipairs(arrows) do
    arrow:update(dt)
    local _, point = arrow.body:getWorldPoint(1.5 * METRE, 0)
    if point > 8 then arrow.body:setType("static") end -- it sticks in the ground, which is at y = 0
  end
  world:update(dt)
end

function love.draw()
  g.clear(game.SKY)
  game.lookAt(math.max(400, arrows[1] and arrows[#arrows].body:getX() - 350 or 0), -200)
  for _, arrow in ipairs(arrows) do
    game.drawSpar(arrow.body, -45, 0, 0, 90, game.INK, 2.5)
    game.drawSpar(arrow.body, -45, 0, 0, 16, game.RED, 8)
  end
  g.setColor(game.GRASS)
  g.rectangle("fill", -5000, 0, 10000, 2000)
  g.setColor(game.WOOD)
  g.setLineWidth(5)
  g.line(0, 0, 0, -2 * METRE, 30 * math.cos(aim), 30 * math.sin(aim) - 2 * METRE)
  g.arc("line", "open", 0, -2 * METRE, 30, aim - 1.2, aim + 1.2)
  game.drawHint("Space: shoot     W and S: aim")
end
