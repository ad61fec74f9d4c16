extends "hull.gd"
## Leeway's boat as you tuned it, for Godot 4. It suits a body of any mass and size.
##
## 1. Save this as boat.gd.[br]
## 2. Give your RigidBody2D, whose bow is along +x, a child Node named Boat with this script.[br]
## 3. From your own script, set its throttle and helm, from -1 to 1:[br]
## [code]$Boat.helm = 0.5[/code]
##
## To keep two tunings, save each under a name of its own.

const Law := preload("boat_law.gd")

@export_group("Tuned hull")
@export_range(0.001, 100, 0.001, "or_greater", "suffix:m") var length := 12.0 # {{length}}
@export_range(0.001, 1000, 0.001, "or_greater", "suffix:kg") var mass := 20000.0 # {{mass}}
@export_range(0.001, 1000, 0.001, "or_greater", "suffix:kg m²") var moment := 180000.0 # {{moment}}
## N s/m, along the hull.
@export_range(0, 100, 0.001, "or_greater") var forward_linear := 928.2041 # {{forward_linear}}
## N s²/m², along the hull.
@export_range(0, 100, 0.001, "or_greater") var forward_quadratic := 742.5633 # {{forward_quadratic}}
## 1/s, in every direction.
@export_range(0, 5, 0.001, "or_greater") var damping := 0.0 # {{damping}}
@export_range(0, 5, 0.001, "or_greater", "suffix:1/s") var spin_damping := 0.0 # {{spin_damping}}

@export_group("Water that it drags along", "added_")
@export_range(0, 100, 0.001, "or_greater", "suffix:kg") var added_forward := 1000.0 # {{added_forward}}
@export_range(0, 100, 0.001, "or_greater", "suffix:kg") var added_lateral := 8727.407 # {{added_lateral}}
@export_range(0, 100, 0.001, "or_greater", "suffix:kg m²") var added_moment := 64800.0 # {{added_moment}}

@export_group("First keel", "keel1_")
@export_range(0, 1000, 0.001, "or_greater", "suffix:N s/m") var keel1_linear := 1294.182 # {{keel1_linear}}
## N s²/m², by the speed of its slide.
@export_range(0, 1000, 0.001, "or_greater") var keel1_quadratic := 1294.182 # {{keel1_quadratic}}
## N s²/m², by the speed ahead.
@export_range(0, 1000, 0.001, "or_greater") var keel1_per_speed := 2329.527 # {{keel1_per_speed}}
## m aft of the centre of mass.
@export var keel1_offset := 4.8 # {{keel1_offset}}

@export_group("Second keel", "keel2_")
@export_range(0, 1000, 0.001, "or_greater", "suffix:N s/m") var keel2_linear := 1491.359 # {{keel2_linear}}
## N s²/m², by the speed of its slide.
@export_range(0, 1000, 0.001, "or_greater") var keel2_quadratic := 1491.359 # {{keel2_quadratic}}
## N s²/m², by the speed ahead.
@export_range(0, 1000, 0.001, "or_greater") var keel2_per_speed := 2684.447 # {{keel2_per_speed}}
## m aft of the centre of mass.
@export var keel2_offset := -2.858743 # {{keel2_offset}}

@export_group("Motor", "motor_")
## N, from rest.
@export_range(0, 1000, 0.001, "or_greater") var motor_thrust := 34807.66 # {{motor_thrust}}
## m/s, at which it gives no thrust.
@export_range(0.001, 100, 0.001, "or_greater") var motor_free_speed := 15.0 # {{motor_free_speed}}
## The share of its thrust that it has astern.
@export_range(0, 1, 0.001, "or_greater") var motor_astern := 0.6 # {{motor_astern}}
## m, of the propeller.
@export_range(0.001, 2, 0.001, "or_greater") var motor_diameter := 0.48 # {{motor_diameter}}

@export_group("Rudder", "rudder_")
## m², or 0 for none.
@export_range(0, 20, 0.001, "or_greater") var rudder_area := 0.614808 # {{rudder_area}}
## Its span over its chord.
@export_range(0.001, 10, 0.001, "or_greater") var rudder_aspect := 1.5 # {{rudder_aspect}}
@export_range(0.001, 1.5, 0.001, "or_greater", "suffix:rad") var rudder_stall := 0.6108652 # {{rudder_stall}}
## Its coefficient, edge on.
@export_range(0, 1, 0.001, "or_greater") var rudder_drag := 0.0 # {{rudder_drag}}
## m aft of the centre of mass.
@export var rudder_offset := 6.0 # {{rudder_offset}}
@export_range(0, 1.5, 0.001, "or_greater", "suffix:rad") var rudder_max_angle := 0.6108652 # {{rudder_max_angle}}
@export_range(0.001, 10, 0.001, "or_greater", "suffix:rad/s") var rudder_rate := 0.5090544 # {{rudder_rate}}
## The share that it feels of the propeller's wash.
@export_range(0, 1, 0.001, "or_greater") var rudder_wash := 0.1716802 # {{rudder_wash}}

