---@alias Vector {x: number, y: number}

---A velocity, a force and a torque, or a pose. No operation changes one.
---@class Motion
---@field x number
---@field y number
---@field spin number
---@operator add(Motion): Motion
---@operator sub(Motion): Motion
---@operator mul(number): Motion
local Motion = {}
Motion.__index = Motion

---@type fun(x: number, y: number, spin?: number): Motion
function Motion.new(x, y, spin)
  return setmetatable({ x = x, y = y, spin = spin or 0 }, Motion)
end

function Motion.__add(a, b) return Motion.new(a.x + b.x, a.y + b.y, a.spin + b.spin) end
function Motion.__sub(a, b) return Motion.new(a.x - b.x, a.y - b.y, a.spin - b.spin) end
function Motion.__mul(a, by) return Motion.new(a.x * by, a.y * by, a.spin * by) end

---Multiplies part by part.
---@type fun(a: Motion, b: Motion): Motion
function Motion.times(a, b) return Motion.new(a.x * b.x, a.y * b.y, a.spin * b.spin) end

---@type fun(a: Motion, b: Motion): number
function Motion.dot(a, b) return a.x * b.x + a.y * b.y + a.spin * b.spin end

---@type fun(a: Vector, b: Vector): number
function Motion.cross(a, b) return a.x * b.y - a.y * b.x end

---Of x and y alone.
---@type fun(a: Vector): number
function Motion.length(a) return math.sqrt(a.x * a.x + a.y * a.y) end

---@type fun(a: Motion, angle: number): Motion
function Motion.rotated(a, angle)
  local cos, sin = math.cos(angle), math.sin(angle)
  return Motion.new(a.x * cos - a.y * sin, a.x * sin + a.y * cos, a.spin)
end

Motion.STILL = Motion.new(0, 0)

return Motion
