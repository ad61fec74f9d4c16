-- Leeway's boat as you tuned it, for LÖVE 11 or later.
-- 1. Save this as boat.lua, beside main.lua.
-- 2. For a dynamic body whose bow is along its +x:
--      local boat = require("boat").new(body)
-- 3. Before each `world:update(dt)`, set `boat.throttle` and `boat.helm`, and call `boat:update(dt)`.
-- To keep two tunings, save each under a name of its own.

local TUNED = require("tuned")

local Boat = require("law.boat")
local Bodies = require("love.bodies")

---@class BoatOptions
---@field current? Flow
---@field wind? Flow where it blows to
---@field length? number px, if not that of the body's shapes
---@field pixelsPerMetre? number for the tuned current and wind, if the hull is not of the tuned length
---@field constants? table any that differ from the tuned ones

---@class LoveBoat
---@field throttle number -1 to 1: from full astern to full ahead
---@field helm number -1 to 1: going ahead, 1 turns right
---@field sheet number rad that the boom may swing out. Below 0, the sail trims itself
---@field current Flow
---@field wind Flow
---@field body love.Body
---@field law Boat has `rudderAngle` and `boom` for drawing, and `constants`
---@field private own number[]
local LoveBoat = {}
LoveBoat.__index = LoveBoat

local ownSettings = setmetatable({}, { __mode = "k" }) -- each body's own gravity and damping

---@type fun(body: love.Body, gravity: number, damping: number, spinDamping: number)
local function applySettings(body, gravity, damping, spinDamping)
  body:setGravityScale(gravity)
  body:setLinearDamping(damping)
  body:setAngularDamping(spinDamping)
end

---@type fun(shapes: Shape[]): number
local function lengthOf(shapes)
  local stern, bow = math.huge, -math.huge
  for _, shape in ipairs(shapes) do
    for _, p in ipairs(shape.radius and { shape } or shape) do
      stern, bow = math.min(stern, p.x - (p.radius or 0)), math.max(bow, p.x + (p.radius or 0))
    end
  end
  return bow - stern
end

---Makes a body a boat, in place of any that it was. Its gravity and damping are turned off.
---@type fun(body: love.Body, options?: BoatOptions): LoveBoat
function LoveBoat.new(body, options)
  options = options or {}
  local law = Boat.new(options.constants, TUNED.constants)
  law.unitsPerMetre = (options.length or lengthOf(Bodies.shapesOf(body))) / TUNED.length
  assert(law.unitsPerMetre > 0, "leeway: a boat needs a body with a shape that is no sensor, or a length above 0")
  local metre = options.pixelsPerMetre or law.unitsPerMetre

  local own = ownSettings[body] or { body:getGravityScale(), body:getLinearDamping(), body:getAngularDamping() }
  ownSettings[body] = { unpack(own) }
  applySettings(body, 0, 0, 0)
  return setmetatable({
    throttle = 0,
    helm = 0,
    sheet = TUNED.sheet,
    current = options.current or { x = TUNED.current * metre, y = 0 },
    wind = options.wind or { x = 0, y = TUNED.wind * metre },
    body = body,
    law = law,
    own = ownSettings[body],
  }, LoveBoat)
end

---Call this before each world:update(dt), with the same dt.
---@param dt number s
function LoveBoat:update(dt)
  local body, law = self.body, self.law
  if body:isDestroyed() then return self:remove() end
  if ownSettings[body] ~= self.own or body:getType() ~= "dynamic" or not body:isActive() then return law:rest() end
  law.throttle, law.helm, law.sheet = self.throttle, -self.helm, self.sheet -- y is down
  law.current, law.wind = Bodies.flowAt(self.current, body, "current"), Bodies.flowAt(self.wind, body, "wind")
  if not body:isAwake() then law:rest() end
  if law:isDriven() then body:setAwake(true) end
  if not body:isAwake() then return end
  local state = { angle = body:getAngle(), velocity = Bodies.velocityOf(body), fixedRotation = body:isFixedRotation() }
  Bodies.give(body, law:step(state, dt))
  Bodies.warnOfCap(body, dt)
end

---Gives the body its gravity and damping back. A body that you destroy does not need this.
function LoveBoat:remove()
  if ownSettings[self.body] ~= self.own then return end
  ownSettings[self.body] = nil
  if not self.body:isDestroyed() then applySettings(self.body, unpack(self.own)) end
end

return LoveBoat
