-- Carries out jobs in the form of situations.mjs on a rig, which is an engine behind a few calls that
-- take metres with y up. habits.mjs says what its own jobs add to that form.

---How many tables and engine objects can be reached from a value.
local function reachable(root)
  jit.flush() -- compiled code holds on to the closures that it met
  for _ = 1, 3 do
    collectgarbage()
  end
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

---Spawns bodies by the hundred, and destroys them in the engine's ordinary way.
local function churn(rig, job)
  local function wave(measure)
    local things = {}
    for i = 1, 100 do
      job.bodies[1].at[1] = 9 * i - 450
      things[i] = rig.spawn(job.bodies[1], i - 1)
      rig.attach(things[i])
    end
    rig.step(1 / 60)
    local during = measure and reachable(rig.held)
    for _, thing in ipairs(things) do
      rig.orders.remove(thing)
    end
    rig.step(1 / 60)
    return during
  end
  local during = wave(true)
  local first = reachable(rig.held)
  for _ = 1, job.churn do
    wave()
  end
  return { during = during, first = first, last = reachable(rig.held) }
end

local function play(open, job, result)
  local rig, things, orders = open(job, result), {}, {}
  if job.churn then
    result.counts = churn(rig, job)
    return
  end
  for i, body in ipairs(job.bodies) do
    things[i], result.paths[i] = rig.spawn(body, i - 1), {}
    local ok, problem = pcall(rig.attach, things[i])
    if not ok then table.insert(result.warnings, problem:match("leeway: .*") or error(problem, 0)) end
  end
  for _, order in ipairs(job.orders) do
    orders[order.step] = orders[order.step] or {}
    table.insert(orders[order.step], order)
  end
  local helms, gone = {}, {}
  for step = 0, job.steps - 1 do
    local dt = job.dts and job.dts[step % #job.dts + 1] or 1 / job.rate
    for _, order in ipairs(orders[step] or {}) do
      dt = order.frame or dt
      for name, value in pairs(order) do
        if name ~= "step" and name ~= "body" and name ~= "frame" then
          local i = order.body + 1
          if rig.orders[name] then rig.orders[name](things[i], value) else rig.set(things[i], name, value) end
          helms[i], gone[i] = order.helm or helms[i], order.remove
        end
      end
    end
    for i, body in ipairs(job.bodies) do
      if body.hold ~= 0 then
        rig.set(things[i], "helm", math.max(-1, math.min((helms[i] or 0) + body.hold * rig.pose(things[i])[3], 1)))
      end
    end
    rig.step(dt)
    for i, path in ipairs(result.paths) do
      path[step + 1] = gone[i] and path[step] or rig.pose(things[i])
    end
  end
  for i, thing in ipairs(things) do
    result.settings[i] = gone[i] or rig.settings(thing)
  end
end

return function(open, jobs)
  local results = {}
  for i, job in ipairs(jobs) do
    results[i] = { paths = {}, warnings = {}, splashes = {}, settings = {} }
    local ok, problem = xpcall(play, debug.traceback, open, job, results[i])
    if not ok then table.insert(results[i].warnings, problem) end
  end
  print(require("json")(results))
end
