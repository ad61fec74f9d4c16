-- Many boats with keels, in a current that varies by place. keel.lua is your tuning.
local game = require("game")

local EDDY, SPEED = 220, 70 -- px across an eddy over pi, and px/s at its rim

local function eddies(x, y)
  return SPEED * math.sin(x / EDDY) * math.cos(y / EDDY), -SPEED * math.cos(x / EDDY) * math.sin(y / EDDY)
end

local world = love.physics.newWorld(0, 0)
local bodies, keels = {}, {}
for i = 1, 121 do
  bodies[i] = game.newHull(world, (i % 11 - 5) * 110, (math.ceil(i / 11) - 6) * 90, 60, 21)
  bodies[i]:setAngle(i)
  keels[i] = require("keel")(bodies[i], { current = eddies })
end
local YOURS = 60

function love.update(dt)
  for i, keel in ipairs(keels) do
    if i == YOURS then keel.update(dt, game.ahead(), game.right()) else keel.update(dt) end
  end
  world:update(dt)
end

function love.draw()
  game.drawSea(bodies[YOURS]:getPosition())
  for i, body in ipairs(bodies) do
    game.drawBody(body, i == YOURS and game.RED or game.WHITE)
  end
  game.drawHint("The red boat is yours.     W and S: thrust     A and D: turn")
end
