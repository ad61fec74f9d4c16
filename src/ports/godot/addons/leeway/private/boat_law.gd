@tool
extends "decay.gd"
## The boat's law, with y up and the bow along +x. A motion is a Vector3: a velocity in x and y, and
## a spin in z.
##
## In the boat's own frame, with n its motion through the water and M its mass, M n' = F - D n - T n.
## D holds every drag, and T is the turning of the frame. Both are taken at the step's mean motion,
## and what remains is solved exactly. So it is stable for any constants and any step.

const Foil := preload("foil.gd")
const Oars := preload("oars.gd")

const RIGID := 1e4 # drag x dt / mass, beyond which more would only cost a Vector3 its digits
const GENTLE := 0.25 # the size of a step in which one straight guess predicts the mean
const SETTLED := 1e-4
const MAX_ROUNDS := 40
const GENTLE_WAVES := 0.02 # their drag x dt / mass, up to which the guess is good enough
const BY_THE_LEE := PI / 12.0 # how far a following wind may cross the stern before a gybe

var units_per_metre := 1.0
var pace := 1.0
var fixed_rotation := false
var follows_on := false ## From the last step, whose drag then serves for the first guess.
var throttle := 0.0
var helm := 0.0 ## Going ahead, 1 turns the bow towards the body's -y.
var sheet := -1.0
var current := Vector2.ZERO ## In the world's units, as the wind is.
var wind := Vector2.ZERO

var rudder_angle := 0.0
var boom := 0.0
var wash := 0.0 ## In m/s: how much faster than the boat the water runs past the rudder.
var oars := Oars.new()

# The tuning, in SI units. GDScript reads its own members much faster than another object's.
var _mass := Vector3.ONE
var _inertia := Vector3.ONE # with the water that it drags along
var _damping := Vector3.ZERO # N s/m
var _linear := 0.0
var _quadratic := 0.0
var _hull_speed := 0.0
var _keel_lines := PackedVector3Array() # the force and torque of a push across each
var _keel_drags := PackedVector3Array() # linear, quadratic and per speed
var _keel_grips := PackedFloat64Array()
var _thrust := 0.0
var _astern := 0.0
var _free_speed := 1.0
var _wash_per_thrust := 0.0
var _rudder: Foil # or null, as the next two may be
var _board: Foil
var _sail: Foil
var _max_rudder := 0.0
var _rudder_rate := 0.0
var _boom_rate := 0.0
var _is_rowed := false

# What holds for the whole of one step.
var _ease := Vector3.ZERO # dt / M
var _push := 0.0 # the motor gives _push - _slack u
var _slack := 0.0
var _rudder_chord := Vector2.RIGHT
var _air := Vector2.ZERO
var _sheeted_side := 0.0

# The force on a boat that moves at n is _force - D n, and these are the rows of D.
var _force := Vector3.ZERO
var _drag_x := Vector3.ZERO
var _drag_y := Vector3.ZERO
var _drag_z := Vector3.ZERO


func tune(t: LeewayBoatTuning) -> void:
	_mass = Vector3(t.mass, t.mass, t.moment)
	_inertia = _mass + Vector3(t.added_forward, t.added_lateral, t.added_moment)
	_damping = _mass * Vector3(t.damping, t.damping, t.spin_damping)
	_linear = t.forward_linear
	_quadratic = t.forward_quadratic
	_hull_speed = t.hull_speed
	_keel_lines.clear()
	_keel_drags.clear()
	_keel_grips.clear()
	_fit_keel(Vector3(t.keel1_linear, t.keel1_quadratic, t.keel1_per_speed), t.keel1_offset, t.keel1_angle, t.keel1_grip)
	_fit_keel(Vector3(t.keel2_linear, t.keel2_quadratic, t.keel2_per_speed), t.keel2_offset, t.keel2_angle, t.keel2_grip)
	_fit_keel(Vector3(t.keel3_linear, t.keel3_quadratic, t.keel3_per_speed), t.keel3_offset, t.keel3_angle, t.keel3_grip)
	_fit_keel(Vector3(t.keel4_linear, t.keel4_quadratic, t.keel4_per_speed), t.keel4_offset, t.keel4_angle, t.keel4_grip)
	_thrust = t.motor_thrust
	_astern = t.motor_astern
	_free_speed = t.motor_free_speed
	# By momentum theory, the propeller's thrust adds to the square of the speed behind it.
	_wash_per_thrust = t.rudder_wash * 2.0 / (t.water_density * PI / 4.0 * t.motor_diameter ** 2)
	_rudder = null
	_board = null
	_sail = null
	if t.rudder_area > 0.0:
		_rudder = Foil.new(t.water_density, t.rudder_area, t.rudder_aspect, t.rudder_stall, t.rudder_drag, t.rudder_offset)
	if t.board_area > 0.0:
		_board = Foil.new(t.water_density, t.board_area, t.board_aspect, t.board_stall, t.board_drag, t.board_offset)
	if t.sail_area > 0.0:
		_sail = Foil.new(t.air_density, t.sail_area, t.sail_aspect, t.sail_stall, t.sail_drag, t.sail_offset)
	_max_rudder = t.rudder_max_angle if _rudder else 0.0
	_rudder_rate = t.rudder_rate
	_boom_rate = t.sail_rate
	_is_rowed = t.oars_fitted
	oars.tune(t)


