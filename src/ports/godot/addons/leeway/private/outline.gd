@tool
extends RefCounted
## A body's polygons and circles, with y up. An edge that two polygons share meets no water, and is
## left out.

const ARC_SIDES := 12 # to each end of a capsule

var edges := PackedVector2Array() ## In pairs, anticlockwise.
var circles := PackedVector3Array() ## A centre in x and y, and a radius in z.
var area := 0.0
var low := Vector2.INF ## A corner of the box round it.
var high := -Vector2.INF

var _moment := Vector2.ZERO # the area times its centroid
var _second_moment := 0.0


## A list that differs whenever the body's shapes do.
static func describe(body: RigidBody2D) -> Array:
	var found := []
	for id in body.get_shape_owners():
		if not body.is_shape_owner_disabled(id):
			found.append(body.shape_owner_get_transform(id))
			for i in body.shape_owner_get_shape_count(id):
				found.append(PhysicsServer2D.shape_get_data(body.shape_owner_get_shape(id, i).get_rid()))
	return found


func add_body(body: RigidBody2D) -> void:
	for id in body.get_shape_owners():
		if body.is_shape_owner_disabled(id):
			continue
		var place := Transform2D.FLIP_Y * body.shape_owner_get_transform(id)
		var drawn := body.shape_owner_get_owner(id) as CollisionPolygon2D
		if drawn:
			add_polygon(place * drawn.polygon)
			continue
		for i in body.shape_owner_get_shape_count(id):
			_add_shape(body.shape_owner_get_shape(id, i), place)


func add_circle(centre: Vector2, radius: float) -> void:
	var its_area := PI * radius * radius
	circles.append(Vector3(centre.x, centre.y, radius))
	area += its_area
	_moment += centre * its_area
	_second_moment += its_area * (centre.length_squared() + radius * radius / 2.0)
	_enclose(centre, Vector2(radius, radius))


func add_polygon(corners: PackedVector2Array) -> void:
	_add_edges(corners)
	for corner in corners:
		_enclose(corner, Vector2.ZERO)


func centroid() -> Vector2:
	return _moment / area if area > 0.0 else Vector2.ZERO


## Its moment of inertia about its centroid, over its mass.
func gyration() -> float:
	return _second_moment / area - centroid().length_squared()


func _enclose(point: Vector2, reach: Vector2) -> void:
	low = Vector2(minf(low.x, point.x - reach.x), minf(low.y, point.y - reach.y))
	high = Vector2(maxf(high.x, point.x + reach.x), maxf(high.y, point.y + reach.y))


func _add_shape(shape: Shape2D, place: Transform2D) -> void:
	var half := shape.get_rect().size / 2.0
	if shape is ConvexPolygonShape2D:
		add_polygon(place * (shape as ConvexPolygonShape2D).points)
	elif shape is RectangleShape2D:
		var other := Vector2(-half.x, half.y)
		add_polygon(place * PackedVector2Array([half, other, -half, -other]))
	elif shape is SegmentShape2D:
		_enclose(place * (shape as SegmentShape2D).a, Vector2.ZERO)
		_enclose(place * (shape as SegmentShape2D).b, Vector2.ZERO)
	elif shape is CircleShape2D and is_equal_approx(place.x.length(), place.y.length()):
		add_circle(place.origin, half.x * place.x.length())
	elif shape is CircleShape2D or shape is CapsuleShape2D:
		var angle := PI / ARC_SIDES
		var radius := half.x * sqrt(angle / sin(angle)) # so that the sides hold the arc's area
		var stretch := Vector2(place.x.x ** 2 + place.y.x ** 2, place.x.y ** 2 + place.y.y ** 2)
		var corners := PackedVector2Array()
		for end in range(1, -2, -2):
			var centre := Vector2(0.0, half.y - half.x) * end
			_enclose(place * centre, Vector2(sqrt(stretch.x), sqrt(stretch.y)) * half.x)
			for i in ARC_SIDES + 1:
				corners.append(centre + Vector2.from_angle(i * angle) * radius * end)
		_add_edges(place * corners)


# The polygon may be concave, and wound either way.
func _add_edges(corners: PackedVector2Array) -> void:
	var signed_area := 0.0
	var moment := Vector2.ZERO
	var second_moment := 0.0
	for i in corners.size():
		var a := corners[i - 1]
		var b := corners[i]
		var triangle := a.cross(b) / 2.0
		signed_area += triangle
		moment += (a + b) * triangle / 3.0
		second_moment += (a.dot(a) + a.dot(b) + b.dot(b)) * triangle / 6.0
	area += absf(signed_area)
	_moment += moment * signf(signed_area)
	_second_moment += absf(second_moment)
	var back := 1 if signed_area < 0.0 else 0
	for i in corners.size():
		_add_edge(corners[i - 1 + back], corners[i - back], 1e-5 * sqrt(absf(signed_area)))


func _add_edge(a: Vector2, b: Vector2, near: float) -> void:
	for i in range(0, edges.size(), 2):
		if edges[i].distance_to(b) < near and edges[i + 1].distance_to(a) < near:
			edges.remove_at(i + 1)
			edges.remove_at(i)
			return
	edges.append_array([a, b])
