local Motion = require("law.motion")

---Reads and writes Defold's bodies. Their vectors are in pixels at any physics scale. Their inertia
---and torque are not, so only velocities are used.
local Bodies = {}

---Finds a script's body, and gives a key that names it in any collection.
---@type fun(id: hash): b2Body, string
function Bodies.find(id)
  local url = msg.url(nil, nil, id)
  local body = assert(b2d.get_body(url), "leeway: this script needs a 2D collision object")
  return body, hash_to_hex(url.socket) .. hash_to_hex(url.path) .. hash_to_hex(url.fragment)
end

---@type fun(body: b2Body): boolean
function Bodies.is_free(body)
  return b2d.body.get_type(body) == b2d.body.B2_DYNAMIC_BODY and b2d.body.is_active(body)
end

---The call's name depends on the version of Box2D.
---@type fun(body: b2Body): vector3
function Bodies.centre_of(body)
  return (b2d.body.get_world_center or b2d.body.get_world_center_of_mass)(body)
end

---@type fun(body: b2Body): Motion
function Bodies.velocity_of(body)
  local velocity = b2d.body.get_linear_velocity(body)
  return Motion.new(velocity.x, velocity.y, b2d.body.get_angular_velocity(body))
end

---This does not stop a body that is awake from falling asleep.
---@type fun(body: b2Body, velocity: Motion)
function Bodies.give(body, velocity)
  b2d.body.set_linear_velocity(body, vmath.vector3(velocity.x, velocity.y, 0))
  if not b2d.body.is_fixed_rotation(body) then b2d.body.set_angular_velocity(body, velocity.spin) end
end

return Bodies
