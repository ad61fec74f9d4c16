@tool
extends "survey.gd"
## The floater's law, with y up: lift from the true wet area, and drag on the wet edges. Forces are
## for each unit of the body's mass. A motion is a Vector3: a velocity in x and y, and a spin in z.
##
## All the drag sums to one damper, which is solved for, so it can never push. A step that is too
## long for what happens at the surface is taken as several short ones.

const MAX_TRAVEL := 0.05 # of the body's height, in a whole step across the surface
const PART_TRAVEL := 1.0 / 32.0 # and in each part of a step that is cut
const MAX_PHASE := 0.5 # rad of its bob, in either
const MAX_PARTS := 256

var density := 0.5 ## As a share of water's.
var gyration := INF ## The body's moment of inertia over its mass; INF if it cannot turn.
var throttle := 0.0
var current := Vector2.ZERO ## Added to the sea's.

var wet := 0.0 ## The share of the body that was under water after the last step.
var touched := false ## It was wet at some time in that step.
var mean := Vector3.ZERO ## The motion over that step.
var end := Vector3.ZERO ## The motion at its end.

var _area := 1.0
var _bow := Vector2.RIGHT
var _linear_drag := 0.0
var _drag_coefficient := 0.0
var _angular_drag := 0.0
var _surf := 1.0
var _by_bounds := false
var _thrust := 0.0
var _astern := 0.0
var _free_speed := 1.0
var _propeller := Vector2.ZERO

# What holds for the whole of one step.
var _sea: Sea
var _pose := Vector3.ZERO
var _dt := 0.0
var _pull := Vector3.ZERO
var _gravity := 0.0
var _water_density := 0.0 # in the body's masses to a unit of area
var _flow := Vector2.ZERO # the current, and the orbit of the waves
var _knows_orbit := false
var _surge := Vector2.ZERO # the acceleration of that orbit
var _slope_felt := 1.0

# Where the body was last seen.
var _is_within := false
var _lift := Vector3.ZERO
var _propeller_is_wet := false


## [param centre] is that of mass, and [param bow] a direction, both in the outline's axes.
func tune(t: LeewayFloaterTuning, outline: Outline, centre: Vector2, bow: Vector2, metre: float) -> void:
	_trace(outline, centre)
	_area = outline.area
	_bow = bow
	_along = t.along
	_linear_drag = t.linear_drag
	_drag_coefficient = t.drag_coefficient
	_angular_drag = t.angular_drag
	_surf = t.surf
	_by_bounds = t.by_bounds
	_thrust = t.motor_thrust / t.motor_hull_mass * metre
	_astern = t.motor_astern
	_free_speed = t.motor_free_speed * metre
	var place := Vector2.DOWN * -t.motor_depth * absf(bow.x) - bow * t.motor_aft
	_propeller = (outline.low + outline.high + (outline.high - outline.low) * place) / 2.0 - centre


## Begins a step, for which [method approach], [method immerse] and [method finish] follow.
## [param pose] is a place and an angle, and [param pull] the acceleration from outside, with gravity.
## A step moves the body, and then changes its motion by what acts where it has got to.
func begin(sea: Sea, pose: Vector3, start: Vector3, dt: float, pull: Vector3) -> void:
	_sea = sea
	_pose = pose
	_dt = dt
	_pull = pull
	_gravity = maxf(-pull.y, 0.0)
	_water_density = sea.density / (density * _area)
	_flow = sea.current + current
	_knows_orbit = false
	_surge = Vector2.ZERO
	_slope_felt = 1.0
	mean = start
	end = start


## Finds the water where the body has got to at its mean motion, this share of the way through the step.
func approach(share := 1.0) -> void:
	# The pose and its move are summed as floats, which have more digits than a Vector3.
	var x := _pose.x + mean.x * _dt
	var time := _sea.time + share * _dt
	_is_within = _place(_sea, x, _pose.y + mean.y * _dt, _pose.z + mean.z * _dt, time)
	if _knows_orbit or not (_is_within and _has_waves and _crest > _low.y):
		return
	var middle := (_low.x + _high.x) * 0.5
	var top := _surface_at(middle)
	_sea.find_orbit(x + middle, _high.x - _low.x, top - (_low.y + minf(_high.y, top)) * 0.5, time)
	var swayed := Vector2(_surf, 1.0) # a floater that does not surf is not swayed either
	_flow += _sea.velocity * swayed
	_surge = _sea.acceleration * swayed
	_slope_felt = _sea.slope_felt
	_knows_orbit = true


## Finds what is wet there, and the lift.
func immerse() -> void:
	wet = 0.0
	if not _is_within or _crest <= _low.y:
		return
	_heading = _turn * _bow
	_way = Vector2(end.x, end.y) - _flow
	_spin = end.z
	_propeller_is_wet = throttle != 0.0 and _is_under_water(_turn * _propeller)
	_start_dry()
	if _by_bounds:
		_survey_bounds()
	else:
		_survey()
	if _wet.z <= 1e-7 * _area:
		return
	wet = minf(_wet.z / _area, 1.0)

	# The pressure that holds water up, and moves it under a wave, acts on a body in its place. Near
	# the surface it pushes each bit of wet area down the slope above it.
	var up := (_gravity + clampf(_surge.y, -_gravity, _gravity)) * _water_density
	var aside := (_surge.x * (1.0 - _exposure) - _pull.x) * _water_density
	var surfing := _sloped * (up * _surf * _exposure * _slope_felt)
	_lift = Vector3(aside * _wet.z - surfing.z, up * _wet.z, up * _wet.x - aside * _wet.y + surfing.y)


