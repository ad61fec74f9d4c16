local Matrix = require("leeway.law.matrix")
local Motion = require("leeway.law.motion")
local Number = require("leeway.law.number")
local Orbit = require("leeway.law.orbit")
local Survey = require("leeway.law.survey")
local motion = Motion.new
local STILL = Motion.STILL
local clamp = Number.clamp

---Water in the world's units.
---@class Pool
---@field level number the y of the surface
---@field left? number with no edges, the water goes on for ever
---@field right? number
---@field bottom? number a y
---@field density? number as a share of water's
---@field current? Vector the water's velocity at the body
---@field surface? fun(x: number, time: number): number what is added to the level
---@field time? number s, as the step starts
---@field spacing? number the surface is straight between the multiples of this
---@field unitsPerMetre number

---A pool in a world that is turned so that y is up. Its density is for each unit of the body's mass.
---@class Waterline: Pool

---@class FloatingBody
---@field outline Outline
---@field centre Vector of mass, in the world
---@field angle number rad
---@field velocity Motion
---@field gyration number its moment of inertia over its mass; math.huge if it cannot turn
---@field density number as a share of water's
---@field bow Motion the way that its bow points, in its own axes
---@field throttle number
---@field gravity number the world's, along y. The water lies on the side that it points to
---@field gravityScale number

local MAX_TRAVEL, PART_TRAVEL = 0.05, 1 / 32 -- of the body's height: in a whole step across the surface, and in a part
local MAX_PHASE = 0.5 -- rad of its bob, in either
local MAX_PARTS = 256
local CALM_SPEED, CALM_TIME = 2e-3, 0.5 -- of its size in a second, and s: it has settled

---The law of one body in one water, seen from the side: lift from the true wet area, and drag on the
---wet edges. All the drag sums to one damper, which is solved for, so it can never push. A step that
---is too long for what happens at the surface is taken as several short ones.
---@class FloaterLaw
---@field constants FloaterConstants
---@field wet number the share of the body that was under water after the last step
---@field touched boolean it was wet at some time in that step
---@field private lead? Motion what the law's velocity is ahead of the body's; nil in free flight
---@field private calm number s for which it has hardly moved
---@field private overWaves boolean a crest may reach it
---@field private lastDt number
---@field private lastSeen table
local Floater = {}
Floater.__index = Floater

---@type fun(constants: FloaterConstants): FloaterLaw
function Floater.new(constants)
  local law = { constants = constants, wet = 0, touched = false, lead = STILL, calm = 0, lastDt = math.huge }
  law.overWaves, law.lastSeen = false, {}
  return setmetatable(law, Floater)
end

---Is its water moving, or anything other than when this was last asked? If so, the body must be
---awake. So too if it has yet to settle, because Box2D would put it to sleep in a slow roll.
---@type fun(self: FloaterLaw, body: FloatingBody, pool: Pool): boolean
function Floater:isStirred(body, pool)
  local before, current, own = self.lastSeen, pool.current or STILL, self.constants
  self.lastSeen = {
    pool.level, pool.left, pool.right, pool.bottom, pool.density, body.density, body.outline, own.ballast, own.byBounds,
  }
  for i = 1, 9 do
    if before[i] ~= self.lastSeen[i] then return true end
  end
  if self.wet == 0 then return self.overWaves end
  -- A load holds it off its draft, and not every engine would wake it when the load goes.
  local draft = body.density / (pool.density or 1)
  if draft < 1 and math.abs(self.wet - draft) > 0.01 * draft then return true end
  local driven = body.throttle * own.motor.thrust ~= 0
  return driven or self.calm < CALM_TIME or pool.surface ~= nil or current.x ~= 0 or current.y ~= 0
end

---Forgets the last step.
function Floater:rest() self.lead = STILL end

---Gives the velocity with which the engine's next step, which first adds gravity, moves the body as the law
---does. A body that stays dry needs none.
---@param body FloatingBody
---@param pool Pool
---@param dt number s, above 0
---@return Motion?
function Floater:step(body, pool, dt)
  local fall, own = motion(0, body.gravity * body.gravityScale * dt), body.velocity
  local velocity = own + (self.lead or fall)
  if body.gyration == math.huge then velocity.spin = own.spin end
  local hang = self.wet > 0 and self.constants.ballast or 0
  if hang ~= 0 then hang = hang * Survey.new(body.outline, 0).size.y end
  local torque = -hang * math.abs(body.gravity) * body.gravityScale * math.sin(body.angle + velocity.spin * dt)
  local mean, final = self:solve(setmetatable({ velocity = velocity }, { __index = body }), pool, dt, torque)
  local speed = own:length() / math.sqrt(body.outline.area) + math.abs(own.spin)
  self.calm, self.lastDt = speed < CALM_SPEED and self.calm + dt or 0, dt
  self.lead = self.touched and final - mean or nil
  return self.touched and mean - fall or nil
