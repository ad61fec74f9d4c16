extends "part.gd"
## A hull that is seen from above: a length, and no gravity or damping of Godot's.

@export_group("Scale")
## The hull's length along its +x. At 0 it is measured from the body's shapes.
@export_range(0, 1000, 0.1, "or_greater", "suffix:px") var hull_length := 0.0
## Your world's scale, for what is tuned in m/s. At 0 the hull is as long as the tuned one.
@export_range(0, 200, 0.1, "or_greater") var pixels_per_metre := 0.0

@export_group("Controls")
@export_range(-1, 1) var throttle := 0.0 ## From full astern to full ahead.
@export_range(-1, 1) var helm := 0.0 ## 1 turns right.

## The water's velocity in px/s, in place of the tuned one: a [Vector2], or a [Callable] that
## takes a global position and returns one.
var current: Variant = null

var _length := 0.0


## Turns gravity and damping off in the physics server, or puts the body's own settings back.
func _override_body(on: bool) -> void:
	var replace := RigidBody2D.DAMP_MODE_REPLACE
	var settings := {
		PhysicsServer2D.BODY_PARAM_GRAVITY_SCALE: 0.0 if on else _body.gravity_scale,
		PhysicsServer2D.BODY_PARAM_LINEAR_DAMP: 0.0 if on else _body.linear_damp,
		PhysicsServer2D.BODY_PARAM_ANGULAR_DAMP: 0.0 if on else _body.angular_damp,
		PhysicsServer2D.BODY_PARAM_LINEAR_DAMP_MODE: replace if on else _body.linear_damp_mode,
		PhysicsServer2D.BODY_PARAM_ANGULAR_DAMP_MODE: replace if on else _body.angular_damp_mode,
	}
	for setting: PhysicsServer2D.BodyParameter in settings:
		PhysicsServer2D.body_set_param(_body.get_rid(), setting, settings[setting])


func _measure() -> bool:
	var bow := -INF
	var stern := INF
	for id in _body.get_shape_owners():
		var place := _body.shape_owner_get_transform(id)
		for i in 0 if _body.is_shape_owner_disabled(id) else _body.shape_owner_get_shape_count(id):
			var shape := _body.shape_owner_get_shape(id, i)
			var is_round := shape is CircleShape2D or shape is CapsuleShape2D
			var radius := shape.get_rect().size.x / 2.0 if is_round else 0.0
			var box := shape.get_rect().grow(-radius)
			var across := Vector2(box.size.x, 0.0)
			var corners: PackedVector2Array = [box.position, box.position + across]
			corners.append_array([box.end, box.end - across])
			if shape is ConvexPolygonShape2D:
				corners = (shape as ConvexPolygonShape2D).points
			radius *= Vector2(place.x.x, place.y.x).length()
			for corner in place * corners:
				bow = maxf(bow, corner.x + radius)
				stern = minf(stern, corner.x - radius)
	_length = bow - stern
	return maxf(_length, hull_length) > 0.0 or _complain("the body needs a shape, or a hull_length")


## The pixels to one metre of a tuned boat that is this long.
func _boat_scale(tuned_length: float) -> float:
	return (hull_length if hull_length > 0.0 else _length) / tuned_length


func _world_scale(tuned_length: float) -> float:
	return pixels_per_metre if pixels_per_metre > 0.0 else _boat_scale(tuned_length)
