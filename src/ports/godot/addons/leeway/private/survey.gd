@tool
extends RefCounted
## An outline at one pose, and what of it is wet. Points are from its centre of mass, with y up.
##
## With d the depth of the outline under the surface, Green's theorem gives the wet area as the
## integral of d dx round it. The surface is straight across each strip between two posts.

const Outline := preload("outline.gd")
const Sea := preload("sea.gd")

const MAX_CHORD := PI / 12.0 # a circle meets drag as chords of this angle
const MAX_STRIPS := 10000
const STRIP_PHASE := 0.8 # rad of the sea's own swell, across a strip at most

var _edges := PackedVector2Array()
var _circles := PackedVector3Array()
var _diameter := 0.0
var _along := 1.0 # the share of their drag that edges have which face the bow

# From _place.
var _turn := Transform2D.IDENTITY
var _placed := PackedVector2Array()
var _low := Vector2.ZERO # a corner of the body's box
var _high := Vector2.ZERO
var _left := 0.0
var _right := 0.0
var _bottom := 0.0
var _trough := 0.0 # the range of the surface across the box
var _crest := 0.0
var _has_waves := false
var _exposure := 0.0 # from 1 at the surface to 0 at the depth of the body's width
var _heights := PackedFloat64Array([0.0, 0.0]) # at the posts
var _last_strip := 0
var _first_x := 0.0
var _spacing := 1.0

# What _survey needs besides.
var _heading := Vector2.RIGHT
var _way := Vector2.ZERO # through the water
var _spin := 0.0

# What it finds.
var _wet := Vector3.ZERO # the wet area in z, and that times its centroid in x and y
var _sloped := Vector3.ZERO # the same, times the slope above it
var _pressure_x := Vector3.ZERO # two rows and the last term of the wet edges' resistance to motion
var _pressure_y := Vector3.ZERO
var _pressure_spin := 0.0


func _trace(outline: Outline, centre: Vector2) -> void:
	_edges = Transform2D(0.0, -centre) * outline.edges
	_diameter = outline.high.distance_to(outline.low)
	if outline.circles.size() == 1 and not outline.edges:
		_diameter = 2.0 * outline.circles[0].z
	_circles.clear()
	for circle in outline.circles:
		_circles.append(circle - Vector3(centre.x, centre.y, 0.0))


## Finds the body's box, and the surface across it. False if it is beside the water or under it.
func _place(sea: Sea, x: float, y: float, angle: float, time: float) -> bool:
	_turn = Transform2D(angle, Vector2.ZERO)
	_placed = _turn * _edges
	var box := Rect2(_placed[0] if _placed else _turn * Vector2(_circles[0].x, _circles[0].y), Vector2.ZERO)
	for i in range(2, _placed.size(), 2):
		box = box.expand(_placed[i])
	for circle in _circles:
		box = box.merge(Rect2(_turn * Vector2(circle.x, circle.y), Vector2.ZERO).grow(circle.z))
	_low = box.position
	_high = box.end
	_left = sea.left - x
	_right = sea.right - x
	var level := sea.level - y
	_bottom = level - sea.depth
	_exposure = 0.0
	if not (_low.x < _right and _high.x > _left and _high.y > _bottom):
		return false
	_has_waves = true
	if sea.surface:
		_read_posts(sea, x, level, time)
	elif sea.amplitude:
		_fit_posts(sea, x, level, time)
	else:
		_has_waves = false
		_flatten(level)
		return true
	_trough = _heights[0]
	_crest = _trough
	for post in range(1, _last_strip + 2):
		_trough = minf(_trough, _heights[post])
		_crest = maxf(_crest, _heights[post])
	_exposure = clampf(1.0 - (_trough - _high.y) / box.size.x, 0.0, 1.0)
	_exposure *= _exposure
	return true


# Nothing is known of a given surface between the sea's own posts.
func _read_posts(sea: Sea, x: float, level: float, time: float) -> void:
	_spacing = maxf(sea.spacing, (_high.x - _low.x) / MAX_STRIPS)
	var first := floorf((x + maxf(_low.x, _left)) / _spacing)
	_last_strip = int(floorf((x + minf(_high.x, _right)) / _spacing) - first)
	_first_x = first * _spacing - x
	_heights.resize(_last_strip + 2)
	for post in _last_strip + 2:
		_heights[post] = level + sea.rise_at((first + post) * _spacing, time)


# A sine needs only a few strips, which go with the body. A chord would cut its crests off, so the
# posts are raised to give each strip the sine's mean height.
func _fit_posts(sea: Sea, x: float, level: float, time: float) -> void:
	var wavenumber := sea.wavenumber
	_last_strip = mini(int(wavenumber * _diameter / STRIP_PHASE), MAX_STRIPS)
	_first_x = _low.x
	_spacing = (_high.x - _first_x) / (_last_strip + 1)
	_heights.resize(_last_strip + 2)
	var half := wavenumber * _spacing * 0.5
	var amplitude := sea.amplitude * tan(half) / half
	var phase := wavenumber * (x + _first_x) + sea.frequency * time
	for post in _last_strip + 2:
		_heights[post] = level + amplitude * sin(phase + 2.0 * half * post)


