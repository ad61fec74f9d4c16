@tool
class_name LeewayFloaterTuning
extends LeewayTuning
## The constants of a [LeewayFloater], and the waves of a [LeewayWater].

## As a share of water's. It decides the draft.
@export_range(0.001, 3, 0.001, "or_greater") var density := 0.5:
	set(value): density = value; emit_changed()
## How far its weight hangs below its centre, as a share of its height.
@export_range(-1, 1, 0.001, "or_less", "or_greater") var ballast := 0.0:
	set(value): ballast = value; emit_changed()
## From crest to trough, in a [LeewayWater] that has this tuning.
@export_range(0, 2, 0.001, "or_greater", "suffix:m") var waves := 0.0:
	set(value): waves = value; emit_changed()
@export_range(0.001, 50, 0.001, "or_greater", "suffix:m") var wavelength := 9.0:
	set(value): wavelength = value; emit_changed()
## The corners in m of the shape that was tuned. It is only data: a body floats by its own shapes.
@export var outline: Array[Vector2] = []

@export_group("Hull")
## Times the mass that it displaces.
@export_range(0, 10, 0.001, "or_greater", "suffix:1/s") var linear_drag := 1.2:
	set(value): linear_drag = value; emit_changed()
## Of the wet edges that lead.
@export_range(0, 3, 0.001, "or_greater") var drag_coefficient := 1.0:
	set(value): drag_coefficient = value; emit_changed()
## When it is wholly wet.
@export_range(0, 10, 0.001, "or_greater", "suffix:1/s") var angular_drag := 2.5:
	set(value): angular_drag = value; emit_changed()
## The share of the first two drags that it has towards its bow.
@export_range(0, 1, 0.001) var along := 1.0:
	set(value): along = value; emit_changed()
## Its size into the screen, which gives it its mass.
@export_range(0.001, 10, 0.001, "or_greater", "suffix:m") var thickness := 1.0:
	set(value): thickness = value; emit_changed()
## The share that it feels of the waves' sideways push.
@export_range(0, 1, 0.001) var surf := 1.0:
	set(value): surf = value; emit_changed()
## It floats by the wet share of its bounding box, so that nothing rights it.
@export var by_bounds := false:
	set(value): by_bounds = value; emit_changed()

@export_group("Motor", "motor_")
## From rest. At 0 there is no motor.
@export_range(0, 20000, 0.001, "or_greater", "suffix:N") var motor_thrust := 0.0:
	set(value): motor_thrust = value; emit_changed()
## The mass for which that thrust is stated. It is scaled to the body's.
@export_range(0.001, 10000, 0.001, "or_greater", "suffix:kg") var motor_hull_mass := 1000.0:
	set(value): motor_hull_mass = value; emit_changed()
## At this speed it gives no thrust.
@export_range(0.001, 100, 0.001, "or_greater", "suffix:m/s") var motor_free_speed := 30.0:
	set(value): motor_free_speed = value; emit_changed()
## The share of its thrust that it has astern.
@export_range(0, 1, 0.001) var motor_astern := 0.6:
	set(value): motor_astern = value; emit_changed()
## The propeller's place, from -1 at the bow to 1 at the stern.
@export_range(-1, 1, 0.001) var motor_aft := 0.9:
	set(value): motor_aft = value; emit_changed()
## The same, from -1 at the top to 1 at the keel.
@export_range(-1, 1, 0.001) var motor_depth := 1.0:
	set(value): motor_depth = value; emit_changed()