end

---What stays the same through one step. Forces are for each unit of the body's mass.
---@class Flight
---@field constants FloaterConstants
---@field body FloatingBody
---@field water Waterline
---@field pull Motion the acceleration that it has when dry
---@field gravity number that which gives the lift
---@field thrust number at rest
---@field propeller? Motion in the body's own axes
---@field orbit? Orbit found when the body first meets the waves

---@type fun(motor: table, body: FloatingBody): Motion
local function propellerOf(motor, body)
  local box, bow = Survey.new(body.outline, 0), body.bow
  local keel = motion(0, Number.sign(body.gravity) * math.abs(bow.x))
  local middle = motion(box.low.x + box.high.x, box.low.y + box.high.y) * 0.5
  return middle + (keel * motor.depth - bow * motor.aft):times(motion(box.size.x / 2, box.size.y / 2))
end

---What is wet of the body at a pose, and the lift on that.
---@type fun(flight: Flight, pose: Motion, velocity: Motion, elapsed: number): Survey
local function look(flight, pose, velocity, elapsed)
  local c, water, outline = flight.constants, flight.water, flight.body.outline
  local seen, time = Survey.new(outline, pose.spin), water.time + elapsed
  if not seen:place(water, pose, time) or seen.crest <= seen.low.y then return seen end
  flight.orbit = flight.orbit or water.surface and Orbit.around(seen, water, pose, time, c.surf)
  local orbit = flight.orbit or Orbit.STILL
  seen.flow = water.current + orbit.velocity
  seen.velocity, seen.heading, seen.along = velocity - seen.flow, flight.body.bow:rotated(pose.spin), c.along
  if c.byBounds then seen:measureBox(outline.area) else seen:measure() end
  if seen.area <= 1e-13 * outline.area then
    seen.area = 0
    return seen
  end

  -- The pressure that holds water up, and that moves it under a wave, acts alike on a body in its
  -- place. Near the surface, its sideways part is known exactly from the slope.
  local up = flight.gravity + clamp(orbit.acceleration.y, -flight.gravity, flight.gravity)
  local lift = motion(orbit.acceleration.x * (1 - seen.exposure), up) * (water.density * seen.area)
  local push = seen.sloped * (-up * water.density * c.surf * seen.exposure * orbit.slopeFelt)
  seen.arm = seen.moment * (1 / seen.area)
  seen.lift = motion(lift.x + push.x, lift.y, seen.arm:cross(lift) - push.y)
  local p = flight.propeller and flight.propeller:rotated(pose.spin)
  seen.driven = p and p.x >= seen.left and p.x <= seen.right and p.y >= seen.bottom and p.y <= seen:surfaceAt(p.x)
  return seen
end

---What keeps a linear drag exact at any step: the share of it that is taken at the step's start.
---@type fun(z: number): number
local function earlyShare(z)
  if z > 0.25 then return 1 / z - 1 / (math.exp(z) - 1) end
  local a = z * z
  return 0.5 - z * (1 / 12 - a * (1 / 720 - a * (1 / 30240 - a / 1209600)))
end

---The velocity after all that acts in this long.
---@type fun(flight: Flight, seen: Survey, velocity: Motion, dt: number): Motion
local function accelerate(flight, seen, velocity, dt)
  if seen.area == 0 then return velocity + flight.pull * dt end
  local c, water, gyration = flight.constants, flight.water, flight.body.gyration
  local moment = gyration < math.huge and gyration or 0
  local way, ahead, arm = velocity - seen.flow, seen.heading, seen.arm
  local strength = c.linearDrag * water.density * seen.area
  local wet = math.min(seen.area / flight.body.outline.area, 1)
  local linear = Matrix.damper(motion(ahead.x, ahead.y, arm:cross(ahead)), strength * c.along)
    + Matrix.damper(motion(-ahead.y, ahead.x, arm:dot(ahead)), strength)
    + Matrix.damper(motion(0, 0, 1), c.angularDrag * wet * moment)
  local damper = linear + seen.pressure * (water.density * c.dragCoefficient / 2)
  -- A trace of drag on every axis outweighs rounding, which could make a very strong damper push.
  local trace = 1e-13 * (damper.x.x + damper.y.y + damper.spin.spin / gyration)
  damper = damper + Matrix.new(motion(trace, 0), motion(0, trace), motion(0, 0, trace * moment))

  local force = flight.pull:times(motion(1, 1, moment)) + seen.lift - damper:apply(way)
  local late = damper + linear * -earlyShare((strength + linear.spin.spin / gyration) * dt)
  if seen.driven then
    local fading = math.abs(flight.thrust) / (c.motor.freeSpeed * water.unitsPerMetre)
    force, late = force + ahead * (flight.thrust - fading * ahead:dot(way)), late + Matrix.damper(ahead, fading)
  end
  return velocity + (late * dt):yield(gyration, force * dt)
