@tool
class_name LeewayFloater
extends LeewayPart
## Makes its parent [RigidBody2D] float in any [LeewayWater], seen from the side.
##
## Water floats a body that has none of these too. Add one to give a body its own tuning or a motor.

const Gravity := preload("private/gravity.gd")
const Law := preload("private/floater_law.gd")

const WATER := 1000.0 # kg/m³
const SETTLED := 0.0005 # of its height, or in rad: what a body at rest may move in half a second
const TOPPLING := 1e-4 # rad/s: a spin that is this fast, and growing, is no rest
const UNBALANCED := 0.01 # of its weight: lift that is further off shows that something holds it

## Without one it has the default values.
@export var tuning: LeewayFloaterTuning:
	set(value): _follow(tuning, value); tuning = value
## Takes the density from the body's own mass and area, so that a heavy body sinks.
@export var density_from_body := false:
	set(value): density_from_body = value; remeasure()

## The share of the body that is under water.
var wet: float:
	get: return _wet

var _law := Law.new()
var _waters: Array[LeewayWater] = [] # those that float its layer
var _wet := 0.0
var _density := 0.5
var _gyration := 1.0
var _reach := 0.0 # of the body, from its centre of mass
var _hang := 0.0 # of its weight, below that
var _per_pose := Vector3.ONE
var _world_gravity := Vector2.ZERO
var _awaits_water := false # a water's guest keeps its own mass until it is wet

var _water: LeewayWater # whose batch it is in, during a step
var _may_splash := false
var _has_stepped := false
var _lead := Vector3.ZERO # what the law's motion is ahead of the body's
var _fall := Vector3.ZERO
var _still_pose := Vector3.ZERO
var _still_for := 0.0


func _init() -> void:
	set(&"process_physics_priority", 1001) # after your own scripts, and after a boat
	add_to_group(&"_leeway_floaters")


## For a respawn: stops the body and closes the throttle. The jump makes no splash.
func reset() -> void:
	super()
	_lead = Vector3.ZERO
	_has_stepped = false


func _is_floater() -> bool:
	return true


func _fit() -> String:
	var tuned := tuning if tuning else LeewayFloaterTuning.new()
	if tuned.problem():
		return tuned.problem()
	if not _outline.area > 0.0:
		return "its body needs a polygon, a rectangle, a circle or a capsule"
	_world_gravity = Gravity.of_world(_body.get_world_2d())
	if not _world_gravity.y > 0.0:
		_problems.append("nothing floats unless gravity points down, and this project's does not")
	_find_waters()

	var metre := Gravity.metre_in(_body.get_world_2d())
	var displaced := WATER * _outline.area / (metre * metre) * tuned.thickness
	var gyration := _outline.gyration() + _outline.centroid().distance_squared_to(_centre)
	_weigh(0.0 if keep_mass or density_from_body or _awaits_water else tuned.density * displaced, gyration)
	_density = _body.mass / displaced if density_from_body else tuned.density
	_gyration = _body.inertia / _body.mass if _body.inertia > 0.0 else gyration

	var size := _outline.high - _outline.low
	var ahead: Vector2 = BOWS[bow]
	_reach = size.length() / 2.0 + _centre.distance_to(_outline.low + size / 2.0)
	_hang = tuned.ballast * size.y
	_per_pose = Vector3(1.0 / size.y, 1.0 / size.y, 1.0)
	_law.density = _density
	_law.tune(tuned, _outline, _centre, ahead, metre)
	_still_for = 0.0
	return ""


func _find_waters() -> void:
	var all := get_tree().get_nodes_in_group(&"_leeway_waters")
	if not all and not Engine.is_editor_hint():
		_problems.append("there is no LeewayWater for it to float in")
	_waters.clear()
	for node in all:
		var water := node as LeewayWater
		if water.collision_mask & _body.collision_layer and water.get_world_2d() == _body.get_world_2d():
			_waters.append(water)


