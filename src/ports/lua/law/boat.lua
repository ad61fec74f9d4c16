local completed = require("law.completed")
local drift = require("law.drift")
local Load = require("law.load")
local Motion = require("law.motion")
local Number = require("law.number")
local motion = Motion.new
local STILL = Motion.STILL
local clamp = Number.clamp

---It resists a slide s at a speed u by (linear + quadratic |s| + perSpeed |u|) s.
---@alias Keel {linear: number, quadratic: number, perSpeed: number, offset: number}

---In SI units, whatever the units of the world.
---@class BoatConstants
local DEFAULTS = {
  mass = 100,
  moment = 120,
  forward = { linear = 0, quadratic = 0 },
  damping = 0,
  spinDamping = 0,
  addedMass = { forward = 0, lateral = 0, moment = 0 },
  keels = { { linear = 0, quadratic = 0, perSpeed = 0, offset = 0 } },
  motor = { thrust = 0, freeSpeed = 10, astern = 0.6, diameter = 0.2 },
  rudder = { area = 0, aspect = 1.5, stall = 0.6, drag = 0.01, offset = 1.8, maxAngle = 0.6, rate = 2, wash = 0.2 },
  board = { area = 0, aspect = 4, stall = math.pi / 12, drag = 0.01, offset = 0 },
  sail = { area = 0, aspect = 4, stall = math.pi / 9, drag = 0.1, offset = 0, rate = 4 },
  waterDensity = 1025,
  airDensity = 1.225,
}

local BY_THE_LEE = math.pi / 12 -- how far a following wind may cross the stern before a gybe

---A boat seen from above, with its bow along its body's +x. Give each body one of its own.
---@class Boat
---@field constants BoatConstants yours to change between steps
---@field throttle number -1 to 1: from full astern to full ahead
---@field helm number -1 to 1: going ahead, 1 turns the bow towards the body's -y
---@field sheet number how far out the boom may swing, in rad. Below 0, the sail trims itself
---@field current Vector the water's velocity here, in the world's units
---@field wind Vector the air's velocity here, in the world's units: where it blows to
---@field unitsPerMetre number how long one of the constants' metres is in the world
---@field rudderAngle number for drawing: rad from the hull
---@field boom number for drawing: rad from the hull
---@field private last? {given: Motion, final: Motion, felt: Motion, expected: Motion, dt: number}
local Boat = {}
Boat.__index = Boat

---@param constants? table like BoatConstants. What is left out is not there, or is a dinghy's
---@param usual? table what to take in place of that
---@return Boat
function Boat.new(constants, usual)
  return setmetatable({
    constants = completed(completed(DEFAULTS, usual, "boat"), constants, "boat"),
    throttle = 0,
    helm = 0,
    sheet = -1,
    current = STILL,
    wind = STILL,
    unitsPerMetre = 1,
    rudderAngle = 0,
    boom = 0,
  }, Boat)
end

---Would it move from rest? If so, its body must be kept awake.
---@return boolean
function Boat:isDriven()
  local windy = self.constants.sail.area > 0 and (self.wind.x ~= 0 or self.wind.y ~= 0)
  local flowing = self.current.x ~= 0 or self.current.y ~= 0
  return windy or flowing or self.throttle * self.constants.motor.thrust ~= 0
end

---Forgets the last step. Call it while the body sleeps, and when you have moved or stopped it.
function Boat:rest() self.last = nil end

---What two numbers agree on: the smaller if they have one sign, and otherwise nothing.
---@type fun(a: number, b: number): number
local function agreed(a, b)
  if a * b <= 0 then return 0 end
  return math.abs(a) < math.abs(b) and a or b
end

---@alias BoatBody {angle: number, velocity: Motion, fixedRotation?: boolean}

---Call this before each step of your engine, and give the body the velocity that it returns.
---That is the mean over the step, so the engine moves the body just as far as the law does.
---@type fun(self: Boat, body: BoatBody, dt: number): Motion
function Boat:step(body, dt)
  local velocity = body.velocity
  if dt == 0 then return velocity end
  -- What the engine has done to the body since. A push that came twice, such as a tow line's, is
  -- expected again, so that the drag is worked out for the right motion. A blow is not.
  Number.expectFinite("boat", "dt", dt)
  local last = self.last or { given = velocity, final = velocity, felt = STILL, expected = STILL, dt = dt }
  local felt, before = (velocity - last.given) * (1 / last.dt), last.felt
  local start = last.final + (felt - last.expected) * last.dt
  local expected = motion(agreed(felt.x, before.x), agreed(felt.y, before.y), agreed(felt.spin, before.spin))
  if body.fixedRotation then
    start.spin, expected.spin = velocity.spin, 0
  end

  local moving = { angle = body.angle, velocity = start, fixedRotation = body.fixedRotation }
  local mean, final = self:solve(moving, dt, expected)
  local given = mean - expected * dt
  self.last = { given = given, final = final, felt = felt, expected = expected, dt = dt }
  return given
end

