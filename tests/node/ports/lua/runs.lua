-- Makes a job's runs on a rig, which is an engine behind a few calls, in pixels with y up.

---A flow is x + shear y along x, and y + rise x along y.
local function optionsOf(given)
  local options = {}
  for name, value in pairs(given) do
    options[name] = value
  end
  for _, name in ipairs({ "current", "wind" }) do
    local flow = given[name]
    if flow and (flow.shear or flow.rise) then
      options[name] = function(x, y) return flow.x + (flow.shear or 0) * y, flow.y + (flow.rise or 0) * x end
    end
  end
  if given.slope then
    options.surface = function(x) return given.slope * x end
  end
  return options
end

local function sail(rig, run, text)
  local world = rig(run.world, text, run.kind, optionsOf(run.options))
  local body = world.spawn(run.body)
  local handles, path = { world.attach(body) }, {}
  local crates, side = {}, run.body.height
  for i = 1, run.crates or 0 do
    local mass = run.body.mass * side / run.body.length
    crates[i] = world.spawn(setmetatable({ length = side, y = i * side, mass = mass }, { __index = run.body }))
    if run.afloat == 1 then world.attach(crates[i]) end
  end
  for step = 0, run.steps - 1 do
    for _, crate in ipairs(step == run.unload and crates or {}) do
      world.destroy(crate)
    end
    if step == run.again then handles[2] = world.attach(body) end
    for i, at in ipairs(run.remove or {}) do
      if step == at then handles[i].remove() end
    end
    if step == run.flood then world.setLevel(run.floodLevel) end
    local _, _, angle = world.pose(body)
    local helm = run.hold == 0 and run.helm or math.max(-1, math.min(run.helm + run.hold * angle, 1))
    local throttle = step >= (run.from or 0) and step < run.cut and run.throttle or 0
    local dt = run.dts[step % #run.dts + 1]
    for _, handle in ipairs(handles) do
      handle.update(dt, throttle, helm)
    end
    world.step(dt)
    path[step + 1] = { world.pose(body) }
  end
  return { path = path, settings = world.settings(body), said = world.said }
end

---How many tables and engine objects can be reached from a value.
local function reachable(root)
  local seen, count = {}, 0
  local function visit(value)
    local kind = type(value)
    if seen[value] or value == _G or kind ~= "table" and kind ~= "function" and kind ~= "userdata" then return end
    seen[value], count = true, count + 1
    if kind == "table" then
      for key, item in pairs(value) do
        visit(key)
        visit(item)
      end
    elseif kind == "function" then
      for i = 1, debug.getinfo(value, "u").nups do
        visit((select(2, debug.getupvalue(value, i))))
      end
    end
  end
  visit(root)
  return count
end

---Spawns boats by the hundred, and destroys them in the engine's ordinary way.
local function churn(rig, run, text)
  local world = rig(run.world, text, run.kind, run.options)
  local function count()
    jit.flush() -- compiled code holds on to the closures that it met
    for _ = 1, 3 do
      collectgarbage()
    end
    return reachable(world.loaded)
  end
  local function wave(measure)
    local bodies, handles = {}, {}
    for i = 1, 100 do
      run.body.x = 2 * i * run.body.length
      bodies[i] = world.spawn(run.body)
      handles[i] = world.attach(bodies[i])
      handles[i].update(1 / 60, 1, 0)
    end
    world.step(1 / 60)
    local during = measure and count()
    for _, body in ipairs(bodies) do
      world.destroy(body)
    end
    world.step(1 / 60)
    return during
  end
  local before, during = count(), wave(true)
  for _ = 2, run.churn / 100 do
    wave()
  end
  return { before = before, during = during, after = count(), bodies = world.count() }
end

return function(rig, job)
  local results = {}
  for i, run in ipairs(job.runs) do
    local ok, result = pcall(run.churn and churn or sail, rig, run, job.texts[run.text])
    results[i] = ok and result or { error = tostring(result) }
  end
  print(require("json")(results))
end
