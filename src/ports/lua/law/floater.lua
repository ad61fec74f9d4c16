local completed = require("law.completed")
local Motion = require("law.motion")
local Number = require("law.number")
local Survey = require("law.survey")
local motion = Motion.new
local STILL = Motion.STILL
local clamp = Number.clamp

---A pool, in the world's units. It lies on the side of its surface that gravity points to.
---@class Water
---@field level number the y of the surface
---@field left? number with no edges, the water goes on for ever
---@field right? number
---@field bottom? number a y
---@field density? number as a share of water's
---@field current? Vector the water's velocity at the body
---@field surface? fun(x: number): number what is added to the level at x
---@field spacing? number the surface is straight between the multiples of this

---@class FloatingBody
---@field centre Vector of mass, in the world
---@field angle number rad
---@field velocity Motion
---@field gyration number its moment of inertia over its mass; math.huge if it cannot turn
---@field gravity number along y. It is positive in a world with y down

---@class FloaterConstants
local DEFAULTS = {
  density = 0.5, ballast = 0, linearDrag = 1.2, dragCoefficient = 1, angularDrag = 2.5, surf = 1, byBounds = false,
}

local MAX_TRAVEL = 1 / 16 -- of the body's height, in a step across the surface
local MAX_PHASE = 0.5 -- rad of its bob, in a step
local MAX_PARTS = 256
local CALM_SPEED, CALM_TIME = 2e-3, 0.5 -- of its size in a second, and s: it has settled

---A body that floats, seen from the side: lift from the true wet area, and drag on the wet edges.
---All the drag sums to one damper, which is solved for, so it can never push. A step that is too
---long for what happens at the surface is taken as several short ones. Give each body one of its own.
---@class Floater
---@field constants FloaterConstants yours to change between steps
---@field wet number the share of the body that was under water after the last step
---@field private lead Motion what the law's velocity is ahead of the body's
---@field private held Motion the lead of a body that the water holds still
---@field private calm number s for which it has hardly moved
---@field private outline Outline
---@field private height number
---@field private lastWater table
local Floater = {}
Floater.__index = Floater

---@param shapes Shape[] in the body's own axes, from its centre of mass
---@param constants? table like FloaterConstants
---@param usual? table what to take where that leaves one out
---@return Floater
function Floater.new(shapes, constants, usual)
  local outline = Survey.outlineOf(shapes)
  return setmetatable({
    constants = completed(completed(DEFAULTS, usual, "floater"), constants, "floater"),
    wet = 0,
    lead = STILL,
    held = STILL,
    calm = 0,
    outline = outline,
    height = Survey.new(outline, 0, STILL).size.y,
    lastWater = {},
  }, Floater)
end

---Is its water moving, or other than when this was last asked? If so, wake the body. So too if it
---has yet to settle, because Box2D would put it to sleep in the middle of a slow roll.
---@type fun(self: Floater, pool: Water): boolean
function Floater:isStirred(pool)
  local before, current = self.lastWater, pool.current or STILL
  local own = self.constants
  self.lastWater = {
    pool.level, pool.left, pool.right, pool.bottom, pool.density, own.density, own.ballast, own.byBounds,
  }
  for i = 1, 8 do
    if before[i] ~= self.lastWater[i] then return true end
  end
  -- A load holds it off its draft, and not every engine would wake it when the load goes.
  local draft = own.density / (pool.density or 1)
  if self.wet > 0 and draft < 1 and math.abs(self.wet - draft) > 0.01 * draft then return true end
  return self.wet > 0 and (self.calm < CALM_TIME or pool.surface ~= nil or current.x ~= 0 or current.y ~= 0)
end

---Forgets the last step. Call it while the body sleeps, and when you have moved or stopped it.
function Floater:rest() self.lead = self.wet > 0 and self.held or STILL end

---Call this before each step of your engine, and give the body the velocity that it returns. The
---engine goes on adding gravity. A body that is dry gets its own velocity back.
---@param body FloatingBody
---@param pool Water
---@param dt number s
---@param subSteps? number into which the engine cuts its step, as Box2D 3 does
---@return Motion
function Floater:step(body, pool, dt, subSteps)
  if dt == 0 then return body.velocity end
  Number.expectFinite("floater", "dt", dt)
  local fall = motion(0, body.gravity * dt)
  local share = 0.5 + 0.5 / (subSteps or 1) -- of that, which the engine moves the body by
  local velocity = body.velocity + self.lead + fall * share
  if body.gyration == math.huge then velocity.spin = body.velocity.spin end
  local hang = self.wet > 0 and self.constants.ballast * self.height or 0
  local torque = -hang * math.abs(body.gravity) * math.sin(body.angle + velocity.spin * dt)
  local mean, final = self:solve(setmetatable({ velocity = velocity }, { __index = body }), pool, dt, torque)
  self.lead, self.held = final - mean - fall, fall * -share
  local speed = Number.hypot(body.velocity.x, body.velocity.y) / math.sqrt(self.outline.area)
  self.calm = speed + math.abs(body.velocity.spin) < CALM_SPEED and self.calm + dt or 0
  return mean - fall * share
