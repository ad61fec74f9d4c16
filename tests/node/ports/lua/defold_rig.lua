-- The page's text on the stand-in for Defold, used as its steps and comments say.
local Defold = require("defold_api")

local function edit(text, from, to)
  local edited, count = text:gsub(from, to, 1)
  return assert(count == 1 and edited, "the script has no " .. from)
end

return function(settings, text, kind, given)
  local context, defaults, bodies, made, mine = {}, {}, {}, 0, {}
  local globals = Defold.globals(settings, context, defaults)
  for _, name in ipairs({ "current", "wind" }) do
    local flow = given[name]
    if type(flow) == "function" then
      text = edit(text, "return self%." .. name .. " end", "return my_" .. name .. "(position) end")
      rawset(globals, "my_" .. name, function(p)
        local x, y = flow(p.x, p.y)
        return Defold.vector3(x, y, 0)
      end)
    elseif flow then
      mine[name] = Defold.vector3(flow.x, flow.y, 0)
    end
  end
  if given.surface then
    text = edit(text, "if self.waves == 0 then return nil end", "do return my_surface end")
    rawset(globals, "my_surface", given.surface)
  end
  setfenv(assert(loadstring(text, kind)), globals)()
  mine.pixels_per_metre = given.pixelsPerMetre
  mine.left, mine.right, mine.bottom = given.left, given.right, given.bottom
  if kind == "floater" then mine.level = given.level or 0 end
  local rig = { loaded = { globals.init, globals.final, globals.update, globals.fixed_update } }

  local function call(body, name, ...)
    context.object = body
    globals[name](...)
    context.object = nil
  end
  local function set(script, name, value)
    assert(type(defaults[name]) == type(value), "the script has no such property as " .. name)
    script[name] = value
  end

  function rig.spawn(b)
    local scale = settings.scale
    made = made + 1
    local body = {
      id = "/instance" .. made, shape = b, scripts = {}, type = b.type == "kinematic" and 1 or 2,
      x = b.x * scale, y = b.y * scale, angle = b.angle, vx = b.vx * scale, vy = b.vy * scale, spin = b.spin,
      gravity_scale = 1, linear_damping = b.damping or 0, angular_damping = b.damping or 0,
      fixedRotation = b.fixedRotation or false, awake = true, still = 0,
    }
    bodies[body] = true
    return body
  end

  function rig.attach(body)
    local script, shape = {}, body.shape
    for name, value in pairs(defaults) do
      script[name] = value
    end
    for name, value in pairs(mine) do
      set(script, name, value)
    end
    set(script, kind == "floater" and "width" or "length", shape.length)
    if kind == "floater" then set(script, "height", shape.height) end
    if shape.round then set(script, "radius", shape.length / 2) end
    call(body, "init", script)
    body.scripts[script] = true
    return {
      update = function(_, throttle, helm)
        if kind == "floater" then return end
        set(script, "throttle", throttle)
        set(script, "helm", helm)
      end,
      remove = function()
        body.scripts[script] = nil
        call(body, "final", script)
      end,
    }
  end

  -- Both callbacks come in every frame, so a script that answered to both would act twice.
  function rig.step(dt)
    for body in pairs(bodies) do
      for script in pairs(body.scripts) do
        call(body, "update", script, dt)
        call(body, "fixed_update", script, settings.fixed and dt or 1 / 60)
      end
      Defold.move(body, settings, dt)
    end
  end

  function rig.setLevel(level)
    for script in pairs(next(bodies).scripts) do
      set(script, "level", level)
    end
  end

  function rig.destroy(body)
    for script in pairs(body.scripts) do
      call(body, "final", script)
    end
    bodies[body] = nil
  end

  function rig.count()
    local count = 0
    for _ in pairs(bodies) do
      count = count + 1
    end
    return count
  end

  function rig.pose(body) return body.x / settings.scale, body.y / settings.scale, body.angle, body.awake end
  function rig.settings(body) return { body.gravity_scale, body.linear_damping, body.angular_damping } end
  return rig
end
