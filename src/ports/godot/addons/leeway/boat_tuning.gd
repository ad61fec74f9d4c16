@tool
class_name LeewayBoatTuning
extends LeewayTuning
## The constants of a [LeewayBoat], which are those of the boat that was tuned, in SI units.
##
## They are scaled to the hull that you draw. Any number of boats may share one tuning.

## At 2, the boat takes the same path twice as fast.
@export_range(0.001, 100, 0.001, "or_greater", "suffix:×") var pace := 1.0:
	set(value): pace = value; emit_changed()
## To the right, at a pace of 1.
@export_range(-5, 5, 0.001, "or_less", "or_greater", "suffix:m/s") var current_speed := 0.0:
	set(value): current_speed = value; emit_changed()
## Down the screen, at a pace of 1.
@export_range(-20, 20, 0.001, "or_less", "or_greater", "suffix:m/s") var wind_speed := 0.0:
	set(value): wind_speed = value; emit_changed()
## How far out the boom may swing. Below 0 the sail trims itself.
@export_range(-1, 1.571, 0.001, "suffix:rad") var sheet := -1.0:
	set(value): sheet = value; emit_changed()
## The world's gravity acts on it, as on an arrow. A boat that is seen from above does not fall.
@export var falls := false:
	set(value): falls = value; emit_changed()

@export_group("Hull")
@export_range(0.001, 100, 0.001, "or_greater", "suffix:m") var length := 4.0:
	set(value): length = value; emit_changed()
@export_range(0.001, 1000, 0.001, "or_greater", "suffix:kg") var mass := 100.0:
	set(value): mass = value; emit_changed()
@export_range(0.001, 1000, 0.001, "or_greater", "suffix:kg m²") var moment := 120.0:
	set(value): moment = value; emit_changed()
## Drag along the hull.
@export_range(0, 1000, 0.001, "or_greater", "suffix:N s/m") var forward_linear := 0.0:
	set(value): forward_linear = value; emit_changed()
@export_range(0, 1000, 0.001, "or_greater", "suffix:N s²/m²") var forward_quadratic := 0.0:
	set(value): forward_quadratic = value; emit_changed()
## At this speed its own waves double that drag. At 0 it makes none.
@export_range(0, 10, 0.001, "or_greater", "suffix:m/s") var hull_speed := 0.0:
	set(value): hull_speed = value; emit_changed()
## Slows motion through the water in every direction.
@export_range(0, 5, 0.001, "or_greater", "suffix:1/s") var damping := 0.0:
	set(value): damping = value; emit_changed()
@export_range(0, 5, 0.001, "or_greater", "suffix:1/s") var spin_damping := 0.0:
	set(value): spin_damping = value; emit_changed()

@export_group("Water that it drags along", "added_")
@export_range(0, 1000, 0.001, "or_greater", "suffix:kg") var added_forward := 0.0:
	set(value): added_forward = value; emit_changed()
@export_range(0, 1000, 0.001, "or_greater", "suffix:kg") var added_lateral := 0.0:
	set(value): added_lateral = value; emit_changed()
@export_range(0, 1000, 0.001, "or_greater", "suffix:kg m²") var added_moment := 0.0:
	set(value): added_moment = value; emit_changed()

@export_group("Keel 1", "keel1_")
## At a speed u, a keel resists a slide s by (linear + quadratic |s| + per_speed |u|) s.
@export_range(0, 5000, 0.001, "or_greater", "suffix:N s/m") var keel1_linear := 0.0:
	set(value): keel1_linear = value; emit_changed()
@export_range(0, 5000, 0.001, "or_greater", "suffix:N s²/m²") var keel1_quadratic := 0.0:
	set(value): keel1_quadratic = value; emit_changed()
@export_range(0, 5000, 0.001, "or_greater", "suffix:N s²/m²") var keel1_per_speed := 0.0:
	set(value): keel1_per_speed = value; emit_changed()
## Aft of the centre of mass.
@export_range(-10, 10, 0.001, "or_less", "or_greater", "suffix:m") var keel1_offset := 0.0:
	set(value): keel1_offset = value; emit_changed()
## To the left, as a wheel is turned.
@export_range(-1, 1, 0.001, "or_less", "or_greater", "suffix:rad") var keel1_angle := 0.0:
	set(value): keel1_angle = value; emit_changed()
## The most force that it gives. At 0 there is no limit.
@export_range(0, 5000, 0.001, "or_greater", "suffix:N") var keel1_grip := INF:
	set(value): keel1_grip = value; emit_changed()

@export_group("Keel 2", "keel2_")
@export_range(0, 5000, 0.001, "or_greater", "suffix:N s/m") var keel2_linear := 0.0:
	set(value): keel2_linear = value; emit_changed()
@export_range(0, 5000, 0.001, "or_greater", "suffix:N s²/m²") var keel2_quadratic := 0.0:
	set(value): keel2_quadratic = value; emit_changed()
