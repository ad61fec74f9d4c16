local leeway = require("leeway")
local tuned = leeway.boatConstants()

tuned.oars.torque = 400.0 -- {{oars_torque}} N m on each oar at full effort
tuned.oars.rate = 44.0 -- {{oars_rate}} strokes a minute
tuned.mass = 160.0 -- {{mass}} kg

-- A body of any other length handles alike, in its own lengths.
tuned.length = 4.0 -- {{length}} m
tuned.moment = 120.0 -- {{moment}} kg m^2
-- {{each}} tuned.LUAPATH = VALUE -- UNIT
tuned.rowed = true
-- {{each oars}} tuned.oars.LUAPATH = VALUE -- UNIT

return leeway.boats(tuned)