# A water that has changed calls this, since Godot would not wake the body.
func _stir(water: LeewayWater) -> void:
	if _working and (_wet > 0.0 or water._bounds.grow(_reach).has_point(_body.global_position)):
		_still_for = 0.0
		_keep_awake(true)


func _rest() -> void:
	if is_instance_valid(_water):
		_water._batch.floaters.erase(self)
	_water = null
	_lead = -_fall if _wet > 0.0 else Vector3.ZERO # that of a body which the water holds still


func _advance(state: PhysicsDirectBodyState2D, delta: float) -> void:
	var place := state.transform
	var centre := place.origin + state.center_of_mass
	var velocity := state.linear_velocity
	var water := _water_near(centre, _reach + 2.0 * velocity.length() * delta)
	var had_stepped := _has_stepped
	_has_stepped = true
	if not water:
		_wet = 0.0
		_lead = Vector3.ZERO
		_keep_awake(false)
		return
	var pose := Vector3(centre.x, -centre.y, -place.get_rotation())
	var flow := Vector2.ZERO if _current == null else _flow("current", _current)
	var is_stirred := _wet > 0.0 and (water._is_moving or flow or throttle or _is_unsettled(pose, delta, water))
	if is_stirred != _kept_awake:
		_keep_awake(is_stirred)
	if state.sleeping:
		_rest()
		return

	# The engine goes on adding gravity, which it does not report until it has stepped the body.
	var gravity := state.total_gravity
	if not gravity and not had_stepped:
		gravity = _world_gravity * _body.gravity_scale
	_fall = Vector3(gravity.x, -gravity.y, 0.0) * delta
	if not had_stepped:
		_lead = -_fall # so that a body which starts at its draft stays there
	var start := Vector3(velocity.x, -velocity.y, -state.angular_velocity) + _lead + _fall
	var righting := 0.0
	if _body.lock_rotation:
		start.z = 0.0
		_law.gyration = INF
	else:
		_law.gyration = _gyration
		if _hang and _wet > 0.0:
			righting = -_hang * gravity.y * sin(pose.z + start.z * delta) / _gyration
	_law.throttle = throttle
	_law.current = flow
	_law.begin(water._sea, pose, start, delta, Vector3(gravity.x, -gravity.y, righting))
	_may_splash = had_stepped
	_water = water
	water._batch.floaters.append(self)


func _finish(delta: float) -> void:
	var state := PhysicsServer2D.body_get_direct_state(_rid)
	var water := _water
	var given := _law.mean - _fall
	var has_entered := _wet == 0.0 and _law.touched
	var velocity := state.linear_velocity
	_water = null
	_wet = _law.wet
	_lead = _law.end - given - _fall - _fall
	# The water's drag takes the place of the world's damping, as far as the body is afloat.
	_hand_over(state, given, minf(2.0 * _wet / minf(_density, 1.0), 1.0) * delta)
	if has_entered and _awaits_water:
		_awaits_water = false
		remeasure()
	if has_entered and _may_splash:
		water._splash(_body, state.transform.origin.x + state.center_of_mass.x + _law.wet_arm().x, velocity)


# Of the waters that it may reach in this step, the nearest.
func _water_near(centre: Vector2, reach: float) -> LeewayWater:
	var nearest: LeewayWater = null
	for water in _waters:
		var bounds := water._bounds
		var distance := centre.distance_to(centre.clamp(bounds.position, bounds.end))
		if distance < reach:
			reach = distance
			nearest = water
	return nearest


# Godot would put a small body to sleep while it still bobs, and not wake one whose load goes.
func _is_unsettled(pose: Vector3, delta: float, water: LeewayWater) -> bool:
	_still_for += delta
	var is_toppling := absf(_law.end.z) > maxf(absf(_law.mean.z), TOPPLING)
	if is_toppling or ((pose - _still_pose) * _per_pose).length() > SETTLED:
		_still_pose = pose
		_still_for = 0.0
	var share := _density / water.density
	return _still_for < 0.5 or (share < 1.0 and absf(_wet - share) > UNBALANCED * share)
