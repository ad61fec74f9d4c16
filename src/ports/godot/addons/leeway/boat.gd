@tool
class_name LeewayBoat
extends LeewayPart
## Makes its parent [RigidBody2D] a boat that is seen from above, or an arrow.
##
## Give it a [member tuning], and then set [member throttle] and [member helm], or call
## [method go_to]. The boat takes the same path in hull lengths, whatever size you draw it.

## The helmsman has brought the boat to the point of [method go_to].
signal reached

const Gravity := preload("private/gravity.gd")
const Handling := preload("private/handling.gd")
const Helmsman := preload("private/helmsman.gd")
const Law := preload("private/boat_law.gd")

@export var tuning: LeewayBoatTuning:
	set(value): _follow(tuning, value); tuning = value
## Of a motorboat. Its circle and its coast stay the same. While it is 0 here, the boat is as fast as
## it was tuned, and a running game reads that speed.
@export_range(0, 2000, 0.1, "or_greater", "suffix:px/s") var top_speed := 0.0:
	get: return top_speed if top_speed or Engine.is_editor_hint() else _tuned_top_speed()
	set(value): top_speed = value; _is_paced = value != 0.0; remeasure()
## 1 turns right.
@export_range(-1, 1) var helm := 0.0

@export_group("Oars")
## The effort on the left oar: 1 rows ahead, and -1 backs water.
@export_range(-1, 1) var port := 0.0
@export_range(-1, 1) var starboard := 0.0

@export_group("Scale")
## At 0 it is measured from the body's shapes.
@export_range(0, 1000, 0.1, "or_greater", "suffix:px") var hull_length := 0.0:
	set(value): hull_length = value; remeasure()
## Your world's scale, for the tuned wind and current. At 0 the hull is as long as the tuned one.
@export_range(0, 200, 0.1, "or_greater") var pixels_per_metre := 0.0:
	set(value): pixels_per_metre = value; remeasure()

## Where the air blows to, in the same form as [member current]. It starts as it was tuned.
var wind: Variant:
	get: return _tuned_wind if _wind == null else _wind
	set(value): _wind = value
## How far out the boom may swing, in rad. Below 0 the sail trims itself. It starts as it was tuned.
var sheet: float:
	get: return tuning.sheet if tuning and not _is_sheeted else _law.sheet
	set(value): _law.sheet = value; _is_sheeted = true
## The boat is within half a length of the point of [method go_to].
var arrived: bool:
	get: return _helmsman != null and _helmsman.arrived
## The current is too strong for it to get there. It goes on trying.
var hindered: bool:
	get: return _helmsman != null and _helmsman.hindered
## For drawing: the rotation of a rudder that points aft at 0.
var rudder_angle: float:
	get: return -_law.rudder_angle
## The same, for the boom.
var boom_angle: float:
	get: return -_law.boom
## The same, for a left oar that points straight out at 0.
var port_angle: float:
	get: return -_law.oars.port.angle
var starboard_angle: float:
	get: return _law.oars.starboard.angle

var _law := Law.new()
var _bow_angle := 0.0
var _wind: Variant = null
var _tuned_wind := Vector2.ZERO
var _is_paced := false
var _is_sheeted := false
var _has_motor := false
var _has_sail := false
var _has_oars := false
var _helmsman: Helmsman # null while the game has the controls
var _destination := Vector2.ZERO

# The world's gravity is taken back at each step, unless the tuning falls.
var _gravity: Gravity
var _total_gravity := Vector2.ZERO
var _world_gravity := Vector2.ZERO
var _gravity_scale := 0.0 # at the last step
var _is_looking := false

# What the last step left. Its length is 0 if there was none.
var _last_dt := 0.0
var _end := Vector3.ZERO
var _given := Vector3.ZERO
var _felt := Vector3.ZERO
var _expected := Vector3.ZERO


func _init() -> void:
	set(&"process_physics_priority", 1000) # after your own scripts


