local Motion = require("leeway.law.motion")
local motion = Motion.new

local Shapes = {}

---@class Measures
---@field area number
---@field centroid Motion
---@field gyration number the moment of inertia about that, over the mass
---@field size Motion of the box round them

---Gives nil if they have no area.
---@type fun(shapes: Shape[]): Measures?
function Shapes.measure(shapes)
  local area, first, second = 0, Motion.STILL, 0
  local left, right, low, high = math.huge, -math.huge, math.huge, -math.huge
  local function reach(p, radius)
    left, right = math.min(left, p.x - radius), math.max(right, p.x + radius)
    low, high = math.min(low, p.y - radius), math.max(high, p.y + radius)
  end
  for _, shape in ipairs(shapes) do
    local own, ownFirst, ownSecond = 0, Motion.STILL, 0
    if shape.radius then
      own = math.pi * shape.radius ^ 2
      ownFirst, ownSecond = motion(shape.x, shape.y) * own, own * (shape.radius ^ 2 / 2 + shape.x ^ 2 + shape.y ^ 2)
      reach(shape, shape.radius)
    end
    for i, corner in ipairs(shape) do
      local before = shape[i - 1] or shape[#shape]
      local a, b = motion(before.x, before.y), motion(corner.x, corner.y)
      local part = a:cross(b) / 2
      own, ownFirst = own + part, ownFirst + (a + b) * (part / 3)
      ownSecond = ownSecond + part * (a:dot(a) + a:dot(b) + b:dot(b)) / 6
      reach(b, 0)
    end
    local sign = own < 0 and -1 or 1
    area, first, second = area + sign * own, first + ownFirst * sign, second + sign * ownSecond
  end
  if area == 0 then return nil end
  local centroid, size = first * (1 / area), motion(right - left, high - low)
  return { area = area, centroid = centroid, gyration = second / area - centroid:dot(centroid), size = size }
end

---The same shapes, measured from another point.
---@type fun(shapes: Shape[], origin: Vector): Shape[]
function Shapes.from(shapes, origin)
  local moved = {}
  for i, item in ipairs(shapes) do
    moved[i] = item.x and { x = item.x - origin.x, y = item.y - origin.y, radius = item.radius }
      or Shapes.from(item, origin)
  end
  return moved
end

---Whether two values hold the same, all the way down.
---@type fun(a: any, b: any): boolean
function Shapes.same(a, b)
  if type(a) ~= "table" or type(b) ~= "table" then return a == b end
  if #a ~= #b then return false end
  for key, value in pairs(a) do
    if not Shapes.same(value, b[key]) then return false end
  end
  return true
end

return Shapes