end

---The law alone, gravity included, for a game with no engine: move the body by `mean` times dt, and
---keep `final` as its velocity.
---@param body FloatingBody
---@param pool Water
---@param dt number s
---@param torque? number from outside, over the body's mass
---@return Motion mean
---@return Motion final
function Floater:solve(body, pool, dt, torque)
  local centre, current, expect = body.centre, pool.current or STILL, Number.expectFinite
  expect("floater", "centre", centre.x + centre.y)
  expect("floater", "angle", body.angle)
  expect("floater", "gravity", body.gravity)
  expect("floater", "dt", dt)
  expect("floater", "velocity", body.velocity:dot(body.velocity))
  expect("floater", "gyration", 1 / body.gyration)
  expect("pool", "level", pool.level)
  expect("pool", "density", pool.density or 1)
  expect("pool", "current", current.x + current.y)

  -- With y down, the whole world is turned over.
  local up = body.gravity > 0 and -1 or 1
  local turned = motion(up, up, 1)
  local left, right = pool.left or -math.huge, pool.right or math.huge
  local water = {
    level = up * pool.level,
    left = up > 0 and left or -right,
    right = up > 0 and right or -left,
    bottom = pool.bottom and up * pool.bottom or -math.huge,
    density = (pool.density or 1) / (self.constants.density * self.outline.area),
    current = motion(up * current.x, up * current.y),
    spacing = pool.spacing or math.sqrt(self.outline.area) / 4,
    surface = pool.surface and function(x) return up * pool.surface(up * x) end,
  }
  local pose = motion(up * centre.x, up * centre.y, up > 0 and body.angle or body.angle + math.pi)
  local pull = motion(0, -math.abs(body.gravity), (torque or 0) / body.gyration)
  local mean, final = self:fly(pose, body.velocity:times(turned), pull, body.gyration, water, dt)
  return mean:times(turned), final:times(turned)
end

---@type fun(seen: Survey, velocity: Motion, pull: Motion, gyration: number, water: Water, dt: number): number
local function partsNeeded(seen, velocity, pull, gyration, water, dt)
  local low, high = seen.low, seen.high
  local reach, rise = math.max(-low.x, high.x), velocity.y * dt
  local unbalanced = seen.area > 0 and math.abs(pull.y * (1 - water.density * seen.area)) or 0
  local stray = math.abs(velocity.spin * dt) * reach + unbalanced * dt * dt
  if seen.gap >= 0 then
    if seen.gap >= Number.hypot(velocity.x, velocity.y) * dt + stray then return 1 end
  elseif low.y - math.max(rise, 0) - stray >= seen.crest or high.y - math.min(rise, 0) + stray <= seen.trough then
    return 1
  end
  local travel = (math.abs(rise) + stray) / (MAX_TRAVEL * seen.size.y)
  local stiffness = -water.density * pull.y * seen.size.x * math.max(1, reach ^ 2 / (3 * gyration))
  local phase = math.sqrt(stiffness) * dt / MAX_PHASE
  if math.max(travel, phase) <= 1 then return 1 end
  return math.min(1 + math.floor(math.max(2 * travel, phase)), MAX_PARTS)
end

---A step moves the body, and then changes its velocity by what acts where it has got to.
---@private
---@type fun(self: Floater, pose: Motion, start: Motion, pull: Motion, gyration: number, water: Water, dt: number): ...
function Floater:fly(pose, start, pull, gyration, water, dt)
  local whole = self:look(pose + start * dt, start, water)
  local parts = partsNeeded(whole, start, pull, gyration, water, dt)
  if parts > 1 then
    -- In free flight, the velocity that moves a body is the one that it has half a step later.
    local lead = pull * ((dt - dt / parts) / 2)
    local seen = self:look(pose, start, water)
    local touched = seen.area > 0
    local mean, final = STILL, touched and start or start - lead
    for _ = 1, parts do
      mean = mean + final * (1 / parts)
      seen = self:look(pose + mean * dt, final, water)
      final = self:push(seen, final, pull, gyration, water, dt / parts)
      touched = touched or seen.area > 0
    end
    if touched then return mean, seen.area > 0 and final or final + lead end
  end
  return start, self:push(whole, start, pull, gyration, water, dt)
