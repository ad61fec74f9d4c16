@tool
class_name LeewayRiver3D
extends Path3D
## A river that runs along this path, from its first point to its last.
##
## The path is the middle of the water's surface, and a sheer drop in it is a waterfall. The river
## carries each RigidBody3D that has a [LeewayRiverBoat3D]. Its stiffnesses are for each kg, so they
## suit any boat.

const Course := preload("course.gd")

## The water's speed in mid-stream, where the river has its usual width.
@export_range(0, 8, 0.01, "or_greater", "suffix:m/s") var flow := 2.4
## The share of the flow that is lost at the banks.
@export_range(0, 1, 0.01) var shear := 0.5
## How hard a bow is turned downstream.
@export_range(0, 10, 0.01, "or_greater", "suffix:1/s²") var weathervane := 0.6
## A hull's bottom rests gravity / buoyancy under the surface.
@export_range(0, 300, 0.1, "or_greater", "suffix:1/s²") var buoyancy := 50.0
## After a fall, a low value dives deep and bobs. 1 is critical.
@export_range(0, 2, 0.01) var bob_damping := 0.4
## How quickly a hull is laid onto the surface.
@export_range(0, 300, 0.1, "or_greater", "suffix:1/s²") var levelling := 40.0
## The push for each metre that a hull overlaps a bank.
@export_range(0, 300, 0.1, "or_greater", "suffix:1/s²") var bank := 25.0
## The overlap at which a hard limit holds the hull.
@export_range(0, 2, 0.01, "or_greater", "suffix:m") var bank_give := 0.4

@export_group("Course")
## If there are any, the curve is drawn through them as on Leeway's page, and two that differ only in
## height are a waterfall. They are cleared when you change the curve itself.
@export var points: Array[Vector3] = []:
	set(value):
		if value: curve = _curve_through(value)
		points = value
## The usual width. The water runs faster where the river is narrower.
@export_range(1, 30, 0.1, "or_greater", "suffix:m") var width := 10.0
## The width in m at each point of the path. One that is 0 or missing is the usual.
@export var widths: Array[float] = []
## The level water beyond each end. The flow dies away in the pool past the finish.
@export_range(1, 50, 0.1, "or_greater", "suffix:m") var run_out := 14.0
## Each is [distance, side, length, breadth, strength]. It reaches that length upstream and
## downstream. Its strength is the share of the flow that is lost, so above 1 the water turns.
@export var eddies: Array[Array] = []
## Each is (distance, side, radius). They are only data: put shapes of your own at their [method spot].
@export var rocks: Array[Vector3] = []
## Each is (distance, side, width). They too are only data.
@export var gates: Array[Vector3] = []

## m from the first point to the last, seen from above. To read only.
var length: float:
	get: return _course.length if course() else 0.0

var _course: Course
var _laid_for := [] # what the course was made from
var _eddies: Array[PackedFloat64Array] = [] # with their breadths in half-widths


## The point of the surface at a distance along the river, and at a side from -1 at the right bank
## to 1 at the left. It faces downstream along its -z.
func spot(distance: float, side := 0.0) -> Transform3D:
	if not course(): return global_transform
	var place := _course.at(distance)
	var facing := Basis.looking_at(place.normal.cross(-place.left), place.normal)
	return Transform3D(facing, place.centre + place.left * side * place.width / 2.0)


## The water's velocity at a point of the world.
func flow_at(point: Vector3) -> Vector3:
	return flow_in(_course.locate(point, -1)) if course() else Vector3.ZERO


## The river's bed, which is laid anew when anything has changed. It is null while there is none.
func course() -> Course:
	var wanted := [curve, global_transform, width, widths, run_out, eddies]
	if wanted != _laid_for:
		_laid_for = wanted.duplicate(true)
		_course = null
		var mistake := _lay()
		if mistake: push_error("leeway: %s %s" % [get_path(), mistake])
	return _course


