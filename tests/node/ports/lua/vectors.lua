-- Prints what the laws make of the reference vectors.
local Boat, Floater, Motion = require("law.boat"), require("law.floater"), require("law.motion")
local job, found = dofile(os.getenv("LEEWAY_JOB")), { boats = {}, floaters = {} }

local function motion(m) return Motion.new(m.x, m.y, m.spin) end
local function listed(mean, final, ...) return { mean.x, mean.y, mean.spin, final.x, final.y, final.spin, ... } end

for i, c in ipairs(job.boats) do
  local boat = Boat.new(c.constants)
  for name in ("throttle helm sheet current wind unitsPerMetre rudderAngle boom"):gmatch("%a+") do
    boat[name] = c[name]
  end
  c.velocity = motion(c.velocity)
  local mean, final = boat:solve(c, c.dt, motion(c.acceleration))
  found.boats[i] = listed(mean, final, boat.rudderAngle, boat.boom)
end

for i, c in ipairs(job.floaters) do
  local floater, pool = Floater.new(c.shapes, c.constants), c.pool
  if (pool.waveHeight or 0) ~= 0 then
    function pool.surface(x) return pool.waveHeight * math.sin(pool.wavenumber * x) end
  end
  c.velocity, c.gyration = motion(c.velocity), c.fixedRotation and math.huge or c.gyration
  local mean, final = floater:solve(c, pool, c.dt, c.torque)
  found.floaters[i] = listed(mean, final, floater.wet)
end

print(require("json")(found))
