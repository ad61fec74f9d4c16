extends RefCounted
## A river's bed: its path, sampled about every metre into stations, in the world's coordinates.

const SAME_PLACE := 0.01 # m: stations that are closer than this are one
const FALL_SLOPE := 3.0 # anything steeper is a waterfall
const STEEPEST_SURFACE := 1.5 # the most slope that a boat is laid on
const FLAT := Vector3(1, 0, 1)


## Where a point lies along the river and across it.
class Place:
	var centre: Vector3 ## The point of the centre line that is beside it.
	var direction: Vector3 ## Downstream, and level.
	var left: Vector3 ## Towards the left bank.
	var normal: Vector3 ## Of the surface.
	var distance: float ## m from the path's first point, seen from above.
	var lateral: float ## m to the left of the centre line.
	var width: float ## m.
	var widening: float ## m of width that is gained in a metre downstream.
	var station: int ## The index of the station upstream of it.


var length := 0.0
var points: PackedVector3Array
var directions: PackedVector3Array
var distances: PackedFloat64Array
var widths: PackedFloat64Array


## A waterfall has two stations, at its top and its foot. A path with no length gives none at all.
func _init(curve: Curve3D, placed: Transform3D, point_widths: Array[float], run_out: float) -> void:
	for i in curve.point_count - 1:
		var chord := placed.basis * (curve.get_point_position(i + 1) - curve.get_point_position(i))
		var steps := clampi(ceili(chord.length()), 6, 256)
		for n in steps + 1:
			var t := float(n) / steps
			var width := lerpf(point_widths[i], point_widths[i + 1], smoothstep(0.0, 1.0, t))
			_add_station(placed * curve.sample(i, t), width)
	if length == 0.0:
		points.clear()
		return
	_find_directions()
	_run_out(0, 0, -run_out)
	_run_out(points.size() - 1, points.size(), run_out)


## Follows the path from a station, so that a boat cannot jump to the other leg of a hairpin. From
## -1, it searches the whole.
func locate(point: Vector3, from: int) -> Place:
	var i := mini(from if from >= 0 else _nearest(point), points.size() - 2)
	while i + 2 < points.size() and _beyond(i + 1, point) >= 0.0: i += 1
	while i > 0 and _beyond(i, point) < 0.0: i -= 1
	var past := _beyond(i, point)
	var place := _between(i, past / (past - _beyond(i + 1, point)))
	place.lateral = place.left.dot(point - place.centre)
	return place


func at(distance: float) -> Place:
	var i := clampi(distances.bsearch(distance, false) - 1, 0, points.size() - 2)
	return _between(i, inverse_lerp(distances[i], distances[i + 1], distance))


## The distance of the last waterfall between two stations, or -INF.
func fall_between(first: int, last: int) -> float:
	for i in range(last - 1, first - 1, -1):
		if distances[i] == distances[i + 1] and points[i].y > points[i + 1].y + 0.3:
			return distances[i]
	return -INF


func _add_station(point: Vector3, width: float) -> void:
	if points:
		var way := point - points[-1]
		var step := (way * FLAT).length()
		if way.length() < SAME_PLACE: return
		if absf(way.y) <= FALL_SLOPE * step:
			length += step
		elif points.size() > 1 and distances[-2] == length:
			points[-1].y = point.y # the same waterfall goes on
			return
		else:
			point = points[-1] + Vector3(0, way.y, 0)
	points.append(point)
	distances.append(length)
	widths.append(width)


# Each halves the angle between the stretches before and after it. A waterfall is no stretch.
func _find_directions() -> void:
	for i in points.size():
		var before := maxi(distances.bsearch(distances[i], true) - 1, 0)
		var after := mini(distances.bsearch(distances[i], false), points.size() - 1)
		var into := ((points[i] - points[before]) * FLAT).normalized()
		directions.append((into + ((points[after] - points[i]) * FLAT).normalized()).normalized())


# Adds the level water that goes on straight from an end.
func _run_out(end: int, index: int, by: float) -> void:
	points.insert(index, points[end] + directions[end] * by)
	directions.insert(index, directions[end])
	distances.insert(index, distances[end] + by)
	widths.insert(index, widths[end])


# Where the river crosses itself, the height tells the legs apart.
func _nearest(point: Vector3) -> int:
	var best := 0
	var least := INF
	for i in points.size():
		var away := point - points[i]
		var cost := away.length() + 100.0 * maxf((away * FLAT).length() - widths[i] / 2.0, 0.0)
		if cost < least:
			least = cost
			best = i
	return best


# How far a point is downstream of the line across the river at a station.
func _beyond(i: int, point: Vector3) -> float:
	return directions[i].dot(point - points[i])


func _between(i: int, share: float) -> Place:
	var span := distances[i + 1] - distances[i]
	var slope := clampf((points[i + 1].y - points[i].y) / span, -STEEPEST_SURFACE, STEEPEST_SURFACE)
	var place := Place.new()
	place.station = i
	place.centre = points[i].lerp(points[i + 1], share)
	place.direction = directions[i].lerp(directions[i + 1], share).normalized()
	place.left = Vector3.UP.cross(place.direction)
	place.normal = (Vector3.UP - place.direction * slope).normalized()
	place.distance = distances[i] + span * share
	place.width = lerpf(widths[i], widths[i + 1], share)
	place.widening = (widths[i + 1] - widths[i]) / span
	return place
