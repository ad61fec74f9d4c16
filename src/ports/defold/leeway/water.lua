-- The callbacks of the tank's script, which is water on a trigger and a floater on any other body.
-- Each takes that script's `self`.
local Body = require("leeway.body")
local Checks = require("leeway.parts.checks")
local Constants = require("leeway.law.constants")
local Floater = require("leeway.parts.floater")
local Water = require("leeway.parts.water")

local M = {}
local waters = {} -- by the game object that each is on

---@type fun(address: url|string): string
local function key_of(address)
  local url = type(address) == "string" and msg.url(address) or address
  return hash_to_hex(url.socket) .. hash_to_hex(url.path)
end

---@return FloaterConstants constants the defaults, for a tuning to change
function M.constants() return Constants.completed(Constants.FLOATER, nil, "floater") end

---@type fun(self: table, constants: FloaterConstants): FloaterConstants
local function read_constants(self, constants)
  constants.density, constants.ballast = self.density, self.ballast
  return constants
end

---@type fun(self: table, floater: table): table
local function read_floater(self, floater)
  floater.bow, floater.throttle = Body.bow_of(self.bow), self.throttle
  floater.keepMass, floater.densityFromBody = self.keep_mass, self.density_from_body
  return floater
end

---The water fills the box round the trigger's shapes, so it moves and grows with its game object.
---@type fun(water: Water, body: DefoldBody)
local function fill_trigger(water, body)
  local left, right, low, high = math.huge, -math.huge, math.huge, -math.huge
  for _, shape in ipairs(body:shapes(true)) do
    assert(not shape.radius, "leeway: the water's trigger must be a box")
    for _, corner in ipairs(shape) do
      local p = b2d.body.get_world_point(body.native, vmath.vector3(corner.x, corner.y, 0))
      left, right, low, high = math.min(left, p.x), math.max(right, p.x), math.min(low, p.y), math.max(high, p.y)
    end
  end
  if water.gravity() > 0 then low, high = high, low end
  water.left, water.right, water.bottom, water.level = left, right, low, high
end

---@type fun(self: table, tuned: FloaterConstants)
function M.init(self, tuned)
  local hull = Body.hull_at(msg.url(nil, nil, self.collision_object))
  local constants = read_constants(self, Constants.completed(Constants.FLOATER, tuned, "floater"))
  if hull.body:isFree() or #hull.body:shapes(true) == 0 then
    self.floater = Floater.new(hull, constants, read_floater(self, {}))
    return
  end
  local water = Water.start(constants, self.waves, function() return physics.get_gravity().y end)
  self.water, waters[key_of(".")] = setmetatable(water, { __index = Water }), water
  self.water.current = function(x, y)
    local current = self.current_at and self.current_at(vmath.vector3(x, y, 0)) or self.current
    return current.x, current.y
  end
  self.trigger, self.guests = hull.body, {}
  fill_trigger(self.water, self.trigger)
end

---A trigger reports a body a step late, so those with a floater are found by the mask instead.
---@type fun(self: table): Hull[]
local function hulls_to_float(self)
  local hulls, own = {}, self.trigger.url
  local function consider(hull)
    local url = hull.body.url
    if url.socket == own.socket and physics.get_maskbit(own, physics.get_group(url)) then hulls[#hulls + 1] = hull end
  end
  for floater in pairs(Floater.all) do
    if not floater.hull.body:isGone() then consider(floater.hull) end
  end
  for hull in pairs(self.guests) do
    if hull.body:isGone() then
      self.guests[hull] = nil
    elseif not hull.floater then
      consider(hull)
    end
  end
  return hulls
end

---@type fun(self: table, dt: number)
local function step(self, dt)
  local floater, water = self.floater, self.water
  if floater then
    read_constants(self, read_floater(self, floater).constants)
    self.wet = floater.wet
  elseif water then
    read_constants(self, water.constants)
    water.waves, water.densityFromBody = self.waves, self.density_from_body
    fill_trigger(water, self.trigger)
    for _, splash in ipairs(water:float(hulls_to_float(self), dt)) do
      local position = vmath.vector3(splash.x, splash.y, 0)
      msg.post(".", "splash", { other_id = splash.body.url.path, position = position, speed = splash.speed })
    end
  end
end

function M.fixed_update(self, dt) if Body.FIXED then step(self, dt) end end
function M.update(self, dt) if not Body.FIXED then step(self, dt) end end

---The y of a water's surface, for drawing.
---@param url url|string of the water's game object
---@param x number
---@return number
function M.height_at(url, x)
  return assert(waters[key_of(url)], "leeway: there is no water on that game object"):heightAt(x)
end

function M.final(self)
  if self.floater then self.floater:remove() end
  if not self.water then return end
  self.water:release({})
  waters[key_of(".")] = nil
end

---@type fun(self: table, message_id: hash, message: table)
function M.on_message(self, message_id, message)
  if self.floater and message_id == hash("reset") then
    self.throttle = 0
    self.floater:reset()
  elseif self.water and message_id == hash("trigger_response") and message.enter then
    -- The message does not say which collision object has entered.
    for floater in pairs(Floater.all) do
      local url = floater.hull.body.url
      if url.path == message.other_id and url.fragment ~= hash("collisionobject") then return end
    end
    local found, hull = pcall(Body.hull_at, msg.url(nil, message.other_id, hash("collisionobject")))
    if not found then return Checks.warn('a body with no floater floats only if its id is "collisionobject".') end
    self.guests[hull] = true
  end
end

return M
