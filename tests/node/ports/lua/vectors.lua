-- Prints what the laws make of the reference vectors.
local Boat, Floater = require("leeway.law.boat"), require("leeway.law.floater")
local Constants, Motion = require("leeway.law.constants"), require("leeway.law.motion")
local Survey = require("leeway.law.survey")
local job, found = dofile(os.getenv("LEEWAY_JOB")), { boats = {}, floaters = {}, rowings = {} }

local function motion(m) return Motion.new(m.x, m.y, m.spin) end
local function listed(mean, final, ...) return { mean.x, mean.y, mean.spin, final.x, final.y, final.spin, ... } end

local function boatOf(c, constants)
  local boat = Boat.new(Constants.completed(Constants.BOAT, constants, "boat"))
  for name in ("throttle helm sheet current wind unitsPerMetre rudderAngle boom"):gmatch("%a+") do
    boat[name] = c[name] or boat[name]
  end
  boat.pace, c.velocity = boat.constants.pace, motion(c.velocity)
  return boat
end

for i, c in ipairs(job.boats) do
  local boat = boatOf(c, c.constants)
  local mean, final = boat:solve(c, c.dt, motion(c.acceleration))
  found.boats[i] = listed(mean, final, boat.rudderAngle, boat.boom)
end

for i, c in ipairs(job.rowings) do
  c.hull.rowed, c.hull.oars = true, c.constants
  local boat, mean = boatOf(c, c.hull), nil
  boat.oars.port.effort, boat.oars.starboard.effort = c.port, c.starboard
  for _ = 1, c.steps do
    mean, c.velocity = boat:solve(c, c.dt)
    c.angle = c.angle + mean.spin * c.dt
  end
  found.rowings[i] = listed(mean, c.velocity, boat.oars.port.angle, boat.oars.starboard.angle)
end

for i, c in ipairs(job.floaters) do
  local constants, pool = Constants.completed(Constants.FLOATER, c.constants, "floater"), c.pool
  if pool.waveHeight then
    function pool.surface(x, time) return pool.waveHeight * math.sin(pool.wavenumber * x + pool.frequency * time) end
  end
  c.outline, c.density, c.bow, c.gravityScale = Survey.outlineOf(c.shapes), constants.density, Motion.new(1, 0), 1
  c.velocity, c.gyration = motion(c.velocity), c.fixedRotation and math.huge or c.gyration
  constants.hullMass = 1000 * c.density * constants.thickness * c.outline.area / pool.unitsPerMetre ^ 2
  local floater = Floater.new(constants)
  local mean, final = floater:solve(c, pool, c.dt, c.torque)
  found.floaters[i] = listed(mean, final, floater.wet)
end

print(require("json")(found))
