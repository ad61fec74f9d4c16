-- A stand-in for the part of Defold that the scripts use, written from its reference
-- (defold.com/ref/b2d.body) and its bindings (engine/gamesys/src/gamesys/scripts/box2d in defold/defold).
-- It has only calls that Defold has, and any other is an error. Bodies are kept in Box2D's units:
-- Defold multiplies vectors by the physics scale on the way in, and divides them on the way out.
local single = require("ffi").new("float[1]")
local function float(value)
  single[0] = value
  return single[0]
end

local function strict(name, fields, mayLack)
  return setmetatable(fields, {
    __index = function(_, key)
      if not (mayLack and mayLack[key]) then error(("Defold has no %s.%s"):format(name, key), 2) end
    end,
  })
end

local Vector = {}
local function vector3(...)
  local x, y, z = ...
  if select("#", ...) == 0 then x, y, z = 0, 0, 0 end
  return setmetatable({ x = float(x), y = float(y), z = float(z) }, Vector)
end
local function checked(v) return getmetatable(v) == Vector and v or error("vector3 expected", 3) end
function Vector.__index(_, key) error("a vector3 has no " .. key, 2) end
function Vector.__add(a, b) return vector3(checked(a).x + checked(b).x, a.y + b.y, a.z + b.z) end
function Vector.__sub(a, b) return vector3(checked(a).x - checked(b).x, a.y - b.y, a.z - b.z) end
function Vector.__mul(a, by) return vector3(checked(a).x * by, a.y * by, a.z * by) end

local function wake(body)
  if not body.awake then body.awake, body.still = true, 0 end
end

local function bodyCalls(scale, version)
  local calls = { B2_STATIC_BODY = 0, B2_KINEMATIC_BODY = 1, B2_DYNAMIC_BODY = 2 }
  for _, name in ipairs({ "gravity_scale", "linear_damping", "angular_damping" }) do
    calls["get_" .. name] = function(body) return body[name] end
    calls["set_" .. name] = function(body, value) body[name] = float(value) end
  end
  function calls.get_type(body) return body.type end
  function calls.get_angle(body)
    return version == 3 and (body.angle + math.pi) % (2 * math.pi) - math.pi or body.angle
  end
  function calls.get_position(body) return vector3(body.x / scale, body.y / scale, 0) end
  calls[version == 3 and "get_world_center_of_mass" or "get_world_center"] = calls.get_position
  function calls.get_linear_velocity(body) return vector3(body.vx / scale, body.vy / scale, 0) end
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
  return strict("b2d.body", calls, { get_world_center = true }) -- as builds with Box2D 3 have
end

local LUA = "assert error ipairs math next pairs select setmetatable string table tostring type unpack"
local CALLBACKS = { init = true, final = true, update = true, fixed_update = true }
local Defold = { vector3 = vector3 }

---The globals of a script. `context.object` is the game object whose callback is running.
function Defold.globals(settings, context, properties)
  local config = { ["physics.use_fixed_timestep"] = settings.fixed and 1 or 0, ["box2d.sub_step_count"] = 4 }
  local function hash(text) return { hashed = text } end
  local globals = {
    hash = hash,
    hash_to_hex = function(h) return assert(h.hashed) .. ";" end,
    vmath = strict("vmath", { vector3 = vector3 }),
    sys = strict("sys", { get_config_int = function(key) return assert(config[key], key) end }),
    physics = strict("physics", { get_gravity = function() return vector3(0, -settings.gravity, 0) end }),
    go = strict("go", {
      property = function(name, value)
        assert(not context.object and properties[name] == nil, "go.property belongs at the top, once")
        properties[name] = type(value) == "number" and float(value) or value
      end,
    }),
    msg = strict("msg", {
      url = function(socket, path, fragment)
        return { socket = socket or hash("main"), path = path or hash(context.object.id), fragment = fragment }
      end,
    }),
    b2d = strict("b2d", {
      body = bodyCalls(settings.scale, settings.box2d),
      get_body = function(url) return url.fragment.hashed == "collisionobject" and context.object or nil end,
    }, { get_version = true }), -- only recent releases have it
  }
  for name in LUA:gmatch("%a+") do
    globals[name] = _G[name]
  end
  strict("_G", globals)
  getmetatable(globals).__newindex = function(_, name, value)
    rawset(globals, CALLBACKS[name] and name or error("it sets the global " .. name), value)
  end
  return globals
end

---One step of Box2D for a body that touches nothing, with its limit on speed and its rule for sleep.
function Defold.move(body, settings, dt)
  if not body.awake or body.type == 0 then return end
  local parts = settings.box2d == 3 and 4 or 1
  local h = dt / parts
  for _ = 1, parts do
    if body.type == 2 then
      local kept = 1 / (1 + h * body.linear_damping)
      body.vx, body.vy = body.vx * kept, (body.vy - h * settings.gravity * settings.scale * body.gravity_scale) * kept
      body.spin = body.spin / (1 + h * body.angular_damping)
    end
    local allowed = math.min(1, 2 / (dt * math.sqrt(body.vx ^ 2 + body.vy ^ 2)))
    body.vx, body.vy = float(body.vx * allowed), float(body.vy * allowed)
    body.x, body.y = float(body.x + h * body.vx), float(body.y + h * body.vy)
    body.angle = float(body.angle + h * body.spin)
  end
  local slow = body.vx ^ 2 + body.vy ^ 2 <= 0.01 ^ 2 and math.abs(body.spin) <= math.rad(2)
  body.still = slow and body.still + dt or 0
  if body.still >= 0.5 then body.awake, body.vx, body.vy, body.spin = false, 0, 0, 0 end
end

return Defold