@export_range(0, 5000, 0.001, "or_greater", "suffix:N s²/m²") var keel2_per_speed := 0.0:
	set(value): keel2_per_speed = value; emit_changed()
@export_range(-10, 10, 0.001, "or_less", "or_greater", "suffix:m") var keel2_offset := 0.0:
	set(value): keel2_offset = value; emit_changed()
@export_range(-1, 1, 0.001, "or_less", "or_greater", "suffix:rad") var keel2_angle := 0.0:
	set(value): keel2_angle = value; emit_changed()
@export_range(0, 5000, 0.001, "or_greater", "suffix:N") var keel2_grip := INF:
	set(value): keel2_grip = value; emit_changed()

@export_group("Keel 3", "keel3_")
@export_range(0, 5000, 0.001, "or_greater", "suffix:N s/m") var keel3_linear := 0.0:
	set(value): keel3_linear = value; emit_changed()
@export_range(0, 5000, 0.001, "or_greater", "suffix:N s²/m²") var keel3_quadratic := 0.0:
	set(value): keel3_quadratic = value; emit_changed()
@export_range(0, 5000, 0.001, "or_greater", "suffix:N s²/m²") var keel3_per_speed := 0.0:
	set(value): keel3_per_speed = value; emit_changed()
@export_range(-10, 10, 0.001, "or_less", "or_greater", "suffix:m") var keel3_offset := 0.0:
	set(value): keel3_offset = value; emit_changed()
@export_range(-1, 1, 0.001, "or_less", "or_greater", "suffix:rad") var keel3_angle := 0.0:
	set(value): keel3_angle = value; emit_changed()
@export_range(0, 5000, 0.001, "or_greater", "suffix:N") var keel3_grip := INF:
	set(value): keel3_grip = value; emit_changed()

@export_group("Keel 4", "keel4_")
@export_range(0, 5000, 0.001, "or_greater", "suffix:N s/m") var keel4_linear := 0.0:
	set(value): keel4_linear = value; emit_changed()
@export_range(0, 5000, 0.001, "or_greater", "suffix:N s²/m²") var keel4_quadratic := 0.0:
	set(value): keel4_quadratic = value; emit_changed()
@export_range(0, 5000, 0.001, "or_greater", "suffix:N s²/m²") var keel4_per_speed := 0.0:
	set(value): keel4_per_speed = value; emit_changed()
@export_range(-10, 10, 0.001, "or_less", "or_greater", "suffix:m") var keel4_offset := 0.0:
	set(value): keel4_offset = value; emit_changed()
@export_range(-1, 1, 0.001, "or_less", "or_greater", "suffix:rad") var keel4_angle := 0.0:
	set(value): keel4_angle = value; emit_changed()
@export_range(0, 5000, 0.001, "or_greater", "suffix:N") var keel4_grip := INF:
	set(value): keel4_grip = value; emit_changed()

@export_group("Motor", "motor_")
## From rest. At 0 there is no motor.
@export_range(0, 5000, 0.001, "or_greater", "suffix:N") var motor_thrust := 0.0:
	set(value): motor_thrust = value; emit_changed()
## At this speed it gives no thrust.
@export_range(0.001, 100, 0.001, "or_greater", "suffix:m/s") var motor_free_speed := 10.0:
	set(value): motor_free_speed = value; emit_changed()
## The share of its thrust that it has astern.
@export_range(0, 1, 0.001) var motor_astern := 0.6:
	set(value): motor_astern = value; emit_changed()
## Of the propeller.
@export_range(0.001, 2, 0.001, "or_greater", "suffix:m") var motor_diameter := 0.2:
	set(value): motor_diameter = value; emit_changed()

@export_group("Rudder", "rudder_")
## At 0 there is none.
@export_range(0, 20, 0.001, "or_greater", "suffix:m²") var rudder_area := 0.0:
	set(value): rudder_area = value; emit_changed()
## Its span over its chord.
@export_range(0.001, 10, 0.001, "or_greater") var rudder_aspect := 1.5:
	set(value): rudder_aspect = value; emit_changed()
## The angle of attack at which it lifts most.
@export_range(0.001, 1, 0.001, "suffix:rad") var rudder_stall := 0.6:
	set(value): rudder_stall = value; emit_changed()
## Its drag coefficient, edge on.
@export_range(0, 1, 0.001, "or_greater") var rudder_drag := 0.01:
	set(value): rudder_drag = value; emit_changed()
## Aft of the centre of mass.
@export_range(-10, 10, 0.001, "or_less", "or_greater", "suffix:m") var rudder_offset := 1.8:
	set(value): rudder_offset = value; emit_changed()
@export_range(0, 1.571, 0.001, "suffix:rad") var rudder_max_angle := 0.6:
	set(value): rudder_max_angle = value; emit_changed()
@export_range(0.001, 10, 0.001, "or_greater", "suffix:rad/s") var rudder_rate := 2.0:
	set(value): rudder_rate = value; emit_changed()
