extends Node
## What the boat and the floater share: a child that works on its parent's body before each physics step.

var _body: RigidBody2D
var _measured := false
var _complaint := ""


func _enter_tree() -> void:
	process_physics_priority = 1000 # after your own scripts
	_body = get_parent() as RigidBody2D
	if not _body:
		_complain("its parent must be a RigidBody2D")
		return
	for sibling: Node in _body.get_children().filter(_is_in_charge):
		sibling.call(&"_resign") # the newest of Leeway's nodes on a body takes over
	_take_charge()


func _exit_tree() -> void:
	if _is_in_charge(self):
		_resign()


func _physics_process(delta: float) -> void:
	if _body and not _is_in_charge(self) and not _body.get_children().any(_is_in_charge):
		_take_charge()
	if not _is_in_charge(self) or delta == 0.0:
		return
	_measured = _measured or (_exports_are_valid() and _measure())
	var state := PhysicsServer2D.body_get_direct_state(_body.get_rid())
	if _measured and state and not _body.freeze:
		_advance(state, delta)
	else:
		_rest()


## Call this when you have changed the body's shapes.
func remeasure() -> void:
	_measured = false


func _is_in_charge(node: Node) -> bool:
	return node.is_in_group(&"_leeway")


func _take_charge() -> void:
	add_to_group(&"_leeway")
	_measured = false
	_rest()
	_override_body(true)


func _resign() -> void:
	remove_from_group(&"_leeway")
	if _body:
		_override_body(false)
		_keep_awake(false)


func _keep_awake(awake: bool) -> void:
	var can_sleep := _body.can_sleep and not awake
	PhysicsServer2D.body_set_state(_body.get_rid(), PhysicsServer2D.BODY_STATE_CAN_SLEEP, can_sleep)


func _hand_over(state: PhysicsDirectBodyState2D, velocity: Vector2, spin: float) -> void:
	if velocity.is_finite() and is_finite(spin):
		state.linear_velocity = velocity
		state.angular_velocity = 0.0 if _body.lock_rotation else spin
		return
	_rest()
	if _exports_are_valid():
		_complain("the body's motion is not finite")


## A current or a wind at the body: [param given] is a Vector2, a Callable, or null for the tuned.
func _flow(what: String, given: Variant, tuned: Vector2) -> Vector2:
	if given is Callable:
		var at: Callable = given
		given = at.call(_body.global_position)
	elif given == null:
		return tuned
	var flow: Vector2 = given if given is Vector2 else Vector2.INF
	if flow.is_finite():
		return flow
	_complain("%s must be a finite Vector2, not %s" % [what, given])
	return Vector2.ZERO


func _exports_are_valid() -> bool:
	for property in get_property_list():
		if property.type == TYPE_FLOAT and property.usage & PROPERTY_USAGE_EDITOR:
			var key: String = property.name
			var limits: String = property.hint_string
			var value: float = get(key)
			if is_nan(value) or (limits and value < limits.to_float()):
				return _complain("%s cannot be %s" % [key, value])
	return true


func _complain(problem: String) -> bool:
	if problem != _complaint:
		push_error("leeway: %s: %s" % [get_path(), problem])
	_complaint = problem
	return false


## Changes the body in the physics server alone, so that its own properties can be put back.
func _override_body(_on: bool) -> void:
	pass


## Reads the body's shapes. Returns false if they will not do.
func _measure() -> bool:
	return true


## Gives the body its velocity for the coming step.
func _advance(_state: PhysicsDirectBodyState2D, _delta: float) -> void:
	pass


## Forgets the last step.
func _rest() -> void:
	pass
