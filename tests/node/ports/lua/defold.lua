-- A stand-in for Defold: game objects, scripts, properties, messages and triggers, written from its
-- reference. It has only calls that Defold has, and any other is an error.
local Bodies = require("defold_bodies")
local Game = require("game")

local LUA = "assert error ipairs math next pairs pcall rawset select setmetatable string table tostring type unpack"
local CALLBACKS = { init = 1, final = 1, update = 1, fixed_update = 1, on_message = 1, on_input = 1 }

local function strict(name, fields)
  return setmetatable(fields, { __index = function(_, key) error(("Defold has no %s.%s"):format(name, key), 2) end })
end

local hashes = {}
local function hash(text)
  hashes[text] = hashes[text] or setmetatable({ text = text }, { __tostring = function() return text end })
  return hashes[text]
end

---`setup` has scale, gravity (px/s² along y), box2d and fixed, and `old` for a release that cannot read shapes.
return function(setup, print)
  local engine, objects, queue, scripts, running = { hash = hash }, {}, {}, {}, nil
  local config = { ["physics.scale"] = setup.scale, ["box2d.sub_step_count"] = 4 }
  config["physics.use_fixed_timestep"] = setup.fixed and 1 or 0

  local function urlOf(socket, path, fragment)
    if type(socket) == "table" then return socket end
    if socket then
      local id, name = socket:match("^([^#]*)#?(.*)$")
      path = id ~= "" and id ~= "." and hash("/" .. id:gsub("^/", "")) or nil
      fragment = name ~= "" and hash(name) or nil
    end
    return { socket = hash("main"), path = path or running.id, fragment = fragment }
  end
  local function objectAt(url) return assert(objects[urlOf(url).path], "no such game object") end
  local function bodyAt(url)
    return assert(urlOf(url).fragment == hash("collisionobject") and objectAt(url).body, "no such component")
  end
  local function propertyAt(url, name)
    local component = assert(objectAt(url).scripts[urlOf(url).fragment], "no such component")
    return assert(component.script.properties[name] ~= nil and component.self, "no such property as " .. name)
  end

  local body, shape, fixture = Bodies.calls(setup.scale, setup.box2d)
  local api = {
    hash = hash,
    hash_to_hex = function(h) return assert(h.text) .. ";" end,
    print = print,
    vmath = { vector3 = Bodies.vector3 },
    sys = { get_config_int = function(key) return assert(config[key], key) end },
    physics = {
      get_gravity = function() return Bodies.vector3(0, setup.gravity, 0) end,
      get_group = function(url) return bodyAt(url).group end,
      get_maskbit = function(url, group) return bodyAt(url).mask[group] or false end,
    },
    go = { get = function(url, name) return propertyAt(url, name)[name] end },
    msg = { url = urlOf },
    b2d = { body = strict("b2d.body", body), shape = strict("b2d.shape", shape), fixture = fixture, get_body = bodyAt },
  }
  api.sys.get_config_number = api.sys.get_config_int
  api.b2d.get_version = not setup.old and function() return { major = setup.box2d } end
  function api.msg.post(url, id, message) table.insert(queue, { urlOf(url), hash(id), message or {} }) end
  function api.go.set(url, name, value)
    local self = propertyAt(url, name)
    assert(type(self[name]) == type(value) and getmetatable(self[name]) ~= nil == (getmetatable(value) ~= nil), name)
    self[name] = value
  end
  for name, value in pairs(api) do
    if type(value) == "table" then strict(name, value) end
  end
  for name in LUA:gmatch("%a+") do
    api[name] = _G[name]
  end
  api.require, engine.modules = Game.requireIn(api)
  strict("_G", api)
  getmetatable(api).__newindex = function(_, name) error("it sets the global " .. name) end
  engine.api, engine.objects = api, objects

  ---A script's callbacks and the defaults of its properties.
  local function scriptAt(file)
    if scripts[file] then return scripts[file] end
    local script = { properties = {} }
    rawset(api.go, "property", function(name, value)
      assert(script.properties[name] == nil and type(value) ~= "string", "a property is no string, and is new")
      script.properties[name] = type(value) == "number" and Bodies.float(value) or value
    end)
    local function declare(_, name, value) script[CALLBACKS[name] and name or error("it sets " .. name)] = value end
    setfenv(assert(loadfile(Game.folder .. "/" .. file)), setmetatable({}, { __index = api, __newindex = declare }))()
    api.go.property, scripts[file] = nil, script
    return script
  end

  local function call(object, component, name, ...)
    local before = running
    running = object
    if component.script[name] then component.script[name](component.self, ...) end
    running = before
  end
  local function callAll(object, name, ...)
    for _, component in ipairs(object.order) do
      call(object, component, name, ...)
    end
  end

  ---`box` is a centre and half a size, in pixels. The editor gives the mass, and the shape its spread.
  function engine.spawn(id, given)
    local object, s = { id = hash(id), scripts = {}, order = {} }, setup.scale
    objects[object.id], objects[#objects + 1] = object, object
    if not given then return object end
    local x, y, w, h = given.box[1] * s, given.box[2] * s, given.box[3] * s, given.box[4] * s
    object.body = {
      type = given.type or Bodies.DYNAMIC, trigger = given.trigger, group = given.group, mask = given.mask or {},
      box = { x, y, w, h }, round = given.round, fixedRotation = given.fixedRotation or false, inside = {},
      mass = given.mass, inertia = given.mass * (given.round and w * w / 2 or (w * w + h * h) / 3), cx = x, cy = y,
      x = x, y = y, angle = 0, vx = 0, vy = 0, spin = 0, gravityScale = 1, awake = true, still = 0,
    }
    return object
  end

  ---`script` is a file's name, or a table of callbacks. Gives the component, which `start` then starts.
  function engine.addScript(object, id, script, overrides)
    local component = { script = type(script) == "string" and scriptAt(script) or script, self = {} }
    for name, value in pairs(component.script.properties or {}) do
      component.self[name] = value
    end
    for name, value in pairs(overrides or {}) do
      assert(type(component.self[name]) == type(value), "the script has no such property as " .. name)
      component.self[name] = value
    end
    object.scripts[hash(id)], object.order[#object.order + 1] = component, component
    return component
  end

  function engine.start(object, component) call(object, component, "init") end
  function engine.running() return running end
  engine.call = call

  function engine.delete(object)
    callAll(object, "final")
    objects[object.id], object.order = nil, {}
    if object.body then object.body.deleted = true end
    for i = #objects, 1, -1 do
      if objects[i] == object then table.remove(objects, i) end
    end
  end

  local function dispatch()
    while queue[1] do
      local url, id, message = unpack(table.remove(queue, 1))
      local object = objects[url.path]
      local all = object and (url.fragment and { object.scripts[url.fragment] } or object.order)
      for _, component in ipairs(all or {}) do
        call(object, component, "on_message", id, message)
      end
    end
  end

  ---A trigger learns of a body only after the step in which it entered.
  local function sense(trigger)
    local t = trigger.body
    for _, object in ipairs(objects) do
      local b = object.body
      if b and t.mask[b.group] then
        local inside = math.abs(b.x - t.x) < t.box[3] + b.box[3] and math.abs(b.y - t.y) < t.box[4] + b.box[4]
        if inside ~= (b.inside[t] or false) then
          api.msg.post({ path = trigger.id }, "trigger_response", { other_id = object.id, enter = inside })
        end
        b.inside[t] = inside
      end
    end
  end

  ---Both callbacks come in every frame, so a script that answered to both would act twice.
  function engine.step(dt)
    dispatch()
    for _, object in ipairs({ unpack(objects) }) do
      callAll(object, "update", dt)
      callAll(object, "fixed_update", setup.fixed and dt or 1 / 60)
    end
    dispatch()
    for _, object in ipairs(objects) do
      if object.body then Bodies.move(object.body, setup.box2d, setup.gravity * setup.scale, dt) end
    end
    for _, object in ipairs(objects) do
      if object.body and object.body.trigger then sense(object) end
    end
    dispatch()
  end
  return engine
end