# Makes the surface one level strip. Higher than the body, it would only cost digits.
func _flatten(height: float) -> void:
	_trough = height
	_crest = height
	_last_strip = 0
	_first_x = _low.x
	_spacing = _high.x - _low.x
	_heights[0] = minf(height, 2.0 * _high.y - _low.y)
	_heights[1] = _heights[0]


func _surface_at(x: float) -> float:
	if not _has_waves:
		return _crest
	var across := (clampf(x, _left, _right) - _first_x) / _spacing
	var strip := clampi(int(across), 0, _last_strip)
	return lerpf(_heights[strip], _heights[strip + 1], across - strip)


func _start_dry() -> void:
	_wet = Vector3.ZERO
	_sloped = Vector3.ZERO
	_pressure_x = Vector3.ZERO
	_pressure_y = Vector3.ZERO
	_pressure_spin = 0.0


func _survey() -> void:
	if _has_waves and _exposure == 0.0:
		_flatten(_trough)
	_add_shapes()
	if _low.y >= _bottom or not _wet.z > 0.0:
		return
	# What is under the bottom is found in the same way, and taken off.
	var all := [_wet, _sloped, _pressure_x, _pressure_y, _pressure_spin, _trough, _crest]
	var area := _wet.z
	_start_dry()
	_flatten(_bottom)
	_add_shapes()
	_sloped = all[1] * (1.0 - _wet.z / area)
	_wet = all[0] - _wet
	_pressure_x = all[2] - _pressure_x
	_pressure_y = all[3] - _pressure_y
	_pressure_spin = all[4] - _pressure_spin
	_trough = all[5]
	_crest = all[6]


func _add_shapes() -> void:
	var is_across_a_side := _low.x < _left or _high.x > _right
	for i in range(0, _placed.size(), 2):
		var a := _placed[i]
		var b := _placed[i + 1]
		if a.y >= _crest and b.y >= _crest:
			continue
		if is_across_a_side:
			if maxf(a.x, b.x) <= _left or minf(a.x, b.x) >= _right:
				continue
			if a.x != b.x:
				var grade := (b - a) / (b.x - a.x)
				a += grade * (clampf(a.x, _left, _right) - a.x)
				b += grade * (clampf(b.x, _left, _right) - b.x)
		if a.x <= b.x:
			_add_edge(a.x, a.y, b.x, b.y, 1.0)
		else:
			_add_edge(b.x, b.y, a.x, a.y, -1.0)
	for circle in _circles:
		_add_circle(_turn * Vector2(circle.x, circle.y), circle.z)


# Walks an edge from its left end to its right, strip by strip. The outline runs that way along it
# if its sense is 1. This is the innermost loop, so it is written in plain numbers.
func _add_edge(x: float, y: float, end_x: float, end_y: float, sense: float) -> void:
	var strip := clampi(int((x - _first_x) / _spacing), 0, _last_strip)
	var last := mini(int((end_x - _first_x) / _spacing), _last_strip)
	var grade := (end_y - y) / (end_x - x) if last > strip else 0.0
	var post := _first_x + strip * _spacing
	var ahead := _heights[strip + 1]
	var slope := (ahead - _heights[strip]) / _spacing
	var deep := _heights[strip] + slope * (x - post) - y
	var sixth := sense / 6.0
	var wet_from := Vector2(x, y)
	while true:
		post += _spacing
		var next_x := end_x
		var next_y := end_y
		if strip < last:
			next_x = post
			next_y = y + grade * (post - x)
		var next_deep := ahead - slope * (post - next_x) - next_y
		if deep > 0.0 or next_deep > 0.0:
			var a := Vector3(x, y + deep * 0.5, 1.0)
			var b := Vector3(next_x, next_y + next_deep * 0.5, 1.0)
			var patch: Vector3
			if deep > 0.0 and next_deep > 0.0:
				patch = (a * (deep + deep + next_deep) + b * (deep + next_deep + next_deep)) * (next_x - x)
			else:
				var shore := a.lerp(b, deep / (deep - next_deep))
				if deep > 0.0:
					patch = (a + a + shore) * (deep * (shore.x - x))
					_press(wet_from, Vector2(shore.x, shore.y), sense)
				else:
					patch = (b + b + shore) * (next_deep * (next_x - shore.x))
					wet_from = Vector2(shore.x, shore.y)
			patch *= sixth
			_wet += patch
			_sloped += patch * slope
		if strip >= last:
			if next_deep > 0.0:
				_press(wet_from, Vector2(end_x, end_y), sense)
			return
		strip += 1
		x = next_x
		y = next_y
		deep = next_deep
		slope = (_heights[strip + 1] - ahead) / _spacing
		ahead = _heights[strip + 1]


