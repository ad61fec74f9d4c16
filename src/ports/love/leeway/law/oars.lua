-- Oars. Nothing here is a thrust: a blade is pulled through the water, and the water pushes back.
-- With its velocity split into n across its face and t along the shaft, v its speed and q half of
-- the density times its area, the forces are -q n (2.5 t² + 2.07 n²) / v across the face and
-- q n² t (2.5 - 2.07) / v along the shaft. The oar has no mass, so it turns at whatever rate makes
-- the first of these balance the rower's torque.
local Motion = require("leeway.law.motion")
local Number = require("leeway.law.number")
local motion = Motion.new
local clamp, sign = Number.clamp, Number.sign

local LIFT, DRAG = 2.5, 2.07
local QUICKEST_RECOVERY = 0.2 -- of a stroke's period, for the whole sweep
local LATEST_JOIN = 0.25 -- s after one oar's catch, up to which the other still joins its stroke
local NO_SLIP = 1e-60 -- m/s: its fourth power would underflow

---@class Oar
---@field effort number 1 rows ahead, -1 backs water, and 0 keeps the blade out
---@field angle number rad: 0 is straight out, and it grows as the blade goes aft
---@field stroke number 1 or -1 while the blade is in the water, and otherwise 0

---@class Oars
---@field port Oar
---@field starboard Oar
---@field sinceCatch number s
local Oars = {}
Oars.__index = Oars

---@type fun(rig: OarsConstants): Oars
function Oars.new(rig)
  local function oar() return { effort = 0, angle = rig.catchAngle, stroke = 0 } end
  return setmetatable({ port = oar(), starboard = oar(), sinceCatch = math.huge }, Oars)
end

---The speed across its face at which a blade meets a force of q times `load`.
---@type fun(load: number, t: number): number
local function slipFor(load, t)
  local n = math.sqrt(load / DRAG)
  for _ = 1, 8 do
    if n <= NO_SLIP then break end
    local squared = load * (n * n + t * t) / (LIFT * t * t + DRAG * n * n)
    n = squared * math.sqrt(2 / (t * t + math.sqrt(t ^ 4 + 4 * squared * squared)))
  end
  return n
end

---@type fun(rig: OarsConstants, direction: number): number
local function startOf(rig, direction) return direction < 0 and rig.finishAngle or rig.catchAngle end

---Gives its force and torque on the boat. `side` is the sign of the y at which it lies.
---@type fun(rig: OarsConstants, oar: Oar, side: number, way: Motion, dt: number): Motion
local function pull(rig, oar, side, way, dt)
  if oar.stroke == 0 then return Motion.STILL end
  local shaft = motion(-math.sin(oar.angle), side * math.cos(oar.angle))
  local aft = motion(-shaft.y, shaft.x) * side
  local blade = motion(rig.pin.x, side * rig.pin.y) + shaft * rig.length
  local carried = motion(way.x - blade.y * way.spin, way.y + blade.x * way.spin)
  local q, push, t = rig.density * rig.bladeArea / 2, oar.effort * rig.torque / rig.length, carried:dot(shaft)
  local n = oar.stroke * slipFor(math.abs(push) / q, t)
  local turn = (n - carried:dot(aft)) / rig.length * dt

  -- A stroke that ends within the step pushes for that time only. An oar that the water forces back
  -- against its stop holds there with the rower's whole torque, which is braking.
  local left = startOf(rig, -oar.stroke) - oar.angle
  local ends = oar.stroke * turn > 0 and oar.stroke * turn >= oar.stroke * left
  oar.angle = clamp(oar.angle + turn, rig.catchAngle, rig.finishAngle)
  if ends then oar.stroke = 0 end
  if math.abs(n) <= NO_SLIP then return Motion.STILL end
  local force = shaft * (q * n * n * t * (LIFT - DRAG) / Number.hypot(n, t)) - aft * push
  return motion(force.x, force.y, blade:cross(force)) * (ends and clamp(left / turn, 0, 1) or 1)
end

---Swings a dry oar back, to arrive just as the next stroke is due. True if it is ready for that.
---@type fun(rig: OarsConstants, oar: Oar, period: number, sinceCatch: number, dt: number): boolean
local function recover(rig, oar, period, sinceCatch, dt)
  if oar.stroke * oar.effort <= 0 then oar.stroke = 0 end
  local way = startOf(rig, oar.effort) - oar.angle
  if oar.stroke ~= 0 then return way == 0 end
  local fastest = (rig.finishAngle - rig.catchAngle) / (QUICKEST_RECOVERY * period) * dt
  local swing = math.min(math.abs(way) * dt / math.max(period - sinceCatch, dt), fastest)
  local arrives = swing >= math.abs(way) - 1e-12
  oar.angle = arrives and startOf(rig, oar.effort) or oar.angle + sign(way) * swing
  return arrives or oar.effort == 0
end

---Moves both oars through a step, and gives their force and torque. All is in the boat's frame.
---@type fun(self: Oars, rig: OarsConstants, sense: number, way: Motion, dt: number): Motion
function Oars:row(rig, sense, way, dt)
  local port, starboard, period = self.port, self.starboard, 60 / rig.rate
  local ready = recover(rig, port, period, self.sinceCatch, dt)
  ready = recover(rig, starboard, period, self.sinceCatch, dt) and ready
  local late = self.sinceCatch - period
  if ready and late >= 0 and (port.effort ~= 0 or starboard.effort ~= 0) then
    self.sinceCatch = late < dt and late or 0 -- so that steps do not round the rate down
    port.stroke, starboard.stroke = sign(port.effort), sign(starboard.effort)
  end
  if self.sinceCatch < math.min(LATEST_JOIN, period / 3) and (port.stroke == 0) ~= (starboard.stroke == 0) then
    local idle = port.stroke == 0 and port or starboard
    if idle.angle == startOf(rig, idle.effort) then idle.stroke = sign(idle.effort) end
  end
  self.sinceCatch = self.sinceCatch + dt
  return pull(rig, port, sense, way, dt) + pull(rig, starboard, -sense, way, dt)
end

return Oars
