@tool
extends RefCounted
## What a helmsman knows of a motorboat, in SI units: its powering from its constants, and its
## steering from a trial of its law.

const Law := preload("boat_law.gd")

const STEPS_PER_LENGTH := 8.0
const TRIAL_STEPS := 4000 # at most, for each of the two manoeuvres

var length: float ## Twice the rudder's offset.
var thrust: float ## m/s², from rest.
var fade: float ## The share of that which is lost to each m/s.
var astern: float
var linear: float ## Its drags, for each kg.
var quadratic: float
var cruise: float ## Its steady speed at full throttle.

var sense := 1.0 ## 1 if full helm turns it to the right, or -1.
var radius := 0.0 ## Of the circle that it comes round on.
var reach := 0.0 ## How far it runs on before that circle begins.
var flow := 0.0 ## Past the rudder, in that circle.
var spin := 0.0
var check := 0.0 ## The time that opposite helm takes to stop that turn.
var swing := 0.0 ## The angle that it turns meanwhile.
var turns_short := false ## It has the wash and the power astern to turn on the spot.

var _hull_speed: float
var _tried := false


func _init(t: LeewayBoatTuning) -> void:
	var moved := t.mass + t.added_forward
	length = 2.0 * absf(t.rudder_offset)
	thrust = t.motor_thrust / moved
	fade = 1.0 / t.motor_free_speed
	astern = t.motor_astern
	linear = (t.forward_linear + t.damping * t.mass) / moved
	quadratic = t.forward_quadratic / moved
	_hull_speed = t.hull_speed

	# With no hull speed, the balance of thrust and drag is a quadratic. Newton's method comes down
	# from its root, with the steepest slope that the drag can have.
	var slope := linear + thrust * fade
	cruise = 2.0 * thrust / (slope + sqrt(slope * slope + 4.0 * quadratic * thrust)) if thrust else 0.0
	for _round in 200 if _hull_speed > 0.0 and cruise > 0.0 and is_finite(cruise) else 0:
		var drag := drag_at(cruise)
		cruise *= 1.0 - (drag - thrust * (1.0 - fade * cruise)) / (10.0 * drag + thrust * fade * cruise)


func drag_at(speed: float) -> float:
	var plain := (linear + quadratic * absf(speed)) * speed
	return plain * (1.0 + (speed / _hull_speed) ** 8) if _hull_speed > 0.0 else plain


## Makes the trial, if it has not been made. False if a helmsman cannot steer this boat.
func learn_steering(t: LeewayBoatTuning) -> bool:
	if not _tried and cruise > 0.0 and is_finite(cruise) and t.rudder_area * t.rudder_max_angle * length > 0.0:
		_make_trial(t)
	_tried = true
	return spin > 0.0 and is_finite(radius) and flow > 0.0


func _make_trial(t: LeewayBoatTuning) -> void:
	var dt := length / cruise / STEPS_PER_LENGTH
	var law := Law.new()
	law.tune(t)
	law.throttle = 1.0
	law.solve(0.0, Vector3.ZERO, dt, Vector3.ZERO)
	turns_short = astern >= 0.25 and law.wash > 0.3 * cruise

	# From a straight run along x, until it has turned right round.
	var pose := Vector3.ZERO
	var furthest := Vector2.ZERO
	law.end = Vector3(cruise, 0.0, 0.0)
	law.helm = 1.0
	for _step in TRIAL_STEPS:
		law.solve(pose.z, law.end, dt, Vector3.ZERO)
		pose += law.mean * dt
		furthest = Vector2(maxf(furthest.x, pose.x), maxf(furthest.y, absf(pose.y)))
		if absf(pose.z) >= TAU:
			break
	var velocity := Vector2(law.end.x, law.end.y)
	sense = 1.0 if law.end.z < 0.0 else -1.0
	spin = absf(law.end.z)
	radius = maxf(velocity.length() / spin, furthest.y / 2.0)
	reach = maxf(furthest.x - radius, 0.0)
	flow = absf(velocity.dot(Vector2.from_angle(pose.z))) + law.wash

	# From that circle, until opposite helm has stopped the turn.
	var angle := pose.z
	law.helm = -1.0
	for _step in TRIAL_STEPS:
		if not law.end.z * sense < 0.0:
			break
		law.solve(angle, law.end, dt, Vector3.ZERO)
		angle += law.mean.z * dt
		check += dt
	swing = absf(angle - pose.z)
