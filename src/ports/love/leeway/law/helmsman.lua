-- Works a motorboat's helm and throttle, to take it to a point and stop there. It learns the boat from
-- a trial of its law, so a dinghy and a tanker are handled alike, each in its own time. All here is
-- in the tuned boat's units and frame.
local Boat = require("leeway.law.boat")
local Motion = require("leeway.law.motion")
local Number = require("leeway.law.number")
local motion = Motion.new
local abs, max, min, clamp = math.abs, math.max, math.min, Number.clamp

local LAG = 1 / 30 -- s: the longest step that it is ready for
local STEPS_PER_LENGTH, TRIAL_STEPS = 8, 4000
local STEERAGE = 0.2 -- of the top speed: the least at which a boat is brought in
local BRAKING = 0.5 -- the share of its power to stop that a boat plans on
local SLACK_WATER, MOST_CURRENT = 0.01, 0.98 -- of the top speed: not worth stemming, and too much to gain on
local ON_COURSE = 0.25 -- rad: an error that the helm alone puts right

---What it sees. `way` is through the water, and `flow` is the speed past the rudder.
---@alias Lookout {point: Motion, way: Motion, current: Motion, flow: number, lag: number}

---@class Helmsman
---@field arrived boolean
---@field cannot boolean the current takes more than the boat can gain
---@field private plan "steering"|"standing on"|"short round"
---@field private cruise number the top speed
---@field private thrust number m/s² at rest
---@field private sense number 1 if a positive helm turns the boat towards -y
---@field private radius number of the circle that it comes round on
---@field private reach number how far it runs on before that circle begins
---@field private spin number its rate of turn there
---@field private flow number and the speed past its rudder
---@field private check number the time that opposite helm takes to stop that turn
---@field private swing number and the angle that it turns meanwhile
local Helmsman = {}
Helmsman.__index = Helmsman

---@type fun(v: Vector): number
local function angleOf(v) return math.atan2(v.y, v.x) end

---A boat at full throttle, and what steps it.
---@type fun(law: BoatLaw, speed: number, dt: number): table, function
local function trialOf(law, speed, dt)
  local trial = { law = Boat.new(law.constants), at = Motion.STILL, angle = 0, velocity = motion(speed, 0) }
  trial.law.throttle, trial.law.sense = 1, law.sense
  return trial, function(helm)
    trial.law.helm = helm
    local mean, final = trial.law:solve(trial, dt)
    trial.at, trial.angle, trial.velocity = trial.at + mean * dt, trial.angle + mean.spin * dt, final
  end
end

---@type fun(law: BoatLaw): Helmsman
function Helmsman.new(law)
  local c = law.constants
  assert(c.motor.thrust > 0 and c.rudder.area * c.rudder.maxAngle * c.rudder.offset ~= 0,
    "leeway: only a boat with a motor and a rudder can go to a point")
  local self = setmetatable({ constants = c, plan = "steering", arrived = false, cannot = false }, Helmsman)
  self.length, self.cruise, self.mass = 2 * abs(c.rudder.offset), Boat.topSpeedOf(c), c.mass + c.addedMass.forward
  self.thrust = c.motor.thrust / self.mass

  local dt, advance, across = self.length / self.cruise / STEPS_PER_LENGTH, 0, 0
  local trial, step = trialOf(law, self.cruise, dt)
  for _ = 1, TRIAL_STEPS do
    step(1)
    advance, across = max(advance, trial.at.x), max(across, abs(trial.at.y))
    if abs(trial.angle) >= 2 * math.pi then break end
  end
  local now, from = trial.velocity, trial.angle
  self.sense, self.spin = now.spin < 0 and 1 or -1, abs(now.spin)
  self.radius = max(now:length() / self.spin, across / 2)
  self.reach, self.flow, self.check = max(advance - self.radius, 0), abs(now:rotated(-from).x) + trial.law.wash, 0
  assert(Number.isFinite(self.radius), "leeway: this boat cannot go to a point, since its helm does not turn it")
  for _ = 1, TRIAL_STEPS do
    if trial.velocity.spin * self.sense >= 0 then break end
    step(-1)
    self.check = self.check + dt
  end
  self.swing = abs(trial.angle - from)

  trial, step = trialOf(law, 0, dt)
  step(0)
  self.turnsShort = c.motor.astern >= 0.25 and trial.law.wash > 0.3 * self.cruise
  return self
