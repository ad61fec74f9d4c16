local Number = {}

---@type fun(value: number, low: number, high: number): number
function Number.clamp(value, low, high) return math.min(math.max(value, low), high) end

---@type fun(value: number): number
function Number.sign(value) return value > 0 and 1 or value < 0 and -1 or 0 end

---@type fun(x: number, y: number): number
function Number.hypot(x, y) return math.sqrt(x * x + y * y) end

---@type fun(value: any): boolean
function Number.isFinite(value) return type(value) == "number" and math.abs(value) < math.huge end

---@type fun(owner: string, name: string, value: any)
function Number.expectFinite(owner, name, value)
  if Number.isFinite(value) then return end
  error(("leeway: the %s's %s is not finite"):format(owner, name), 0)
end

return Number
