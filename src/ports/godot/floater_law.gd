extends RefCounted
## The floater's law: lift from the true wet area, and drag on the wet edges. A motion is a Vector3:
## a velocity in x and y, and a spin in z. A pose is a place and an angle, likewise.
##
## All the drag sums to one damper, which is solved for, so it can never push. A step that is too
## long for what happens at the surface is taken as several short ones.

const Outline := preload("outline.gd")
const Survey := preload("survey.gd")

const MAX_TRAVEL := 1.0 / 16.0 # of the body's height, in a step across the surface
const MAX_PHASE := 0.5 # rad of its bob, in a step
const MAX_PARTS := 256
const MAX_COLUMNS := 10000

var density := 0.5 ## As a share of the water's.
var ballast := 0.0
var linear_drag := 1.2
var drag_coefficient := 1.0
var angular_drag := 2.5
var surf := 1.0
var by_bounds := false
var gyration := INF ## The body's moment of inertia over its mass; INF if it cannot turn.
var gravity := 980.0 ## Along y. The water is on the side of its surface that this points to.

var level := 0.0
var left := -INF
var right := INF
var depth := INF
var current := Vector2.ZERO
var surface := Callable() ## Takes an x, and returns what is added to the level there.
var spacing := 0.0 ## The surface is straight between the multiples of this. 0 suits the body.

var height := 0.0 ## The body's, when it is upright.
var wet := 0.0 ## The share of the body that was under water after the last step.
var mean := Vector3.ZERO ## The motion over the step that was last solved.
var end := Vector3.ZERO ## The motion at its end.

var _outline: Outline
var _centre: Vector2
var _lead := Vector3.ZERO # what the law's motion is ahead of the body's
var _held := Vector3.ZERO # the lead of a body that the water holds still

# What holds for the whole of one step, in a world that is turned over if its y is down.
var _up := 1.0
var _flow := Vector3.ZERO
var _pull := Vector3.ZERO
var _water_density := 0.0 # in the body's masses to a unit of area


func set_shape(outline: Outline, centre_of_mass: Vector2) -> void:
	_outline = outline
	_centre = centre_of_mass
	var upright := Survey.new(outline.edges, outline.circles, Transform2D.IDENTITY, Vector3.ZERO)
	height = upright.high.y - upright.low.y


## Forgets the last step.
func rest() -> void:
	_lead = _held if wet > 0.0 else Vector3.ZERO


## Returns the motion to give the body before a step of the engine, which goes on adding gravity.
func step(pose: Vector3, motion: Vector3, dt: float) -> Vector3:
	var fall := Vector3(0.0, gravity * dt, 0.0)
	var start := motion + _lead + fall
	if is_inf(gyration):
		start.z = motion.z
	var hang := ballast * height if wet > 0.0 else 0.0
	solve(pose, start, dt, -hang * absf(gravity) * sin(pose.z + start.z * dt))
	_lead = end - mean - fall
	_held = -fall
	return mean - fall


## The law alone, gravity included: sets [member mean] and [member end]. The torque is from outside,
## over the body's mass.
func solve(pose: Vector3, motion: Vector3, dt: float, torque: float) -> void:
	_up = -1.0 if gravity > 0.0 else 1.0
	var over := Vector3(_up, _up, 1.0)
	_flow = Vector3(current.x, current.y, 0.0) * over
	_pull = Vector3(0.0, -absf(gravity), torque / gyration)
	_water_density = 1.0 / (density * _outline.area)
	_fly(pose * over, motion * over, dt)
	mean *= over
	end *= over


