-- Leeway's water as you tuned it, for LÖVE 11 or later, in a world with gravity.
-- 1. Save this as pool.lua, beside main.lua.
-- 2. Make a pool, with the y of its surface:
--      local pool = require("pool").new({ level = 400 })
--    Then, for each dynamic body that is to float:
--      pool:add(body)
-- 3. Before each `world:update(dt)`, call `pool:update(dt)`.

-- A body floats at this density whatever its mass.
local TUNED = {
  density = 0.4, -- {{density}} as a share of water's
  ballast = 0.0, -- {{ballast}} how far its weight hangs below its centre, as a share of its height
  linearDrag = 1.2, -- {{linear_drag}} 1/s, times the mass that it displaces
  dragCoefficient = 1.0, -- {{drag_coefficient}} on the wet frontal area
  angularDrag = 2.5, -- {{angular_drag}} 1/s, when wholly wet
  surf = 1.0, -- {{surf}} the share that it feels of the push down the face of a wave
  byBounds = false, -- {{by_bounds}} lift by the wet share of its box, so that nothing rights it
}
local WAVES = 0.0 -- {{waves}} m from crest to trough, where gravity is 9.81 m/s²
local WAVENUMBER = 2 * math.pi / 9 -- 1/m

local Bodies = require("love.bodies")
local Floater = require("law.floater")

---In pixels. All are yours to change between steps, as fields of the pool.
---@class PoolOptions
---@field level number the y of the surface
---@field left? number with no edges, the water goes on for ever
---@field right? number
---@field bottom? number a y
---@field density? number as a share of water's
---@field current? Flow
---@field surface? fun(x: number, time: number): number what is added to the level, in place of the tuned waves
---@field spacing? number the surface is straight between the multiples of this

---@class Pool: PoolOptions
---@field time number s
---@field floaters table<love.Body, Floater>
local Pool = {}
Pool.__index = Pool

---@type fun(options: PoolOptions): Pool
function Pool.new(options)
  assert(options and type(options.level) == "number", "leeway: a pool needs a level, the y of its surface")
  local pool = { time = 0, floaters = {} }
  for name, value in pairs(options) do
    pool[name] = value
  end
  return setmetatable(pool, Pool)
end

---Lets a body float. Add it again when its shapes have changed.
---@param body love.Body
---@param constants? table any that differ from the tuned ones, such as { density = 0.8 }
---@return Floater floater has `wet`, the share that is under water, and `constants`
function Pool:add(body, constants)
  self.floaters[body] = Floater.new(Bodies.shapesOf(body), constants, TUNED)
  return self.floaters[body]
end

---A body that you destroy does not need this.
---@param body love.Body
function Pool:remove(body) self.floaters[body] = nil end

---What the waves add to the level at x: draw the water with this.
---@type fun(self: Pool, x: number, world: love.World): number
function Pool:waveAt(x, world)
  if self.surface then return self.surface(x, self.time) end
  local metre = select(2, world:getGravity()) / 9.81
  return -metre * WAVES / 2 * math.sin(WAVENUMBER * x / math.abs(metre) + math.sqrt(9.81 * WAVENUMBER) * self.time)
end

---@private
---@type fun(self: Pool, body: love.Body, floater: Floater, dt: number)
function Pool:float(body, floater, dt)
  local world = body:getWorld()
  local _, gravity = world:getGravity()
  assert(gravity ~= 0, "leeway: nothing floats without gravity: try world:setGravity(0, 300)")
  local water = {
    level = self.level, left = self.left, right = self.right, bottom = self.bottom,
    density = self.density, spacing = self.spacing,
    current = self.current and Bodies.flowAt(self.current, body, "current"),
    surface = (self.surface or WAVES > 0) and function(x) return self:waveAt(x, world) end or nil,
  }
  -- This Box2D lets a still body doze off however often it is woken, so the law must not forget its load.
  if floater:isStirred(water) then body:setAwake(true) end
  if not body:isAwake() then return floater:rest() end
  local x, y = body:getWorldCenter()
  local scale = body:getGravityScale()
  Bodies.give(body, floater:step({
    centre = { x = x, y = y },
    angle = body:getAngle(),
    velocity = Bodies.velocityOf(body),
    gyration = Bodies.gyrationOf(body),
    gravity = gravity * (scale == 0 and 1e-12 or scale), -- its sign tells which side the water is on
  }, water, dt))
  if floater.wet > 0 then Bodies.warnOfCap(body, dt) end
end

---Call this before each world:update(dt), with the same dt.
---@param dt number s
function Pool:update(dt)
  assert(type(dt) == "number" and math.abs(dt) < math.huge, "leeway: the pool's dt is not finite")
  self.time = self.time + dt
  for body, floater in pairs(self.floaters) do
    if body:isDestroyed() then
      self:remove(body)
    elseif body:getType() == "dynamic" and body:isActive() then
      self:float(body, floater, dt)
    else
      floater:rest()
    end
  end
end

return Pool
