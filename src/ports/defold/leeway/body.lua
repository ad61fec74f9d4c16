local Checks = require("leeway.parts.checks")
local Hull = require("leeway.parts.hull")
local Motion = require("leeway.law.motion")

assert(b2d and b2d.get_version, "leeway: this needs 2D physics in Defold 1.13 or later, where scripts can read shapes")

local b = b2d.body
local THIRD = b2d.get_version().major >= 3 -- an app manifest chooses between two versions of Box2D
local SCALE = sys.get_config_number("physics.scale", 1)
local SUB_STEPS = THIRD and sys.get_config_int("box2d.sub_step_count", 4) or 1

---A Defold body, behind the calls that parts/hull.lua lists. Its vectors are in pixels at any physics
---scale, but its inertia is in Box2D's own units.
---@class DefoldBody: Body
---@field url url
local Body = { sense = 1, share = 0.5 + 0.5 / SUB_STEPS }
Body.__index = Body

---Whether the physics steps with fixed_update, and not with update.
Body.FIXED = sys.get_config_int("physics.use_fixed_timestep", 0) ~= 0

---@type fun(url: url): Hull
function Body.hull_at(url)
  local key = hash_to_hex(url.socket) .. hash_to_hex(url.path) .. hash_to_hex(url.fragment)
  return Hull.of(key, function()
    local found, native = pcall(b2d.get_body, url)
    assert(found and native, "leeway: there is no 2D collision object at " .. tostring(url))
    return setmetatable({ native = native, url = url }, Body)
  end)
end

---The name that a hash of a bow stands for.
---@type fun(bow: hash): string|hash
function Body.bow_of(bow)
  for _, name in ipairs({ "right", "up", "left", "down" }) do
    if bow == hash(name) then return name end
  end
  return bow
end

function Body.metre() return 1 / SCALE end

function Body.fastest(dt)
  return (THIRD and 400 or 2 / dt) / SCALE, "In game.project, under Physics, set Scale to about 0.02."
end

---Any call on the body of a deleted game object is an error.
function Body:isGone() return not pcall(b.get_type, self.native) end
function Body:isFree() return b.get_type(self.native) == b.B2_DYNAMIC_BODY and b.is_active(self.native) end
function Body:isAwake() return b.is_awake(self.native) end
function Body:wake() b.set_awake(self.native, true) end
function Body:gravityScale() return b.get_gravity_scale(self.native) end
function Body:setGravityScale(scale) b.set_gravity_scale(self.native, scale) end
function Body:pose() return b.get_world_center(self.native), b.get_angle(self.native) end

function Body:holdUp(gravity)
  b.apply_force_to_center(self.native, vmath.vector3(0, -gravity * b.get_mass(self.native), 0))
end

function Body:velocity()
  local velocity = b.get_linear_velocity(self.native)
  return Motion.new(velocity.x, velocity.y, b.get_angular_velocity(self.native))
end

function Body:setVelocity(velocity)
  b.set_linear_velocity(self.native, vmath.vector3(velocity.x, velocity.y, 0))
  if not b.is_fixed_rotation(self.native) then b.set_angular_velocity(self.native, velocity.spin) end
end

---@param sensors? boolean to give those, in place of the solid ones
function Body:shapes(sensors)
  local shapes, get_shape = {}, (THIRD and b2d.shape or b2d.fixture).get_shape
  for _, part in ipairs((THIRD and b.get_shapes or b.get_fixtures)(self.native)) do
    local shape = part.sensor == (sensors or false) and get_shape(self.native, part.index)
    if shape and shape.type == b2d.shape.SHAPE_TYPE_CIRCLE then
      shapes[#shapes + 1] = { x = shape.center.x, y = shape.center.y, radius = shape.radius }
    elseif shape and shape.type == b2d.shape.SHAPE_TYPE_POLYGON then
      local corners = {}
      for i, corner in ipairs(shape.vertices) do
        corners[i] = { x = corner.x, y = corner.y }
      end
      shapes[#shapes + 1] = corners
    elseif shape then
      Checks.warn("a shape is left out, since only boxes, polygons and circles count.")
    end
  end
  return shapes
end

---Box2D 2 states inertia about the body's origin, and Box2D 3 about its centre of mass.
---@type fun(centre: Vector): number
local function shift_of(centre) return THIRD and 0 or centre.x ^ 2 + centre.y ^ 2 end

function Body:mass()
  local data = b.get_mass_data(self.native)
  local gyration = data.inertia / data.mass / SCALE ^ 2 - shift_of(data.center)
  return data.mass, { x = data.center.x, y = data.center.y }, b.is_fixed_rotation(self.native) and math.huge or gyration
end

---Box2D 3 would let a body whose rotation is fixed turn again, if it were given an inertia.
function Body:setMass(mass, centre, gyration)
  local inertia = b.is_fixed_rotation(self.native) and 0 or mass * (gyration + shift_of(centre)) * SCALE ^ 2
  b.set_mass_data(self.native, { mass = mass, center = vmath.vector3(centre.x, centre.y, 0), inertia = inertia })
end

return Body