## The share of it that lies in the propeller's wash.
@export_range(0, 1, 0.001) var rudder_wash := 0.2:
	set(value): rudder_wash = value; emit_changed()

@export_group("Centreboard", "board_")
## At 0 there is none.
@export_range(0, 20, 0.001, "or_greater", "suffix:m²") var board_area := 0.0:
	set(value): board_area = value; emit_changed()
## Its span over its chord.
@export_range(0.001, 10, 0.001, "or_greater") var board_aspect := 4.0:
	set(value): board_aspect = value; emit_changed()
## The angle of attack at which it lifts most.
@export_range(0.001, 1, 0.001, "suffix:rad") var board_stall := PI / 12.0:
	set(value): board_stall = value; emit_changed()
## Its drag coefficient, edge on.
@export_range(0, 1, 0.001, "or_greater") var board_drag := 0.01:
	set(value): board_drag = value; emit_changed()
## Aft of the centre of mass.
@export_range(-10, 10, 0.001, "or_less", "or_greater", "suffix:m") var board_offset := 0.0:
	set(value): board_offset = value; emit_changed()

@export_group("Sail", "sail_")
## At 0 there is none.
@export_range(0, 20, 0.001, "or_greater", "suffix:m²") var sail_area := 0.0:
	set(value): sail_area = value; emit_changed()
## Its span over its chord.
@export_range(0.001, 10, 0.001, "or_greater") var sail_aspect := 4.0:
	set(value): sail_aspect = value; emit_changed()
## The angle of attack at which it lifts most.
@export_range(0.001, 1, 0.001, "suffix:rad") var sail_stall := PI / 9.0:
	set(value): sail_stall = value; emit_changed()
## Its drag coefficient, edge on.
@export_range(0, 1, 0.001, "or_greater") var sail_drag := 0.1:
	set(value): sail_drag = value; emit_changed()
## Aft of the centre of mass.
@export_range(-10, 10, 0.001, "or_less", "or_greater", "suffix:m") var sail_offset := 0.0:
	set(value): sail_offset = value; emit_changed()
## The fastest that the boom swings.
@export_range(0.001, 10, 0.001, "or_greater", "suffix:rad/s") var sail_rate := 4.0:
	set(value): sail_rate = value; emit_changed()

@export_group("Oars", "oars_")
## The boat has a pair of oars.
@export var oars_fitted := false:
	set(value): oars_fitted = value; emit_changed()
## The left oar's pivot, ahead of the centre of mass.
@export_range(-2, 2, 0.001, "or_less", "or_greater", "suffix:m") var oars_pin_x := -0.2:
	set(value): oars_pin_x = value; emit_changed()
## The same, to its left.
@export_range(-2, 2, 0.001, "or_less", "or_greater", "suffix:m") var oars_pin_y := 0.7:
	set(value): oars_pin_y = value; emit_changed()
## From the pivot to the blade's centre.
@export_range(0.001, 4, 0.001, "or_greater", "suffix:m") var oars_length := 1.7:
	set(value): oars_length = value; emit_changed()
@export_range(0.001, 1, 0.001, "or_greater", "suffix:m²") var oars_blade_area := 0.1:
	set(value): oars_blade_area = value; emit_changed()
## Aft of straight out, where a stroke starts.
@export_range(-1.571, 1.571, 0.001, "suffix:rad") var oars_catch_angle := -0.85:
	set(value): oars_catch_angle = value; emit_changed()
## Where it ends.
@export_range(-1.571, 1.571, 0.001, "suffix:rad") var oars_finish_angle := 0.65:
	set(value): oars_finish_angle = value; emit_changed()
## On each oar, at full effort.
@export_range(0, 1000, 0.001, "or_greater", "suffix:N m") var oars_torque := 400.0:
	set(value): oars_torque = value; emit_changed()
@export_range(0.001, 100, 0.001, "or_greater", "suffix:1/min") var oars_rate := 44.0:
	set(value): oars_rate = value; emit_changed()
## Of the water.
@export_range(0.001, 2000, 0.001, "or_greater", "suffix:kg/m³") var oars_density := 1000.0:
	set(value): oars_density = value; emit_changed()

@export_group("Densities")
@export_range(0.001, 2000, 0.001, "or_greater", "suffix:kg/m³") var water_density := 1025.0:
	set(value): water_density = value; emit_changed()
@export_range(0.001, 2, 0.001, "or_greater", "suffix:kg/m³") var air_density := 1.225:
	set(value): air_density = value; emit_changed()

## Private: what a helmsman has learnt of these constants, which all their boats share.
var handling: RefCounted


func _forget() -> void:
	super()
	handling = null


func _find_problem() -> String:
	if oars_finish_angle < oars_catch_angle:
		return "the tuning's oars_finish_angle cannot be less than its oars_catch_angle"
	return super()