## Sets [member mean] and [member end]. The acceleration is from other forces.
func solve(angle: float, motion: Vector3, dt: float, acceleration: Vector3) -> void:
	# The law runs in the tuned boat's own size and time.
	var unit := units_per_metre * pace
	dt *= pace
	var way := (Vector2(motion.x, motion.y) - current).rotated(-angle) / unit
	var start := Vector3(way.x, way.y, motion.z / pace)
	var outside := Vector2(acceleration.x, acceleration.y).rotated(-angle) / unit
	var force := Vector3(outside.x, outside.y, acceleration.z / pace) * _mass / pace
	if _is_rowed:
		force += oars.row(start, dt)
	if _rudder:
		var wanted := clampf(helm, -1.0, 1.0) * _max_rudder
		var reach := _rudder_rate * dt
		_rudder_chord = Vector2.from_angle(move_toward(rudder_angle, wanted, reach * 0.5))
		rudder_angle = move_toward(rudder_angle, wanted, reach)
	if _sail:
		var half := start.z * dt * 0.5
		_air = (wind - current).rotated(-angle - half) / unit
		_swing_boom(way.rotated(-half) - Vector2(0.0, _sail.offset * start.z) - _air, dt)
	_push = _thrust * clampf(throttle, -1.0, 1.0)
	if _push < 0.0:
		_push *= _astern
	_slack = absf(_push) / _free_speed

	var turn := _drift(start, force, dt)
	# The frame turns during the step, which shortens what is steady in it and turns what changes.
	var bend := clampf(turn, -1.0, 1.0) / 12.0
	var last := Vector2(end.x, end.y)
	var chord := Vector2(mean.x, mean.y) * (1.0 - 6.0 * bend * bend) - (last - way).orthogonal() * bend
	chord = current + chord.rotated(angle + turn * 0.5) * unit
	last = current + last.rotated(angle + turn) * unit
	mean = Vector3(chord.x, chord.y, mean.z * pace)
	end = Vector3(last.x, last.y, end.z * pace)


## For a boat that is asleep, whose rudder still follows the helm.
func idle(dt: float) -> void:
	var wanted := clampf(helm, -1.0, 1.0) * _max_rudder
	rudder_angle = move_toward(rudder_angle, wanted, _rudder_rate * dt * pace)
	if _is_rowed:
		oars.row(Vector3.ZERO, dt * pace)


func _fit_keel(drags: Vector3, offset: float, angle: float, grip: float) -> void:
	if drags:
		_keel_lines.append(Vector3(-sin(angle), cos(angle), -offset * cos(angle)))
		_keel_drags.append(drags)
		_keel_grips.append(grip if grip > 0.0 else INF)


# The wind swings the boom out, until the sheet holds it on one side.
func _swing_boom(into_wind: Vector2, dt: float) -> void:
	var side := -1.0 if into_wind.y < 0.0 else 1.0
	var off := absf(into_wind.angle())
	if PI - off < minf(-side * boom, BY_THE_LEE):
		side = -side
		off = TAU - off
	# The attack that gives the most drive, unless the sail stalls first.
	var best := _sail.best_attack * tan(off) if off < PI / 2.0 else INF
	var slack := off - minf(best, _sail.stall) if sheet < 0.0 else sheet
	var out := clampf(minf(slack, off), 0.0, PI / 2.0)
	boom = move_toward(boom, side * out, _boom_rate * dt)
	_sheeted_side = side if side * boom >= out and out < off else 0.0


