local Checks = require("leeway.parts.checks")
local Constants = require("leeway.law.constants")
local Helmsman = require("leeway.law.helmsman")
local Law = require("leeway.law.boat")
local Motion = require("leeway.law.motion")
local Number = require("leeway.law.number")
local Oars = require("leeway.law.oars")
local Shapes = require("leeway.parts.shapes")

---A boat or an arrow on an engine's body. The README says what its members mean.
---@class Boat
---@field bow "right"|"up"|"left"|"down"
---@field topSpeed? number px/s
---@field throttle number
---@field helm number
---@field sheet number
---@field port number
---@field starboard number
---@field current Flow
---@field wind Flow
---@field keepMass boolean
---@field length? number px
---@field constants BoatConstants
---@field arrived boolean
---@field cannot boolean
---@field rudderAngle number
---@field boom number
---@field portAngle number
---@field starboardAngle number
---@field body any
---@field law BoatLaw
---@field private hull Hull
---@field private own {shownSpeed?: number, point?: Motion, helmsman?: Helmsman, learnt?: BoatConstants}
local Boat = {}
local META = Checks.strict(Boat, "boat",
  "bow topSpeed throttle helm sheet port starboard current wind keepMass length pixelsPerMetre constants")

---The water and the air that a tuning was made in, in m/s, and its sheet.
---@alias Weather {current?: number, wind?: number, sheet?: number}

---@type fun(hull: Hull, tuned: BoatConstants, weather: Weather, options: table): Boat
function Boat.new(hull, tuned, weather, options)
  local constants = Constants.completed(tuned, options.constants, "boat")
  local self = setmetatable({
    bow = "right", throttle = 0, helm = 0, sheet = weather.sheet or -1, port = 0, starboard = 0, keepMass = false,
    arrived = false, cannot = false, body = hull.body.native, law = Law.new(constants), hull = hull, own = {},
    rudderAngle = 0, boom = 0, portAngle = 0, starboardAngle = 0,
  }, META)
  for name, value in pairs(options) do
    self[name] = value
  end
  self.constants, self.law.sense = constants, hull.body.sense
  self:size()
  local speed = (self.pixelsPerMetre or self.law.unitsPerMetre) * constants.pace
  self.current = self.current or { x = (weather.current or 0) * speed, y = 0 }
  self.wind = self.wind or { x = 0, y = -hull.body.sense * (weather.wind or 0) * speed }
  hull:fit("boat", self)
  self:report()
  return self
end

---Fits the law to the body's length and to the top speed, and gives the bow's angle on the body.
---@private
---@return number
function Boat:size()
  local law, c, own, bow = self.law, self.constants, self.own, Checks.bow(self.bow, self.hull.body.sense)
  self.hull:measure()
  local size = self.hull.measures and self.hull.measures.size
  local length = self.length or size and math.abs(size:dot(bow))
  assert(Number.isFinite(length) and length > 0, "leeway: a boat needs a shape that is no sensor, or a length above 0")
  if size and math.abs(size:cross(bow)) > 1.01 * math.abs(size:dot(bow)) then
    Checks.warn(('a hull is wider than it is long. Does its bow point "%s"? If not, set bow.'):format(self.bow))
  end
  law.constants, law.unitsPerMetre, law.pace = c, length / c.length, c.pace

  -- Until the game sets a top speed of its own, it follows the tuning.
  local shown = c.motor.thrust > 0 and Law.topSpeedOf(c) * law.unitsPerMetre * c.pace or nil
  if not self.topSpeed or self.topSpeed == own.shownSpeed then
    self.topSpeed, own.shownSpeed = shown, shown
  else
    assert(Number.isFinite(shown), "leeway: only a boat with a motor and some drag has a top speed to set")
    assert(Number.isFinite(self.topSpeed) and self.topSpeed > 0, "leeway: the boat's top speed must be above 0")
    law.pace, own.shownSpeed = c.pace * self.topSpeed / shown, nil
  end
  return math.atan2(bow.y, bow.x)
end