end

---The helm that turns the bow by `off`, towards a heading that itself turns at `rate`. Full helm is
---kept until that is about what the boat swings while it is checked.
---@private
---@type fun(self: Helmsman, seen: Lookout, off: number, rate: number, flow?: number): number
function Helmsman:steer(seen, off, rate, flow)
  local bite = clamp((flow or seen.flow) / self.flow, -2, 2)
  local lively = max(abs(bite), 0.1)
  local band, lead = max(self.swing, 0.15) + 3 * seen.lag * self.spin * lively, 0.8 * self.check / lively
  local turn = (off + lead * (rate - seen.way.spin)) / band + rate / (self.spin * lively)
  return -self.sense * clamp(turn, -1, 1) * clamp(bite / 0.02, -1, 1) -- astern, the helm works the other way
end

---What holds a speed through the water, and more or less to reach it.
---@private
---@type fun(self: Helmsman, seen: Lookout, speed: number): number
function Helmsman:throttleFor(seen, speed)
  local motor, soon = self.constants.motor, 0.1 * self.cruise / self.thrust + 3 * seen.lag
  local push = Boat.dragAt(self.constants, speed) / self.mass + (speed - seen.way.x) / soon
  local power = max(push > 0 and 1 - seen.way.x / motor.freeSpeed or motor.astern, 0.1)
  return clamp(push / (power * self.thrust), -1, 1)
end

---The speed from which the boat stops with ease in this distance, by its motor or by its drag.
---@private
---@type fun(self: Helmsman, distance: number): number
function Helmsman:stoppingSpeed(distance)
  local c = self.constants
  local drag = (c.forward.linear + c.damping * c.mass + c.forward.quadratic * STEERAGE * self.cruise) / self.mass
  return Number.hypot(math.sqrt(2 * BRAKING * c.motor.astern * self.thrust * distance), BRAKING * drag * distance)
end

---The velocity through the water that would bring the boat gently on to the point.
---@private
---@type fun(self: Helmsman, seen: Lookout): Motion
function Helmsman:creep(seen)
  return seen.point * min(0.5 * STEERAGE * self.cruise / self.length, 0.05 / seen.lag) - seen.current
end

---Turns short round. The helm stays hard over, each kick ahead throws the wash on the rudder, and each
---spell astern takes back the way that the kick gave.
---@private
---@type fun(self: Helmsman, seen: Lookout, off: number): number, number
function Helmsman:backAndFill(seen, off)
  local cruise = self.cruise
  local swell = clamp(self.thrust * max(self.length / cruise, 6 * seen.lag) / 2, 0.1 * cruise, 0.3 * cruise)
  local over = seen.way.x - clamp(self:creep(seen).x, swell - 0.25 * cruise, 0.3 * cruise)
  if abs(over) > swell then self.backing = over > 0 end
  return self:steer(seen, off, 0, 0.5 * self.flow), self.backing and -1 or 1
end

---Takes the way off over the ground. In a current it rounds up, stems it and edges across it.
---@private
---@type fun(self: Helmsman, seen: Lookout): number, number
function Helmsman:lieAt(seen)
  local stream, wanted, off = seen.current:length(), self:creep(seen), 0
  if stream > SLACK_WATER * self.cruise then
    local upstream = seen.current * (-1 / stream)
    off = angleOf(upstream) + clamp(upstream:cross(wanted) / max(stream, STEERAGE * self.cruise), -0.5, 0.5)
  end
  local short = self.turnsShort and abs(off) > (self.plan == "short round" and 1 or 2) * ON_COURSE
  self.plan = short and "short round" or "steering"
  if short then return self:backAndFill(seen, off) end
  return self:steer(seen, off, 0), self:throttleFor(seen, wanted.x)
end

