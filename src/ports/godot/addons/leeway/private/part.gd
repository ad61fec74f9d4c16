@tool
class_name LeewayPart
extends Node
## What the boat and the floater share: a child that sets its parent's velocity before each physics
## step, and keeps itself fitted to that body.
##
## The laws have y up. A motion is a Vector3: a velocity in x and y, and a spin in z.

const Mistakes := preload("mistakes.gd")
const Outline := preload("outline.gd")

const BOWS := {"right": Vector2(1, 0), "up": Vector2(0, 1), "left": Vector2(-1, 0), "down": Vector2(0, -1)}
const FLIP := Vector2(1.0, -1.0) # between Godot's axes and the laws'
const AUDIT_STEPS := 15 # Godot has no signal for most changes to a body, so they are looked for

## Where the bow points on the screen while the body's rotation is 0.
@export_enum("right", "up", "left", "down") var bow := "right":
	set(value): bow = value; remeasure()
## Leaves the body's mass as you set it. The body still handles, or floats, as it was tuned.
@export var keep_mass := false:
	set(value): keep_mass = value; remeasure()
## From full astern to full ahead.
@export_range(-1, 1) var throttle := 0.0

## The water's velocity here, in px/s: a [Vector2], or a [Callable] that takes a global position and
## returns one. A boat's starts as it was tuned, and a floater's is added to its water's.
var current: Variant:
	get: return _tuned_current if _current == null else _current
	set(value): _current = value

var _body: RigidBody2D
var _rid: RID
var _outline: Outline
var _centre := Vector2.ZERO # of mass, in the outline's axes
var _partner: LeewayPart # the floater on a boat's body, or the boat on a floater's
var _current: Variant = null
var _tuned_current := Vector2.ZERO

var _mistakes := Mistakes.new()
var _problems := PackedStringArray()
var _described := [] # the body, as it was last fitted to
var _steps_to_audit := 0
var _working := false
var _kept_awake := false
var _own_mass := 0.0
var _given_mass := 0.0 # 0 while the body has its own
var _is_placed := false # its centre of mass and its inertia

# Linear damping in x and angular in y: the world's, and the body's total outside any area.
var _world_damp := Vector2.ZERO
var _usual_damp := Vector2.ZERO


func _enter_tree() -> void:
	_body = get_parent() as RigidBody2D
	_rid = _body.get_rid() if _body else RID()
	_tell_siblings()
	_refit()


func _exit_tree() -> void:
	_let_go()
	_tell_siblings()


func _physics_process(delta: float) -> void:
	_steps_to_audit -= 1
	if _steps_to_audit < 0:
		_audit()
	if not _working or delta == 0.0:
		return
	var state := PhysicsServer2D.body_get_direct_state(_rid)
	if state and not _body.freeze:
		_advance(state, delta)
	else:
		_rest()


func _set(property: StringName, _value: Variant) -> bool:
	if Mistakes.is_unknown(self, property):
		_mistakes.tell(self, "it has no property named %s" % property)
	return false


func _get_configuration_warnings() -> PackedStringArray:
	return _mistakes.listed


## For a respawn: stops the body, closes the throttle and forgets all motion.
func reset() -> void:
	throttle = 0.0
	_rest()
	if not is_inside_tree() or not _body:
		return
	# Godot can lose a position that was set on a moving body, so it is handed to the physics here.
	PhysicsServer2D.body_set_state(_body.get_rid(), PhysicsServer2D.BODY_STATE_TRANSFORM, _body.global_transform)
	_body.linear_velocity = Vector2.ZERO
	_body.angular_velocity = 0.0
	if is_instance_valid(_partner):
		_partner._rest()


## Reads the body again before the next step. It does so anyway within 15 steps of a change.
func remeasure() -> void:
	_described = []
	_steps_to_audit = 0


func _tell_siblings() -> void:
	for sibling in get_parent().get_children(true):
		if sibling is LeewayPart:
			(sibling as LeewayPart).remeasure()


func _follow(from: LeewayTuning, to: LeewayTuning) -> void:
	if from:
		from.changed.disconnect(remeasure)
	if to:
		to.changed.connect(remeasure)
	remeasure()


func _describe() -> Array:
	if not _body:
		return [null]
	return [
		Outline.describe(_body), _body.mass, _body.inertia, _body.center_of_mass_mode,
		_body.center_of_mass, _body.linear_damp, _body.angular_damp, _body.linear_damp_mode,
		_body.angular_damp_mode, _body.can_sleep, _body.custom_integrator, _body.collision_layer,
	]


func _audit() -> void:
	# Bodies take turns, so that no step has all the audits.
	var turn := Engine.get_physics_frames() + get_parent().get_index(true)
	_steps_to_audit = AUDIT_STEPS - 1 - turn % AUDIT_STEPS
	if _describe() != _described:
		_refit()
		_described = _describe()
		_mistakes.report(self, _problems)
	if _working:
		_look_around()


func _refit() -> void:
	_problems = PackedStringArray()
	var fault := _read_body()
	if not fault:
		fault = _fit()
	if fault:
		_problems.append(fault)
		_let_go()
	_working = not fault and not Engine.is_editor_hint()
	if _working:
		_read_damping()
		_kept_awake = true # so that the next line tells the physics server
		_keep_awake(false)