---A mass of 1 stands for a tonne.
---@return number? mass
---@return number? gyration
function Boat:tunedMass()
  if self.keepMass then return end
  return self.constants.mass / 1000, self.constants.moment / self.constants.mass * self.law.unitsPerMetre ^ 2
end

---@private
function Boat:report()
  local law, helmsman = self.law, self.own.point and self.own.helmsman
  self.rudderAngle, self.boom = law.rudderAngle, law.boom
  self.portAngle, self.starboardAngle = law.oars.port.angle, law.oars.starboard.angle
  self.arrived, self.cannot = helmsman and helmsman.arrived or false, helmsman and helmsman.cannot or false
end

---The helmsman, who learns the boat again if its constants have changed.
---@private
---@return Helmsman
function Boat:helmsman()
  local own = self.own
  if not own.helmsman or not Shapes.same(self.constants, own.learnt) then
    own.helmsman, own.learnt = Helmsman.new(self.law), Constants.completed(self.constants, nil, "boat")
  end
  return own.helmsman
end

---Takes a motorboat to a point, given as x and y or as a table. With none, it gives the controls back.
---@type fun(self: Boat, x?: number|Vector, y?: number)
function Boat:goTo(x, y)
  local own = self.own
  if x == nil then
    own.point = nil
    return self:report()
  end
  local point = Checks.flowAt(type(x) == "table" and x or { x = x, y = y }, Motion.STILL, "point to go to")
  local helmsman = self:helmsman()
  -- A point that has moved must be reached anew. One that only trembles, under a finger, has not.
  if not own.point or (point - own.anchor):length() > helmsman.length * self.law.unitsPerMetre / 8 then
    own.anchor, helmsman.arrived, helmsman.cannot = point, false, false
  end
  own.point = point
  self:report()
end

---For a respawn: stops the body, ends a goTo, lets go of the controls, and centres the rudder and the boom.
function Boat:reset()
  local law = self.law
  self.throttle, self.helm, self.port, self.starboard = 0, 0, 0, 0
  self.own.point, self.own.helmsman = nil, nil
  law.rudderAngle, law.boom, law.wash, law.oars = 0, 0, 0, Oars.new(self.constants.oars)
  law:rest()
  self.hull:stop()
  self:report()
end

---Call this before each step of the world, with the same dt.
---@param dt number s
function Boat:update(dt)
  local hull, body, law = self.hull, self.hull.body, self.law
  Checks.step(self, "boat", dt)
  if hull.boat ~= self or body:isGone() or not body:isFree() then return law:rest() end
  if dt == 0 then return end
  local bow = self:size()
  hull:weigh()
  for _, name in ipairs({ "throttle", "helm", "sheet", "port", "starboard" }) do
    Number.expectFinite("boat", name, self[name])
  end
  local centre, angle = body:pose()
  law.current, law.wind = Checks.flowAt(self.current, centre, "current"), Checks.flowAt(self.wind, centre, "wind")
  law.throttle, law.helm, law.sheet = self.throttle, self.helm, self.sheet
  law.oars.port.effort, law.oars.starboard.effort = Number.clamp(self.port, -1, 1), Number.clamp(self.starboard, -1, 1)
  local point = self.own.point
  if not hull:rouse(law, law:isDriven() or point ~= nil and not self.arrived) then return end

  local fixedRotation = select(3, body:mass()) == math.huge
  local state = { angle = angle + bow, velocity = hull:velocity(law), fixedRotation = fixedRotation }
  if point then
    law.helm, law.throttle = self:helmsman():orders(law, state, point - Motion.new(centre.x, centre.y))
  end
  local velocity = law:step(state, dt, body.share)
  hull:give(velocity)
  hull:checkSpeed(velocity, dt)
  self:report()
end

---Gives the body its mass and its gravity back. A body that you destroy does not need this.
function Boat:remove()
  if self.hull.boat == self then self.hull:fit("boat", nil) end
end

Checks.colons(Boat, "boat", "update goTo reset remove")

return Boat
