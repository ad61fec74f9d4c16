local function json(value)
  if type(value) == "number" then return math.abs(value) < math.huge and ("%.17g"):format(value) or '"NaN"' end
  if type(value) == "string" then return '"' .. value:gsub('[%c"\\]', " ") .. '"' end
  if type(value) ~= "table" then return tostring(value) end
  local parts, isList = {}, next(value) == nil or value[1] ~= nil
  for key, item in (isList and ipairs or pairs)(value) do
    parts[#parts + 1] = (isList and "" or json(key) .. ":") .. json(item)
  end
  return (isList and "[%s]" or "{%s}"):format(table.concat(parts, ","))
end

return json
