extends RefCounted
## A rudder, a centreboard or a sail: Helmbold's slope of lift, then Viterna and Corrigan's stall.

var area := 0.0
var aspect := 4.0
var stall := 0.3
var edge_drag := 0.0
var offset := 0.0
var lift_slope := 0.0


func tune(size: float, span_over_chord: float, stalls_at: float, drag: float, aft: float) -> void:
	area = size
	aspect = span_over_chord
	stall = stalls_at
	edge_drag = drag
	offset = aft
	lift_slope = TAU * aspect / (2.0 + sqrt(aspect * aspect + 4.0))


## How it moves through a stream, on a boat whose motion is [param n].
func velocity_through(stream: Vector2, n: Vector3) -> Vector2:
	return Vector2(n.x, n.y - offset * n.z) - stream


## Its drag in x and its lift in y, for an attack of 0 to 90°.
func coefficients(attack: float) -> Vector2:
	var lift := minf(attack, stall) * lift_slope
	var drag := edge_drag + lift * lift / (PI * aspect)
	if attack <= stall:
		return Vector2(drag, lift)
	var plate := 1.11 + 0.018 * minf(aspect, 50.0)
	var more_lift := (lift - plate * sin(stall) * cos(stall)) * sin(stall) / cos(stall) ** 2
	var more_drag := (drag - plate * sin(stall) ** 2) / cos(stall)
	return Vector2(
		plate * sin(attack) ** 2 + more_drag * cos(attack),
		cos(attack) * (plate * sin(attack) + more_lift / tan(attack))
	)
