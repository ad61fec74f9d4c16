-- A boat and some crates, afloat. pool.lua is your tuning.
local game = require("game")
local g = love.graphics

local METRE = 50 -- px
love.physics.setMeter(METRE)
local world = love.physics.newWorld(0, 9.81 * METRE)
local crates, splashes = {}, {}

local pool = require("pool").new(world, {
  level = 0,
  onSplash = function(_, x, y) table.insert(splashes, 1, { x = x, y = y, time = love.timer.getTime() }) end,
})

-- The hull has the tuned shape. Box2D takes only convex polygons, so it is cut into triangles.
local corners = {}
for i, metres in ipairs(require("pool").outline) do
  corners[i] = metres * METRE
end
local triangles = love.math.triangulate(corners)
local hull = love.physics.newBody(world, 0, -10, "dynamic")
for _, triangle in ipairs(triangles) do
  love.physics.newFixture(hull, love.physics.newPolygonShape(triangle))
end
local boat = pool:add(hull, { bow = "right" })

function love.keypressed(key)
  if key == "r" then -- the way out for a boat that has capsized
    hull:setPosition(0, 0)
    hull:setAngle(0)
    boat:reset()
  end
  if key ~= "space" then return end
  local x = hull:getX() + love.math.random(-300, 300)
  local crate = game.newBody(world, x, -250, love.physics.newRectangleShape(36, 36))
  crate:setAngle(love.math.random())
  pool:add(crate)
  table.insert(crates, crate)
  if #crates > 30 then table.remove(crates, 1):destroy() end
end

function love.update(dt)
  boat.throttle = game.right()
  if boat.constants.motor.thrust == 0 then -- of the tank's shapes, only the boat has a motor
    hull:applyForce(boat.throttle * 2 * METRE * hull:getMass(), 0)
  end
  pool:update(dt)
  world:update(dt)
end

local function drawWater(middle)
  g.setColor(0.1, 0.45, 0.65, 0.7)
  for x = math.floor((middle - g.getWidth() / 2) / 8) * 8, middle + g.getWidth() / 2, 8 do
    g.polygon("fill", x, pool:heightAt(x), x + 8, pool:heightAt(x + 8), x + 8, 5000, x, 5000)
  end
  g.setColor(1, 1, 1, 0.35) -- bubbles keep their places, so that you can see the boat move
  for i = math.floor((middle - g.getWidth() / 2) / 40), (middle + g.getWidth() / 2) / 40 do
    g.circle("line", i * 40, 70 + (i * i * 37 - love.timer.getTime() * 15) % 260, 2 + i % 3)
  end
  splashes[20] = nil
  for _, splash in ipairs(splashes) do
    local age = love.timer.getTime() - splash.time
    g.setColor(1, 1, 1, 1 - age / 0.7)
    for drop = -3, 3 do
      g.circle("fill", splash.x + 35 * drop * age, splash.y - (190 - 8 * drop * drop - 245 * age) * age, 4)
    end
  end
end

function love.draw()
  g.clear(game.SKY)
  game.lookAt(hull:getX(), math.max(hull:getY() - 200, 0))
  g.setColor(game.RED)
  for _, triangle in ipairs(triangles) do
    g.polygon("fill", hull:getWorldPoints(unpack(triangle)))
  end
  g.setColor(game.INK)
  g.setLineWidth(1.5)
  g.polygon("line", hull:getWorldPoints(unpack(corners)))
  for _, crate in ipairs(crates) do
    game.drawBody(crate, game.WOOD)
  end
  drawWater(hull:getX())
  game.drawHint("A and D: drive     Space: drop a crate     R: start again")
end
