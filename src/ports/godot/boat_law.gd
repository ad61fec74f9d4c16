extends RefCounted
## The boat's law, in SI units. A motion is a Vector3: a velocity in x and y, and a spin in z.
##
## In the boat's own frame, with n its motion through the water and M its mass, M n' = F - D n - T n.
## D holds every drag, and T is the turning of the frame. Both are taken at the step's mean motion,
## and what remains is solved exactly. So it is stable for any constants and any step.

const Decay := preload("decay.gd")
const Foil := preload("foil.gd")

const RIGID := 1e4 # drag x dt / mass, beyond which more would only cost a Vector3 its digits
const GENTLE := 0.25 # the size of a step in which one straight guess predicts the mean
const BY_THE_LEE := PI / 12.0 # how far a following wind may cross the stern before a gybe

var mass := Vector3(100.0, 100.0, 120.0)
var added_mass := Vector3.ZERO
var damping := Vector3.ZERO
var forward_linear := 0.0
var forward_quadratic := 0.0
var keels: Array[Keel] = [Keel.new(), Keel.new()]
var motor := Motor.new()
var rudder := Foil.new()
var board := Foil.new()
var sail := Foil.new()
var rudder_max_angle := 0.6
var rudder_rate := 2.0
var rudder_wash := 0.2
var boom_rate := 4.0
var water_density := 1025.0
var air_density := 1.225

var throttle := 0.0
var helm := 0.0 ## Going ahead, 1 turns the bow towards the body's -y.
var sheet := -1.0
var current := Vector2.ZERO ## In the world's units, as the wind is.
var wind := Vector2.ZERO
var units_per_metre := 1.0
var fixed_rotation := false

var rudder_angle := 0.0
var boom := 0.0
var mean := Vector3.ZERO ## The motion over the step that was last solved.
var end := Vector3.ZERO ## The motion at its end.

# What [method step] remembers. The last step's length is 0 if there was none.
var _last_dt := 0.0
var _given := Vector3.ZERO
var _felt := Vector3.ZERO
var _expected := Vector3.ZERO

# What holds for the whole of one step.
var _ease := Vector3.ZERO # dt / M
var _air := Vector2.ZERO
var _mean_rudder := 0.0
var _sheeted_side := 0.0

# The force on a boat that moves at n is _force - _drag n.
var _force := Vector3.ZERO
var _drag := Basis.IDENTITY
var _decay := Decay.new()


## Would it move from rest? If so, its body must be kept awake.
func is_driven() -> bool:
	return throttle * motor.thrust != 0.0 or current or (sail.area > 0.0 and wind)


## Forgets the last step.
func rest() -> void:
	_last_dt = 0.0
	_felt = Vector3.ZERO
	if is_nan(rudder_angle + boom):
		rudder_angle = 0.0
		boom = 0.0


## Returns the mean motion over the coming step, so the engine moves the body as far as the law does.
func step(angle: float, motion: Vector3, dt: float) -> Vector3:
	# What the engine has done to the body since. A push that came twice, such as a tow line's, is
	# expected again, so that the drag is worked out for the right motion. A blow is not.
	var felt := Vector3.ZERO
	var start := motion
	if _last_dt > 0.0:
		felt = (motion - _given) / _last_dt
		start = end + (felt - _expected) * _last_dt
	for axis in 3:
		_expected[axis] = clampf(felt[axis], minf(_felt[axis], 0.0), maxf(_felt[axis], 0.0))
	if fixed_rotation:
		start.z = motion.z
		_expected.z = 0.0
	solve(angle, start, dt, _expected)
	_last_dt = dt
	_felt = felt
	_given = mean - _expected * dt
	return _given


