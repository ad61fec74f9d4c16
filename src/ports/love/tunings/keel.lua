-- These are for the demo's boat. A body of any other mass or length gets the same feel.
local K, K2 = 400.0, 0.0 -- {{k}} {{k2}} N s/m and N s²/m², across the hull
local K_FORWARD, OFFSET = 0.0, 0.3 -- {{k_forward}} {{offset}} N s/m along it, and m aft of the centre of mass
local DAMPING, SPIN_DAMPING = 0.4, 0.8 -- {{damping}} {{spin_damping}} 1/s
local CURRENT = 0.0 -- {{current}} m/s along +x
local THRUST, TORQUE = 200.0, 180.0 -- {{thrust}} {{torque}} N, N m
local MASS, MOMENT, LENGTH = 100, 120, 4 -- kg, kg m², m

---`current` is in px/s: a table, or a function from x, y to its x, y. `pixelsPerMetre` sizes the tuned one.
---@param options? {current?: {x: number, y: number}|function, pixelsPerMetre?: number}
return function(body, options)
  local stern, bow = math.huge, -math.huge
  for _, part in ipairs((body.getShapes or body.getFixtures)(body)) do -- LÖVE 12 has no fixtures
    local shape = body.getShapes and part or part:getShape()
    local left, _, right = shape:computeAABB(0, 0, 0)
    local skin = shape:getType() == "circle" and 0 or shape:getRadius()
    if not part:isSensor() then stern, bow = math.min(stern, left + skin), math.max(bow, right - skin) end
  end
  assert(bow > stern, "leeway: a keel needs a body with a shape that is no sensor")
  local metre, keel, owed, given, kept = (bow - stern) / LENGTH, {}, 0, options or {}, nil
  local flow = given.current or { x = CURRENT * (given.pixelsPerMetre or metre), y = 0 }
  local currentAt = type(flow) == "function" and flow or function() return flow.x, flow.y end

  function keel.update(dt, throttle, helm)
    assert(dt ~= keel, "leeway: write keel.update(dt) with a dot, not a colon")
    if body:isDestroyed() or body:getType() ~= "dynamic" or dt == 0 then return end
    local flowX, flowY = currentAt(body:getWorldCenter())
    local sum = (tonumber(dt) or 0 / 0) + (throttle or 0) + (helm or 0) + (flowY and flowX + flowY or 0 / 0)
    assert(sum - sum == 0, "leeway: a keel's dt, throttle, helm and current (x, y) must be finite numbers")
    throttle, helm = math.max(-1, math.min(throttle or 0, 1)), math.max(-1, math.min(helm or 0, 1))
    if dt > 1 and owed > 0.5 and not keel.warned then print("leeway: give a keel's dt in seconds") end
    keel.warned = keel.warned or dt > 1 and owed > 0.5

    -- Box2D stops a slow body however often it is woken, so one that is driven gets its velocity back.
    local driven = flowX ~= 0 or flowY ~= 0 or throttle ~= 0 or helm ~= 0
    if driven and kept and not body:isAwake() then body:setLinearVelocity(kept.x, kept.y) end
    if driven then body:setAwake(true) end
    if not body:isAwake() then return end

    -- Half of a step's drag comes before the move. The other half is owed until the next call.
    local t, ease = owed + dt / 2, body:isFixedRotation() and 0 or 1 / MOMENT
    owed = dt / 2
    local push, turn = throttle * THRUST / MASS * t / 2, helm * TORQUE * ease * t / 2
    local vx, vy = body:getLinearVelocity()
    local along, across = body:getLocalVector((vx - flowX) / metre, (vy - flowY) / metre)
    along = (along + push) * math.exp(-(DAMPING + K_FORWARD / MASS) * t) + push
    across = across * math.exp(-DAMPING * t)
    local spin = (body:getAngularVelocity() + turn) * math.exp(-SPIN_DAMPING * t / 2)

    -- F = -(K + K2 |slide|) slide at the keel, solved exactly: stable for any K.
    local slide, w = across - spin * OFFSET, 1 / MASS + OFFSET ^ 2 * ease
    local p = K * w * t > 1e-8 and (1 - math.exp(-K * w * t)) / (K * w) or t
    local j = -slide * p * (K + K2 * math.abs(slide)) / (1 + K2 * math.abs(slide) * w * p)
    spin = (spin - j * OFFSET * ease) * math.exp(-SPIN_DAMPING * t / 2) + turn

    -- Impulses that do not wake the body let it fall asleep.
    local x, y = body:getWorldVector(along * metre, (across + j / MASS) * metre)
    kept = driven and { x = x + flowX, y = y + flowY }
    local armX, armY, mass, inertia = body:getMassData()
    assert(inertia > 0 or ease == 0, "leeway: the body has no mass: give its shapes a density")
    body:applyLinearImpulse(mass * (x + flowX - vx), mass * (y + flowY - vy), false)
    body:applyAngularImpulse((inertia - mass * (armX ^ 2 + armY ^ 2)) * (spin - body:getAngularVelocity()), false)
  end
  return keel
end