---The law alone, for a game with no engine: move the body by `mean` times dt, and keep `final`.
---@param body BoatBody
---@param dt number s
---@param acceleration? Motion what other forces would give the body out of the water
---@return Motion mean
---@return Motion final
function Boat:solve(body, dt, acceleration)
  self:check(body, dt)
  local angle, velocity, metre = body.angle, body.velocity, self.unitsPerMetre
  local mass, moment, added = self.constants.mass, self.constants.moment, self.constants.addedMass
  local flow = motion(self.current.x, self.current.y)
  local toMetres, toWorld = motion(1 / metre, 1 / metre, 1), motion(metre, metre, 1)

  local way = velocity - flow
  local midway = angle + velocity.spin * dt / 2
  local air = (motion(self.wind.x, self.wind.y) - flow):rotated(-midway):times(toMetres)
  local rudder = self:rudderAfter(dt / 2)
  self.rudderAngle = self:rudderAfter(dt)
  local intoWind = Load.throughStream(self.constants.sail, air, way:rotated(-midway):times(toMetres))
  local side = self:swingBoom(intoWind, dt)

  local start = way:rotated(-angle):times(toMetres)
  local turning = body.fixedRotation and math.huge or moment + added.moment
  local mean, final, turn = drift(
    motion(mass + added.forward, mass + added.lateral, turning),
    start,
    (acceleration or STILL):rotated(-angle):times(toMetres):times(motion(mass, mass, moment)),
    dt,
    function(n, ease) return self:loadAt(n, ease, rudder, air, side) end
  )
  -- The frame turns during the step, which shortens what is steady in it and turns what changes.
  local bend = clamp(turn, -1, 1)
  local kept, swung, change = 1 - bend * bend / 24, bend / 12, final - start
  local chord = motion(mean.x * kept - change.y * swung, mean.y * kept + change.x * swung, mean.spin)
  return chord:times(toWorld):rotated(angle + turn / 2) + flow, final:times(toWorld):rotated(angle + turn) + flow
end

---@private
---@type fun(self: Boat, body: BoatBody, dt: number)
function Boat:check(body, dt)
  local expect = Number.expectFinite
  expect("boat", "angle", body.angle)
  expect("boat", "dt", dt)
  expect("boat", "throttle", self.throttle)
  expect("boat", "helm", self.helm)
  expect("boat", "sheet", self.sheet)
  expect("boat", "velocity", body.velocity:dot(body.velocity))
  expect("boat", "current", self.current.x + self.current.y)
  expect("boat", "wind", self.wind.x + self.wind.y)
  expect("boat", "unitsPerMetre", self.unitsPerMetre + 1 / self.unitsPerMetre)
end

---Where the rudder will be after this long.
---@private
---@type fun(self: Boat, dt: number): number
function Boat:rudderAfter(dt)
  local rudder = self.constants.rudder
  if rudder.area == 0 then return 0 end
  local wanted = clamp(self.helm, -1, 1) * rudder.maxAngle
  return clamp(wanted, self.rudderAngle - rudder.rate * dt, self.rudderAngle + rudder.rate * dt)
end

---The wind swings the boom out. Returns the side on which the sheet holds it, or 0.
---@private
---@type fun(self: Boat, intoWind: Motion, dt: number): number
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
---@type fun(self: Boat, n: Motion, ease: Motion, rudderAngle: number, air: Motion, side: number): Load
function Boat:loadAt(n, ease, rudderAngle, air, side)
  local c = self.constants
  local push = c.motor.thrust * clamp(self.throttle, -1, 1) * (self.throttle < 0 and c.motor.astern or 1)
  local slack = math.abs(push) / c.motor.freeSpeed
  local damping = motion(c.mass * c.damping + slack, c.mass * c.damping, c.moment * c.spinDamping)
  local felt = Load.new(ease, push, c.forward.linear + c.forward.quadratic * math.abs(n.x), damping)
  for _, keel in ipairs(c.keels) do
    felt:addKeel(keel, n)
  end

  -- By momentum theory, the propeller's thrust adds to the square of the speed behind it.
  local thrust = push > 0 and math.max(push - slack * n.x, 0) or 0
  local disc = math.pi / 4 * c.motor.diameter ^ 2
  local squared = n.x * math.abs(n.x) + c.rudder.wash * 2 * thrust / (c.waterDensity * disc)
  local wash = thrust > 0 and Number.sign(squared) * math.sqrt(math.abs(squared)) - n.x or 0
  felt:addFoil(c.rudder, c.waterDensity, rudderAngle, motion(-wash, 0), n)
  felt:addFoil(c.board, c.waterDensity, 0, STILL, n)

  -- A sail that its sheet does not hold streams with the wind.
  local intoWind = Load.throughStream(c.sail, air, n)
  local draws = side * intoWind:rotated(-self.boom).y > 0
  felt:addFoil(c.sail, c.airDensity, draws and self.boom or math.atan2(intoWind.y, intoWind.x), air, n)
  return felt
end

return Boat