## Has a helmsman take a motorboat to a global position, and stop there. [code]null[/code] gives you
## the controls back.
func go_to(point: Variant) -> void:
	if point == null:
		if _helmsman:
			throttle = 0.0
			helm = 0.0
		_helmsman = null
		return
	var place: Vector2 = point if point is Vector2 or point is Vector2i else Vector2.INF
	if not place.is_finite():
		_mistakes.tell(self, "go_to takes a finite Vector2, or null")
		return
	if not _helmsman:
		_helmsman = Helmsman.new()
	# A point that has moved must be reached anew. One that only trembles, under a finger, has not.
	if _helmsman.boat and place.distance_to(_destination) > _helmsman.boat.length * _law.units_per_metre / 8.0:
		_helmsman.arrived = false
	_destination = place


## For a respawn: stops the body, lets go of all the controls, and ends a [method go_to].
func reset() -> void:
	super()
	helm = 0.0
	port = 0.0
	starboard = 0.0
	_law.rudder_angle = 0.0
	_law.boom = 0.0
	_law.oars.ship()
	_helmsman = null


func _handling() -> Handling:
	if not tuning.handling:
		tuning.handling = Handling.new(tuning)
	return tuning.handling as Handling


func _tuned_top_speed() -> float:
	if not _described and is_inside_tree():
		_refit()
	return _handling().cruise * _law.units_per_metre * tuning.pace if _working else 0.0


func _fit() -> String:
	if not tuning:
		return "it needs a tuning: drag the .tres file that you saved on to its Tuning"
	if tuning.problem():
		return tuning.problem()
	var ahead: Vector2 = BOWS[bow]
	var size := _outline.high - _outline.low if _outline.low.is_finite() else Vector2.ZERO
	var length := hull_length if hull_length > 0.0 else size.dot(ahead.abs())
	if not length > 0.0:
		return "its body needs a shape, or it needs a hull_length"
	if not hull_length > 0.0 and size.dot(ahead.orthogonal().abs()) > 1.01 * length:
		_problems.append("its hull is wider than it is long. Set its bow to where the bow points")

	_bow_angle = ahead.angle()
	_has_motor = tuning.motor_thrust > 0.0
	_has_sail = tuning.sail_area > 0.0
	_has_oars = tuning.oars_fitted
	_law.tune(tuning)
	_law.units_per_metre = length / tuning.length
	_law.pace = tuning.pace
	_law.sheet = sheet
	if _is_paced:
		var pace := top_speed / (_handling().cruise * _law.units_per_metre)
		if pace > 0.0 and is_finite(pace):
			_law.pace = pace
		else:
			_problems.append("top_speed must be above 0, and needs a motor. Set the tuning's pace instead")
	var speed := tuning.pace * (pixels_per_metre if pixels_per_metre > 0.0 else _law.units_per_metre)
	_tuned_current = Vector2.RIGHT * tuning.current_speed * speed
	_tuned_wind = Vector2.DOWN * tuning.wind_speed * speed

	# With a floater the body is seen from the side, and that part sees to its mass and its weight.
	var corner := Vector2(_outline.low.x, -_outline.high.y) if size else Vector2.ZERO
	_gravity = null if _partner or tuning.falls else Gravity.new(Rect2(corner, size).grow(1.0))
	if not _partner:
		_weigh(0.0 if keep_mass else tuning.mass, tuning.moment / tuning.mass * _law.units_per_metre ** 2)
	return ""


func _look_around() -> void:
	_is_looking = true


func _rest() -> void:
	_last_dt = 0.0
	_felt = Vector3.ZERO
	if is_nan(_law.rudder_angle + _law.boom + _law.oars.port.angle + _law.oars.starboard.angle):
		_law.rudder_angle = 0.0
		_law.boom = 0.0
		_law.oars.ship()