end

---Into how many parts to cut the step, judged from the pose that a whole one would reach.
---@type fun(flight: Flight, seen: Survey, velocity: Motion, dt: number): number
local function partsNeeded(flight, seen, velocity, dt)
  local low, high = seen.low, seen.high
  local reach, rise = math.max(-low.x, high.x), velocity.y * dt
  local unbalanced = seen.area > 0 and math.abs(flight.pull.y + seen.lift.y) or 0
  local stray = math.abs(velocity.spin * dt) * reach + unbalanced * dt * dt
  if low.y - math.max(rise, 0) - stray >= seen.crest or high.y - math.min(rise, 0) + stray <= seen.trough then
    return 1
  end
  local travel, yield = (math.abs(rise) + stray) / seen.size.y, math.max(1, reach ^ 2 / (3 * flight.body.gyration))
  local phase = math.sqrt(flight.water.density * flight.gravity * seen.size.x * yield) * dt / MAX_PHASE
  if travel <= MAX_TRAVEL and phase <= 1 then return 1 end
  return math.min(1 + math.floor(math.max(travel / PART_TRAVEL, phase)), MAX_PARTS)
end

---A step moves the body, and then changes its velocity by what acts where it has got to.
---@private
---@type fun(self: FloaterLaw, flight: Flight, pose: Motion, start: Motion, dt: number): Motion, Motion, Survey
function Floater:fly(flight, pose, start, dt)
  local seen = look(flight, pose + start * dt, start, dt)
  local parts = partsNeeded(flight, seen, start, dt)
  if parts > 1 then
    -- In free flight, the velocity that moves a body is the one that it has half a step later.
    local lead = flight.pull * ((math.min(self.lastDt, dt) - dt / parts) / 2)
    self.touched = look(flight, pose, start, 0).area > 0
    local mean, final = STILL, self.touched and start or start - lead
    for i = 1, parts do
      mean = mean + final * (1 / parts)
      seen = look(flight, pose + mean * dt, final, i * dt / parts)
      final = accelerate(flight, seen, final, dt / parts)
      self.touched = self.touched or seen.area > 0
    end
    if self.touched then return mean, seen.area > 0 and final or final + lead, seen end
  end
  self.touched = seen.area > 0
  return start, accelerate(flight, seen, start, dt), seen
end

---The law alone, gravity included: the body moves by `mean` times dt, and ends with the velocity `final`.
---@param body FloatingBody
---@param pool Pool
---@param dt number s
---@param torque number from outside, over the body's mass
---@return Motion mean
---@return Motion final
function Floater:solve(body, pool, dt, torque)
  -- With y down, the whole world is turned over.
  local c, up, current = self.constants, body.gravity > 0 and -1 or 1, pool.current or STILL
  local turned, gravity = motion(up, up, 1), math.abs(body.gravity) * body.gravityScale
  local left, right = pool.left or -math.huge, pool.right or math.huge
  local push = clamp(body.throttle, -1, 1) * (body.throttle < 0 and c.motor.astern or 1) * c.motor.thrust
  local flight = {
    constants = c,
    body = body,
    pull = motion(0, -gravity, torque / body.gyration),
    gravity = math.max(gravity, 0),
    thrust = push / c.hullMass * pool.unitsPerMetre,
    propeller = push ~= 0 and propellerOf(c.motor, body) or nil,
    water = {
      level = up * pool.level,
      left = up > 0 and left or -right,
      right = up > 0 and right or -left,
      bottom = pool.bottom and up * pool.bottom or -math.huge,
      density = (pool.density or 1) / (body.density * body.outline.area),
      current = motion(up * current.x, up * current.y),
      surface = pool.surface and function(x, time) return up * pool.surface(up * x, time) end,
      time = pool.time or 0,
      spacing = pool.spacing or pool.unitsPerMetre / 4,
      unitsPerMetre = pool.unitsPerMetre,
    },
  }
  local pose = motion(up * body.centre.x, up * body.centre.y, up > 0 and body.angle or body.angle + math.pi)
  local mean, final, seen = self:fly(flight, pose, body.velocity:times(turned), dt)
  self.wet = math.min(seen.area / body.outline.area, 1)
  self.overWaves = pool.surface ~= nil and seen.columns ~= nil
  return mean:times(turned), final:times(turned)
end

return Floater
