-- Names mistakes. One that leaves no right way to go on is an error, and a doubt is printed once.
local Motion = require("leeway.law.motion")
local Number = require("leeway.law.number")

local Checks = {}

local said = {}

---@param message string
function Checks.warn(message)
  if not said[message] then print("leeway: " .. message) end
  said[message] = true
end

---Makes a class's metatable, which refuses any member but these, so that a misspelling is not lost.
---@type fun(class: table, owner: string, names: string): table
function Checks.strict(class, owner, names)
  local function set(object, name, value)
    if not (" " .. names .. " "):find(" " .. tostring(name) .. " ", 1, true) then
      error(("leeway: a %s has no %s. It has: %s"):format(owner, tostring(name), (names:gsub(" ", ", "))), 0)
    end
    rawset(object, name, value)
  end
  return { __index = class, __newindex = set }
end

---Makes these methods of a class say so when they are called with a dot.
---@type fun(class: table, owner: string, names: string)
function Checks.colons(class, owner, names)
  for name in names:gmatch("%a+") do
    local method = class[name]
    class[name] = function(self, ...)
      if type(self) == "table" and self[name] == class[name] then return method(self, ...) end
      error(("leeway: write %s:%s(...) with a colon, not a dot"):format(owner, name), 2)
    end
  end
end

local longSteps = setmetatable({}, { __mode = "k" })

---One long frame is a hitch, but a run of them is a step in milliseconds.
---@type fun(part: table, owner: string, dt: any)
function Checks.step(part, owner, dt)
  if not Number.isFinite(dt) or dt < 0 then
    error(("leeway: the %s's dt must be a finite number of seconds, not %s"):format(owner, tostring(dt)), 0)
  end
  longSteps[part] = dt > 1 and (longSteps[part] or 0) + 1 or nil
  if longSteps[part] == 3 then Checks.warn("every step lasts for seconds. Give dt in seconds, not in milliseconds.") end
end

local BOWS = { right = Motion.new(1, 0), left = Motion.new(-1, 0), up = Motion.new(0, 1), down = Motion.new(0, -1) }

---The way that a bow points in its body's axes. `sense` is 1 if y is up on the screen, and otherwise -1.
---@type fun(name: any, sense: number): Motion
function Checks.bow(name, sense)
  if BOWS[name] then return Motion.new(BOWS[name].x, sense * BOWS[name].y) end
  error(('leeway: bow must be "right", "up", "left" or "down", not %s'):format(tostring(name)), 0)
end

---A velocity in px/s, or a function that gives its x and y at a place.
---@alias Flow Vector|fun(x: number, y: number): number, number

---@type fun(flow: Flow, at: Vector, name: string): Motion
function Checks.flowAt(flow, at, name)
  local x, y
  if type(flow) == "function" then
    x, y = flow(at.x, at.y)
  elseif type(flow) == "table" then
    x, y = flow.x, flow.y
  end
  if Number.isFinite(x) and Number.isFinite(y) then return Motion.new(x, y) end
  error(("leeway: the %s must be a finite x and y, or a function that returns them"):format(name), 0)
end

return Checks
