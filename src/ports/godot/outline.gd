extends RefCounted
## A body's polygons and circles. An edge that two polygons share meets no water, and is left out.

var edges := PackedVector2Array() ## In pairs, with the inside towards a positive turn.
var circles := PackedVector3Array() ## A centre in x and y, and a radius in z.
var area := 0.0
var moment := Vector2.ZERO ## The area times its centroid.


func add_circle(centre: Vector2, radius: float) -> void:
	circles.append(Vector3(centre.x, centre.y, radius))
	area += PI * radius * radius
	moment += centre * PI * radius * radius


## It may be concave, and wound either way.
func add_polygon(corners: PackedVector2Array) -> void:
	var signed_area := 0.0
	var signed_moment := Vector2.ZERO
	for i in corners.size():
		var triangle := corners[i - 1].cross(corners[i]) / 2.0
		signed_area += triangle
		signed_moment += (corners[i - 1] + corners[i]) * triangle / 3.0
	area += absf(signed_area)
	moment += signed_moment * signf(signed_area)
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