# One step in the boat's own frame, under a force from outside. Returns how far the frame turns.
func _drift(start: Vector3, outside: Vector3, dt: float) -> float:
	_ease = Vector3(dt, dt, 0.0 if fixed_rotation else dt) / _inertia
	var munk_ease := sqrt(_ease.x * _ease.z)
	var guess := start
	var turn := 0.0
	var turned := outside
	var push := Vector3.ZERO
	var last_stiffness := 0.0
	for attempt in MAX_ROUNDS + 1:
		var is_new := attempt > 0 or not follows_on
		if is_new:
			_load_at(guess)
		var whirl := _inertia.x * guess.z
		var munk := (_inertia.y - _inertia.x) * guess.y
		if _hull_speed > 0.0 and is_new:
			var known := turned.x + _force.x - (_drag_x.y - whirl) * guess.y - (_drag_x.z - munk) * guess.z
			_drag_x.x += minf(_wave_drag_in_step(start.x, known * _ease.x, guess.x), RIGID / _ease.x)
		if attempt > 0:
			turn = guess.z * dt
			turned = outside.rotated(Vector3.FORWARD, turn * 0.5)
		var rates := Basis(
			(_drag_x + Vector3(0.0, whirl, munk)) * _ease,
			(_drag_y - Vector3(whirl, 0.0, 0.0)) * _ease,
			(_drag_z - Vector3(munk, 0.0, 0.0)) * _ease
		)
		var stiffness := Vector3(_drag_x.x, _drag_y.y, _drag_z.z).dot(_ease)
		var turning := absf(guess.z) * dt + absf(munk) * munk_ease
		var size := stiffness + turning
		push = (turned + _force) * _ease
		if size >= GENTLE:
			_decay(rates, size, start, push, PRECISION)
			if attempt == 0:
				guess = mean
			elif absf(stiffness - last_stiffness) / (1.0 + stiffness) + absf(mean.z - guess.z) * dt > SETTLED:
				guess = (guess + mean) * 0.5 # too slow a guess gives too fast a mean, and so on
			else:
				break
		elif attempt == 0:
			guess = start + (push - rates * start) * 0.5
		else:
			# Holding T still has an error of its own, so in a turn the last digits are not worth having.
			_decay(rates, size, start, push, maxf(1e-3 * turning * stiffness * stiffness, PRECISION))
			break
		last_stiffness = stiffness

	# The water only takes energy. This takes back what rounding has given.
	var most := _inertia.dot(start * start + push * mean * 2.0)
	var now := _inertia.dot(end * end)
	if now > most and not fixed_rotation:
		end *= sqrt(most / now) if most > 0.0 else 0.0
	return turn


# All that water and air do to the boat when it moves at n, but for its own waves.
func _load_at(n: Vector3) -> void:
	var speed := absf(n.x)
	_force = Vector3(_push, 0.0, 0.0)
	_drag_x = Vector3(_damping.x + _slack + minf(_linear + _quadratic * speed, RIGID / _ease.x), 0.0, 0.0)
	_drag_y = _damping * Vector3.UP
	_drag_z = _damping * Vector3.BACK
	for i in _keel_lines.size():
		var line := _keel_lines[i]
		var slide := absf(line.dot(n))
		var strength := _keel_drags[i].dot(Vector3(1.0, slide, speed))
		if strength * slide > _keel_grips[i]:
			strength = _keel_grips[i] / slide
		var held := line * minf(strength, RIGID / _ease.dot(line * line))
		_drag_x += held * line.x
		_drag_y += held * line.y
		_drag_z += held * line.z

	if _rudder:
		var thrust := _push - _slack * n.x
		wash = 0.0
		if _push > 0.0 and thrust > 0.0:
			var squared := n.x * speed + _wash_per_thrust * thrust
			wash = (sqrt(squared) if squared > 0.0 else -sqrt(-squared)) - n.x
		_add_foil(_rudder, _rudder_chord, Vector2(-wash, 0.0), n)
	if _board:
		_add_foil(_board, Vector2.RIGHT, Vector2.ZERO, n)
	if _sail:
		# A sail that its sheet does not hold streams with the wind.
		var chord := Vector2.from_angle(boom)
		var draws := _sheeted_side * chord.cross(Vector2(n.x, n.y - _sail.offset * n.z) - _air) > 0.0
		_add_foil(_sail, chord if draws else Vector2.ZERO, _air, n)


func _add_foil(foil: Foil, chord: Vector2, stream: Vector2, n: Vector3) -> void:
	var arm := -foil.offset
	var damper := foil.damper(Vector2(n.x, n.y + arm * n.z) - stream, chord)
	var ahead := Vector3(damper.x, damper.y, damper.y * arm)
	var across := Vector3(damper.y, damper.z, damper.z * arm)
	_drag_x += ahead
	_drag_y += across
	_drag_z += across * arm
	_force += ahead * stream.x + across * stream.y


func _wave_drag(speed: float) -> float:
	return (_linear + _quadratic * absf(speed)) * minf(absf(speed) / _hull_speed, 1e9) ** 8


# The drag of the hull's own waves grows so steeply that a guess will not do in a long step. There
# it is taken at the speed with which the step ends, which is found by halving.
func _wave_drag_in_step(start: float, push: float, guess: float) -> float:
	if _ease.x * _wave_drag(maxf(absf(start), absf(2.0 * guess - start))) < GENTLE_WAVES:
		return _wave_drag(guess)
	var slow := 0.0
	var fast := absf(start) + absf(push)
	for _halving in 200:
		if not fast - slow > PRECISION * fast:
			break
		var speed := (slow + fast) / 2.0
		var rate := _ease.x * (_drag_x.x + _wave_drag(speed))
		var spent := (1.0 - exp(-rate)) / rate if rate > 1e-8 else 1.0
		if absf(start * exp(-rate) + push * spent) > speed:
			slow = speed
		else:
			fast = speed
	return _wave_drag(fast)
