-- The boat as you tuned it. A body of any other mass or length gets the same feel.
local TUNED = {
  length = 12.0, -- {{length}} m
  current = 0.0, -- {{current}} m/s along +x
  wind = 0.0, -- {{wind}} m/s, blowing down the screen
  sheet = -1.0, -- {{sheet}} rad that the boom may swing out. Below 0, the sail trims itself
  constants = {
    mass = 20000.0, -- {{mass}} kg
    moment = 180000.0, -- {{moment}} kg m²
    forward = { linear = 928.2041, quadratic = 742.5633 }, -- {{forward_linear}} {{forward_quadratic}} N s/m, N s²/m²
    damping = 0.0, -- {{damping}} 1/s
    spinDamping = 0.0, -- {{spin_damping}} 1/s
    addedMass = { -- the water that it drags along
      forward = 1000.0, -- {{added_forward}} kg
      lateral = 8727.407, -- {{added_lateral}} kg
      moment = 64800.0, -- {{added_moment}} kg m²
    },
    keels = { -- each resists a slide s at a speed u by (linear + quadratic |s| + perSpeed |u|) s
      {
        linear = 1294.182, -- {{keel1_linear}} N s/m
        quadratic = 1294.182, -- {{keel1_quadratic}} N s²/m²
        perSpeed = 2329.527, -- {{keel1_per_speed}} N s²/m²
        offset = 4.8, -- {{keel1_offset}} m aft of the centre of mass
      },
      {
        linear = 1491.359, -- {{keel2_linear}}
        quadratic = 1491.359, -- {{keel2_quadratic}}
        perSpeed = 2684.447, -- {{keel2_per_speed}}
        offset = -2.858743, -- {{keel2_offset}}
      },
    },
    motor = {
      thrust = 34807.66, -- {{motor_thrust}} N, at rest
      freeSpeed = 15.0, -- {{motor_free_speed}} m/s, at which it has no thrust left
      astern = 0.6, -- {{motor_astern}} as a share of its thrust ahead
      diameter = 0.48, -- {{motor_diameter}} m
    },
    rudder = {
      area = 0.614808, -- {{rudder_area}} m², or 0 if there is none
      aspect = 1.5, -- {{rudder_aspect}} its span over its chord
      stall = 0.6108652, -- {{rudder_stall}} rad
      drag = 0.0, -- {{rudder_drag}} its coefficient, edge on
      offset = 6.0, -- {{rudder_offset}} m aft
      maxAngle = 0.6108652, -- {{rudder_max_angle}} rad
      rate = 0.5090544, -- {{rudder_rate}} rad/s
      wash = 0.1716802, -- {{rudder_wash}} how much of the propeller's stream it feels
    },
    board = {
      area = 0.0, -- {{board_area}} m²
      aspect = 4.0, -- {{board_aspect}}
      stall = 0.2617994, -- {{board_stall}} rad
      drag = 0.01, -- {{board_drag}}
      offset = 0.0, -- {{board_offset}} m aft
    },
    sail = {
      area = 0.0, -- {{sail_area}} m²
      aspect = 4.0, -- {{sail_aspect}}
      stall = 0.3490659, -- {{sail_stall}} rad
      drag = 0.1, -- {{sail_drag}}
      offset = 0.0, -- {{sail_offset}} m aft
      rate = 4.0, -- {{sail_rate}} rad/s
    },
  },
}

return TUNED