## The flow at a place on the course. It follows the lines of one stream function, so no water is
## made or lost, and none crosses a bank. An eddy takes a smooth share out of that function.
func flow_in(place: Course.Place) -> Vector3:
	var q := clampf(2.0 * place.lateral / place.width, -1.0, 1.0)
	var open := 1.0 - shear * q * q
	var along := open
	var across := 0.0
	for eddy in _eddies:
		var a := (place.distance - eddy[0]) / eddy[2]
		if absf(a) >= 1.0: continue
		var rest := 1.0 - a * a
		var off := q - eddy[1]
		var room := 1.0 - signf(off) * eddy[1]
		var taper := 1.0 - off * off / (room * room)
		var spread := eddy[3] * eddy[3] + off * off
		var held := off - shear * (pow(q, 3.0) - pow(eddy[1], 3.0)) / 3.0
		var strength := eddy[4] * rest * eddy[3] / sqrt(spread)
		along -= strength * rest * (open * taper - held * off * (2.0 / (room * room) + taper / spread))
		across -= strength * 4.0 * a / eddy[2] * held * taper * width / 2.0
	along *= width / place.width
	across += along * q * place.widening / 2.0
	var pool := clampf(2.0 * (place.distance - _course.length) / run_out, 0.0, 1.0)
	return (place.direction * along + place.left * across) * flow * (1.0 - pool)


func _init() -> void:
	add_to_group(&"_leeway_rivers")
	curve_changed.connect(_on_curve_changed)


# A curve that comes from the points is not saved, or it would hide a tuning that is pasted anew.
func _validate_property(property: Dictionary) -> void:
	if property.name == "curve" and points: property.usage &= ~PROPERTY_USAGE_STORAGE


func _on_curve_changed() -> void:
	_laid_for = []
	points = []


# Gives the mistake, if there is one.
func _lay() -> String:
	const NO_PATH := "has no path. Give its curve two points or more, apart from each other"
	if not curve: return NO_PATH
	if curve.get(&"closed"): return "has a closed curve, but a river needs two ends"
	var point_widths: Array[float] = []
	for i in curve.point_count:
		point_widths.append(widths[i] if i < widths.size() and widths[i] else width)
		if not point_widths[i] > 0.0: return "needs widths above 0"
	if not run_out > 0.0: return "needs a run_out above 0"
	var laid := Course.new(curve, global_transform, point_widths, run_out)
	if not laid.points: return NO_PATH
	_eddies.clear()
	for given in eddies:
		var eddy := PackedFloat64Array(given)
		if eddy.size() != 5 or not (absf(eddy[1]) <= 1.0 and eddy[2] > 0.0 and eddy[3] > 0.0):
			return "has an eddy that is not [distance, side, length, breadth, strength]: %s" % [given]
		eddy[3] /= laid.at(eddy[0]).width / 2.0
		var gap := 1.0 - absf(eddy[1])
		if gap < 1.5 * eddy[3]: # too narrow for the water, so it becomes part of the eddy
			eddy[1] = -1.0 if eddy[1] < 0.0 else 1.0
			eddy[3] += gap
		_eddies.append(eddy)
	_course = laid
	return ""


static func _curve_through(knots: Array[Vector3]) -> Curve3D:
	var made := Curve3D.new()
	for i in knots.size():
		var before := _reach(knots, i, -1)
		var after := _reach(knots, i, 1)
		var spans := Vector2((before * Course.FLAT).length(), (after * Course.FLAT).length())
		var into := -before / spans.x if spans.x else Vector3.ZERO # for each metre along
		var away := after / spans.y if spans.y else Vector3.ZERO
		# From above, this is the tangent of the circle through the point and its neighbours.
		var level := (into * spans.y + away * spans.x if into and away else into + away) * Course.FLAT
		var arrives := i > 0 and not _one_place(knots[i - 1], knots[i])
		var leaves := i + 1 < knots.size() and not _one_place(knots[i + 1], knots[i])
		var slopes := Vector2(into.y, away.y)
		if arrives and leaves: # the harmonic mean, with which no height is overshot
			slopes = Vector2.ONE * (2.0 / (1.0 / into.y + 1.0 / away.y) if into.y * away.y > 0.0 else 0.0)
		made.add_point(
			knots[i],
			-(level.normalized() + Vector3.UP * slopes.x) * spans.x / 3.0 * int(arrives),
			(level.normalized() + Vector3.UP * slopes.y) * spans.y / 3.0 * int(leaves)
		)
	return made


static func _one_place(a: Vector3, b: Vector3) -> bool:
	return ((a - b) * Course.FLAT).length() < Course.SAME_PLACE


# From a point to the next one, that way, which is not straight above or below it.
static func _reach(knots: Array[Vector3], from: int, way: int) -> Vector3:
	for i in range(from + way, knots.size() if way > 0 else -1, way):
		if not _one_place(knots[i], knots[from]): return knots[i] - knots[i - way]
	return Vector3.ZERO
