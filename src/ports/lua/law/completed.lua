local Number = require("law.number")

local POSITIVE = { "%.mass$", "^boat%.moment$", "aspect$", "stall$", "freeSpeed$", "diameter$", "rate$", "ensity$" }
local SIGNED = { "offset$", "ballast$" }
local ENDLESS = { "freeSpeed$", "rate$" }

---@type fun(name: string, patterns: string[]): boolean
local function matchesAny(name, patterns)
  for _, pattern in ipairs(patterns) do
    if name:find(pattern) then return true end
  end
  return false
end

---Copies constants with the defaults filled in, and names one that is unknown or out of range.
---@generic T
---@param usual T
---@param given any
---@param name string
---@return T
local function completed(usual, given, name)
  if given == nil then given = usual end
  local valid = type(given) == type(usual)
  if valid and type(given) == "number" then
    valid = (Number.isFinite(given) or matchesAny(name, ENDLESS))
      and (given > 0 or matchesAny(name, SIGNED) or given == 0 and not matchesAny(name, POSITIVE))
  end
  if not valid then error(("leeway: %s cannot be %s"):format(name, tostring(given)), 0) end
  if type(usual) ~= "table" then return given end

  local whole = {}
  if usual[1] then
    for i, item in ipairs(given) do
      whole[i] = completed(usual[1], item, ("%s[%d]"):format(name, i))
    end
  else
    for key, value in pairs(usual) do
      whole[key] = completed(value, given[key], name .. "." .. key)
    end
  end
  for key in pairs(given) do
    if whole[key] == nil then error(("leeway: %s has no %s"):format(name, tostring(key)), 0) end
  end
  return whole
end

return completed
