-- Leeway for LÖVE: what a tuning calls. README.md is the manual.
assert(love.getVersion and love.getVersion() >= 11, "leeway: this needs LÖVE 11 or later")
assert(love.physics, "leeway: this needs love.physics, which conf.lua has turned off")

local Boat = require("leeway.parts.boat")
local Body = require("leeway.body")
local Checks = require("leeway.parts.checks")
local Constants = require("leeway.law.constants")
local Floater = require("leeway.parts.floater")
local Hull = require("leeway.parts.hull")
local Water = require("leeway.parts.water")

local FAR = 1e12 -- px, for water that has no edge
local leeway = {}

---@type fun(object: any, kind: string)
local function expect(object, kind)
  if type(object) == "userdata" and object.typeOf and object:typeOf(kind) then return end
  error(("leeway: the first argument must be a %s of love.physics, not a %s"):format(kind, type(object)), 0)
end

---@type fun(body: love.Body): Hull
local function hullOf(body)
  expect(body, "Body")
  return Hull.of(body, Body.new)
end

---@class LoveWater: Water
---@field categories? number[] it floats only fixtures in one of these
---@field onSplash? fun(body: love.Body, x: number, y: number, speed: number)
---@field private world love.World
local LoveWater = setmetatable({}, { __index = Water })
local WATER = Checks.strict(LoveWater, "water", Water.MEMBERS .. " categories onSplash")

---@private
---@type fun(self: LoveWater, fixture: love.Fixture): boolean
function LoveWater:takes(fixture)
  if fixture:isSensor() or fixture:getBody():getType() ~= "dynamic" then return false end
  local bits = fixture:getFilterData()
  for _, category in ipairs(self.categories or {}) do
    if math.floor(bits / 2 ^ (category - 1)) % 2 == 1 then return true end
  end
  return not self.categories
end

---Call this before each world:update(dt), with the same dt.
---@param dt number s
function LoveWater:update(dt)
  local world, gravity, hulls, seen = self.world, self.gravity(), {}, {}
  local step = 2 * Body.metre() -- the furthest that Box2D moves a body at once
  local down, crest = gravity < 0 and -1 or 1, self.surface and FAR or math.abs(self.waves * gravity) / 9.81
  local top, bottom = self.level - down * (crest + step), (self.bottom or down * FAR) + down * step
  local left, right = math.max(self.left or -FAR, -FAR) - step, math.min(self.right or FAR, FAR) + step
  local query = world.queryShapesInArea or world.queryBoundingBox -- the name in LÖVE 12, and in 11
  query(world, left, math.min(top, bottom), right, math.max(top, bottom), function(fixture)
    local body = fixture:getBody()
    if not seen[body] and self:takes(fixture) then seen[body], hulls[#hulls + 1] = true, hullOf(body) end
    return true
  end)
  for _, splash in ipairs(self:float(hulls, dt)) do
    if self.onSplash then self.onSplash(splash.body.native, splash.x, splash.y, splash.speed) end
  end
end

---Gives a body a floater of its own, with this water's tuning.
---@type fun(self: LoveWater, body: love.Body, options?: table): Floater
function LoveWater:add(body, options) return Floater.new(hullOf(body), self.constants, options or {}) end

Checks.colons(LoveWater, "pool", "update add heightAt")

---@return BoatConstants constants the defaults, for a tuning to change
function leeway.boatConstants() return Constants.completed(Constants.BOAT, nil, "boat") end

---@return FloaterConstants constants the defaults, for a tuning to change
function leeway.floaterConstants() return Constants.completed(Constants.FLOATER, nil, "floater") end

---What a boat's tuning returns.
---@param tuned BoatConstants
---@param weather? Weather
---@return {constants: BoatConstants, new: fun(body: love.Body, options?: table): Boat}
function leeway.boats(tuned, weather)
  tuned = Constants.completed(Constants.BOAT, tuned, "boat")
  local kind = { constants = tuned }
  function kind.new(body, options) return Boat.new(hullOf(body), tuned, weather or {}, options or {}) end
  return kind
end

---What the tank's tuning returns: `new` makes water, and `floater` gives a body this tuning in any water.
---@param tuned FloaterConstants
---@param waves number m from crest to trough
---@return {new: (fun(world: love.World, options: table): LoveWater), floater: function}
function leeway.waters(tuned, waves)
  tuned = Constants.completed(Constants.FLOATER, tuned, "floater")
  local kind = {}
  function kind.floater(body, options) return Floater.new(hullOf(body), tuned, options or {}) end
  function kind.new(world, options)
    expect(world, "World")
    assert(options and type(options.level) == "number", "leeway: water needs a level, the y of its surface")
    local water = Water.start(tuned, waves, function() return (select(2, world:getGravity())) end)
    water.world = world
    setmetatable(water, WATER)
    for name, value in pairs(options) do
      water[name] = value
    end
    water.constants = Constants.completed(tuned, options.constants, "floater")
    return water
  end
  return kind
end

return leeway
