extends RefCounted
## An outline at one pose, and what of it is wet. Points are from its centre of mass, with y up.
##
## With d the depth of the outline under the surface, Green's theorem gives the wet area as the
## integral of d dx round it.

const MAX_CHORD := PI / 12.0 # a circle meets drag as chords of this angle
const GAUSS := sqrt(1.0 / 12.0) # two points this far from its middle are exact for an edge

var area := 0.0
var moment := Vector2.ZERO ## The wet area times its centroid.
var sloped := Vector2.ZERO ## The wet area, and its moment in y, each times the slope above it.
var swept := 0.0 ## The area that the wet edges sweep in a second.
var swept_moment := Vector2.ZERO
var swept_second_moment := 0.0
var low := Vector2.INF
var high := -Vector2.INF
var trough := INF
var crest := -INF
var gap := 0.0 ## How far it is beside the pool or under it; negative if it is neither.

var _edges: PackedVector2Array
var _circles := PackedVector3Array()
var _way: Vector3

# The column that is being added: its surface is y = _height + _slope x.
var _height := 0.0
var _slope := 0.0
var _weight := 1.0


## [param way] is the body's motion through the water.
func _init(
	edges: PackedVector2Array, circles: PackedVector3Array, place: Transform2D, way: Vector3
) -> void:
	_way = way
	_edges = place * edges
	for corner in _edges:
		_enclose(corner, 0.0)
	for circle in circles:
		var centre := place * Vector2(circle.x, circle.y)
		_circles.append(Vector3(centre.x, centre.y, circle.z))
		_enclose(centre, circle.z)


## Adds what is under one straight piece of the surface; or, with a weight of -1, takes it off.
func add_column(left: float, right: float, height: float, slope: float, weight := 1.0) -> void:
	_height = height
	_slope = slope
	_weight = weight
	for i in range(0, _edges.size(), 2):
		_add_edge(_edges[i], _edges[i + 1], left, right)
	for circle in _circles:
		var centre := Vector2(circle.x, circle.y)
		var arcs := PackedFloat64Array([-1.5 * PI, 0.5 * PI])
		var under := _depth(centre) / sqrt(1.0 + slope * slope)
		arcs = _cut_arcs(arcs, atan2(1.0, -slope), under / circle.z)
		arcs = _cut_arcs(arcs, PI, (centre.x - left) / circle.z)
		arcs = _cut_arcs(arcs, 0.0, (right - centre.x) / circle.z)
		for i in range(0, arcs.size(), 2):
			_add_arc(centre, circle.z, arcs[i], arcs[i + 1])


func _enclose(point: Vector2, radius: float) -> void:
	low = Vector2(minf(low.x, point.x - radius), minf(low.y, point.y - radius))
	high = Vector2(maxf(high.x, point.x + radius), maxf(high.y, point.y + radius))


func _depth(point: Vector2) -> float:
	return _height + _slope * point.x - point.y


# Narrows a span of an edge, from x to y, to where a quantity is positive, given it at both ends.
static func _cut_span(span: Vector2, at_a: float, at_b: float) -> Vector2:
	if at_a < 0.0:
		span.x = 1.0 if at_b < 0.0 else maxf(span.x, at_a / (at_a - at_b))
	elif at_b < 0.0:
		span.y = minf(span.y, at_a / (at_a - at_b))
	return span


# Keeps what is inside a line that is `room` radii from the centre, at the angle `out`.
static func _cut_arcs(arcs: PackedFloat64Array, out: float, room: float) -> PackedFloat64Array:
	if absf(room) >= 1.0:
		return arcs if room > 0.0 else PackedFloat64Array()
	var kept := PackedFloat64Array()
	for i in range(0, arcs.size(), 2):
		for turn in range(-2, 2):
			var from := maxf(arcs[i], out + TAU * turn + acos(room))
			var to := minf(arcs[i + 1], out + TAU * (turn + 1) - acos(room))
			if from < to:
				kept.append_array([from, to])
	return kept


func _add_edge(a: Vector2, b: Vector2, left: float, right: float) -> void:
	if maxf(a.x, b.x) < left or minf(a.x, b.x) >= right:
		return
	var span := _cut_span(Vector2(0.0, 1.0), a.x - left, b.x - left)
	span = _cut_span(span, right - a.x, right - b.x)
	span = _cut_span(span, _depth(a), _depth(b))
	if span.x >= span.y:
		return
	_add_patch(a.lerp(b, span.x), a.lerp(b, span.y))

	span = _cut_span(span, _sweep(a, b - a), _sweep(b, b - a)) # only a leading edge meets drag
	if span.x >= span.y:
		return
	for share: float in [0.5 - GAUSS, 0.5 + GAUSS]:
		var point := a.lerp(b, lerpf(span.x, span.y, share))
		_add_swept(point, _sweep(point, b - a) * (span.y - span.x) / 2.0)


# An arc is its chord and a circular segment.
func _add_arc(centre: Vector2, radius: float, from: float, to: float) -> void:
	var a := centre + Vector2.from_angle(from) * radius
	var b := centre + Vector2.from_angle(to) * radius
	var angle := to - from
	_add_patch(a, b)
	var segment := radius * radius * (angle - sin(angle)) / 2.0
	_add_area(segment, centre * segment + (b - a).orthogonal() * a.distance_squared_to(b) / 12.0)

	var chords := 1 + floori(angle / MAX_CHORD * (1.0 - 1e-6))
	for i in chords:
		b = centre + Vector2.from_angle(from + angle * (i + 1) / chords) * radius
		var middle := a.lerp(b, 0.5)
		_add_swept(middle, maxf(_sweep(middle, b - a), 0.0))
		a = b


# The water over a straight piece of the outline.
func _add_patch(a: Vector2, b: Vector2) -> void:
	var deep_a := _depth(a)
	var deep_b := _depth(b)
	var of_a := (b.x - a.x) * (2.0 * deep_a + deep_b) / 6.0
	var of_b := (b.x - a.x) * (deep_a + 2.0 * deep_b) / 6.0
	var y := of_a * (a.y + deep_a / 2.0) + of_b * (b.y + deep_b / 2.0)
	_add_area(of_a + of_b, Vector2(of_a * a.x + of_b * b.x, y))


func _add_area(more: float, its_moment: Vector2) -> void:
	area += _weight * more
	moment += _weight * its_moment
	sloped += _slope * Vector2(more, its_moment.y)


# The area that an edge would sweep in a second, at the speed of this point.
func _sweep(point: Vector2, edge: Vector2) -> float:
	return (_way.x - _way.z * point.y) * edge.y - (_way.y + _way.z * point.x) * edge.x


func _add_swept(point: Vector2, more: float) -> void:
	swept += _weight * more
	swept_moment += _weight * more * point
	swept_second_moment += _weight * more * point.length_squared()
