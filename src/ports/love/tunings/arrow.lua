local leeway = require("leeway")
local tuned = leeway.boatConstants()

tuned.keels[1].linear = 4.0 -- {{keel1_linear}} N s/m: how hard its fletching resists a slide
tuned.keels[1].offset = 1.0 -- {{keel1_offset}} m behind the centre of mass
tuned.mass = 1.0 -- {{mass}} kg

-- A body of any other length handles alike, in its own lengths.
tuned.length = 4.0 -- {{length}} m
tuned.moment = 120.0 -- {{moment}} kg m^2
-- {{each}} tuned.LUAPATH = VALUE -- UNIT
tuned.falls = true -- it keeps its gravity

return leeway.boats(tuned)
