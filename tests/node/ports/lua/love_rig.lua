-- The page's text in a real LÖVE world, used as its steps say. The world has y down.

local function turned(flow)
  if type(flow) == "table" then return { x = flow.x, y = -flow.y } end
  return flow and function(x, y)
    local flowX, flowY = flow(x, -y)
    return flowX, -flowY
  end
end

return function(settings, text, kind, given)
  love.physics.setMeter(settings.metre)
  local world = love.physics.newWorld(0, settings.gravity)
  local noGlobals = { __index = _G, __newindex = function(_, name) error("it sets the global " .. name) end }
  local said = {}
  local globals = { print = function(line) said[#said + 1] = line:match("at most %d+ px") end }
  local module = setfenv(assert(loadstring(text, kind)), setmetatable(globals, noGlobals))()
  local options = { current = turned(given.current), wind = turned(given.wind), pixelsPerMetre = given.pixelsPerMetre }
  local pool = kind == "floater"
    and module.new({
      level = -(given.level or 0), left = given.left, right = given.right, bottom = given.bottom and -given.bottom,
      current = options.current,
      surface = given.surface and function(x) return -given.surface(x) end,
    })
  local rig = { loaded = { module, pool }, said = said }

  function rig.spawn(b)
    local body = love.physics.newBody(world, 0, 0, b.type or "dynamic")
    if b.length > 0 then
      -- The hull is away from the body's origin, and has a larger sensor round it.
      local x, y = b.length / 4, b.height / 4
      local shape = b.round and love.physics.newCircleShape(x, y, b.length / 2)
        or love.physics.newRectangleShape(x, y, b.length, b.height)
      love.physics.newFixture(body, shape, b.mass / (b.length * b.height) * settings.metre ^ 2)
      love.physics.newFixture(body, love.physics.newCircleShape(3 * b.length), 0):setSensor(true)
    end
    body:setFixedRotation(b.fixedRotation or false)
    body:setLinearDamping(b.damping or 0)
    body:setAngularDamping(b.damping or 0)
    body:setAngle(-b.angle)
    local x, y = body:getWorldCenter()
    body:setPosition(b.x - x, -b.y - y)
    body:setLinearVelocity(b.vx, -b.vy)
    body:setAngularVelocity(-b.spin)
    return body
  end

  function rig.attach(body)
    if kind == "keel" then return module(body, options) end
    if pool then
      pool:add(body)
      return { update = function() end, remove = function() pool:remove(body) end }
    end
    local boat = module.new(body, options)
    return {
      update = function(dt, throttle, helm)
        boat.throttle, boat.helm = throttle, helm
        boat:update(dt)
      end,
      remove = function() boat:remove() end,
    }
  end

  function rig.step(dt)
    if pool then pool:update(dt) end
    world:update(dt)
  end

  function rig.pose(body)
    local x, y = body:getWorldCenter()
    return x, -y, -body:getAngle(), body:isAwake()
  end

  function rig.settings(body) return { body:getGravityScale(), body:getLinearDamping(), body:getAngularDamping() } end
  function rig.setLevel(level) pool.level = -level end
  function rig.destroy(body) body:destroy() end
  function rig.count() return world:getBodyCount() end
  return rig
end