func _advance(state: PhysicsDirectBodyState2D, delta: float) -> void:
	var flow := _tuned_current * FLIP if _current == null else _flow("current", _current)
	var angle := _bow_angle - state.transform.get_rotation()
	_law.current = flow
	if _helmsman:
		_steer(state, angle, flow)
	_law.throttle = throttle
	_law.helm = helm
	var is_driven := flow or (_has_motor and throttle)
	if _has_sail:
		_law.wind = _tuned_wind * FLIP if _wind == null else _flow("wind", _wind)
		is_driven = is_driven or _law.wind
	if _has_oars:
		_law.oars.port.effort = clampf(port, -1.0, 1.0)
		_law.oars.starboard.effort = clampf(starboard, -1.0, 1.0)
		is_driven = is_driven or port or starboard
	if is_driven != _kept_awake:
		_keep_awake(is_driven)
	if state.sleeping or (_partner and not tuning.falls and not _partner.get(&"wet")):
		_law.idle(delta)
		_rest()
		return

	var velocity := state.linear_velocity
	if _gravity and (_is_looking or state.total_gravity != _total_gravity):
		velocity += _find_gravity(state)
	var motion := Vector3(velocity.x, -velocity.y, -state.angular_velocity)
	var start := motion
	var felt := Vector3.ZERO
	if _last_dt > 0.0:
		# What the engine has done to the body since. A push that came twice, such as a tow line's, is
		# expected again, so that the drag is worked out for the right motion. A blow is not.
		felt = (motion - _given) / _last_dt
		start = _end + (felt - _expected) * _last_dt
	var extent := _felt.abs()
	_expected = felt.clamp((_felt - extent) * 0.5, (_felt + extent) * 0.5)
	var is_locked := _body.lock_rotation
	if is_locked:
		start.z = motion.z
		_expected.z = 0.0
	_law.fixed_rotation = is_locked
	_law.follows_on = _last_dt > 0.0
	_law.solve(angle, start, delta, _expected)

	# The body is given its mean motion, so that the engine moves it as far as the law does.
	_last_dt = delta
	_felt = felt
	_end = _law.end
	_given = _law.mean - _expected * delta
	if not _gravity:
		_hand_over(state, _given, 0.0 if _partner else delta)
		return
	_gravity_scale = _body.gravity_scale
	var fall := _world_gravity * (_gravity_scale * delta)
	_hand_over(state, _given - Vector3(fall.x, -fall.y, 0.0), delta)


# Godot tells of a gravity zone only after it has acted. Returns the velocity that puts that right.
func _find_gravity(state: PhysicsDirectBodyState2D) -> Vector2:
	var taken_back := _world_gravity
	_is_looking = false
	_total_gravity = state.total_gravity
	var felt := _total_gravity / _gravity_scale if _last_dt > 0.0 else Vector2.INF
	_world_gravity = _gravity.world_part(_body, state, felt)
	return (taken_back - _world_gravity) * _gravity_scale * _last_dt


func _steer(state: PhysicsDirectBodyState2D, angle: float, flow: Vector2) -> void:
	_helmsman.boat = _handling()
	if not _helmsman.boat.learn_steering(tuning):
		_mistakes.tell(self, "go_to needs a boat with a motor, a rudder and some drag")
		_helmsman = null
		return
	var unit := _law.units_per_metre * _law.pace
	var to_go := (_destination - state.transform.origin - state.center_of_mass) * FLIP
	var way := (state.linear_velocity * FLIP - flow).rotated(-angle) / unit
	var had_arrived := _helmsman.arrived
	_helmsman.make_for(
		to_go.rotated(-angle) / _law.units_per_metre,
		Vector3(way.x, way.y, -state.angular_velocity / _law.pace),
		flow.rotated(-angle) / unit, _law.wash, _law.pace
	)
	throttle = _helmsman.throttle
	helm = _helmsman.helm
	if _helmsman.arrived and not had_arrived:
		reached.emit()
