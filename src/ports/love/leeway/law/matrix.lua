local Motion = require("leeway.law.motion")
local motion = Motion.new

---Three rows.
---@class Matrix
---@field x Motion
---@field y Motion
---@field spin Motion
---@operator add(Matrix): Matrix
---@operator mul(number): Matrix
local Matrix = {}
Matrix.__index = Matrix

---@type fun(x: Motion, y: Motion, spin: Motion): Matrix
function Matrix.new(x, y, spin) return setmetatable({ x = x, y = y, spin = spin }, Matrix) end

function Matrix.__add(a, b) return Matrix.new(a.x + b.x, a.y + b.y, a.spin + b.spin) end
function Matrix.__mul(a, by) return Matrix.new(a.x * by, a.y * by, a.spin * by) end

---@type fun(m: Matrix, a: Motion): Motion
function Matrix.apply(m, a) return motion(m.x:dot(a), m.y:dot(a), m.spin:dot(a)) end

---@type fun(m: Matrix, weights: Motion): Motion
local function mixRows(m, weights) return m.x * weights.x + m.y * weights.y + m.spin * weights.spin end

---@type fun(a: Matrix, b: Matrix): Matrix
function Matrix.times(a, b) return Matrix.new(mixRows(b, a.x), mixRows(b, a.y), mixRows(b, a.spin)) end

---What resists motion along one line, which is a direction and its torque.
---@type fun(line: Motion, strength: number): Matrix
function Matrix.damper(line, strength)
  local held = line * strength
  return Matrix.new(held * line.x, held * line.y, held * line.spin)
end

---Solves (M + K) u = impulse for a symmetric K, where M has a mass of 1 and this moment.
---@type fun(k: Matrix, moment: number, impulse: Motion): Motion
function Matrix.yield(k, moment, impulse)
  local perX = 1 / (1 + k.x.x)
  local yByX, spinByX = k.x.y * perX, k.x.spin * perX
  local perY, coupling = 1 / (1 + k.y.y - yByX * k.x.y), k.y.spin - yByX * k.x.spin
  local spinByY, y = coupling * perY, impulse.y - yByX * impulse.x
  local turning = moment + k.spin.spin - spinByX * k.x.spin - spinByY * coupling
  local spin = (impulse.spin - spinByX * impulse.x - spinByY * y) / turning
  y = y * perY - spinByY * spin
  return motion(impulse.x * perX - yByX * y - spinByX * spin, y, spin)
end

Matrix.ZERO = Matrix.new(Motion.STILL, Motion.STILL, Motion.STILL)
local IDENTITY = Matrix.new(motion(1, 0, 0), motion(0, 1, 0), motion(0, 0, 1))

---For a stiff keel: solves a small part of the step, and doubles that until it is the whole.
---@type fun(rates: Matrix, size: number, start: Motion, push: Motion): Motion, Motion
local function decayByDoubling(rates, size, start, push)
  local doublings = math.min(math.floor(math.log(8 * size) / math.log(2)) + 1, 100)
  local part = rates * -(0.5 ^ doublings)
  local second = IDENTITY
  for k = 10, 3, -1 do
    second = IDENTITY + part:times(second) * (1 / k)
  end
  second = second * 0.5
  local first = IDENTITY + part:times(second)
  local change = part:times(first)
  for _ = 1, doublings do
    second = second * 0.5 + first:times(first) * 0.25
    first = first + first:times(change) * 0.5
    change = change * 2 + change:times(change)
  end
  return first:apply(start) + second:apply(push), start + change:apply(start) + first:apply(push)
end

---Solves n' = push - rates n exactly, over one unit of time.
---@param rates Matrix
---@param size number at least the fastest of the rates
---@param start Motion
---@param push Motion
---@param tolerance number
---@return Motion mean
---@return Motion final
function Matrix.decay(rates, size, start, push, tolerance)
  if size > 2 then return decayByDoubling(rates, size, start, push) end
  local term = push - rates:apply(start)
  local mean, final = start + term * 0.5, start + term
  local k, share, power = 3, -0.5, size * size
  while math.abs(share) * power > tolerance do
    term = rates:apply(term)
    mean, final = mean + term * (share / k), final + term * share
    k, share, power = k + 1, share / -k, power * size
  end
  return mean, final
end

return Matrix
