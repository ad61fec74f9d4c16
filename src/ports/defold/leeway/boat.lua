-- The callbacks of a boat's or an arrow's script. Each takes that script's `self`.
local Boat = require("leeway.parts.boat")
local Body = require("leeway.body")
local Constants = require("leeway.law.constants")

local M = {}

---@return BoatConstants constants the defaults, for a tuning to change
function M.constants() return Constants.completed(Constants.BOAT, nil, "boat") end

---The tuned velocity and the script's own together. That is a property, or a function of the position.
---@type fun(self: table, name: "current"|"wind", tuned: Vector): Flow
local function flow_of(self, name, tuned)
  return function(x, y)
    local at = self[name .. "_at"]
    local own = at and at(vmath.vector3(x, y, 0)) or self[name] or vmath.vector3()
    return tuned.x + own.x, tuned.y + own.y
  end
end

---A tuning has only the properties that its kind of boat uses.
---@type fun(self: table, boat: table): table
local function read_properties(self, boat)
  boat.bow, boat.keepMass = Body.bow_of(self.bow), self.keep_mass
  boat.topSpeed = self.top_speed ~= 0 and self.top_speed or nil
  boat.throttle, boat.helm, boat.sheet = self.throttle or 0, self.helm or 0, self.sheet or -1
  boat.port, boat.starboard = self.port or 0, self.starboard or 0
  return boat
end

---@type fun(self: table, boat: Boat)
local function write_properties(self, boat)
  self.top_speed, self.arrived, self.cannot = boat.topSpeed or 0, boat.arrived, boat.cannot
  self.rudder_angle, self.boom = boat.rudderAngle, boat.boom
  self.port_angle, self.starboard_angle = boat.portAngle, boat.starboardAngle
end

---@type fun(self: table, tuned: BoatConstants, weather?: Weather)
function M.init(self, tuned, weather)
  local hull = Body.hull_at(msg.url(nil, nil, self.collision_object))
  local options = read_properties(self, {})
  options.pixelsPerMetre = self.pixels_per_metre ~= 0 and self.pixels_per_metre or nil
  local boat = Boat.new(hull, Constants.completed(Constants.BOAT, tuned, "boat"), weather or {}, options)
  boat.current, boat.wind = flow_of(self, "current", boat.current), flow_of(self, "wind", boat.wind)
  self.boat = boat
  write_properties(self, boat)
end

---@type fun(self: table, dt: number)
local function step(self, dt)
  if not self.boat then return end
  read_properties(self, self.boat):update(dt)
  write_properties(self, self.boat)
end

function M.fixed_update(self, dt) if Body.FIXED then step(self, dt) end end
function M.update(self, dt) if not Body.FIXED then step(self, dt) end end
function M.final(self) if self.boat then self.boat:remove() end end

---@type fun(self: table, message_id: hash, message: table)
function M.on_message(self, message_id, message)
  if message_id == hash("reset") then
    self.throttle, self.helm, self.port, self.starboard = 0, 0, 0, 0
    self.boat:reset()
    write_properties(self, self.boat)
  elseif message_id == hash("go_to") then
    assert(message.position or not next(message), 'leeway: "go_to" takes a position, or nothing')
    self.boat:goTo(message.position and { x = message.position.x, y = message.position.y })
    self.arrived, self.cannot = self.boat.arrived, self.boat.cannot
  end
end

return M
