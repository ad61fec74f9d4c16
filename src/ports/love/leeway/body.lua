local Motion = require("leeway.law.motion")

---A LÖVE body, behind the calls that parts/hull.lua lists.
---@class LoveBody: Body
local Body = { sense = -1, share = 1, metre = love.physics.getMeter }
Body.__index = Body

---@type fun(native: love.Body): LoveBody
function Body.new(native) return setmetatable({ native = native }, Body) end

function Body.fastest(dt)
  return 2 * Body.metre() / dt, "Give love.physics.setMeter the pixels in a metre, or take shorter steps."
end

function Body:isGone() return self.native:isDestroyed() end
function Body:isFree() return self.native:getType() == "dynamic" and self.native:isActive() end
function Body:isAwake() return self.native:isAwake() end
function Body:wake() self.native:setAwake(true) end
function Body:gravityScale() return self.native:getGravityScale() end
function Body:setGravityScale(scale) self.native:setGravityScale(scale) end

function Body:pose()
  local x, y = self.native:getWorldCenter()
  return { x = x, y = y }, self.native:getAngle()
end

function Body:velocity()
  local x, y = self.native:getLinearVelocity()
  return Motion.new(x, y, self.native:getAngularVelocity())
end

---In the Box2D of LÖVE 12, setting a velocity restarts the wait for sleep. These impulses do not.
function Body:setVelocity(velocity)
  local mass, _, gyration = self:mass()
  assert(gyration > 0, "leeway: the body has no mass: give its shapes a density")
  local impulse = (velocity - self:velocity()) * mass
  self.native:applyLinearImpulse(impulse.x, impulse.y, false)
  if gyration < math.huge then self.native:applyAngularImpulse(impulse.spin * gyration, false) end
end

function Body:shapes()
  local body, shapes = self.native, {}
  for _, part in ipairs((body.getShapes or body.getFixtures)(body)) do -- LÖVE 12 has no fixtures
    local shape = body.getShapes and part or part:getShape()
    local kind = not part:isSensor() and shape:getType()
    if kind == "circle" then
      local x, y = shape:getPoint()
      shapes[#shapes + 1] = { x = x, y = y, radius = shape:getRadius() }
    elseif kind == "polygon" then
      local points, corners = { shape:getPoints() }, {}
      for i = 1, #points, 2 do
        corners[#corners + 1] = { x = points[i], y = points[i + 1] }
      end
      shapes[#shapes + 1] = corners
    end
  end
  return shapes
end

---LÖVE's inertia is about the body's origin.
function Body:mass()
  local x, y, mass, inertia = self.native:getMassData()
  return mass, { x = x, y = y }, self.native:isFixedRotation() and math.huge or inertia / mass - x * x - y * y
end

function Body:setMass(mass, centre, gyration)
  self.native:setMassData(centre.x, centre.y, mass, mass * (gyration + centre.x ^ 2 + centre.y ^ 2))
end

return Body
