@tool
extends RefCounted
## Takes a motorboat to a point and stops it there, in SI units and the boat's own frame: x ahead and
## y to its left. Every gain comes from what was learnt of the boat, so that a dinghy and a tanker are
## handled alike.

enum Plan { STEERING, STANDING_ON, SHORT_ROUND }

const Handling := preload("handling.gd")

const LAG := 1.0 / 30.0 # s: the longest step that it is ready for
const STEERAGE := 0.2 # of the cruising speed: the least at which a boat is brought in
const BRAKING := 0.5 # the share of its power to stop that a boat plans on
const SLACK_WATER := 0.01 # of the cruising speed: a current that is not worth stemming
const MOST_CURRENT := 0.98 # of the cruising speed: against more, it would hardly gain
const ON_COURSE := 0.25 # rad: an error that the helm alone puts right

var boat: Handling
var helm := 0.0
var throttle := 0.0
var arrived := false
var hindered := false

var _plan := Plan.STEERING
var _backing := false

# What it sees in this step.
var _point := Vector2.ZERO
var _way := Vector3.ZERO # through the water
var _current := Vector2.ZERO
var _flow := 0.0 # past the rudder
var _lag := LAG # in the boat's own time


## Sets the helm and the throttle.
func make_for(point: Vector2, way: Vector3, current: Vector2, wash: float, pace: float) -> void:
	_point = point
	_way = way
	_current = current
	_flow = way.x + wash
	_lag = LAG * pace
	arrived = point.length() <= boat.length * (1.0 if arrived else 0.5)
	if arrived:
		hindered = false
		_lie_there()
	else:
		_close_on()


# Full helm is kept until the error is about what the boat swings while it is checked.
func _steer(error: float, rate: float, flow: float) -> void:
	var bite := clampf(flow / boat.flow, -2.0, 2.0)
	var lively := maxf(absf(bite), 0.1)
	var band := maxf(boat.swing, 0.15) + 3.0 * _lag * boat.spin * lively
	var lead := 0.8 * boat.check / lively
	var turn := (error + lead * (rate - _way.z)) / band + rate / (boat.spin * lively)
	# Astern the helm works the other way. It passes through midships as the flow turns round.
	helm = -boat.sense * clampf(turn, -1.0, 1.0) * clampf(bite / 0.02, -1.0, 1.0)


func _keep_speed(speed: float) -> void:
	var soon := 0.1 * boat.cruise / boat.thrust + 3.0 * _lag
	var push := boat.drag_at(speed) + (speed - _way.x) / soon
	var power := maxf(1.0 - boat.fade * _way.x if push > 0.0 else boat.astern, 0.1)
	throttle = clampf(push / (power * boat.thrust), -1.0, 1.0)


# The speed from which the boat stops with ease in this distance: by its motor or by its drag.
func _stopping_speed(distance: float) -> float:
	var by_motor := sqrt(2.0 * BRAKING * boat.astern * boat.thrust * distance)
	var by_drag := (boat.linear + boat.quadratic * STEERAGE * boat.cruise) * distance
	return Vector2(by_motor, BRAKING * by_drag).length()


# The velocity through the water that would bring the boat gently on to the point.
func _creep() -> Vector2:
	return _point * minf(0.5 * STEERAGE * boat.cruise / boat.length, 0.05 / _lag) - _current


# Turns short round: the helm stays hard over, each kick ahead throws the wash on the rudder, and
# each spell astern takes back the way that the kick gave.
func _back_and_fill(error: float) -> void:
	var cruise := boat.cruise
	var kick := boat.thrust * maxf(boat.length / cruise, 6.0 * _lag)
	var swell := clampf(kick / 2.0, 0.1 * cruise, 0.3 * cruise)
	var over := _way.x - clampf(_creep().x, swell - 0.25 * cruise, 0.3 * cruise)
	if absf(over) > swell:
		_backing = over > 0.0
	_steer(error, 0.0, 0.5 * boat.flow)
	throttle = -1.0 if _backing else 1.0


