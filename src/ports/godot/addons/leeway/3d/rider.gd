class_name LeewayRider3D
extends Node
## What the river's boat and the car's weight share. Each is a child of a RigidBody3D, and acts on
## it before every physics step.

const FLAT := Vector3(1, 0, 1)
const BOWS := {
	"forward": Vector3.FORWARD, "back": Vector3.BACK, "right": Vector3.RIGHT, "left": Vector3.LEFT
}

## The body's own axis that points ahead. Forward is -z, and right is +x.
@export_enum("forward", "back", "right", "left") var bow := "forward"

var _ahead: Vector3:
	get: return BOWS.get(bow, Vector3.FORWARD)
var _hull := AABB() # round the body's shapes, in its own axes
var _length := 0.0
var _beam := 0.0
var _expected := Vector3.INF # where the body's last velocity should have taken it
var _said: Array[String] = []


func _physics_process(delta: float) -> void:
	var body := get_parent() as RigidBody3D
	if not body: return _say("must be a child of a RigidBody3D")
	var state := PhysicsServer3D.body_get_direct_state(body.get_rid())
	if not state or body.freeze or delta <= 0.0:
		_expected = Vector3.INF
		return
	if not _measure(body): return _say("needs a body with a collision shape, to carry its mass")
	if bow not in BOWS: _say("needs a bow that is one of %s" % [BOWS.keys()])
	if _beam > _length: _say("has a body that is wider than it is long. Set its bow")
	# A move that the body's velocity does not explain was the game's, such as a respawn.
	if not state.transform.origin.distance_to(_expected) < _length / 2.0: _forget()
	_step(body, state, delta)
	_expected = state.transform.origin + state.linear_velocity * delta


## Stops the body and forgets its motion, for a respawn.
func reset() -> void:
	var body := get_parent() as RigidBody3D
	if body:
		body.linear_velocity = Vector3.ZERO
		body.angular_velocity = Vector3.ZERO
	_expected = Vector3.INF


func _step(_body: RigidBody3D, _state: PhysicsDirectBodyState3D, _dt: float) -> void:
	pass


func _forget() -> void:
	pass


# The way that the bow points, seen from above.
func _heading(state: PhysicsDirectBodyState3D) -> Vector3:
	return (state.transform.basis * _ahead * FLAT).normalized()


func _measure(body: RigidBody3D) -> bool:
	_hull = AABB()
	for id in body.get_shape_owners():
		for i in 0 if body.is_shape_owner_disabled(id) else body.shape_owner_get_shape_count(id):
			var shape := body.shape_owner_get_shape(id, i)
			var box := body.shape_owner_get_transform(id) * shape.get_debug_mesh().get_aabb()
			_hull = _hull.merge(box) if _hull.has_surface() else box
	_length = absf(_hull.size.dot(_ahead))
	_beam = _hull.size.x + _hull.size.z - _length
	return _length > 0.0


func _say(mistake: String) -> void:
	if mistake in _said: return
	_said.append(mistake)
	push_error("leeway: %s %s" % [get_path(), mistake])
