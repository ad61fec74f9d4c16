local Matrix = require("leeway.law.matrix")
local Motion = require("leeway.law.motion")
local motion = Motion.new

local GENTLE = 0.25 -- the size of a step in which one straight guess predicts the mean
local GENTLE_WAVES = 0.02 -- the drag of a hull's waves x dt / mass, up to which the guess will do
local RIGID = 1e9

---The drag of a hull's own waves grows so steeply that a long step cannot take it at a guess. There
---it is taken at the speed with which u' = push - rate u ends, which is found by halving.
---@type fun(rateAt: (fun(speed: number): number), start: number, guess: number, push: number, rate: number): number
local function waveRate(rateAt, start, guess, push, rate)
  if rateAt(math.max(math.abs(start), math.abs(2 * guess - start))) < GENTLE_WAVES then return rateAt(guess) end
  local slow, fast = 0, math.abs(start) + math.abs(push)
  for _ = 1, 200 do
    if fast - slow <= 1e-12 * fast then break end
    local speed = (slow + fast) / 2
    local all = rate + rateAt(speed)
    local spent = all > 1e-5 and (1 - math.exp(-all)) / all or 1 - all / 2 + all * all / 6
    if math.abs(start * math.exp(-all) + push * spent) > speed then
      slow = speed
    else
      fast = speed
    end
  end
  return rateAt(fast)
end

---One step in the boat's own frame. With n its motion through the water and M its mass,
---M n' = F - D n - T n. D holds every drag, and T is the turning of the frame. Both are taken at the
---step's mean motion, and what remains is solved exactly, so it is stable for any constants and step.
---@param mass Motion
---@param start Motion
---@param force Motion from outside, in the frame that the step starts in
---@param dt number
---@param loadAt fun(n: Motion, ease: Motion): Load
---@param waveDragAt? fun(speed: number): number
---@return Motion mean
---@return Motion final
---@return number turn
local function drift(mass, start, force, dt, loadAt, waveDragAt)
  local ease, turned = motion(dt / mass.x, dt / mass.y, dt / mass.spin), 0
  local function waveRateAt(speed) return ease.x * waveDragAt(speed) end
  ---@type fun(n: Motion, turn: number): Matrix, Motion, number, number
  local function about(n, turn)
    local felt = loadAt(n, ease)
    local spin, munk = mass.x * n.spin, (mass.y - mass.x) * n.y
    local all = felt.drag + Matrix.new(motion(0, -spin, -munk), motion(spin, 0), motion(munk, 0))
    local rates = Matrix.new(all.x * ease.x, all.y * ease.y, all.spin * ease.spin)
    if waveDragAt then
      local ahead = (force:rotated(-turned / 2).x + felt.force.x) * ease.x - rates.x.y * n.y - rates.x.spin * n.spin
      rates.x = rates.x + motion(math.min(waveRate(waveRateAt, start.x, n.x, ahead, rates.x.x), RIGID), 0)
    end
    turned = turn
    local stiffness = rates.x.x + rates.y.y + rates.spin.spin
    local turning = math.abs(n.spin) * dt + math.abs(munk) * math.sqrt(ease.x * ease.spin)
    return rates, (force:rotated(-turn / 2) + felt.force):times(ease), stiffness, stiffness + turning
  end

  local rates, push, stiffness, size = about(start, 0)
  local guess = size < GENTLE and start + (push - rates:apply(start)) * 0.5
    or rates:decay(size, start, push, 1e-12)
  local mean, final
  for round = 1, 40 do
    local before = stiffness
    rates, push, stiffness, size = about(guess, guess.spin * dt)
    local tolerance = size < GENTLE and 1e-3 * (size - stiffness) * stiffness ^ 2 or 0
    mean, final = rates:decay(size, start, push, 1e-12 + tolerance)
    local unsettled = math.abs(stiffness - before) / (1 + stiffness)
      + math.abs(mean.spin - guess.spin) * dt
    if size < GENTLE or unsettled <= 1e-4 or round == 40 then break end
    guess = (guess + mean) * 0.5 -- too slow a guess gives too fast a mean, and so on
  end

  -- The water only takes energy. This takes back what rounding has given.
  local most = (start:times(start) + push:times(mean) * 2):dot(mass)
  local now = final:times(final):dot(mass)
  if ease.spin > 0 and now > most then final = final * math.sqrt(math.max(most, 0) / now) end
  return mean, final, guess.spin * dt
end

return drift
