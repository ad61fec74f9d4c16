local Matrix = require("leeway.law.matrix")
local Motion = require("leeway.law.motion")
local Number = require("leeway.law.number")
local motion = Motion.new
local STILL = Motion.STILL

local MAX_CHORD = math.pi / 12 -- a circle meets drag as chords of this angle
local GAUSS_NODES = { 0.5 - math.sqrt(1 / 12), 0.5 + math.sqrt(1 / 12) }

---@alias Circle {x: number, y: number, radius: number}
---@alias Shape Vector[]|Circle a polygon's corners, or a circle
---@alias Outline {edges: Motion[][], circles: Circle[], area: number}

---The water under one straight piece of a surface, y = height + slope x.
---@alias Column {left: number, right: number, height: number, slope: number}

---An outline at one pose, and what of it is wet. Points are from its centre of mass, with y up.
---With d the depth of the outline, Green's theorem gives the wet area as the integral of d dx round it.
---@class Survey
---@field area number
---@field moment Motion the wet area times its centroid
---@field sloped Motion the wet area, and its moment in y, each times the slope above it
---@field pressure Matrix the wet edges' resistance to motion, in water of unit density
---@field heading Motion the way that its bow points
---@field along number the share of their drag that edges have which face that way
---@field velocity Motion through the water
---@field columns Column[] those that stand in its box
---@field low Vector a corner of its box
---@field high Vector the opposite corner
---@field size Vector
---@field trough number
---@field crest number
---@field exposure number how much it feels the waves' slopes: from 1 at the surface to 0 at the depth of its width
local Survey = {}
Survey.__index = Survey

