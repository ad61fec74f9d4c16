-- Plays Defold's sample on the stand-in. It rows for four seconds and then shoots. The job has the
-- sample's settings, its collection's instances and its game objects, as read from their files.
local Bodies = require("defold_bodies")
local job, log = dofile(os.getenv("LEEWAY_JOB")), {}
local engine = require("defold")(job.setup, function(line) table.insert(log, line) end)
local api, hash, timers, made, time = engine.api, engine.hash, {}, {}, 0

local function spawn(id, prototype, position, rotation)
  local given, scripts = job.prototypes[prototype], {}
  local object = engine.spawn(id, given.box and { box = given.box, mass = 1 })
  object.factories = given.factories
  if position then object.body.x, object.body.y = position.x * job.setup.scale, position.y * job.setup.scale end
  if rotation then object.body.angle = rotation.angle end
  for i, script in ipairs(given.scripts) do
    scripts[i] = { script.id, script.file }
  end
  return object, scripts
end

local function start(object, scripts)
  for _, script in ipairs(scripts) do
    engine.start(object, engine.addScript(object, unpack(script)))
  end
  return object
end

local function objectAt(address) return assert(engine.objects[api.msg.url(address).path], address) end
local function add(module, calls)
  rawset(api, module, rawget(api, module) or {})
  for name, call in pairs(calls) do
    rawset(api[module], name, call)
  end
end

add("vmath", {
  quat_rotation_z = function(angle) return { angle = angle } end,
  rotate = function(q, v)
    local cos, sin = math.cos(q.angle), math.sin(q.angle)
    return Bodies.vector3(v.x * cos - v.y * sin, v.x * sin + v.y * cos, v.z)
  end,
})
add("go", {
  get_position = function() return api.b2d.body.get_position(engine.running().body) end,
  get_rotation = function() return { angle = engine.running().body.angle } end,
  set_position = function(position, address) objectAt(address).position = position end,
  set_rotation = function(rotation, address) objectAt(address).angle = rotation.angle end,
  delete = function(id) engine.delete(engine.objects[id]) end,
})
add("timer", { delay = function(seconds, _, call) timers[call] = time + seconds end })
add("factory", {
  create = function(address, position, rotation)
    local prototype = assert(engine.running().factories[address:sub(2)], address)
    made[#made + 1] = start(spawn("/instance" .. #made, prototype, position, rotation))
    return made[#made].id
  end,
})

for _, instance in ipairs(job.instances) do
  start(spawn("/" .. instance.id, instance.prototype))
end
local boat, sweep = objectAt("/boat"), { math.huge, -math.huge }
local function press(key) engine.call(boat, boat.scripts[hash("player")], "on_input", hash(key), { pressed = true }) end

press("key_w")
for step = 1, 480 do
  time = step / 60
  if step == 240 then press("key_space") end
  engine.step(1 / 60)
  for call, due in pairs(timers) do
    if time >= due then timers[call] = call() end
  end
  sweep = { math.min(sweep[1], objectAt("/port").angle), math.max(sweep[2], objectAt("/port").angle) }
end

print(require("json")({
  log = log,
  boat = boat.body.x / job.setup.scale,
  view = objectAt("/view").position.x,
  sweep = sweep[2] - sweep[1],
  arrow = made[1].body.x / job.setup.scale,
  arrowIsGone = made[1].body.deleted,
}))
