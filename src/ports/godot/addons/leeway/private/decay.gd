@tool
extends RefCounted
## The exact solution of n' = push - rates n over one unit of time.

const PRECISION := 1e-8 # a Vector3 holds no more

var mean := Vector3.ZERO ## The motion over the step that was last solved.
var end := Vector3.ZERO ## The motion at its end.


## [param size] is at least the fastest of the rates.
func _decay(rates: Basis, size: float, start: Vector3, push: Vector3, error: float) -> void:
	if size > 2.0:
		_decay_by_doubling(rates, size, start, push)
		return
	var term := push - rates * start
	var mean_change := term * 0.5
	var change := term
	var order := 2.0
	var bound := size * size * 0.5
	while bound > error:
		term = rates * term / -order
		order += 1.0
		change += term
		mean_change += term / order
		bound *= size / order
	mean = start + mean_change
	end = start + change


# For a stiff keel: solves a small part of the step, and doubles that until it is the whole.
func _decay_by_doubling(rates: Basis, size: float, start: Vector3, push: Vector3) -> void:
	var doublings := floori(minf(log(8.0 * size) / log(2.0), 99.0)) + 1
	var part := rates * -(0.5 ** doublings)
	var second := Basis.IDENTITY
	for order in range(10, 2, -1):
		second = _sum(Basis.IDENTITY, part * second * (1.0 / order))
	second *= 0.5
	var first := _sum(Basis.IDENTITY, part * second)
	var change := part * first
	for _doubling in doublings:
		second = _sum(second * 0.5, first * first * 0.25)
		first = _sum(first, first * change * 0.5)
		change = _sum(change * 2.0, change * change)
	mean = first * start + second * push
	end = start + change * start + first * push


static func _sum(a: Basis, b: Basis) -> Basis:
	return Basis(a.x + b.x, a.y + b.y, a.z + b.z)