## The law alone: sets [member mean] and [member end]. The acceleration is from other forces.
func solve(angle: float, motion: Vector3, dt: float, acceleration: Vector3) -> void:
	var metre := Vector3(units_per_metre, units_per_metre, 1.0)
	var flow := Vector3(current.x, current.y, 0.0)
	var way := (motion - flow) / metre
	var midway := angle + motion.z * dt / 2.0
	_air = (wind - current).rotated(-midway) / units_per_metre
	_mean_rudder = _rudder_after(dt / 2.0)
	move_rudder(dt)
	_swing_boom(sail.velocity_through(_air, _turned(way, -midway)), dt)

	var start := _turned(way, -angle)
	var turn := _drift(start, _turned(acceleration / metre, -angle) * mass, dt)
	# The frame turns during the step, which shortens what is steady in it and turns what changes.
	var bend := clampf(turn, -1.0, 1.0)
	var kept := 1.0 - bend * bend / 24.0
	var chord := mean * Vector3(kept, kept, 1.0) + Vector3.BACK.cross(end - start) * bend / 12.0
	mean = flow + _turned(chord, angle + turn / 2.0) * metre
	end = flow + _turned(end, angle + turn) * metre


func move_rudder(dt: float) -> void:
	rudder_angle = _rudder_after(dt)


static func _turned(motion: Vector3, angle: float) -> Vector3:
	var velocity := Vector2(motion.x, motion.y).rotated(angle)
	return Vector3(velocity.x, velocity.y, motion.z)


func _rudder_after(dt: float) -> float:
	var wanted := clampf(helm, -1.0, 1.0) * rudder_max_angle
	return move_toward(rudder_angle, wanted, rudder_rate * dt) if rudder.area > 0.0 else 0.0


# The wind swings the boom out, until the sheet holds it on one side.
func _swing_boom(into_wind: Vector2, dt: float) -> void:
	if sail.area == 0.0:
		return
	var side := -1.0 if into_wind.y < 0.0 else 1.0
	var off := absf(into_wind.angle())
	if PI - off < minf(-side * boom, BY_THE_LEE):
		side = -side
		off = TAU - off
	# The attack that gives the most drive, unless the sail stalls first.
	var best := PI * sail.aspect * tan(off) / (2.0 * sail.lift_slope) if off < PI / 2.0 else INF
	var slack := off - minf(best, sail.stall) if sheet < 0.0 else sheet
	var out := clampf(minf(slack, off), 0.0, PI / 2.0)
	boom = move_toward(boom, side * out, boom_rate * dt)
	_sheeted_side = side if side * boom >= out and out < off else 0.0


# One step in the boat's own frame, under a force from outside. Returns how far the frame turns.
func _drift(start: Vector3, outside: Vector3, dt: float) -> float:
	var inertia := mass + added_mass
	_ease = Vector3(dt, dt, 0.0 if fixed_rotation else dt) / inertia
	var guess := start
	var turn := 0.0
	var push := Vector3.ZERO
	var last_stiffness := 0.0
	for attempt in 41:
		_load_at(guess)
		var whirl := inertia.x * guess.z
		var munk := (inertia.y - inertia.x) * guess.y
		var rates := Basis(
			(_drag.x + Vector3(0.0, whirl, munk)) * _ease,
			(_drag.y - Vector3(whirl, 0.0, 0.0)) * _ease,
			(_drag.z - Vector3(munk, 0.0, 0.0)) * _ease
		)
		var stiffness := rates.x.x + rates.y.y + rates.z.z
		var turning := absf(guess.z) * dt + absf(munk) * sqrt(_ease.x * _ease.z)
		var size := stiffness + turning
		push = (_turned(outside, -turn / 2.0) + _force) * _ease
		if size >= GENTLE:
			_decay.solve(rates, size, start, push)
			var unsettled := absf(stiffness - last_stiffness) / (1.0 + stiffness)
			unsettled += absf(_decay.mean.z - guess.z) * dt
			if attempt == 40 or (attempt > 0 and unsettled <= 1e-4):
				break
			# Too slow a guess gives too fast a mean, and so on: go half way.
			guess = guess.lerp(_decay.mean, 0.5) if attempt > 0 else _decay.mean
		elif attempt == 0:
			guess = start + (push - rates * start) / 2.0
		else:
			_decay.solve(rates, size, start, push, 1e-3 * turning * stiffness * stiffness)
			break
		last_stiffness = stiffness
		turn = guess.z * dt
	mean = _decay.mean
	end = _decay.end

	# The water only takes energy. This takes back what rounding has given.
	var most := inertia.dot(start * start + push * mean * 2.0)
	var now := inertia.dot(end * end)
	if not fixed_rotation and now > most:
		end *= sqrt(maxf(most, 0.0) / now) if now > 0.0 else 0.0
	return turn


