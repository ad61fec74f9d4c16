local leeway = require("leeway")
local tuned = leeway.floaterConstants()

tuned.density = 0.4 -- {{density}} as a share of water's
tuned.ballast = 0.0 -- {{ballast}} how far its weight hangs below its centre, as a share of its height
local waves = 0.0 -- {{waves}} m from crest to trough, where gravity is 9.81 m/s^2

tuned.byBounds = false -- {{by_bounds}} lift by the wet share of its box, so that nothing rights it
tuned.hullMass = 1000.0 -- {{hull_mass}} kg that the motor's thrust is for. Any other mass is pushed alike
-- {{each}} tuned.LUAPATH = VALUE -- UNIT

local kind = leeway.waters(tuned, waves)
kind.outline = { -- x and y in m round the shape that you tuned, if you want it for your body
  0, 0, -- {{corner_right}} {{corner_down}}
}
return kind