# Takes the way off over the ground. In a current it rounds up, stems it and edges across it.
func _lie_there() -> void:
	var stream := _current.length()
	var error := 0.0
	if stream > SLACK_WATER * boat.cruise:
		var upstream := -_current / stream
		var edging := upstream.cross(_creep()) / maxf(stream, STEERAGE * boat.cruise)
		error = upstream.angle() + clampf(edging, -0.5, 0.5)
	if boat.turns_short and absf(error) > ON_COURSE * (1.0 if _plan == Plan.SHORT_ROUND else 2.0):
		_plan = Plan.SHORT_ROUND
		_back_and_fill(error)
	else:
		_plan = Plan.STEERING
		_steer(error, 0.0, _flow)
		_keep_speed(_creep().x)


# How far the point lies outside the circle that the boat would turn on, to the left if side is 1.
# The current carries that circle along while the boat turns.
func _clearance(side: float) -> float:
	var way := maxf(_way.x, 0.2 * boat.cruise)
	var turning := clampf(side * _way.z * boat.radius / way, 0.0, 1.0)
	var centre := Vector2(boat.reach * (1.0 - turning), side * boat.radius)
	var arm := _point - centre.rotated(turning * atan2(_way.y, way))
	var arc := PI - atan2(arm.x, side * arm.y)
	if arc > 1.5 * PI:
		arc = 0.0
	return arm.distance_to(_current * arc * boat.radius / boat.cruise) - boat.radius


# A point inside the circle cannot be steered for, so the boat turns short round or stands on until
# it is clear. Each is kept up for longer than it must be, so that the helmsman does not dither.
func _choose_plan(error: float, stops: bool) -> Plan:
	if absf(error) < ON_COURSE:
		return Plan.STEERING
	var room := _clearance(signf(error))
	var clear := room > 0.3 * boat.radius
	if _plan == Plan.SHORT_ROUND:
		return Plan.STEERING if room > boat.radius or (clear and absf(error) < PI / 2.0) else _plan
	if _plan == Plan.STANDING_ON:
		return Plan.STEERING if clear else _plan
	var slow := _way.x < 0.5 * boat.cruise
	var inside := room < -0.25 * boat.length
	var cramped := _point.length() < boat.radius and slow and absf(error) > 2.0 * ON_COURSE
	if boat.turns_short and (cramped or (inside and (slow or stops))):
		return Plan.SHORT_ROUND
	return Plan.STANDING_ON if inside else Plan.STEERING


func _close_on() -> void:
	var distance := _point.length()
	var course := _point / distance
	var stream := Vector2(course.dot(_current), course.cross(_current))
	hindered = Vector2(minf(stream.x, 0.0), stream.y).length() >= MOST_CURRENT * boat.cruise

	# In a current that it can hardly stem, a boat that slowed down would be swept past.
	var stops := _current.length() < 0.8 * boat.cruise
	var over_ground := (distance + 0.5 * boat.length) / (8.0 * _lag)
	if stops:
		over_ground = minf(over_ground, _stopping_speed(distance - 0.25 * boat.length))
	var least := STEERAGE * minf(boat.cruise, 2.0 * over_ground)
	var speed := Vector2(maxf(over_ground - stream.x, least), stream.y).length()
	# It heads off the course by enough to cancel the current across it.
	var through := maxf(minf(speed, boat.cruise), _way.x)
	var along := maxf(sqrt(maxf(through * through - stream.y * stream.y, 0.0)), -stream.x)
	var error := Vector2(along, -stream.y).rotated(course.angle()).angle()

	_plan = _choose_plan(error, stops)
	if _plan == Plan.SHORT_ROUND:
		_back_and_fill(error)
	elif _plan == Plan.STANDING_ON:
		_steer(0.0, 0.0, _flow)
		throttle = 1.0
	else:
		var ground := Vector2(_way.x, _way.y) + _current
		_steer(error, ground.cross(course) / maxf(distance, boat.radius), _flow)
		# A turn needs the wash, so the throttle is not eased until the bow is nearly round.
		var turning := minf(boat.cruise, 0.15 / _lag * boat.radius)
		_keep_speed(maxf(speed, turning * clampf(absf(error) - 0.2, 0.0, 1.0)))
