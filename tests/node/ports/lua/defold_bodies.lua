-- The stand-in's physics: Defold's b2d calls, and a step for bodies that touch nothing. It is written
-- from the bindings in engine/gamesys/src/gamesys/scripts/box2d and the step in engine/physics of
-- defold/defold. Bodies are in Box2D's units and floats: Defold multiplies vectors by the physics scale
-- on the way in and divides them on the way out, but leaves inertia as it is.
local single = require("ffi").new("float[1]")
local function float(value)
  single[0] = value
  return single[0]
end

local Bodies = { float = float, STATIC = 0, KINEMATIC = 1, DYNAMIC = 2 }

local Vector = {}
function Bodies.vector3(...)
  local x, y, z = ...
  if select("#", ...) == 0 then x, y, z = 0, 0, 0 end
  return setmetatable({ x = float(x), y = float(y), z = float(z) }, Vector)
end
local vector3 = Bodies.vector3
local function checked(v) return getmetatable(v) == Vector and v or error("vector3 expected", 3) end
function Vector.__index(_, key) error("a vector3 has no " .. key, 2) end
function Vector.__add(a, b) return vector3(checked(a).x + checked(b).x, a.y + b.y, a.z + b.z) end
function Vector.__sub(a, b) return vector3(checked(a).x - checked(b).x, a.y - b.y, a.z - b.z) end
function Vector.__mul(a, by) return vector3(checked(a).x * by, a.y * by, a.z * by) end

---Neither version of Box2D restarts the wait for sleep of a body that is awake.
local function wake(body)
  if not body.awake then body.awake, body.still = true, 0 end
end

---A body keeps the place of its centre of mass, which lies at (cx, cy) from its origin.
function Bodies.worldPoint(body, x, y)
  local cos, sin = math.cos(body.angle), math.sin(body.angle)
  return body.x + cos * (x - body.cx) - sin * (y - body.cy), body.y + sin * (x - body.cx) + cos * (y - body.cy)
end

---The table `b2d.body`, and the one with `get_shape`, for a physics scale and a version of Box2D.
function Bodies.calls(scale, version)
  local calls = { B2_STATIC_BODY = 0, B2_KINEMATIC_BODY = 1, B2_DYNAMIC_BODY = 2 }
  local function out(x, y) return vector3(x / scale, y / scale, 0) end
  function calls.get_gravity_scale(body) return body.gravityScale end
  function calls.set_gravity_scale(body, value) body.gravityScale = float(value) end
  function calls.get_type(body) return body.type end
  function calls.get_angle(body)
    return version == 3 and (body.angle + math.pi) % (2 * math.pi) - math.pi or body.angle
  end
  function calls.get_position(body) return out(Bodies.worldPoint(body, 0, 0)) end
  function calls.get_world_point(body, p) return out(Bodies.worldPoint(body, checked(p).x * scale, p.y * scale)) end
  function calls.get_world_center(body) return out(body.x, body.y) end
  function calls.get_linear_velocity(body) return out(body.vx, body.vy) end
  function calls.get_angular_velocity(body) return body.spin end
  function calls.is_active() return true end
  function calls.is_awake(body) return body.awake end
  function calls.is_fixed_rotation(body) return body.fixedRotation end
  function calls.set_awake(body, awake) wake(assert(awake and body)) end
  function calls.set_linear_velocity(body, v)
    body.vx, body.vy = float(checked(v).x * scale), float(v.y * scale)
    if v.x ~= 0 or v.y ~= 0 then wake(body) end
  end
  function calls.set_angular_velocity(body, spin)
    body.spin = float(spin)
    if spin ~= 0 then wake(body) end
  end
  function calls.get_mass(body) return body.mass end
  function calls.apply_force_to_center(body, force)
    body.lift = (body.lift or 0) + float(assert(checked(force).x == 0 and force.y) * scale) / body.mass
    wake(body)
  end

  local function shift(body) return version == 3 and 0 or body.mass * (body.cx ^ 2 + body.cy ^ 2) end
  function calls.get_mass_data(body)
    return { mass = body.mass, center = out(body.cx, body.cy), inertia = float(body.inertia + shift(body)) }
  end
  function calls.set_mass_data(body, data)
    local x, y = float(checked(data.center).x * scale), float(data.center.y * scale)
    body.x, body.y = Bodies.worldPoint(body, x, y)
    body.mass, body.cx, body.cy = float(data.mass), x, y
    body.inertia = body.fixedRotation and 0 or float(data.inertia - shift(body))
    assert(body.fixedRotation or body.inertia > 0, "Box2D asserts that the inertia is above 0")
  end

  calls[version == 3 and "get_shapes" or "get_fixtures"] = function(body)
    return { body.box[3] > 0 and { index = 1, sensor = body.trigger or false } or nil }
  end
  local shapes = { SHAPE_TYPE_CIRCLE = 0, SHAPE_TYPE_POLYGON = version == 3 and 3 or 2 }
  local function getShape(body, index)
    local x, y, w, h = unpack(assert(index == 1 and body.box))
    if body.round then return { type = 0, center = out(x, y), radius = float(w / scale) } end
    local vertices = { out(x - w, y - h), out(x + w, y - h), out(x + w, y + h), out(x - w, y + h) }
    return { type = shapes.SHAPE_TYPE_POLYGON, vertices = vertices }
  end

  for name, call in pairs(calls) do
    calls[name] = type(call) == "number" and call or function(body, ...)
      assert(not body.deleted, "Cannot get b2body for game object instance. Has the game object been deleted?")
      return call(body, ...)
    end
  end
  if version == 3 then shapes.get_shape = getShape end
  return calls, shapes, version == 2 and { get_shape = getShape } or nil
end

---One step, with Box2D's limit on speed and its rule for sleep. Defold allows sleep again before each
---step, so a script has no way to forbid it, and the stand-in offers none.
function Bodies.move(body, version, gravity, dt)
  if not body.awake or body.type == Bodies.STATIC or dt == 0 then return end
  local parts = version == 3 and 4 or 1
  local h = dt / parts
  for _ = 1, parts do
    if body.type == Bodies.DYNAMIC then body.vy = body.vy + h * (gravity * body.gravityScale + (body.lift or 0)) end
    local allowed = math.min(1, (version == 3 and 400 or 2 / dt) / math.sqrt(body.vx ^ 2 + body.vy ^ 2))
    body.vx, body.vy = float(body.vx * allowed), float(body.vy * allowed)
    body.x, body.y = float(body.x + h * body.vx), float(body.y + h * body.vy)
    body.angle = float(body.angle + h * body.spin)
  end
  body.lift = 0
  local speed, spin = math.sqrt(body.vx ^ 2 + body.vy ^ 2), math.abs(body.spin)
  local slow = speed <= 0.01 and spin <= math.rad(2)
  if version == 3 then slow = speed + spin * math.sqrt(body.box[3] ^ 2 + body.box[4] ^ 2) <= 0.05 end
  body.still = slow and body.still + dt or 0
  if body.still >= 0.5 then body.awake, body.vx, body.vy, body.spin = false, 0, 0, 0 end
end

return Bodies
