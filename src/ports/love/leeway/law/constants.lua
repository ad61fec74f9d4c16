-- The constants of boats and floaters, with the C library's defaults. They are in SI units, whatever
-- the units of the world.
local Constants = {}

---It resists a slide s at a speed u by (linear + quadratic |s| + perSpeed |u|) s, up to its grip.
---@class Keel
local KEEL = { linear = 0, quadratic = 0, perSpeed = 0, offset = 0, angle = 0, grip = math.huge }

---@class BoatConstants
Constants.BOAT = {
  pace = 1,
  length = 4,
  mass = 100,
  moment = 120,
  falls = false, -- it keeps its gravity, as an arrow does
  forward = { linear = 0, quadratic = 0 },
  hullSpeed = 0,
  damping = 0,
  spinDamping = 0,
  addedMass = { forward = 0, lateral = 0, moment = 0 },
  keels = { KEEL, KEEL, KEEL, KEEL },
  motor = { thrust = 0, freeSpeed = 10, astern = 0.6, diameter = 0.2 },
  rudder = { area = 0, aspect = 1.5, stall = 0.6, drag = 0.01, offset = 1.8, maxAngle = 0.6, rate = 2, wash = 0.2 },
  board = { area = 0, aspect = 4, stall = math.pi / 12, drag = 0.01, offset = 0 },
  sail = { area = 0, aspect = 4, stall = math.pi / 9, drag = 0.1, offset = 0, rate = 4 },
  waterDensity = 1025,
  airDensity = 1.225,
  rowed = false,
  ---@class OarsConstants
  oars = {
    pin = { x = -0.2, y = 0.7 },
    length = 1.7, bladeArea = 0.1, catchAngle = -0.85, finishAngle = 0.65, torque = 400, rate = 44, density = 1000,
  },
}

---@class FloaterConstants
Constants.FLOATER = {
  density = 0.5, -- as a share of water's
  ballast = 0, -- how far its weight hangs below its centre, as a share of its height
  byBounds = false,
  linearDrag = 1.2,
  dragCoefficient = 1,
  angularDrag = 2.5,
  along = 1,
  thickness = 1,
  surf = 1,
  motor = { thrust = 0, freeSpeed = 30, astern = 0.6, aft = 0.9, depth = 1 },
  hullMass = 1000, -- the mass that the motor's thrust is for. Any other is pushed alike
}

local TINY, HUGE, RIGHT_ANGLE = 1e-300, 1e300, 1.5707964

---The least and the most of each constant, by its last name. Any other is 0 or more.
local RANGES = {}
for names, range in pairs({
  ["pace length mass hullMass aspect diameter bladeArea thickness density waterDensity airDensity"] = { TINY, HUGE },
  ["freeSpeed rate"] = { TINY, math.huge },
  ["grip"] = { 0, math.huge },
  ["offset angle ballast x y"] = { -HUGE, HUGE },
  ["astern wash along surf"] = { 0, 1 },
  ["aft depth"] = { -1, 1 },
  ["stall"] = { TINY, 1 },
  ["maxAngle"] = { 0, RIGHT_ANGLE },
  ["catchAngle finishAngle"] = { -RIGHT_ANGLE, RIGHT_ANGLE },
}) do
  for name in names:gmatch("%a+") do
    RANGES[name] = range
  end
end

---Copies constants with the usual ones filled in, and names one that is unknown or out of range.
---@generic T
---@param usual T
---@param given any
---@param name string
---@return T
function Constants.completed(usual, given, name)
  if given == nil then given = usual end
  local valid = type(given) == type(usual)
  if valid and type(given) == "number" then
    local range = RANGES[name == "boat.moment" and "mass" or name:match("%a+$")] or { 0, HUGE }
    valid = given >= range[1] and given <= range[2]
  end
  if not valid then error(("leeway: %s cannot be %s"):format(name, tostring(given)), 0) end
  if type(usual) ~= "table" then return given end

  local whole = {}
  for key, value in pairs(usual) do
    whole[key] = Constants.completed(value, given[key], name .. "." .. key)
  end
  for key in pairs(given) do
    if whole[key] == nil then error(("leeway: %s has no %s"):format(name, tostring(key)), 0) end
  end
  return whole
end

return Constants