## Sets [member mean] and [member end].
func finish() -> void:
	var start := mean
	var parts := _parts_needed(start * _dt, _dt) if _is_within else 1
	if parts > 1:
		# In free flight, the velocity that moves a body is the one that it has half a step later.
		var part := _dt / parts
		var lead := _pull * (_dt - part) * 0.5
		mean = Vector3.ZERO
		approach(0.0)
		immerse()
		touched = wet > 0.0
		end = start if touched else start - lead
		for i in parts:
			mean += end / parts
			approach((i + 1.0) / parts)
			immerse()
			end = _push(end, part)
			touched = touched or wet > 0.0
		if touched:
			end += Vector3.ZERO if wet > 0.0 else lead
			return
	touched = wet > 0.0
	mean = start
	end = _push(start, _dt)


## Where it is wet, from its centre of mass.
func wet_arm() -> Vector2:
	return Vector2(_wet.x, _wet.y) / _wet.z if wet > 0.0 else Vector2.ZERO


func _is_under_water(point: Vector2) -> bool:
	return point.x >= _left and point.x <= _right and point.y >= _bottom and point.y <= _surface_at(point.x)


# The tutorials' estimate, in the terms of the exact one.
func _survey_bounds() -> void:
	var size := _high - _low
	var over := _surface_at(clampf(0.0, _low.x, _high.x)) - _low.y
	var share := maxf(minf(over, size.y) - maxf(_bottom - _low.y, 0.0), 0.0) / size.y
	share *= (minf(_high.x, _right) - maxf(_low.x, _left)) / size.x
	_wet.z = share * _area
	var swept := share * (size.y * absf(_way.x) + size.x * absf(_way.y))
	var spared := Vector3(_heading.x, _heading.y, 0.0) * (1.0 - _along)
	_pressure_x = (Vector3(1.0, 0.0, 0.0) - spared * _heading.x) * swept
	_pressure_y = (Vector3(0.0, 1.0, 0.0) - spared * _heading.y) * swept


func _parts_needed(move: Vector3, dt: float) -> int:
	var reach := maxf(-_low.x, _high.x)
	var stray := absf(move.z) * reach
	if wet > 0.0:
		stray += absf(_pull.y + _lift.y) * dt * dt
	if _low.y - maxf(move.y, 0.0) - stray >= _crest or _high.y - minf(move.y, 0.0) + stray <= _trough:
		return 1
	var size := _high - _low
	var travel := (absf(move.y) + stray) / size.y
	var phase := sqrt(_water_density * _gravity * size.x * maxf(1.0, reach * reach / (3.0 * gyration))) * dt
	if travel > MAX_TRAVEL or phase > MAX_PHASE:
		return 1 + int(minf(maxf(travel / PART_TRAVEL, phase / MAX_PHASE), MAX_PARTS - 1))
	return 1


# The motion after all that acts in this long, where the body was last seen. A damper is a symmetric
# matrix, which is kept as its first two rows and its last term.
func _push(motion: Vector3, dt: float) -> Vector3:
	if wet == 0.0:
		return motion + _pull * dt
	var through := motion - Vector3(_flow.x, _flow.y, 0.0)
	var turns := gyration != INF

	# Linear drag resists the velocity of the wet centroid, less so towards the bow, and spin besides.
	var arm := Vector2(_wet.x, _wet.y) / _wet.z
	var strength := _linear_drag * _water_density * _wet.z
	var ahead := Vector3(_heading.x, _heading.y, arm.cross(_heading))
	var spared := ahead * (strength * (1.0 - _along))
	var linear_x := Vector3(strength, 0.0, -strength * arm.y) - spared * ahead.x
	var linear_y := Vector3(0.0, strength, strength * arm.x) - spared * ahead.y
	var linear_spin := strength * arm.length_squared() - spared.z * ahead.z
	if turns:
		linear_spin += _angular_drag * wet * gyration

	var squared := _drag_coefficient * _water_density * 0.5
	var row_x := linear_x + _pressure_x * squared
	var row_y := linear_y + _pressure_y * squared
	var spin := linear_spin + _pressure_spin * squared
	var force := _lift - row_x * through.x - row_y * through.y - Vector3(row_x.z, row_y.z, spin) * through.z
	force += Vector3(_pull.x, _pull.y, _pull.z * gyration if turns else 0.0)

	# Taking this share of the linear drag at the step's start keeps it exact at any step.
	var z := (strength + linear_spin / gyration) * dt
	var early := 1.0 / z - 1.0 / (exp(z) - 1.0) if z > 0.01 else 0.5 - z / 12.0
	row_x -= linear_x * early
	row_y -= linear_y * early
	spin -= linear_spin * early
	if _propeller_is_wet:
		var thrust := _thrust * clampf(throttle, -1.0, 1.0) * (_astern if throttle < 0.0 else 1.0)
		var shaft := Vector3(_heading.x, _heading.y, 0.0)
		var fading := shaft * (absf(thrust) / _free_speed) # it pushes less the faster it goes
		force += shaft * (thrust - fading.dot(through))
		row_x += fading * shaft.x
		row_y += fading * shaft.y

	# Solves (M / dt + damper) change = force, by elimination.
	var per_x := 1.0 / (1.0 / dt + row_x.x)
	var y_by_x := row_x.y * per_x
	var spin_by_x := row_x.z * per_x
	var per_y := 1.0 / (1.0 / dt + row_y.y - y_by_x * row_x.y)
	var coupling := row_y.z - y_by_x * row_x.z
	var y := force.y - y_by_x * force.x
	var turn := force.z - spin_by_x * force.x - coupling * per_y * y
	turn /= gyration / dt + spin - spin_by_x * row_x.z - coupling * coupling * per_y
	y = (y - coupling * turn) * per_y
	return motion + Vector3(force.x * per_x - y_by_x * y - spin_by_x * turn, y, turn)
