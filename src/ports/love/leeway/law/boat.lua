local drift = require("leeway.law.drift")
local Load = require("leeway.law.load")
local Motion = require("leeway.law.motion")
local Number = require("leeway.law.number")
local Oars = require("leeway.law.oars")
local motion = Motion.new
local STILL = Motion.STILL
local clamp = Number.clamp

local BY_THE_LEE = math.pi / 12 -- how far a following wind may cross the stern before a gybe

---The law of a boat seen from above, with its bow along +x.
---@class BoatLaw
---@field constants BoatConstants
---@field throttle number
---@field helm number
---@field sheet number
---@field current Vector in the world's units
---@field wind Vector
---@field unitsPerMetre number how long one of the constants' metres is in the world
---@field pace number at 2, the boat takes the same path twice as fast
---@field sense number 1 if +y is to its left, as in a world with y up; otherwise -1
---@field rudderAngle number rad from the hull
---@field boom number rad from the hull
---@field wash number m/s by which the water runs past the rudder faster than past the hull
---@field oars Oars
---@field private last? {given: Motion, final: Motion, felt: Motion, expected: Motion, dt: number}
local Boat = {}
Boat.__index = Boat

---@type fun(constants: BoatConstants): BoatLaw
function Boat.new(constants)
  return setmetatable({
    constants = constants, throttle = 0, helm = 0, sheet = -1, current = STILL, wind = STILL,
    unitsPerMetre = 1, pace = 1, sense = 1, rudderAngle = 0, boom = 0, wash = 0, oars = Oars.new(constants.oars),
  }, Boat)
end

---Would it move from rest? If so, its body must be kept awake.
---@return boolean
function Boat:isDriven()
  local windy = self.constants.sail.area > 0 and (self.wind.x ~= 0 or self.wind.y ~= 0)
  local flowing = self.current.x ~= 0 or self.current.y ~= 0
  local rowed = self.constants.rowed and (self.oars.port.effort ~= 0 or self.oars.starboard.effort ~= 0)
  return windy or flowing or rowed or self.throttle * self.constants.motor.thrust ~= 0
end

---Forgets the last step.
function Boat:rest() self.last = nil end

---The strength of the drag ahead that the hull's own waves add, in N s/m.
---@type fun(c: BoatConstants, speed: number): number
local function waveDrag(c, speed)
  if c.hullSpeed == 0 then return 0 end
  return (c.forward.linear + c.forward.quadratic * math.abs(speed)) * math.min(math.abs(speed) / c.hullSpeed, 1e9) ^ 8
end

---The drag ahead at a speed, in N.
---@type fun(c: BoatConstants, speed: number): number
function Boat.dragAt(c, speed)
  return (c.forward.linear + c.damping * c.mass + c.forward.quadratic * math.abs(speed) + waveDrag(c, speed)) * speed
end

---The steady speed at full throttle, in m/s. Without a hull speed it is the root of a quadratic, from
---which Newton's method otherwise comes down, with the steepest slope that the drag can have.
---@type fun(c: BoatConstants): number
function Boat.topSpeedOf(c)
  local push, fade = c.motor.thrust, 1 / c.motor.freeSpeed
  local slope = c.forward.linear + c.damping * c.mass + push * fade
  local speed = 2 * push / (slope + math.sqrt(slope * slope + 4 * c.forward.quadratic * push))
  for _ = 1, c.hullSpeed > 0 and 200 or 0 do
    local drag = Boat.dragAt(c, speed)
    local excess = (drag - push * (1 - fade * speed)) / (10 * drag + push * fade * speed)
    speed = speed - excess * speed
    if excess < 1e-6 then break end
  end
  return speed
end

---What two numbers agree on: the smaller if they have one sign, and otherwise nothing.
---@type fun(a: number, b: number): number
local function agreed(a, b)
  if a * b <= 0 then return 0 end
  return math.abs(a) < math.abs(b) and a or b
end

---@alias BoatBody {angle: number, velocity: Motion, fixedRotation?: boolean}

---Gives the velocity with which the engine's next step moves the body just as far as the law does.
---@param body BoatBody
---@param dt number s, above 0
---@param share number how much of a step's acceleration the engine moves a body by
---@return Motion
function Boat:step(body, dt, share)
  local velocity = body.velocity
  -- What the engine has done to the body since. A push that came twice, such as a tow line's, is
  -- expected again, so that the drag is worked out for the right motion. A blow is not.
  local last = self.last or { given = velocity, final = velocity, felt = STILL, expected = STILL, dt = dt }
  local felt, before = (velocity - last.given) * (1 / last.dt), last.felt
  local start = last.final + (felt - last.expected) * last.dt
  local expected = motion(agreed(felt.x, before.x), agreed(felt.y, before.y), agreed(felt.spin, before.spin))
  if body.fixedRotation then
    start.spin, expected.spin = velocity.spin, 0
  end

  local moving = { angle = body.angle, velocity = start, fixedRotation = body.fixedRotation }
  local mean, final = self:solve(moving, dt, expected)
  local given = mean - expected * (dt * share)
  self.last = { given = given, final = final, felt = felt, expected = expected, dt = dt }
  return given
end

