local Checks = require("leeway.parts.checks")
local Motion = require("leeway.law.motion")
local Shapes = require("leeway.parts.shapes")
local Survey = require("leeway.law.survey")

---All that Leeway asks of an engine's body, in its pixels and axes.
---@class Body
---@field native any the engine's own
---@field sense number 1 if y is up on the screen, and otherwise -1
---@field share number how much of a step's acceleration the engine moves a body by
---@field metre fun(): number the pixels in one of Box2D's metres
---@field fastest fun(dt: number): number, string the engine's cap on speed, and how to raise it
---@field isGone fun(self: Body): boolean
---@field isFree fun(self: Body): boolean it is dynamic and active
---@field isAwake fun(self: Body): boolean
---@field wake fun(self: Body)
---@field pose fun(self: Body): Vector, number its centre of mass, and its angle
---@field velocity fun(self: Body): Motion
---@field setVelocity fun(self: Body, velocity: Motion) it must not keep the body from falling asleep
---@field shapes fun(self: Body): Shape[] its solid ones, from its origin
---@field mass fun(self: Body): number, Vector, number with its centre, and its gyration: math.huge if it cannot turn
---@field setMass fun(self: Body, mass: number, centre: Vector, gyration: number)
---@field holdUp? fun(self: Body, gravity: number) for one step. Needed only if `share` is below 1
---@field gravityScale fun(self: Body): number
---@field setGravityScale fun(self: Body, scale: number)

---One body, and what the boat and the floater on it share: its shapes, mass, gravity and sleep.
---@class Hull
---@field body Body
---@field boat? Boat
---@field floater? Floater
---@field measures? Measures
---@field private left Motion the velocity with which the engine's last step left it
local Hull = {}
Hull.__index = Hull

local hulls = setmetatable({}, { __mode = "v" })

---Finds a body's hull, or makes one.
---@type fun(key: any, wrap: fun(key: any): Body): Hull
function Hull.of(key, wrap)
  local hull = hulls[key]
  if not hull or hull.body:isGone() then
    hull = setmetatable({ body = wrap(key), left = Motion.STILL, readers = {} }, Hull)
    hulls[key] = hull
  end
  return hull
end

---Reads its shapes again.
function Hull:measure()
  local shapes = self.body:shapes()
  if Shapes.same(shapes, self.shapes) then return end
  self.shapes, self.measures, self.traced = shapes, Shapes.measure(shapes), nil
end

---Gives it the mass that its tuning asks for, or the game's own back. A floater's goes before a boat's.
function Hull:weigh()
  local body, part, wanted, gyration = self.body, self.floater or self.boat, nil, nil
  if not body:isFree() then return end
  if part then wanted, gyration = part:tunedMass() end
  local mass, centre, ownGyration = body:mass()
  if wanted then
    local data = { wanted, self.measures and self.measures.centroid or centre, gyration }
    local untouched = Shapes.same({ mass, centre, ownGyration }, self.weighed)
    if untouched and Shapes.same(data, self.asked) then return end
    if not untouched then self.own = { mass, centre, ownGyration < math.huge and ownGyration or gyration } end
    body:setMass(unpack(data))
    self.asked, self.weighed = data, { body:mass() }
  elseif self.own then
    body:setMass(unpack(self.own))
    self.own, self.weighed = nil, nil
  end
end

---Puts a boat or a floater on it, or with nil takes one off. A boat that is seen from above has no
---gravity, unless it floats too.
---@type fun(self: Hull, role: "boat"|"floater", part: Boat|Floater|nil)
function Hull:fit(role, part)
  self[role] = part
  local body, weightless = self.body, self.boat and not self.boat.constants.falls and not self.floater
  if body:isGone() then return end
  if weightless and not self.ownGravity then
    self.ownGravity = body:gravityScale()
    body:setGravityScale(0)
  elseif self.ownGravity and not weightless then
    if body:gravityScale() == 0 then body:setGravityScale(self.ownGravity) end
    self.ownGravity = nil
  end
  self:weigh()
end

---Its shapes as the floater's law takes them, from this centre of mass.
---@type fun(self: Hull, centre: Vector): Outline
function Hull:outline(centre)
  if not self.traced or not Shapes.same(centre, self.tracedFrom) then
    self.traced, self.tracedFrom = Survey.outlineOf(Shapes.from(self.shapes, centre)), centre
  end
  return self.traced
end

---Wakes it if it is driven, and tells whether it is awake. Box2D stops a slow body after half a
---second however often it is woken, so one that dozed off while driven gets its velocity back.
---@type fun(self: Hull, law: BoatLaw|FloaterLaw, driven: boolean): boolean
function Hull:rouse(law, driven)
  local body, dozed = self.body, driven and law.wasDriven
  law.wasDriven = driven
  if body:isAwake() then return true end
  if driven then body:wake() end
  if dozed then body:setVelocity(self.left) else law:rest() end
  return driven
end

---The velocity with which the engine left it, even if another law has changed that since.
---@type fun(self: Hull, law: table): Motion
function Hull:velocity(law)
  local now = self.body:velocity()
  if self.readers[law] or not Shapes.same(now, self.given) then self.left, self.readers = now, {} end
  self.readers[law] = true
  return self.left
end

---Adds the change that a law made to that velocity.
---@type fun(self: Hull, velocity: Motion)
function Hull:give(velocity)
  self.body:setVelocity(self.body:velocity() + (velocity - self.left))
  self.given = self.body:velocity()
end

---Box2D 3 spreads gravity over the parts of its step, so a body that floats at rest would end each
---step too fast to sleep. This gives it the step's fall at once, and holds it up from then on.
---@type fun(self: Hull, gravity: number, dt: number)
function Hull:fallFirst(gravity, dt)
  if self.body.share == 1 or self.readers.fallen then return end
  self.readers.fallen = true
  self:give(self.left + Motion.new(0, gravity * dt))
  self.body:holdUp(gravity)
end

---Says once if the engine will not let it move this fast.
---@type fun(self: Hull, velocity: Motion, dt: number)
function Hull:checkSpeed(velocity, dt)
  local fastest, remedy = self.body.fastest(dt)
  if dt < 0.1 and velocity:length() > fastest then
    Checks.warn("Box2D's limit on speed is holding a body back. " .. remedy)
  end
end

function Hull:stop()
  if self.body:isFree() then self.body:setVelocity(Motion.STILL) end
  self.left, self.given = Motion.STILL, nil
end

return Hull