# Water presses square on an edge that leads, so a raked bow is lifted. With v the edge's speed along
# its normal and s its speed along itself, the pressure is density Cd (v + |s|) v / 2.
func _press(a: Vector2, b: Vector2, sense: float) -> void:
	var tangent := (b - a).normalized() * sense
	var middle := (a + b).dot(tangent) * 0.5 # how far along the edge's line
	var length := a.distance_to(b)
	var speed := _way.cross(tangent) - _spin * middle
	var range_of_speed := absf(_spin) * length * 0.5
	if speed <= -range_of_speed:
		return
	if speed < range_of_speed: # only a part of it leads
		var trailing := length * (range_of_speed - speed) / (2.0 * range_of_speed)
		length -= trailing
		middle -= signf(_spin) * trailing * 0.5
		speed += absf(_spin) * trailing * 0.5
	var second := length * length / 12.0
	var facing := _heading.cross(tangent)
	length *= 1.0 - (1.0 - _along) * facing * facing
	speed += absf(_way.dot(tangent) + _spin * a.cross(tangent))
	var torque := speed * middle - _spin * second
	var force := Vector3(-tangent.y * speed, tangent.x * speed, torque) * length
	_pressure_x -= force * tangent.y
	_pressure_y += force * tangent.x
	_pressure_spin += (torque * middle + second * (speed - _spin * middle)) * length


# Angles run from -3/2 pi at the top, round by the left, to pi/2 at the top again.
func _add_circle(centre: Vector2, radius: float) -> void:
	var first := clampi(int((centre.x - radius - _first_x) / _spacing), 0, _last_strip)
	var last := clampi(int((centre.x + radius - _first_x) / _spacing), 0, _last_strip)
	var to_left := acos(clampf((_left - centre.x) / radius, -1.0, 1.0))
	for strip in range(first, last + 1):
		var post := _first_x + strip * _spacing
		var to_right := acos(clampf(((_right if strip == last else post + _spacing) - centre.x) / radius, -1.0, 1.0))
		var slope := (_heights[strip + 1] - _heights[strip]) / _spacing
		var height := _heights[strip] - slope * post
		var under := (height + slope * centre.x - centre.y) / (radius * sqrt(1.0 + slope * slope))
		if under > -1.0 and to_right < to_left:
			var water := Vector4(height, slope, PI / 2.0 + atan(slope), acos(under) if under < 1.0 else 0.0)
			var from := to_right - TAU if to_left == PI else -to_left
			_add_wet_of(centre, radius, from, to_left if to_right == 0.0 else -to_right, water)
			if to_left < PI:
				_add_wet_of(centre, radius, to_right - TAU, to_left - TAU, water)
			if to_right > 0.0:
				_add_wet_of(centre, radius, to_right, to_left, water)
		to_left = to_right


# `water` holds the surface's height at 0 and its slope, then the middle and half of the dry arc.
func _add_wet_of(centre: Vector2, radius: float, from: float, to: float, water: Vector4) -> void:
	from = maxf(from, -1.5 * PI)
	to = minf(to, 0.5 * PI)
	if from >= to:
		return
	if water.w == 0.0:
		_add_arc(centre, radius, from, to, water)
		return
	for turn in range(-2, 1):
		var start := maxf(from, water.z + water.w + TAU * turn)
		var stop := minf(to, water.z - water.w + TAU * (turn + 1))
		if start < stop:
			_add_arc(centre, radius, start, stop, water)


# An arc is its chord and a circular segment.
func _add_arc(centre: Vector2, radius: float, from: float, to: float, water: Vector4) -> void:
	var a := centre + Vector2.from_angle(from) * radius
	var b := centre + Vector2.from_angle(to) * radius
	var deep_a := water.x + water.y * a.x - a.y
	var deep_b := water.x + water.y * b.x - b.y
	var patch := Vector3(a.x, a.y + deep_a * 0.5, 1.0) * (2.0 * deep_a + deep_b)
	patch += Vector3(b.x, b.y + deep_b * 0.5, 1.0) * (deep_a + 2.0 * deep_b)
	var angle := to - from
	var segment := radius * radius * (angle - sin(angle)) * 0.5
	var moment := centre * segment + (b - a).orthogonal() * (a.distance_squared_to(b) / 12.0)
	patch = patch * ((b.x - a.x) / 6.0) + Vector3(moment.x, moment.y, segment)
	_wet += patch
	_sloped += patch * water.y

	# Each chord meets the pressure of _press, as if it were all at its middle.
	var chords := 1 + int(angle / MAX_CHORD * (1.0 - 1e-6))
	var half := 0.5 * angle / chords
	var length := 2.0 * radius * sin(half)
	var rolling := _spin * radius * cos(half)
	var way := _way - centre.orthogonal() * _spin
	var next := Transform2D(2.0 * half, Vector2.ZERO)
	var outward := Vector2.from_angle(from - half)
	for _chord in chords:
		outward = next * outward
		var speed := way.dot(outward)
		if speed > 0.0:
			var facing := _heading.dot(outward)
			var line := Vector3(outward.x, outward.y, centre.cross(outward))
			var strength := (speed + absf(outward.cross(way) + rolling)) * (1.0 - (1.0 - _along) * facing * facing)
			var force := line * (strength * length)
			_pressure_x += force * line.x
			_pressure_y += force * line.y
			_pressure_spin += force.z * line.z