---The law alone: the body moves by `mean` times dt, and ends with the velocity `final`.
---@param body BoatBody
---@param dt number s
---@param acceleration? Motion what other forces would give the body out of the water
---@return Motion mean
---@return Motion final
function Boat:solve(body, dt, acceleration)
  local c, pace, angle, metre = self.constants, self.pace, body.angle, self.unitsPerMetre
  local mass, moment, added = c.mass, c.moment, c.addedMass
  local flow = motion(self.current.x, self.current.y)
  -- From here on, speeds and times are the tuned boat's own.
  local toMetres, toWorld = motion(1 / metre, 1 / metre, 1) * (1 / pace), motion(metre, metre, 1) * pace
  local way = body.velocity - flow
  dt = dt * pace
  local midway = angle + way.spin / pace * dt / 2
  local air = (motion(self.wind.x, self.wind.y) - flow):rotated(-midway):times(toMetres)
  local rudder = self:rudderAfter(dt / 2)
  self.rudderAngle = self:rudderAfter(dt)
  local intoWind = Load.throughStream(self.constants.sail, air, way:rotated(-midway):times(toMetres))
  local side = self:swingBoom(intoWind, dt)

  local start = way:rotated(-angle):times(toMetres)
  local force = (acceleration or STILL):rotated(-angle):times(toMetres):times(motion(mass, mass, moment)) * (1 / pace)
  if c.rowed then force = force + self.oars:row(c.oars, self.sense, start, dt) end
  local turning = body.fixedRotation and math.huge or moment + added.moment
  local mean, final, turn = drift(
    motion(mass + added.forward, mass + added.lateral, turning),
    start,
    force,
    dt,
    function(n, ease) return self:loadAt(n, ease, rudder, air, side) end,
    c.hullSpeed > 0 and function(speed) return waveDrag(c, speed) end or nil
  )
  -- The frame turns during the step, which shortens what is steady in it and turns what changes.
  local bend = clamp(turn, -1, 1)
  local kept, swung, change = 1 - bend * bend / 24, bend / 12, final - start
  local chord = motion(mean.x * kept - change.y * swung, mean.y * kept + change.x * swung, mean.spin)
  return chord:times(toWorld):rotated(angle + turn / 2) + flow, final:times(toWorld):rotated(angle + turn) + flow
end

---Where the rudder will be after this long.
---@private
---@type fun(self: BoatLaw, dt: number): number
function Boat:rudderAfter(dt)
  local rudder = self.constants.rudder
  if rudder.area == 0 then return 0 end
  local wanted = self.sense * clamp(self.helm, -1, 1) * rudder.maxAngle
  return clamp(wanted, self.rudderAngle - rudder.rate * dt, self.rudderAngle + rudder.rate * dt)
end

---The wind swings the boom out. Returns the side on which the sheet holds it, or 0.
---@private
---@type fun(self: BoatLaw, intoWind: Motion, dt: number): number
function Boat:swingBoom(intoWind, dt)
  local sail = self.constants.sail
  if sail.area == 0 then return 0 end
  local side = intoWind.y < 0 and -1 or 1
  local off = math.atan2(math.abs(intoWind.y), intoWind.x)
  if math.pi - off < math.min(-side * self.boom, BY_THE_LEE) then
    side, off = -side, 2 * math.pi - off
  end
  -- The attack that gives the most drive, unless the sail stalls first.
  local best = off < math.pi / 2 and math.pi * sail.aspect * math.tan(off) / (2 * Load.liftSlope(sail)) or math.huge
  local sheet = self.sheet < 0 and off - math.min(best, sail.stall) or self.sheet
  local out = clamp(math.min(sheet, off), 0, math.pi / 2)
  self.boom = clamp(side * out, self.boom - sail.rate * dt, self.boom + sail.rate * dt)
  return side * self.boom >= out and out < off and side or 0
end

---All that water and air do to the boat when it moves at n.
---@private
---@type fun(self: BoatLaw, n: Motion, ease: Motion, rudderAngle: number, air: Motion, side: number): Load
function Boat:loadAt(n, ease, rudderAngle, air, side)
  local c = self.constants
  local push = c.motor.thrust * clamp(self.throttle, -1, 1) * (self.throttle < 0 and c.motor.astern or 1)
  local slack = math.abs(push) / c.motor.freeSpeed
  local damping = motion(c.mass * c.damping + slack, c.mass * c.damping, c.moment * c.spinDamping)
  local felt = Load.new(ease, push, c.forward.linear + c.forward.quadratic * math.abs(n.x), damping)
  for _, keel in ipairs(c.keels) do
    felt:addKeel(keel, self.sense, n)
  end

  -- By momentum theory, the propeller's thrust adds to the square of the speed behind it.
  local thrust = push > 0 and math.max(push - slack * n.x, 0) or 0
  local disc = math.pi / 4 * c.motor.diameter ^ 2
  local squared = n.x * math.abs(n.x) + c.rudder.wash * 2 * thrust / (c.waterDensity * disc)
  self.wash = thrust > 0 and Number.sign(squared) * math.sqrt(math.abs(squared)) - n.x or 0
  felt:addFoil(c.rudder, c.waterDensity, rudderAngle, motion(-self.wash, 0), n)
  felt:addFoil(c.board, c.waterDensity, 0, STILL, n)

  -- A sail that its sheet does not hold streams with the wind.
  local intoWind = Load.throughStream(c.sail, air, n)
  local draws = side * intoWind:rotated(-self.boom).y > 0
  felt:addFoil(c.sail, c.airDensity, draws and self.boom or math.atan2(intoWind.y, intoWind.x), air, n)
  return felt
end

return Boat
