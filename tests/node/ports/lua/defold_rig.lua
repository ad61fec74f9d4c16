-- The page's texts on the stand-in for Defold, used as their steps and the README say.
local Bodies = require("defold_bodies")
local Game = require("game")

local function snake(name) return (name:gsub("%u", function(letter) return "_" .. letter:lower() end)) end

return function(job, result)
  local setup, px = job.setup, job.setup.pixels
  setup.scale, setup.gravity = 1 / px, job.gravity and -9.81 * px or 0
  local engine = require("defold")(setup, function(line) table.insert(result.warnings, line) end)
  local api, hash, orders, indices, waters, made = engine.api, engine.hash, {}, {}, {}, 0
  local rig = { orders = orders, held = { engine.modules, waters } }
  local function vector(v) return Bodies.vector3(v[1] * px, v[2] * px, 0) end
  local function flowOf(flow)
    return function(position) return vector({ Game.flowOf(flow)(position.x / px, position.y / px) }) end
  end

  for i, given in ipairs(job.waters or { job.water }) do
    local box = { (given.left + given.right) / 2 * px, -given.depth / 2 * px, 0, given.depth / 2 * px }
    box[3] = (given.right - given.left) / 2 * px
    local mask = { [hash("layer1")] = true }
    local object = engine.spawn("/water" .. i, { box = box, mass = 0, type = 1, trigger = true, mask = mask })
    local water = engine.addScript(object, "floater", job.texts[given.text + 1].saved)
    engine.start(object, water)
    water.self.current_at = given.current and flowOf(given.current)
    water.self.water.surface = given.slope and function(x) return given.slope * x end
    engine.addScript(object, "spray", {
      on_message = function(_, id, message)
        if id == hash("splash") then table.insert(result.splashes, indices[message.other_id]) end
      end,
    })
    waters[i] = { self = water.self, lift = function(y) object.body.y = y - given.depth / 2 end }
  end
  rig.held[2] = waters[1] and waters[1].self

  function orders.place(thing, pose) thing.body.x, thing.body.y, thing.body.angle = pose[1], pose[2], pose[3] end

  function rig.spawn(b, index)
    made = made + 1
    local object = engine.spawn("/instance" .. made, {
      box = { b.origin[1] * px, b.origin[2] * px, b.size[1] / 2 * px, b.size[2] / 2 * px },
      mass = b.density and b.density * b.size[1] * b.size[2] or 1,
      type = b.type == "kinematic" and Bodies.KINEMATIC or nil,
      group = hash("layer" .. b.layer), round = b.round, fixedRotation = b.fixedRotation,
    })
    local thing = { object = object, body = object.body, given = b, parts = {} }
    indices[object.id] = index
    orders.place(thing, { b.at[1], b.at[2], b.angle })
    thing.body.vx, thing.body.vy, thing.body.spin = unpack(b.velocity)
    return thing
  end

  local function converted(name, value)
    if name == "topSpeed" or name == "pixelsPerMetre" then return value * px end
    if name == "current" or name == "wind" then return vector(value) end
    return name == "bow" and hash(value) or value
  end

  function rig.attach(thing)
    for _, index in ipairs(thing.given.texts) do
      local text, overrides, flows = job.texts[index + 1], {}, {}
      for name, value in pairs(thing.given.options) do
        if type(value) == "table" and not value[1] then
          flows[name .. "_at"] = flowOf(value)
        else
          overrides[snake(name)] = converted(name, value)
        end
      end
      if text.file == "keel.script" then overrides.length = thing.given.size[1] * px end
      local id = "script" .. #thing.parts
      local part = engine.addScript(thing.object, id, text.saved, overrides)
      thing.url, thing.parts[#thing.parts + 1] = api.msg.url(nil, thing.object.id, hash(id)), part
      for name, flow in pairs(flows) do
        part.self[name] = flow
      end
      engine.start(thing.object, part)
    end
  end

  function rig.set(thing, name, value)
    if name == "throttle" and value == 0 and not thing.parts[1].self.throttle then return end -- a sailboat has none
    api.go.set(thing.url, snake(name), converted(name, value))
  end

  function orders.goTo(thing, point) api.msg.post(thing.url, "go_to", point and { position = vector(point) } or nil) end
  function orders.reset(thing) api.msg.post(thing.url, "reset") end
  function orders.gravityScale(thing, scale) api.b2d.body.set_gravity_scale(thing.body, scale) end
  function orders.remove(thing) engine.delete(thing.object) end
  function orders.level(_, level) waters[1].lift(level) end
  function orders.detach(thing, which) engine.call(thing.object, thing.parts[which], "final") end
  orders.again = rig.attach

  function orders.kick(thing, kick)
    api.b2d.body.set_linear_velocity(thing.body, api.b2d.body.get_linear_velocity(thing.body) + vector(kick))
  end

  ---Scaling a game object moves its shape's corners, and leaves its mass.
  function orders.scale(thing, scale)
    for i, value in ipairs(thing.body.box) do
      thing.body.box[i] = scale * value
    end
  end

  rig.step = engine.step

  function rig.pose(thing)
    local body, state = thing.body, 0
    for _, part in ipairs(thing.parts) do
      state = part.self.wet or part.self.arrived and 1 or state
    end
    local x, y = Bodies.worldPoint(body, body.box[1], body.box[2])
    return { x, y, body.angle, state, body.awake }
  end

  function rig.settings(thing)
    local cannot = thing.parts[1] and thing.parts[1].self.cannot
    return { gravityScale = thing.body.gravityScale, mass = thing.body.mass, cannot = cannot }
  end
  return rig
end