---Adds an edge, unless another polygon has it: one that two share meets no water.
---@type fun(edges: Motion[][], a: Motion, b: Motion, area: number)
local function joinEdge(edges, a, b, area)
  for i, edge in ipairs(edges) do
    local p, q = edge[1] - b, edge[2] - a
    if math.max(p:dot(p), q:dot(q)) < 1e-10 * area then
      table.remove(edges, i)
      return
    end
  end
  edges[#edges + 1] = { a, b }
end

---Its edges run counter-clockwise.
---@type fun(shapes: Shape[]): Outline
function Survey.outlineOf(shapes)
  local outline = { edges = {}, circles = {}, area = 0 }
  for _, shape in ipairs(shapes) do
    if shape.radius then
      table.insert(outline.circles, shape)
      outline.area = outline.area + math.pi * shape.radius ^ 2
    else
      local area = 0
      for i, b in ipairs(shape) do
        local a = shape[i - 1] or shape[#shape]
        area = area + (a.x * b.y - a.y * b.x) / 2
      end
      for i, b in ipairs(shape) do
        local a = shape[i - 1] or shape[#shape]
        local from, to = area < 0 and b or a, area < 0 and a or b
        joinEdge(outline.edges, motion(from.x, from.y), motion(to.x, to.y), math.abs(area))
      end
      outline.area = outline.area + math.abs(area)
    end
  end
  return outline
end

---@param outline Outline
---@param angle number
---@return Survey
function Survey.new(outline, angle)
  local cos, sin = math.cos(angle), math.sin(angle)
  local low, high = { x = math.huge, y = math.huge }, { x = -math.huge, y = -math.huge }
  ---@type fun(p: Vector, radius: number): Motion
  local function place(p, radius)
    local x, y = p.x * cos - p.y * sin, p.x * sin + p.y * cos
    low.x, low.y = math.min(low.x, x - radius), math.min(low.y, y - radius)
    high.x, high.y = math.max(high.x, x + radius), math.max(high.y, y + radius)
    return motion(x, y)
  end
  local edges, circles = {}, {}
  for i, edge in ipairs(outline.edges) do
    edges[i] = { place(edge[1], 0), place(edge[2], 0) }
  end
  for i, circle in ipairs(outline.circles) do
    circles[i] = { centre = place(circle, circle.radius), radius = circle.radius }
  end
  return setmetatable({
    edges = edges, circles = circles, sign = 1,
    low = low, high = high, size = { x = high.x - low.x, y = high.y - low.y },
    area = 0, moment = STILL, sloped = STILL, pressure = Matrix.ZERO,
    trough = math.huge, crest = -math.huge, exposure = 0,
  }, Survey)
end

---What is left of a circle's arcs behind a line, which faces `out` and is `room` radii from its centre.
---@type fun(arcs: number[][], out: number, room: number): number[][]
local function clipArcs(arcs, out, room)
  if room >= 1 then return arcs end
  if room <= -1 then return {} end
  local gap, kept = math.acos(room), {}
  for _, arc in ipairs(arcs) do
    for turn = -4, 2, 2 do
      local from = math.max(arc[1], out + math.pi * turn + gap)
      local to = math.min(arc[2], out + math.pi * (turn + 2) - gap)
      if from < to then kept[#kept + 1] = { from, to } end
    end
  end
  return kept
end

---Adds what is in a column; or, with a sign of -1, takes it off.
---@type fun(self: Survey, water: Column, sign: number)
function Survey:addColumn(water, sign)
  self.sign = sign
  for _, edge in ipairs(self.edges) do
    self:addEdge(water, edge[1], edge[2])
  end
  for _, circle in ipairs(self.circles) do
    local centre, radius = circle.centre, circle.radius
    local depth = (water.height + water.slope * centre.x - centre.y) / Number.hypot(1, water.slope)
    local arcs = clipArcs({ { -1.5 * math.pi, 0.5 * math.pi } }, math.atan2(1, -water.slope), depth / radius)
    arcs = clipArcs(arcs, math.pi, (centre.x - water.left) / radius)
    arcs = clipArcs(arcs, 0, (water.right - centre.x) / radius)
    for _, arc in ipairs(arcs) do
      self:addArc(water, centre, radius, arc[1], arc[2])
    end
  end
end

---Narrows a part of an edge to where something that is linear along it is positive.
---@type fun(from: number, to: number, atA: number, atB: number): number, number
local function narrow(from, to, atA, atB)
  if atA < 0 then return atB < 0 and 1 or math.max(from, atA / (atA - atB)), to end
  return from, atB < 0 and math.min(to, atA / (atA - atB)) or to
end

---@private
---@type fun(self: Survey, water: Column, a: Motion, b: Motion)
function Survey:addEdge(water, a, b)
  if math.max(a.x, b.x) < water.left or math.min(a.x, b.x) >= water.right then return end
  local from, to = narrow(0, 1, a.x - water.left, b.x - water.left)
  from, to = narrow(from, to, water.right - a.x, water.right - b.x)
  from, to = narrow(from, to, water.height + water.slope * a.x - a.y, water.height + water.slope * b.x - b.y)
  if from >= to then return end
  local along = b - a
  self:addPatch(water, a + along * from, a + along * to)

  from, to = narrow(from, to, self:sweep(a, along), self:sweep(b, along)) -- only an edge that leads meets drag
  if from >= to then return end
  for _, node in ipairs(GAUSS_NODES) do -- two points are exact here
    self:addPressure(a + along * (from + (to - from) * node), along, (to - from) / 2)
  end
end

---An arc is its chord and a circular segment.
---@private
---@type fun(self: Survey, water: Column, centre: Motion, radius: number, from: number, to: number)
function Survey:addArc(water, centre, radius, from, to)
  local spoke, angle = motion(radius, 0), to - from
  local a, b = centre + spoke:rotated(from), centre + spoke:rotated(to)
  self:addPatch(water, a, b)
  local chord, segment = b - a, radius ^ 2 * (angle - math.sin(angle)) / 2
  self:addArea(water, segment, centre * segment + motion(chord.y, -chord.x) * (chord:dot(chord) / 12))

  local chords = 1 + math.floor(angle / MAX_CHORD * (1 - 1e-6))
  for i = 1, chords do
    b = centre + spoke:rotated(from + angle * i / chords)
    self:addPressure((a + b) * 0.5, b - a, 1)
    a = b
  end
end

---The water over a straight piece of the outline.
---@private
---@type fun(self: Survey, water: Column, a: Motion, b: Motion)
function Survey:addPatch(water, a, b)
  local deepA = water.height + water.slope * a.x - a.y
  local deepB = water.height + water.slope * b.x - b.y
  local ofA = (b.x - a.x) * (2 * deepA + deepB) / 6
  local ofB = (b.x - a.x) * (deepA + 2 * deepB) / 6
  self:addArea(water, ofA + ofB, motion(ofA * a.x + ofB * b.x, ofA * (a.y + deepA / 2) + ofB * (b.y + deepB / 2)))
end

---@private
---@type fun(self: Survey, water: Column, area: number, moment: Motion)
function Survey:addArea(water, area, moment)
  self.area = self.area + self.sign * area
  self.moment = self.moment + moment * self.sign
  self.sloped = self.sloped + motion(area, moment.y) * water.slope
end

---The area that an edge would sweep in a second, at the speed of the point p.
---@private
---@type fun(self: Survey, p: Motion, along: Motion): number
function Survey:sweep(p, along)
  local v = self.velocity
  return (v.x - v.spin * p.y) * along.y - (v.y + v.spin * p.x) * along.x
end

---Water presses square on an edge that leads, so a raked bow is lifted. With v the edge's speed along
---its normal and s its speed along itself, the pressure is density Cd (v + |s|) v / 2. This adds a
---share of a straight piece of edge, as if it were all at the point p.
---@private
---@type fun(self: Survey, p: Motion, piece: Motion, share: number)
function Survey:addPressure(p, piece, share)
  local squareOn, v = self:sweep(p, piece), self.velocity
  if squareOn <= 0 then return end
  local square, sliding = piece:dot(piece), math.abs(v.x * piece.x + v.y * piece.y + v.spin * p:cross(piece))
  local shaped = 1 - (1 - self.along) * self.heading:cross(piece) ^ 2 / square
  local strength = self.sign * share * shaped * (squareOn + sliding) / square
  self.pressure = self.pressure + Matrix.damper(motion(-piece.y, piece.x, p:dot(piece)), strength)
end

---Finds the water that stands in its box when its centre is at a place. False if there is none.
---@type fun(self: Survey, water: Waterline, at: Vector, time: number): boolean
function Survey:place(water, at, time)
  local left, right, spacing = water.left - at.x, water.right - at.x, water.spacing
  self.left, self.right, self.bottom = left, right, water.bottom - at.y
  if self.low.x >= right or self.high.x <= left or self.high.y <= self.bottom then return false end
  ---@type fun(post: number): number
  local function heightAt(post)
    local height = water.level + (water.surface and water.surface(post * spacing, time) or 0) - at.y
    Number.expectFinite("water", "surface", height)
    self.trough, self.crest = math.min(self.trough, height), math.max(self.crest, height)
    return height
  end
  if not water.surface then
    self.columns = { { left = left, right = right, height = heightAt(0), slope = 0 } }
    return true
  end
  local first = math.floor((at.x + math.max(self.low.x, left)) / spacing)
  local last = math.floor((at.x + math.min(self.high.x, right)) / spacing)
  assert(spacing > 0 and last - first < 1e4, "leeway: the water's spacing is too small")
  local columns, behind = {}, heightAt(first)
  for post = first, last do
    local x, ahead = post * spacing - at.x, heightAt(post + 1)
    local slope = (ahead - behind) / spacing
    columns[#columns + 1] = {
      left = post == first and left or x,
      right = post == last and right or (post + 1) * spacing - at.x,
      height = behind - slope * x,
      slope = slope,
    }
    behind = ahead
  end
  self.columns = columns
  self.exposure = Number.clamp(1 - (self.trough - self.high.y) / self.size.x, 0, 1) ^ 2
  return true
end

---The height of the surface at an x within its box.
---@type fun(self: Survey, x: number): number
function Survey:surfaceAt(x)
  x = Number.clamp(x, self.left, self.right)
  for _, column in ipairs(self.columns) do
    if x <= column.right then return column.height + column.slope * x end
  end
end

---Adds up its true wet part.
function Survey:measure()
  local flat = { left = self.left, right = self.right, height = self.high.y + self.size.y, slope = 0 }
  for _, column in ipairs(self.exposure == 0 and self.trough > self.high.y and { flat } or self.columns) do
    self:addColumn(column, 1)
  end
  local above = self.area
  if self.low.y >= self.bottom or above <= 0 then return end
  flat.height = self.bottom
  self:addColumn(flat, -1)
  self.sloped = self.sloped * (self.area / above)
end

---The tutorials' estimate: all is scaled by the wet share of its box, and acts at its centre.
---@type fun(self: Survey, wholeArea: number)
function Survey:measureBox(wholeArea)
  local low, high, size, heading = self.low, self.high, self.size, self.heading
  local height = self:surfaceAt(Number.clamp(0, low.x, high.x))
  local deep = math.max(math.min(height, high.y) - math.max(self.bottom, low.y), 0)
  local wet = deep * (math.min(high.x, self.right) - math.max(low.x, self.left)) / (size.x * size.y)
  local swept = wet * (size.y * math.abs(self.velocity.x) + size.x * math.abs(self.velocity.y))
  self.area = wet * wholeArea
  self.pressure = Matrix.damper(heading, swept * self.along) + Matrix.damper(motion(-heading.y, heading.x), swept)
end

return Survey