end

---@type fun(columns: Column[], x: number): number
local function heightAmong(columns, x)
  for _, column in ipairs(columns) do
    if x <= column.right then return column.height + column.slope * x end
  end
  return 0
end

---@private
---@type fun(self: Floater, pose: Motion, velocity: Motion, water: Water): Survey
function Floater:look(pose, velocity, water)
  local way = velocity - water.current
  local seen = Survey.new(self.outline, pose.spin, way)
  local columns = seen:findColumns(water, pose)
  local low, high, size = seen.low, seen.high, seen.size
  local left, right, bottom = water.left - pose.x, water.right - pose.x, water.bottom - pose.y
  if seen.crest <= low.y then return seen end
  if self.constants.byBounds then
    local height = heightAmong(columns, clamp(clamp(0, low.x, high.x), left, right))
    local deep = math.max(math.min(height, high.y) - math.max(bottom, low.y), 0)
    local wet = deep * (math.min(high.x, right) - math.max(low.x, left)) / (size.x * size.y)
    seen.area = wet * self.outline.area
    seen.swept = wet * (size.y * math.abs(way.x) + size.x * math.abs(way.y))
    return seen
  end
  -- Deeper than it is wide, a body does not feel the waves.
  local exposure = clamp(1 - (seen.trough - high.y) / size.x, 0, 1) ^ 2
  if exposure == 0 then columns = { { left = left, right = right, height = high.y + size.y, slope = 0 } } end
  for _, column in ipairs(columns) do
    seen:addColumn(column, 1)
  end
  local above = seen.area
  if low.y < bottom and above > 0 then
    seen:addColumn({ left = left, right = right, height = bottom, slope = 0 }, -1)
  end
  if seen.area <= 1e-13 * self.outline.area then seen.area = 0 end
  seen.sloped = seen.area > 0 and seen.sloped * (exposure * seen.area / above) or STILL
  return seen
end

---What keeps a linear drag exact at any step: the share of it that is taken at the step's start.
---@type fun(z: number): number
local function earlyShare(z)
  return z > 0.01 and 1 / z - 1 / (math.exp(z) - 1) or 0.5 - z / 12 + z ^ 3 / 720
end

---@type fun(a: Vector, b: Vector): number
local function cross(a, b) return a.x * b.y - a.y * b.x end

---The velocity after all that acts in this long. Forces here are for each unit of mass.
---@private
---@type fun(self: Floater, seen: Survey, v: Motion, pull: Motion, gyration: number, water: Water, dt: number): Motion
function Floater:push(seen, v, pull, gyration, water, dt)
  local c, area = self.constants, seen.area
  self.wet = math.min(area / self.outline.area, 1)
  if area == 0 then return v + pull * dt end
  local way, arm = v - water.current, seen.moment * (1 / area)
  local lift = motion(-c.surf * seen.sloped.x, area, (seen.moment.x + c.surf * seen.sloped.y) / gyration)
  local free = way + pull * dt - lift * (pull.y * water.density * dt)

  -- Linear drag resists the velocity of the wet centroid, and spin besides.
  local linear = c.linearDrag * water.density * area * dt
  local spin = gyration < math.huge and c.angularDrag * self.wet * gyration * dt or 0
  local early = earlyShare(linear + (spin + linear * arm:dot(arm)) / gyration)
  local drag = motion(way.x - arm.y * way.spin, way.y + arm.x * way.spin) * linear
  free = free - motion(drag.x, drag.y, (cross(arm, drag) + spin * way.spin) / gyration) * early
  linear, spin = linear * (1 - early), spin * (1 - early)

  -- The rest of it and the squared drag are one damper, at one point.
  local squared = seen.swept > 0 and c.dragCoefficient * water.density * dt / 2 or 0
  local strength = linear + squared * seen.swept
  local first = arm * linear + seen.sweptMoment * squared
  local point = strength > 0 and first * (1 / strength) or STILL
  local second = squared > 0 and math.max(seen.sweptSecond, seen.sweptMoment:dot(seen.sweptMoment) / seen.swept) or 0
  spin = spin + math.max(linear * arm:dot(arm) + squared * second - first:dot(point), 0)
  local felt = strength / (1 + strength)
  local turn = (free.spin - felt * cross(point, free) / gyration) / (1 + (spin + felt * point:dot(point)) / gyration)
  local x, y = free.x / (1 + strength) + point.y * turn * felt, free.y / (1 + strength) - point.x * turn * felt
  return motion(x, y, turn) + water.current
end

return Floater
