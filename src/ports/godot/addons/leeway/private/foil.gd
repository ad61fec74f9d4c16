@tool
extends RefCounted
## A rudder, a centreboard or a sail: Helmbold's slope of lift, then Viterna and Corrigan's stall.

const EDGE_ON := 1e-12 # rad of attack that is only rounding

var offset: float
var stall: float
var best_attack: float ## Times the tangent of the wind's angle off the bow, for a sail.

var _pressure: float # at 1 m/s
var _slope: float
var _drag: float
var _induced: float
var _plate: float
var _more_lift: float
var _more_drag: float


func _init(density: float, area: float, aspect: float, stalls: float, drag: float, aft: float) -> void:
	offset = aft
	stall = stalls
	_pressure = density * area / 2.0
	_slope = TAU * aspect / (2.0 + sqrt(aspect * aspect + 4.0))
	_drag = drag
	_induced = 1.0 / (PI * aspect)
	best_attack = PI * aspect / (2.0 * _slope)
	var lift := stall * _slope
	_plate = 1.11 + 0.018 * minf(aspect, 50.0)
	_more_lift = (lift - _plate * sin(stall) * cos(stall)) * sin(stall) / cos(stall) ** 2
	_more_drag = (drag + lift * lift * _induced - _plate * sin(stall) ** 2) / cos(stall)


## A foil is too stiff to be a known force, so it enters a step as a damper that gives its force at
## this velocity. Returns that damper's xx, xy and yy. With no chord, it streams with the flow.
func damper(velocity: Vector2, chord: Vector2) -> Vector3:
	var speed := velocity.length()
	if not speed > 0.0:
		return Vector3.ZERO
	var along := _drag
	var across := _slope + _drag
	var aside := chord.cross(velocity) / speed
	if absf(aside) > EDGE_ON:
		var ahead := chord.dot(velocity) / speed
		var cosine := absf(ahead)
		var sine := absf(aside)
		var attack := atan2(sine, cosine)
		var lift := attack * _slope
		var drag := _drag + lift * lift * _induced
		if attack > stall:
			lift = cosine * (_plate * sine + _more_lift * cosine / sine)
			drag = _plate * sine * sine + _more_drag * cosine
		along = drag * cosine - lift * sine
		across = drag * sine + lift * cosine
		if along < 0.0 and drag > 0.0:
			# It is pulled towards its leading edge, so the damper lies along the whole force.
			var force := chord * along - chord.orthogonal() * (across * signf(ahead * aside))
			return Vector3(force.x * force.x, force.x * force.y, force.y * force.y) * (_pressure * speed / drag)
		across /= sine
		along = along / cosine if along > 0.0 and cosine > 0.0 else 0.0
	elif not chord:
		chord = velocity / speed
	var x := chord.x
	var y := chord.y
	var made := Vector3(along * x * x + across * y * y, (along - across) * x * y, along * y * y + across * x * x)
	return made * (_pressure * speed)