# All that water and air do to the boat when it moves at n.
func _load_at(n: Vector3) -> void:
	var push := motor.thrust * clampf(throttle, -1.0, 1.0) * (motor.astern if throttle < 0.0 else 1.0)
	var slack := absf(push) / motor.free_speed
	var ahead := minf(forward_linear + forward_quadratic * absf(n.x), RIGID / _ease.x)
	_force = Vector3(push, 0.0, 0.0)
	_drag = Basis.from_scale(mass * damping + Vector3(ahead + slack, 0.0, 0.0))
	for keel in keels:
		_add_damper(Vector2(0.0, 1.0), keel.offset, keel.strength_at(n), Vector2.ZERO)

	# By momentum theory, the propeller's thrust adds to the square of the speed behind it.
	var thrust := maxf(push - slack * n.x, 0.0) if push > 0.0 else 0.0
	var disc := PI / 4.0 * motor.diameter * motor.diameter
	var squared := n.x * absf(n.x) + rudder_wash * 2.0 * thrust / (water_density * disc)
	var wash := signf(squared) * sqrt(absf(squared)) - n.x if thrust > 0.0 else 0.0
	_add_foil(rudder, water_density, _mean_rudder, Vector2(-wash, 0.0), n)
	_add_foil(board, water_density, 0.0, Vector2.ZERO, n)

	# A sail that its sheet does not hold streams with the wind.
	var into_wind := sail.velocity_through(_air, n)
	var draws := _sheeted_side * into_wind.rotated(-boom).y > 0.0
	_add_foil(sail, air_density, boom if draws else into_wind.angle(), _air, n)


# A point on the centre line that resists motion through a stream, in one direction.
func _add_damper(direction: Vector2, offset: float, strength: float, stream: Vector2) -> void:
	var line := Vector3(direction.x, direction.y, -offset * direction.y)
	var held := line * minf(strength, RIGID / (_ease.y + line.z * line.z * _ease.z))
	_drag = Basis(_drag.x + held * line.x, _drag.y + held * line.y, _drag.z + held * line.z)
	_force += held * direction.dot(stream)


# A foil is too stiff to be a known force, so it enters as dampers that give its force at n.
func _add_foil(foil: Foil, density: float, angle: float, stream: Vector2, n: Vector3) -> void:
	var velocity := foil.velocity_through(stream, n).rotated(-angle)
	var pressure := 0.5 * density * foil.area * velocity.length()
	if not pressure > 0.0:
		return
	var attack := velocity.abs().normalized()
	var drag_and_lift := foil.coefficients(attack.angle())
	var drag := drag_and_lift.x
	var along := drag * attack.x - drag_and_lift.y * attack.y
	var across := drag * attack.y + drag_and_lift.y * attack.x
	if along < 0.0 and drag > 0.0:
		# It is pulled towards its leading edge, so one damper along the whole force stands for both.
		var whole := Vector2(along, signf(velocity.x * velocity.y) * across)
		var strength := pressure * whole.length_squared() / drag
		_add_damper(whole.normalized().rotated(angle), foil.offset, strength, stream)
		return
	var chord := Vector2.from_angle(angle)
	across = across / attack.y if attack.y > 0.0 else foil.lift_slope + drag
	along = maxf(along, 0.0) / attack.x if attack.x > 0.0 else 0.0
	_add_damper(chord.orthogonal(), foil.offset, pressure * across, stream)
	_add_damper(chord, foil.offset, pressure * along, stream)


## It resists a slide s at a speed u by (linear + quadratic |s| + per_speed |u|) s.
class Keel:
	var offset := 0.0
	var _terms := Vector3.ZERO

	func tune(linear: float, quadratic: float, per_speed: float, aft: float) -> void:
		_terms = Vector3(linear, quadratic, per_speed)
		offset = aft

	func strength_at(n: Vector3) -> float:
		return _terms.dot(Vector3(1.0, absf(n.y - offset * n.z), absf(n.x)))


class Motor:
	var thrust := 0.0
	var free_speed := 10.0
	var astern := 0.6
	var diameter := 0.2

	func tune(from_rest: float, top_speed: float, share_astern: float, propeller: float) -> void:
		thrust = from_rest
		free_speed = top_speed
		astern = share_astern
		diameter = propeller