@export_group("Board", "board_")
## m², or 0 for none.
@export_range(0, 20, 0.001, "or_greater") var board_area := 0.0 # {{board_area}}
## Its span over its chord.
@export_range(0.001, 10, 0.001, "or_greater") var board_aspect := 4.0 # {{board_aspect}}
@export_range(0.001, 1.5, 0.001, "or_greater", "suffix:rad") var board_stall := 0.2617994 # {{board_stall}}
## Its coefficient, edge on.
@export_range(0, 1, 0.001, "or_greater") var board_drag := 0.01 # {{board_drag}}
## m aft of the centre of mass.
@export var board_offset := 0.0 # {{board_offset}}

@export_group("Sail", "sail_")
## m², or 0 for none.
@export_range(0, 20, 0.001, "or_greater") var sail_area := 0.0 # {{sail_area}}
## Its span over its chord.
@export_range(0.001, 10, 0.001, "or_greater") var sail_aspect := 4.0 # {{sail_aspect}}
@export_range(0.001, 1.5, 0.001, "or_greater", "suffix:rad") var sail_stall := 0.3490659 # {{sail_stall}}
## Its coefficient, edge on.
@export_range(0, 1, 0.001, "or_greater") var sail_drag := 0.1 # {{sail_drag}}
## m aft of the centre of mass.
@export var sail_offset := 0.0 # {{sail_offset}}
## rad/s, of the boom.
@export_range(0.001, 10, 0.001, "or_greater") var sail_rate := 4.0 # {{sail_rate}}
## How far out the boom may swing, in rad. Below 0 it trims itself.
@export var sheet := -1.0 # {{sheet}}

@export_group("Weather")
## m/s, down the screen.
@export var wind_speed := 0.0 # {{wind}}
## m/s, to the right.
@export var current_speed := 0.0 # {{current}}

## Where the air blows to in px/s, in place of the tuned wind: a [Vector2], or a [Callable] that
## takes a global position and returns one.
var wind: Variant = null
## For drawing: the rotation of a rudder that is a child of the body and points along its -x.
var rudder_angle: float:
	get:
		return _law.rudder_angle
## For drawing: the same, for the boom.
var boom_angle: float:
	get:
		return _law.boom

var _law := Law.new()


func _advance(state: PhysicsDirectBodyState2D, delta: float) -> void:
	var metre := _world_scale(length)
	_tune()
	_law.units_per_metre = _boat_scale(length)
	_law.current = _flow("current", current, Vector2.RIGHT * current_speed * metre)
	_law.wind = _flow("wind", wind, Vector2.DOWN * wind_speed * metre)
	_law.throttle = throttle
	_law.helm = -helm # y is down
	_law.sheet = sheet
	_law.fixed_rotation = _body.lock_rotation
	_keep_awake(_law.is_driven())
	if is_nan(throttle + helm + sheet) and not _exports_are_valid():
		_rest()
	elif state.sleeping:
		_law.rest()
		_law.move_rudder(delta)
	else:
		var velocity := state.linear_velocity
		var motion := Vector3(velocity.x, velocity.y, state.angular_velocity)
		motion = _law.step(state.transform.get_rotation(), motion, delta)
		_hand_over(state, Vector2(motion.x, motion.y), motion.z)


func _rest() -> void:
	_law.rest()


# At every step, so that the inspector tunes a running game.
func _tune() -> void:
	_law.mass = Vector3(mass, mass, moment)
	_law.added_mass = Vector3(added_forward, added_lateral, added_moment)
	_law.damping = Vector3(damping, damping, spin_damping)
	_law.forward_linear = forward_linear
	_law.forward_quadratic = forward_quadratic
	_law.keels[0].tune(keel1_linear, keel1_quadratic, keel1_per_speed, keel1_offset)
	_law.keels[1].tune(keel2_linear, keel2_quadratic, keel2_per_speed, keel2_offset)
	_law.motor.tune(motor_thrust, motor_free_speed, motor_astern, motor_diameter)
	_law.rudder.tune(rudder_area, rudder_aspect, rudder_stall, rudder_drag, rudder_offset)
	_law.board.tune(board_area, board_aspect, board_stall, board_drag, board_offset)
	_law.sail.tune(sail_area, sail_aspect, sail_stall, sail_drag, sail_offset)
	_law.rudder_max_angle = rudder_max_angle
	_law.rudder_rate = rudder_rate
	_law.rudder_wash = rudder_wash
	_law.boom_rate = sail_rate
