local leeway = require("leeway")
local tuned = leeway.boatConstants()

tuned.pace = 1.0 -- {{pace}} times real time, as the page showed it
tuned.mass = 20000.0 -- {{mass}} kg
local weather = { current = 0.0 } -- {{current}} m/s along +x, at a pace of 1

-- A body of any other length handles alike, in its own lengths.
tuned.length = 4.0 -- {{length}} m
tuned.moment = 120.0 -- {{moment}} kg m^2
-- {{each}} tuned.LUAPATH = VALUE -- UNIT

return leeway.boats(tuned, weather)
