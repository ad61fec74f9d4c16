local Motion = require("law.motion")

---Reads and writes LÖVE's bodies, in pixels.
local Bodies = {}

---Its polygons and circles, from its centre of mass. Sensors do not count.
---@type fun(body: love.Body): Shape[]
function Bodies.shapesOf(body)
  local shapes, centreX, centreY = {}, body:getLocalCenter()
  for _, part in ipairs((body.getShapes or body.getFixtures)(body)) do -- LÖVE 12 has no fixtures
    local shape = body.getShapes and part or part:getShape()
    local kind = not part:isSensor() and shape:getType()
    if kind == "circle" then
      local x, y = shape:getPoint()
      shapes[#shapes + 1] = { x = x - centreX, y = y - centreY, radius = shape:getRadius() }
    elseif kind == "polygon" then
      local points, corners = { shape:getPoints() }, {}
      for i = 1, #points, 2 do
        corners[#corners + 1] = { x = points[i] - centreX, y = points[i + 1] - centreY }
      end
      shapes[#shapes + 1] = corners
    end
  end
  return shapes
end

---Its moment of inertia about its centre of mass, over its mass; math.huge if it cannot turn.
---@type fun(body: love.Body): number
function Bodies.gyrationOf(body)
  if body:isFixedRotation() then return math.huge end
  local x, y, mass, inertia = body:getMassData()
  local gyration = inertia / mass - x * x - y * y
  assert(gyration > 0, "leeway: the body has no mass: give its shapes a density")
  return gyration
end

---@type fun(body: love.Body): Motion
function Bodies.velocityOf(body)
  local x, y = body:getLinearVelocity()
  return Motion.new(x, y, body:getAngularVelocity())
end

---Changes its velocity by impulses that do not wake it, so that it can fall asleep.
---@type fun(body: love.Body, velocity: Motion)
function Bodies.give(body, velocity)
  local impulse, gyration = (velocity - Bodies.velocityOf(body)) * body:getMass(), Bodies.gyrationOf(body)
  body:applyLinearImpulse(impulse.x, impulse.y, false)
  if gyration < math.huge then body:applyAngularImpulse(impulse.spin * gyration, false) end
end

local warned = false

---Says once if Box2D is about to cut the body's speed.
---@type fun(body: love.Body, dt: number)
function Bodies.warnOfCap(body, dt)
  local x, y = body:getLinearVelocity()
  local cap = 2 * love.physics.getMeter()
  if warned or math.sqrt(x * x + y * y) * dt <= cap then return end
  warned = true
  print(("leeway: LÖVE moves a body at most %g px in a step, and is holding this one back. "):format(cap)
    .. "Give love.physics.setMeter the pixels in a metre, or take shorter steps.")
end

---A velocity in px/s, or a function that gives its x and y at a place.
---@alias Flow Vector|fun(x: number, y: number): number, number

---@type fun(flow: Flow, body: love.Body, name: string): Motion
function Bodies.flowAt(flow, body, name)
  local x, y
  if type(flow) == "function" then
    x, y = flow(body:getWorldCenter())
  elseif type(flow) == "table" then
    x, y = flow.x, flow.y
  end
  if type(x) == "number" and type(y) == "number" then return Motion.new(x, y) end
  error(("leeway: the %s must be { x = 0, y = 0 }, or a function that returns x and y"):format(name), 0)
end

return Bodies
