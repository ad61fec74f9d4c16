-- Leeway's keel as you tuned it, for LÖVE 11 or later.
-- 1. Save this as keel.lua, beside main.lua.
-- 2. For a dynamic body whose bow is along its +x:
--      local keel = require("keel")(body)
-- 3. Before each `world:update(dt)`, call `keel.update(dt)`, or `keel.update(dt, throttle, helm)` with
--    both from -1 to 1. `keel.remove()` takes it off again.

-- These are for the demo's boat. A body of any other mass or length gets the same feel.
local K = 400.0 -- {{k}} N s/m, across the hull
local K2 = 0.0 -- {{k2}} N s²/m²
local K_FORWARD = 0.0 -- {{k_forward}} N s/m
local OFFSET = 0.3 -- {{offset}} m aft of the centre of mass
local DAMPING, SPIN_DAMPING = 0.4, 0.8 -- {{damping}} {{spin_damping}} 1/s
local CURRENT = 0.0 -- {{current}} m/s along +x
local THRUST, TORQUE = 200.0, 180.0 -- {{thrust}} {{torque}} N, N m
local MASS, MOMENT, LENGTH = 100, 120, 4 -- kg, kg m², m

local before = setmetatable({}, { __mode = "k" }) -- each body's own gravity and damping

---@class KeelOptions
---@field current? {x: number, y: number}|fun(x: number, y: number): number, number px/s
---@field length? number px, if not that of the body's shapes
---@field pixelsPerMetre? number for the tuned current, if the hull is not 4 m long

---@param body love.Body
---@param options? KeelOptions
---@return {update: fun(dt: number, throttle?: number, helm?: number), remove: fun()}
return function(body, options)
  options = options or {}
  local stern, bow = math.huge, -math.huge
  for _, part in ipairs((body.getShapes or body.getFixtures)(body)) do -- LÖVE 12 has no fixtures
    local shape = body.getShapes and part or part:getShape()
    local radius = shape:getType() == "circle" and shape:getRadius() or 0
    local points = part:isSensor() and {} or { (shape.getPoints or shape.getPoint)(shape) }
    for i = 1, #points, 2 do
      stern, bow = math.min(stern, points[i] - radius), math.max(bow, points[i] + radius)
    end
  end
  local metre = (options.length or bow - stern) / LENGTH
  assert(metre > 0, "leeway: a keel needs a body with a shape that is no sensor, or a length above 0")
  local current = options.current or { x = CURRENT * (options.pixelsPerMetre or metre), y = 0 }

  local own = { unpack(before[body] or { body:getGravityScale(), body:getLinearDamping(), body:getAngularDamping() }) }
  before[body] = own
  local function set(gravity, damping, spinDamping)
    body:setGravityScale(gravity)
    body:setLinearDamping(damping)
    body:setAngularDamping(spinDamping)
  end
  set(0, 0, 0)

  local keel, owed = {}, 0
  function keel.remove()
    if before[body] ~= own then return end
    before[body] = nil
    if not body:isDestroyed() then set(unpack(own)) end
  end

  function keel.update(dt, throttle, helm)
    if body:isDestroyed() then return keel.remove() end
    if before[body] ~= own or body:getType() ~= "dynamic" or dt == 0 then return end
    local flowX, flowY
    if type(current) == "function" then
      flowX, flowY = current(body:getWorldCenter())
    else
      flowX, flowY = current.x, current.y
    end
    throttle, helm = throttle or 0, helm or 0
    local sum = flowY and flowX + flowY + throttle + helm + dt
    assert(sum and sum - sum == 0, "leeway: the keel's dt, throttle, helm and current (x, y) must be finite")
    if flowX ~= 0 or flowY ~= 0 or throttle ~= 0 or helm ~= 0 then body:setAwake(true) end
    if not body:isAwake() then return end

    -- Half of a step's drag comes before the move. The other half is owed until the next call.
    local t, turns = owed + dt / 2, body:isFixedRotation() and 0 or 1
    owed = dt / 2
    local push = math.max(-1, math.min(throttle, 1)) * THRUST / MASS * t / 2
    local twist = math.max(-1, math.min(helm, 1)) * turns * TORQUE / MOMENT * t / 2
    local vx, vy = body:getLinearVelocity()
    local along, across = body:getLocalVector((vx - flowX) / metre, (vy - flowY) / metre)
    along = (along + push) * math.exp(-(DAMPING + K_FORWARD / MASS) * t) + push
    across = across * math.exp(-DAMPING * t)
    local spin = (body:getAngularVelocity() + twist) * math.exp(-SPIN_DAMPING * t / 2)

    -- F = -(K + K2 |slide|) slide at the keel, solved exactly: stable for any K.
    local slide, w = across - spin * OFFSET, 1 / MASS + turns * OFFSET ^ 2 / MOMENT
    local p = K * w * t > 1e-8 and (1 - math.exp(-K * w * t)) / (K * w) or t
    local impulse = -slide * p * (K + K2 * math.abs(slide)) / (1 + K2 * math.abs(slide) * w * p)
    spin = (spin - impulse * OFFSET / MOMENT) * math.exp(-SPIN_DAMPING * t / 2) + twist

    -- Impulses that do not wake the body let it fall asleep.
    local x, y = body:getWorldVector(along * metre, (across + impulse / MASS) * metre)
    local centreX, centreY, mass, inertia = body:getMassData()
    inertia = inertia - mass * (centreX ^ 2 + centreY ^ 2)
    assert(mass > 0 and inertia > 0 or turns == 0, "leeway: the body has no mass: give its shapes a density")
    body:applyLinearImpulse(mass * (x + flowX - vx), mass * (y + flowY - vy), false)
    body:applyAngularImpulse(inertia * (spin - body:getAngularVelocity()), false)
  end
  return keel
end