---How far the point lies outside the circle that the boat would turn on, which the current carries along.
---@private
---@type fun(self: Helmsman, seen: Lookout, side: number): number
function Helmsman:clearance(seen, side)
  local way = max(seen.way.x, 0.2 * self.cruise)
  local turning = clamp(side * seen.way.spin * self.radius / way, 0, 1)
  local centre = motion(self.reach * (1 - turning), side * self.radius):rotated(turning * math.atan2(seen.way.y, way))
  local arm = seen.point - centre
  local arc = math.pi - math.atan2(arm.x, side * arm.y)
  if arc > 1.5 * math.pi then arc = 0 end
  return (arm - seen.current * (arc * self.radius / self.cruise)):length() - self.radius
end

---A point inside the circle cannot be steered for. A boat that is slow, or must stop anyway, turns
---short round, and any other stands on. Each is kept up for longer than it must be, so as not to dither.
---@private
---@type fun(self: Helmsman, seen: Lookout, off: number, stops: boolean): string
function Helmsman:choosePlan(seen, off, stops)
  if abs(off) < ON_COURSE then return "steering" end
  local room = self:clearance(seen, Number.sign(off))
  local clear = room > 0.3 * self.radius
  if self.plan == "short round" then
    return (room > self.radius or clear and abs(off) < math.pi / 2) and "steering" or self.plan
  end
  if self.plan == "standing on" then return clear and "steering" or self.plan end
  local slow, inside = seen.way.x < 0.5 * self.cruise, room < -0.25 * self.length
  local cramped = slow and seen.point:length() < self.radius and abs(off) > 2 * ON_COURSE
  if self.turnsShort and (inside and (slow or stops) or cramped) then return "short round" end
  return inside and "standing on" or "steering"
end

---@private
---@type fun(self: Helmsman, seen: Lookout): number, number
function Helmsman:closeOn(seen)
  local cruise, within, distance = self.cruise, self.length / 2, seen.point:length()
  local bearing = angleOf(seen.point)
  local set = seen.current:rotated(-bearing)
  self.cannot = Number.hypot(min(set.x, 0), set.y) >= MOST_CURRENT * cruise

  -- In a current that it can hardly stem, a boat that slowed down would be swept past.
  local stops, overGround = set:length() < 0.8 * cruise, (distance + within) / (8 * seen.lag)
  if stops then overGround = min(overGround, self:stoppingSpeed(distance - within / 2)) end
  local speed = Number.hypot(max(overGround - set.x, STEERAGE * min(cruise, 2 * overGround)), set.y)
  local along = max(math.sqrt(max(max(min(speed, cruise), seen.way.x) ^ 2 - set.y ^ 2, 0)), -set.x)
  local off = angleOf(motion(along, -set.y):rotated(bearing))

  self.plan = self:choosePlan(seen, off, stops)
  if self.plan == "short round" then return self:backAndFill(seen, off) end
  if self.plan == "standing on" then return self:steer(seen, 0, 0), 1 end
  -- A turn needs the wash, so the throttle is not eased until the bow is nearly round.
  speed = max(speed, min(cruise, 0.15 / seen.lag * self.radius) * clamp(abs(off) - 0.2, 0, 1))
  local rate = (seen.way + seen.current):cross(seen.point) / distance / max(distance, self.radius)
  return self:steer(seen, off, rate), self:throttleFor(seen, speed)
end

---@param law BoatLaw
---@param body BoatBody
---@param toGo Motion from the boat to the point, in the world
---@return number helm
---@return number throttle
function Helmsman:orders(law, body, toGo)
  local unit = 1 / (law.unitsPerMetre * law.pace)
  local current = motion(law.current.x, law.current.y):rotated(-body.angle) * unit
  local way = body.velocity:rotated(-body.angle):times(motion(unit, unit, 1 / law.pace)) - current
  local point = toGo:rotated(-body.angle) * (1 / law.unitsPerMetre)
  local seen = { point = point, way = way, current = current, flow = way.x + law.wash, lag = LAG * law.pace }
  self.arrived, self.cannot = point:length() <= (self.arrived and 1 or 0.5) * self.length, false
  if self.arrived then return self:lieAt(seen) end
  return self:closeOn(seen)
end

return Helmsman
