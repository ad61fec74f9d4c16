local Checks = require("leeway.parts.checks")
local Constants = require("leeway.law.constants")

---How one body floats, in whatever water it enters. The README says what its members mean.
---@class Floater
---@field bow "right"|"up"|"left"|"down"
---@field throttle number
---@field keepMass boolean
---@field densityFromBody boolean
---@field constants FloaterConstants
---@field wet number
---@field body any
---@field hull Hull
---@field laws table<Water, FloaterLaw> one for each water that it is near
local Floater = {}
local META = Checks.strict(Floater, "floater", "bow throttle keepMass densityFromBody constants")

---Every floater that the game has made. It need not hold on to them itself.
---@type table<Floater, true>
Floater.all = {}

---Makes one without putting it on the hull, as the water does for a body that has none.
---@type fun(hull: Hull, constants: FloaterConstants): Floater
function Floater.guest(hull, constants)
  return setmetatable({
    bow = "right", throttle = 0, keepMass = false, densityFromBody = false, constants = constants,
    wet = 0, body = hull.body.native, hull = hull, laws = {},
  }, META)
end

---@param hull Hull
---@param tuned FloaterConstants
---@param options table members, and any constants that differ from the tuned ones
---@return Floater
function Floater.new(hull, tuned, options)
  local self, constants = Floater.guest(hull, tuned), {}
  for name, value in pairs(options) do
    (tuned[name] ~= nil and constants or self)[name] = value
  end
  self.constants = Constants.completed(Constants.completed(tuned, options.constants, "floater"), constants, "floater")
  Checks.bow(self.bow, 1)
  hull:measure()
  assert(hull.measures, "leeway: a floater needs a polygon or a circle that is no sensor")
  if hull.floater then hull.floater:remove() end
  Floater.all[self] = true
  hull:fit("floater", self)
  return self
end

---The mass of the water that it displaces when it is right under: 1 for each square metre of Box2D's.
---@private
---@return number
function Floater:displacement()
  return self.hull.measures.area / self.hull.body.metre() ^ 2 * self.constants.thickness
end

---@return number? mass
---@return number? gyration
function Floater:tunedMass()
  if self.keepMass or self.densityFromBody or not self.hull.measures then return end
  return self:density() * self:displacement(), self.hull.measures.gyration
end

---As a share of water's.
---@return number
function Floater:density()
  local density = self.densityFromBody and self.hull.body:mass() / self:displacement() or self.constants.density
  assert(density > 0, "leeway: the floater's density must be above 0")
  return density
end

---Adds up how wet it is.
function Floater:report()
  local wet = 0
  for _, law in pairs(self.laws) do
    wet = wet + law.wet
  end
  self.wet = math.min(wet, 1)
end

---For a respawn: stops the body and closes the throttle. The jump makes no splash.
function Floater:reset()
  self.throttle = 0
  self.hull:stop()
  self.hull.justReset = true
  for _, law in pairs(self.laws) do
    law:rest()
  end
end

---Gives the body its mass back. The water then floats it like any other.
function Floater:remove()
  Floater.all[self] = nil
  if self.hull.floater == self then self.hull:fit("floater", nil) end
end

Checks.colons(Floater, "floater", "reset remove")

return Floater
