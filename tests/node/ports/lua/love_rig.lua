-- The page's texts in a real LÖVE world, used as their steps and the README say. The world has y down.
local Game = require("game")

return function(job, result)
  local px = job.setup.pixels
  love.physics.setMeter(px)
  local world = love.physics.newWorld(0, job.gravity and 9.81 * px or 0)
  local globals = { print = function(line) table.insert(result.warnings, line) end }
  local load, modules = Game.requireIn(globals)
  globals.require = load
  setmetatable(globals, { __index = _G, __newindex = function(_, name) error("it sets the global " .. name) end })

  local function flowOf(flow)
    if not flow or flow[1] then return flow and { x = flow[1] * px, y = -flow[2] * px } end
    return function(x, y)
      local flowX, flowY = Game.flowOf(flow)(x / px, -y / px)
      return flowX * px, -flowY * px
    end
  end
  local function kindOf(index) return load((job.texts[index + 1].saved:gsub("%.lua$", ""))) end

  local waters, things, orders = {}, {}, {}
  for i, given in ipairs(job.waters or { job.water }) do
    waters[i] = kindOf(given.text).new(world, {
      level = 0, left = given.left * px, right = given.right * px, bottom = given.depth * px, categories = { 1 },
      current = flowOf(given.current),
      surface = given.slope and function(x) return -given.slope * x end,
      onSplash = function(body) table.insert(result.splashes, body:getUserData()) end,
    })
  end
  local rig = { orders = orders, held = { modules, waters } }

  local function addShape(thing, scale)
    local b = thing.given
    local x, y, width, height = b.origin[1] * px, -b.origin[2] * px, scale * b.size[1] * px, scale * b.size[2] * px
    if width == 0 then return end
    local shape = b.round and love.physics.newCircleShape(x, y, width / 2)
      or love.physics.newRectangleShape(x, y, width, height)
    thing.fixture = love.physics.newFixture(thing.body, shape, b.density)
    thing.fixture:setCategory(b.layer)
    -- A larger sensor round the hull must not count.
    love.physics.newFixture(thing.body, love.physics.newCircleShape(2 * width), 0):setSensor(true)
  end

  function orders.place(thing, pose)
    local body, origin = thing.body, thing.given.origin
    body:setAngle(-pose[3])
    local x, y = body:getWorldVector(origin[1] * px, -origin[2] * px)
    body:setPosition(pose[1] * px - x, -pose[2] * px - y)
  end

  function rig.spawn(b, index)
    local body = love.physics.newBody(world, 0, 0, b.type or "dynamic")
    local thing = { body = body, given = b, parts = {}, throttle = 0, helm = 0 }
    addShape(thing, 1)
    body:setUserData(index)
    body:setFixedRotation(b.fixedRotation or false)
    orders.place(thing, { b.at[1], b.at[2], b.angle })
    body:setLinearVelocity(b.velocity[1] * px, -b.velocity[2] * px)
    body:setAngularVelocity(-b.velocity[3])
    things[#things + 1] = thing
    return thing
  end

  local function converted(name, value)
    if name == "topSpeed" or name == "pixelsPerMetre" then return value * px end
    return (name == "current" or name == "wind") and flowOf(value) or value
  end

  function rig.attach(thing)
    local options = {}
    for name, value in pairs(thing.given.options) do
      options[name] = converted(name, value)
    end
    for _, index in ipairs(thing.given.texts) do
      local kind = kindOf(index)
      if type(kind) == "function" then
        thing.keel = kind(thing.body, options)
      elseif kind.floater then
        thing.floater = kind.floater(thing.body, options)
        table.insert(thing.parts, thing.floater)
      else
        thing.boat = kind.new(thing.body, options)
        table.insert(thing.parts, thing.boat)
      end
    end
  end

  function rig.set(thing, name, value) (thing.boat or thing.floater or thing)[name] = converted(name, value) end
  function orders.goTo(thing, point) thing.boat:goTo(point and flowOf(point) or nil) end
  function orders.reset(thing) (thing.boat or thing.floater):reset() end
  function orders.gravityScale(thing, scale) thing.body:setGravityScale(scale) end
  function orders.remove(thing) thing.body:destroy() end
  function orders.level(_, level) waters[1].level = -level * px end
  function orders.detach(thing, which) thing.parts[which]:remove() end
  orders.again = rig.attach

  function orders.kick(thing, kick)
    local mass = thing.body:getMass()
    thing.body:applyLinearImpulse(mass * kick[1] * px, -mass * kick[2] * px)
  end

  function orders.scale(thing, scale)
    thing.fixture:destroy()
    addShape(thing, scale)
  end

  function rig.step(dt)
    for _, water in ipairs(waters) do
      water:update(dt)
    end
    for _, thing in ipairs(things) do
      if thing.keel then thing.keel.update(dt, thing.throttle, thing.helm) end
      for _, part in ipairs(thing.parts) do
        if part.update then part:update(dt) end
      end
    end
    world:update(dt)
    if job.churn and things[1].body:isDestroyed() then things = {} end
  end

  function rig.pose(thing)
    local body, origin = thing.body, thing.given.origin
    local x, y = body:getWorldPoint(origin[1] * px, -origin[2] * px)
    local state = thing.floater and thing.floater.wet or thing.boat and thing.boat.arrived and 1 or 0
    return { x / px, -y / px, -body:getAngle(), state, body:isAwake() }
  end

  function rig.settings(thing)
    local cannot = thing.boat and thing.boat.cannot
    return { gravityScale = thing.body:getGravityScale(), mass = thing.body:getMass(), cannot = cannot }
  end
  return rig
end
