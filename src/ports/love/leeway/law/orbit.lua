-- Water under a wave goes round in orbits, which are worked out here from how its surface moves. It
-- rises as the surface does, and sways as the surface rises a quarter of a wavelength further on.
-- Both fade with depth. The terms of second order give Stokes's drift.
local Motion = require("leeway.law.motion")
local Number = require("leeway.law.number")
local motion = Motion.new
local clamp = Number.clamp

local INSTANT = 1 / 32 -- s, for differences in time
local MOST_SAMPLES, MOST_TRIES, MOST_GROWTH = 3, 4, 16

---@alias Sample {height: number, rate: number, acceleration: number}
---@alias Sampler fun(x: number): Sample

---The water that a body displaces, as a whole. `slopeFelt` is the share of the surface's slope that
---the pressure has at its depth.
---@alias Orbit {velocity: Motion, acceleration: Motion, slopeFelt: number}
local Orbit = { STILL = { velocity = Motion.STILL, acceleration = Motion.STILL, slopeFelt = 1 } }

---Waves reflect at the ends of the water, so what lies beyond one is a mirror image.
---@type fun(water: Waterline, time: number): Sampler
local function samplerOf(water, time)
  return function(x)
    if x < water.left then x = 2 * water.left - x end
    if x > water.right then x = 2 * water.right - x end
    x = clamp(x, water.left, water.right)
    local was, is, next = water.surface(x, time - INSTANT), water.surface(x, time), water.surface(x, time + INSTANT)
    return { height = is, rate = (next - was) / (2 * INSTANT), acceleration = (next - 2 * is + was) / INSTANT ^ 2 }
  end
end

---Both the rate and the acceleration count, since they are never 0 together.
---@type fun(a: Sample, b: Sample): number
local function likeness(a, b) return a.rate * b.rate + 0.25 * a.acceleration * b.acceleration end

---Finds the wavenumber k, since the samples at s to each side add up to 2 cos(k s) times the one
---between. Also gives the samples a quarter of a wavelength to each side.
---@type fun(water: Waterline, sample: Sampler, x: number, here: Sample): number, Sample, Sample
local function findWavenumber(water, sample, x, here)
  local furthest = (water.right - water.left) / 2
  local apart = math.min(4 * water.spacing, furthest)
  for tries = 1, MOST_TRIES do
    local left, right = sample(x - apart), sample(x + apart)
    local sum, weight = likeness(here, left) + likeness(here, right), likeness(here, here)
    local beside = likeness(left, left) + likeness(right, right)
    if beside > 8 * weight then -- near the node of a standing wave, where the surface hardly moves
      sum = 2 * sum + likeness(left, sample(x - 2 * apart)) + likeness(right, sample(x + 2 * apart))
      weight = weight + beside
    end
    local quarter = apart * (math.pi / 2) / math.acos(clamp(sum / (2 * weight), -1, 1))
    local better = math.min(quarter, MOST_GROWTH * apart, furthest)
    if tries == MOST_TRIES or math.abs(better - apart) <= 0.05 * apart then return math.pi / 2 / better, left, right end
    apart = better
  end
end

---@param seen Survey that has been placed, with its centre at `at`
---@param water Waterline
---@param at Vector
---@param time number
---@param surf number the share of the sideways motion that counts
---@return Orbit
function Orbit.around(seen, water, at, time, surf)
  local sample, middle, width = samplerOf(water, time), (seen.low.x + seen.high.x) / 2, seen.size.x
  local x = at.x + middle
  local here = sample(x)
  if likeness(here, here) == 0 then return Orbit.STILL end
  local k, left, right = findWavenumber(water, sample, x, here)

  -- The mean over the body's width, in which shorter waves cancel out.
  local count = math.floor(math.min(width / (4 * water.spacing) + 0.5, MOST_SAMPLES))
  local share, rate, acceleration = 1 / (2 * count + 1), 0, 0
  for i = -count, count do
    local there = i == 0 and here or sample(x + i * share * width)
    rate, acceleration = rate + there.rate * share, acceleration + there.acceleration * share
  end

  local surface, deepest = seen:surfaceAt(middle), water.level - water.bottom
  local depth = clamp(surface - (seen.low.y + math.min(seen.high.y, surface)) / 2, 0, deepest)
  local decay, below = math.exp(-k * depth), math.exp(-2 * k * (deepest - depth))
  local whole = below * decay * decay
  local upright = decay * (1 - below) / (1 - whole)
  local sideways = decay * (1 + below) / (1 - whole) * math.sin(k * width / 2) / (k * width / 2)

  local sway, surge = (right.rate - left.rate) / 2, (right.acceleration - left.acceleration) / 2
  local slope, crest = k * (right.height - left.height) / 2, k * (here.height - (left.height + right.height) / 2)
  local along = sideways * sway * (1 + clamp(crest, -0.5, 0.5))
  local orbit = {
    velocity = motion(surf * along, upright * (rate + along * slope)),
    acceleration = motion(surf * sideways * surge, upright * (acceleration + 2 * along * k * sway + surge * slope)),
    slopeFelt = decay * (1 + below) / (1 + whole),
  }
  return Number.isFinite(orbit.velocity:dot(orbit.acceleration)) and orbit or Orbit.STILL
end

return Orbit