# A step moves the body, and then changes its motion by what acts where it has got to.
func _fly(pose: Vector3, start: Vector3, dt: float) -> void:
	var whole := _look(pose, start * dt, start)
	var parts := _parts_needed(whole, start, dt)
	if parts > 1:
		# In free flight, the velocity that moves a body is the one that it has half a step later.
		var lead := _pull * (dt - dt / parts) / 2.0
		var seen := _look(pose, Vector3.ZERO, start)
		var touched := seen.area > 0.0
		mean = Vector3.ZERO
		end = start if touched else start - lead
		for _part in parts:
			mean += end / parts
			seen = _look(pose, mean * dt, end)
			end = _push(seen, end, dt / parts)
			touched = touched or seen.area > 0.0
		if touched:
			end += Vector3.ZERO if seen.area > 0.0 else lead
			return
	mean = start
	end = _push(whole, start, dt)


# The pose and its move are summed as floats, which have more digits than a Vector3.
func _look(pose: Vector3, move: Vector3, motion: Vector3) -> Survey:
	var x := pose.x + move.x
	var way := motion - _flow
	var place := Transform2D(pose.z + move.z, Vector2.ZERO).scaled(Vector2(_up, _up))
	var seen := Survey.new(_outline.edges, _outline.circles, place.translated_local(-_centre), way)
	var size := seen.high - seen.low
	var from := minf(_up * left, _up * right) - x
	var to := maxf(_up * left, _up * right) - x
	var top := _up * level - pose.y - move.y
	var bottom := top - depth
	seen.gap = maxf(maxf(seen.low.x - to, from - seen.high.x), bottom - seen.high.y)
	if not seen.gap < 0.0:
		return seen
	var columns := _columns(seen, x, from, to, top)
	if seen.crest <= seen.low.y:
		return seen

	if by_bounds:
		var middle := clampf(clampf(0.0, seen.low.x, seen.high.x), from, to)
		var over: Column = columns.filter(func(c: Column) -> bool: return middle <= c.right)[0]
		var deep := minf(over.height + over.slope * middle, seen.high.y) - maxf(bottom, seen.low.y)
		var wide := minf(seen.high.x, to) - maxf(seen.low.x, from)
		var share := maxf(deep, 0.0) * wide / (size.x * size.y)
		seen.area = share * _outline.area
		seen.swept = share * (size.y * absf(way.x) + size.x * absf(way.y))
		return seen

	# Deeper than it is wide, a body does not feel the waves.
	var exposure := clampf(1.0 - (seen.trough - seen.high.y) / size.x, 0.0, 1.0) ** 2
	if exposure == 0.0:
		columns = [Column.new(from, to, seen.high.y + size.y, 0.0)]
	for column in columns:
		seen.add_column(column.left, column.right, column.height, column.slope)
	var above := seen.area
	if seen.low.y < bottom and above > 0.0:
		seen.add_column(from, to, bottom, 0.0, -1.0)
	if seen.area <= 1e-7 * _outline.area:
		seen.area = 0.0
	seen.sloped *= exposure * seen.area / above if seen.area > 0.0 else 0.0
	return seen


# The columns of water that stand in a survey's box, seen from its centre at x.
func _columns(seen: Survey, x: float, from: float, to: float, top: float) -> Array[Column]:
	if not surface.is_valid():
		seen.trough = top
		seen.crest = top
		return [Column.new(from, to, top, 0.0)]
	var width := spacing if spacing > 0.0 else sqrt(_outline.area) / 4.0
	width = maxf(width, (seen.high.x - seen.low.x) / MAX_COLUMNS)
	var first := floori((x + maxf(seen.low.x, from)) / width)
	var last := floori((x + minf(seen.high.x, to)) / width)
	var columns: Array[Column] = []
	var behind := 0.0
	for post in range(first, last + 2):
		var rise: float = surface.call(_up * post * width)
		var ahead := top + _up * rise
		seen.trough = minf(seen.trough, ahead)
		seen.crest = maxf(seen.crest, ahead)
		if post > first:
			var edge := (post - 1) * width - x
			var slope := (ahead - behind) / width
			columns.append(Column.new(edge, post * width - x, behind - slope * edge, slope))
		behind = ahead
	columns[0].left = from
	columns[-1].right = to
	return columns


