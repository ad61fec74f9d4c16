local Matrix = require("leeway.law.matrix")
local Motion = require("leeway.law.motion")
local Number = require("leeway.law.number")
local motion = Motion.new
local STILL = Motion.STILL

local RIGID = 1e9 -- drag x dt / mass, beyond which more would only cost digits
local EDGE_ON = 1e-12 -- rad of attack that is only rounding, as on a sail that streams

---@class Foil
---@field area number m², or 0 if the boat has none
---@field aspect number its span over its chord
---@field stall number rad
---@field drag number its coefficient, edge on
---@field offset number m aft of the centre of mass

---What water and air do to a boat. When it moves at n, the force on it is `force - drag n`.
---@class Load
---@field ease Motion dt / M
---@field force Motion
---@field drag Matrix
local Load = {}
Load.__index = Load

---@param ease Motion
---@param thrust number
---@param ahead number the drag along the hull
---@param damping Motion the drag on each axis besides
---@return Load
function Load.new(ease, thrust, ahead, damping)
  local along = damping.x + math.min(ahead, RIGID / ease.x)
  local drag = Matrix.new(motion(along, 0), motion(0, damping.y), motion(0, 0, damping.spin))
  return setmetatable({ ease = ease, force = motion(thrust, 0), drag = drag }, Load)
end

---@type fun(foil: Foil): number
function Load.liftSlope(foil)
  return 2 * math.pi * foil.aspect / (2 + Number.hypot(foil.aspect, 2))
end

---How a foil moves through its stream, on a boat that moves at n.
---@type fun(foil: Foil, stream: Motion, n: Motion): Motion
function Load.throughStream(foil, stream, n)
  return motion(n.x - stream.x, n.y - foil.offset * n.spin - stream.y)
end

---Lift and drag, for an attack of 0 to 90°: Helmbold's slope, then Viterna and Corrigan's stall.
---@type fun(foil: Foil, attack: number): number, number
local function coefficients(foil, attack)
  local lift = math.min(attack, foil.stall) * Load.liftSlope(foil)
  local drag = foil.drag + lift * lift / (math.pi * foil.aspect)
  if attack <= foil.stall then return lift, drag end
  local plate = 1.11 + 0.018 * math.min(foil.aspect, 50)
  local cos, sin = math.cos(attack), math.sin(attack)
  local cosStall, sinStall = math.cos(foil.stall), math.sin(foil.stall)
  local p = (lift - plate * sinStall * cosStall) * sinStall / cosStall ^ 2
  local q = (drag - plate * sinStall ^ 2) / cosStall
  return cos * (plate * sin + p * cos / sin), plate * sin * sin + q * cos
end

---A point on the centre line that resists motion through a stream, in one direction.
---@type fun(self: Load, direction: Motion, offset: number, strength: number, stream: Motion)
function Load:addDamper(direction, offset, strength, stream)
  local line = motion(direction.x, direction.y, -offset * direction.y)
  strength = math.min(strength, RIGID / (self.ease.y + line.spin ^ 2 * self.ease.spin))
  self.drag = self.drag + Matrix.damper(line, strength)
  self.force = self.force + line * (strength * line:dot(stream))
end

---A foil is too stiff to be a known force, so it enters as dampers that give its force at n.
---@type fun(self: Load, foil: Foil, density: number, angle: number, stream: Motion, n: Motion)
function Load:addFoil(foil, density, angle, stream, n)
  if foil.area == 0 then return end
  local velocity = Load.throughStream(foil, stream, n):rotated(-angle)
  local speed = Number.hypot(velocity.x, velocity.y)
  if speed == 0 then return end
  local cos, sin = math.abs(velocity.x) / speed, math.abs(velocity.y) / speed
  local lift, drag = coefficients(foil, math.atan2(sin, cos))
  local along, across = drag * cos - lift * sin, drag * sin + lift * cos
  local pressure = 0.5 * density * foil.area * speed
  if along < 0 and sin > EDGE_ON and drag > 0 then
    -- It is pulled towards its leading edge, so one damper along the whole force stands for both.
    local size = Number.hypot(along, across)
    local direction = motion(along, Number.sign(velocity.x * velocity.y) * across) * (1 / size)
    self:addDamper(direction:rotated(angle), foil.offset, pressure * size ^ 2 / drag, stream)
  else
    local normal = sin > 0 and across / sin or Load.liftSlope(foil) + drag
    local edgeOn = cos > 0 and math.max(along, 0) / cos or 0
    self:addDamper(motion(0, 1):rotated(angle), foil.offset, pressure * normal, stream)
    self:addDamper(motion(1, 0):rotated(angle), foil.offset, pressure * edgeOn, stream)
  end
end

---A keel at the end of its grip is a weaker one, which gives just that force at this slide.
---@type fun(self: Load, keel: Keel, sense: number, n: Motion)
function Load:addKeel(keel, sense, n)
  if keel.linear + keel.quadratic + keel.perSpeed == 0 then return end
  local across = motion(0, 1):rotated(sense * keel.angle)
  local slide = math.abs(across.x * n.x + across.y * (n.y - keel.offset * n.spin))
  local strength = keel.linear + keel.quadratic * slide + keel.perSpeed * math.abs(n.x)
  if keel.grip > 0 and strength * slide >= keel.grip then strength = keel.grip / slide end
  self:addDamper(across, keel.offset, strength, STILL)
end

return Load
