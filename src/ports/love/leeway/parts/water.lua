local Checks = require("leeway.parts.checks")
local Floater = require("leeway.parts.floater")
local Law = require("leeway.law.floater")
local Number = require("leeway.law.number")

local WAVENUMBER = 2 * math.pi / 9 -- 1/m

---Water seen from the side, whatever the engine. The README says what its members mean.
---@class Water
---@field level number
---@field left? number
---@field right? number
---@field bottom? number
---@field density number
---@field current? Flow
---@field waves number m
---@field surface? fun(x: number, time: number): number
---@field spacing? number
---@field time number s
---@field constants FloaterConstants for a body that has no floater of its own
---@field densityFromBody boolean for the same
---@field private gravity fun(): number the world's, along y
---@field private own {steps: number, near: table<Hull, Floater>}
local Water = {}

Water.MEMBERS = "level left right bottom density current waves surface spacing time constants densityFromBody"

---The members that every water starts with.
---@type fun(constants: FloaterConstants, waves: number, gravity: fun(): number): Water
function Water.start(constants, waves, gravity)
  return {
    density = 1, waves = waves, time = 0, constants = constants, densityFromBody = false,
    gravity = gravity, own = { steps = 0, near = {} },
  }
end

---What the waves add to the level at x. The tuned ones take the length of a metre from gravity.
---@type fun(self: Water, x: number, time?: number): number
function Water:waveAt(x, time)
  if self.surface then return self.surface(x, time or self.time) end
  local metre = self.gravity() / 9.81
  if metre * self.waves == 0 then return 0 end
  local phase = WAVENUMBER * x / math.abs(metre) + math.sqrt(9.81 * WAVENUMBER) * (time or self.time)
  return -metre * self.waves / 2 * math.sin(phase)
end

---The y of the surface, for drawing.
---@type fun(self: Water, x: number): number
function Water:heightAt(x) return self.level + self:waveAt(x) end

---@type fun(water: Water, gravity: number): Pool
local function poolOf(water, gravity)
  for _, name in ipairs({ "level", "density", "waves" }) do
    Number.expectFinite("water", name, water[name])
  end
  assert(gravity ~= 0, "leeway: nothing floats without gravity, and this world has none along y")
  assert((water.left or -math.huge) < (water.right or math.huge), "leeway: the water's left must be below its right")
  assert(not water.bottom or (water.bottom - water.level) * gravity > 0,
    "leeway: the water's bottom is a y, which must lie under its level")
  return {
    level = water.level, left = water.left, right = water.right, bottom = water.bottom, density = water.density,
    spacing = water.spacing, time = water.time, unitsPerMetre = math.abs(gravity) / 9.81,
    surface = (water.surface or water.waves ~= 0) and function(x, time) return water:waveAt(x, time) end or nil,
  }
end

---@alias Splash {body: Body, x: number, y: number, speed: number}

---@type fun(water: Water, floater: Floater, pool: Pool, gravity: number, dt: number): Splash?
local function float(water, floater, pool, gravity, dt)
  local hull, body = floater.hull, floater.hull.body
  local law = floater.laws[water] or Law.new(floater.constants)
  floater.laws[water], law.constants = law, floater.constants
  Number.expectFinite("floater", "throttle", floater.throttle)
  local centre, angle = body:pose()
  local _, own, gyration = body:mass()
  assert(gyration > 0, "leeway: the body has no mass: give its shapes a density")
  local state = {
    outline = hull:outline(own), centre = centre, angle = angle, gyration = gyration, density = floater:density(),
    bow = Checks.bow(floater.bow, body.sense), throttle = floater.throttle,
    gravity = gravity, gravityScale = body:gravityScale(),
  }
  pool.current = water.current and Checks.flowAt(water.current, centre, "current")
  if not hull:rouse(law, law:isStirred(state, pool)) then return end

  -- What starts in the water, or is put back there, has not fallen in.
  local wasDry = law.wet == 0 and water.own.steps > 1 and not hull.justReset
  state.velocity, hull.justReset = hull:velocity(law), false
  local velocity = law:step(state, pool, dt)
  floater:report()
  if not velocity then return end
  hull:give(velocity)
  hull:fallFirst(gravity * state.gravityScale, dt)
  hull:checkSpeed(velocity, dt)
  if wasDry then
    return { body = body, x = centre.x, y = water:heightAt(centre.x), speed = state.velocity:length() }
  end
end

---Lets go of all the floaters that it had but these.
---@type fun(self: Water, near: table<Hull, Floater>)
function Water:release(near)
  for hull, floater in pairs(self.own.near) do
    if near[hull] ~= floater then
      floater.laws[self] = nil
      floater:report()
    end
  end
  self.own.near = near
end

---Floats the bodies that are in it or near it for one step, and gives the splashes that they made.
---@type fun(self: Water, hulls: Hull[], dt: number): Splash[]
function Water:float(hulls, dt)
  Checks.step(self, "water", dt)
  local own, gravity, splashes, near = self.own, self.gravity(), {}, {}
  if dt == 0 then return splashes end
  local pool = poolOf(self, gravity)
  for _, hull in ipairs(hulls) do
    hull:measure()
    if hull.measures and hull.body:isFree() then
      local floater = hull.floater or own.near[hull]
      if not hull.floater then
        if not floater or floater.constants ~= self.constants then floater = Floater.guest(hull, self.constants) end
        floater.densityFromBody = self.densityFromBody
      end
      near[hull] = floater
      hull:weigh()
      splashes[#splashes + 1] = float(self, floater, pool, gravity, dt)
    end
  end
  self:release(near)
  for floater in pairs(Floater.all) do
    if floater.hull.body:isGone() then floater:remove() end
  end
  own.steps, self.time = own.steps + 1, self.time + dt
  return splashes
end

return Water