func _parts_needed(seen: Survey, motion: Vector3, dt: float) -> int:
	var size := seen.high - seen.low
	var reach := maxf(-seen.low.x, seen.high.x)
	var rise := motion.y * dt
	var unbalanced := absf(_pull.y * (1.0 - _water_density * seen.area)) if seen.area > 0.0 else 0.0
	var stray := absf(motion.z * dt) * reach + unbalanced * dt * dt
	if seen.gap >= 0.0:
		if seen.gap >= Vector2(motion.x, motion.y).length() * dt + stray:
			return 1
	elif seen.low.y - maxf(rise, 0.0) - stray >= seen.crest:
		return 1
	elif seen.high.y - minf(rise, 0.0) + stray <= seen.trough:
		return 1
	var travel := (absf(rise) + stray) / (MAX_TRAVEL * size.y)
	var stiffness := -_water_density * _pull.y * size.x * maxf(1.0, reach * reach / (3.0 * gyration))
	var phase := sqrt(stiffness) * dt / MAX_PHASE
	if maxf(travel, phase) > 1.0:
		return 1 + floori(minf(maxf(2.0 * travel, phase), MAX_PARTS - 1))
	return 1


# The motion after all that acts in this long. Forces here are for each unit of mass.
func _push(seen: Survey, motion: Vector3, dt: float) -> Vector3:
	wet = minf(seen.area / _outline.area, 1.0)
	if seen.area == 0.0:
		return motion + _pull * dt
	var way := motion - _flow
	var arm := seen.moment / seen.area
	var righting := (seen.moment.x + surf * seen.sloped.y) / gyration
	var lift := Vector3(-surf * seen.sloped.x, seen.area, righting) * -_pull.y * _water_density
	var next := way + (_pull + lift) * dt

	# Linear drag resists the velocity of the wet centroid, and spin besides.
	var linear := linear_drag * _water_density * seen.area * dt
	var spin := 0.0 if is_inf(gyration) else angular_drag * wet * gyration * dt
	var early := _early_share(linear + (spin + linear * arm.length_squared()) / gyration)
	var drag := (Vector2(way.x, way.y) - arm.orthogonal() * way.z) * linear
	next -= Vector3(drag.x, drag.y, (arm.cross(drag) + spin * way.z) / gyration) * early
	linear *= 1.0 - early
	spin *= 1.0 - early

	# The rest of it and the squared drag are one damper, at one point.
	var strength := linear
	var first := arm * linear
	var second := arm.length_squared() * linear
	if seen.swept > 0.0:
		var squared := drag_coefficient * _water_density * dt / 2.0
		var least := seen.swept_moment.length_squared() / seen.swept
		strength += squared * seen.swept
		first += squared * seen.swept_moment
		second += squared * maxf(seen.swept_second_moment, least)
	var point := first / strength if strength > 0.0 else Vector2.ZERO
	spin += maxf(second - first.dot(point), 0.0)
	var felt := strength / (1.0 + strength)
	var velocity := Vector2(next.x, next.y)
	var turn := next.z - felt * point.cross(velocity) / gyration
	turn /= 1.0 + (spin + felt * point.length_squared()) / gyration
	velocity = velocity / (1.0 + strength) + point.orthogonal() * turn * felt
	return Vector3(velocity.x, velocity.y, turn) + _flow


# What keeps a linear drag exact at any step: the share of it that is taken at the step's start.
static func _early_share(z: float) -> float:
	return 1.0 / z - 1.0 / (exp(z) - 1.0) if z > 0.01 else 0.5 - z / 12.0 + z * z * z / 720.0


## The water under one straight piece of the surface, y = height + slope x.
class Column:
	var left: float
	var right: float
	var height: float
	var slope: float

	func _init(from: float, to: float, at_zero: float, rise: float) -> void:
		left = from
		right = to
		height = at_zero
		slope = rise