func _read_body() -> String:
	if not _body:
		return "its parent must be a RigidBody2D"
	if not BOWS.has(bow):
		return 'its bow must be "right", "up", "left" or "down", not "%s"' % bow
	_partner = null
	for sibling in _body.get_children(true):
		var part := sibling as LeewayPart
		if not part or part == self or not part.is_inside_tree() or part.is_queued_for_deletion():
			continue
		if part._is_floater() != _is_floater():
			_partner = part
		elif part.get_index(true) > get_index(true):
			return "it does nothing, since its body has another of its kind"
		else:
			part._let_go()
	_outline = Outline.new()
	_outline.add_body(_body)
	var is_custom := _body.center_of_mass_mode == RigidBody2D.CENTER_OF_MASS_MODE_CUSTOM
	_centre = _body.center_of_mass * FLIP if is_custom else _outline.centroid()
	return ""


# A law has drags of its own, so the damping that a project gives every body is taken back.
func _read_damping() -> void:
	var space := _body.get_world_2d().space
	var linear: float = PhysicsServer2D.area_get_param(space, PhysicsServer2D.AREA_PARAM_LINEAR_DAMP)
	var angular: float = PhysicsServer2D.area_get_param(space, PhysicsServer2D.AREA_PARAM_ANGULAR_DAMP)
	if _body.custom_integrator or _body.linear_damp_mode == RigidBody2D.DAMP_MODE_REPLACE:
		linear = 0.0
	if _body.custom_integrator or _body.angular_damp_mode == RigidBody2D.DAMP_MODE_REPLACE:
		angular = 0.0
	_world_damp = Vector2(linear, angular)
	_usual_damp = _world_damp + Vector2(_body.linear_damp, _body.angular_damp)


## Gives the body a mass, or at 0 its own, and a moment of inertia for each kg of that.
func _weigh(mass: float, gyration: float) -> void:
	if Engine.is_editor_hint():
		return
	if not is_equal_approx(_body.mass, _given_mass): # the game has set it since
		_own_mass = _body.mass
	if not is_equal_approx(mass, _given_mass):
		_body.mass = mass if mass > 0.0 else _own_mass
		# Until its mode is set, Godot would answer an impulse in this frame by the old mass.
		PhysicsServer2D.body_set_mode(_rid, PhysicsServer2D.body_get_mode(_rid))
	_given_mass = mass
	if gyration == 0.0:
		return
	# Godot weighs a polygon at its node's origin, wherever its corners are.
	PhysicsServer2D.body_set_param(_rid, PhysicsServer2D.BODY_PARAM_CENTER_OF_MASS, _centre * FLIP)
	if _body.inertia == 0.0:
		PhysicsServer2D.body_set_param(_rid, PhysicsServer2D.BODY_PARAM_INERTIA, _body.mass * gyration)
	_is_placed = true


## Leaves the body as it was found.
func _let_go() -> void:
	_working = false
	_rest()
	if not _is_placed:
		return
	_is_placed = false
	_weigh(0.0, 0.0)
	_keep_awake(false)
	_body.sleeping = false # or it would hang where it was
	PhysicsServer2D.body_reset_mass_properties(_rid)
	PhysicsServer2D.body_set_param(_rid, PhysicsServer2D.BODY_PARAM_INERTIA, _body.inertia)
	if _body.center_of_mass_mode == RigidBody2D.CENTER_OF_MASS_MODE_CUSTOM:
		PhysicsServer2D.body_set_param(_rid, PhysicsServer2D.BODY_PARAM_CENTER_OF_MASS, _body.center_of_mass)


# Either part of a body can hold it awake.
func _keep_awake(awake: bool) -> void:
	if awake == _kept_awake:
		return
	_kept_awake = awake
	var held := awake or (is_instance_valid(_partner) and _partner._kept_awake)
	PhysicsServer2D.body_set_state(_rid, PhysicsServer2D.BODY_STATE_CAN_SLEEP, _body.can_sleep and not held)


## Sets the velocity from which Godot's step will reach this motion, taking back the world's damping
## over this many seconds. An area that sets the damping has its way.
func _hand_over(state: PhysicsDirectBodyState2D, motion: Vector3, undamped: float) -> void:
	if not motion.is_finite():
		_rest()
		_mistakes.tell(self, "its controls and its body's motion must be finite")
		return
	var damp := Vector2(state.total_linear_damp, state.total_angular_damp)
	var kept := Vector2.ONE - _world_damp * undamped
	if damp and not damp.is_equal_approx(_usual_damp): # it is 0 before the body's first step
		kept.x = kept.x if is_equal_approx(damp.x, _usual_damp.x) else 1.0
		kept.y = kept.y if is_equal_approx(damp.y, _usual_damp.y) else 1.0
	state.linear_velocity = Vector2(motion.x, -motion.y) / maxf(kept.x, 0.01)
	state.angular_velocity = -motion.z / maxf(kept.y, 0.01)


## A current or a wind at the body, with y up.
func _flow(what: String, given: Variant) -> Vector2:
	if given is Callable:
		var at: Callable = given
		given = at.call(_body.global_position)
	var flow: Vector2 = given if given is Vector2 else Vector2.INF
	if flow.is_finite():
		return flow * FLIP
	_mistakes.tell(self, "its %s must be a finite Vector2" % what)
	return Vector2.ZERO


func _is_floater() -> bool:
	return false


## Fits the law to the tuning and the outline. Returns what prevents that, or nothing.
func _fit() -> String:
	return "it does nothing by itself. Use a LeewayBoat or a LeewayFloater"


## Is called at each audit.
func _look_around() -> void:
	pass


## Gives the body its velocity for the coming step.
func _advance(_state: PhysicsDirectBodyState2D, _delta: float) -> void:
	pass


## Forgets the last step.
func _rest() -> void:
	pass
