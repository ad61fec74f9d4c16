@tool
extends RefCounted
## Tells the world's gravity from that of an Area2D. Godot gives a body only their total.

const EARTH := 9.81 # m/s²

var _query := PhysicsShapeQueryParameters2D.new()
var _box := RectangleShape2D.new()
var _centre := Transform2D.IDENTITY
var _in_zone := false
var _is_replaced := false


static func of_world(world: World2D) -> Vector2:
	var size: float = PhysicsServer2D.area_get_param(world.space, PhysicsServer2D.AREA_PARAM_GRAVITY)
	var way: Vector2 = PhysicsServer2D.area_get_param(world.space, PhysicsServer2D.AREA_PARAM_GRAVITY_VECTOR)
	return way * size


## The px in a metre, seen from the side, where the world's gravity is taken to be the Earth's.
static func metre_in(world: World2D) -> float:
	var gravity := of_world(world).y
	return gravity / EARTH if gravity > 0.0 else 100.0


## [param bounds] is round the body's shapes.
func _init(bounds: Rect2) -> void:
	_box.size = bounds.size
	_centre.origin = bounds.get_center()
	_query.shape = _box
	_query.collide_with_areas = true
	_query.collide_with_bodies = false


## The world's part in the gravity that the body last felt, before its gravity scale.
func world_part(body: RigidBody2D, state: PhysicsDirectBodyState2D, felt: Vector2) -> Vector2:
	var world := of_world(body.get_world_2d())
	if not world or body.custom_integrator:
		return Vector2.ZERO
	var is_usual := felt.is_equal_approx(world) or not felt.is_finite()
	# A zone still acts for a step or two after the body has left it.
	if is_usual or not _in_zone:
		_is_replaced = not is_usual
	_in_zone = not is_usual
	_query.transform = state.transform * _centre
	var found := false
	for hit in state.get_space_state().intersect_shape(_query):
		var collider: Object = hit.collider
		var zone := collider as Area2D
		if not zone or not zone.gravity_space_override or not zone.collision_mask & body.collision_layer:
			continue
		var mode := zone.gravity_space_override
		var replaces := mode in [Area2D.SPACE_OVERRIDE_REPLACE, Area2D.SPACE_OVERRIDE_COMBINE_REPLACE]
		if is_usual: # only a zone with just the world's gravity can be acting
			replaces = replaces and felt.is_equal_approx(zone.gravity_direction * zone.gravity)
			replaces = replaces and not zone.gravity_point
		_is_replaced = replaces or (found and _is_replaced)
		found = true
	return Vector2.ZERO if _is_replaced else world
