local leeway = require("leeway")
local tuned = leeway.boatConstants()

tuned.sail.area = 7.0 -- {{sail_area}} m^2
tuned.mass = 100.0 -- {{mass}} kg
local weather = { wind = 5.0, current = 0.0 } -- {{wind}} {{current}} m/s down the screen, and along +x
weather.sheet = -1.0 -- {{sheet}} rad that the boom may swing out. Below 0, the sail trims itself

-- A body of any other length handles alike, in its own lengths.
tuned.length = 4.0 -- {{length}} m
tuned.moment = 120.0 -- {{moment}} kg m^2
-- {{each}} tuned.LUAPATH = VALUE -- UNIT

return leeway.boats(tuned, weather)
