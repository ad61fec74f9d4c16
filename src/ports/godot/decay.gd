extends RefCounted
## The exact solution of n' = push - rates n over one unit of time.

var mean := Vector3.ZERO
var end := Vector3.ZERO


## [param size] is at least the fastest of the rates.
func solve(rates: Basis, size: float, start: Vector3, push: Vector3, error := 0.0) -> void:
	if size > 2.0:
		_solve_by_doubling(rates, size, start, push)
		return
	var term := push - rates * start
	var mean_change := term / 2.0
	var change := term
	var order := 3.0
	var share := -0.5
	var power := size * size
	while absf(share) * power > 1e-12 + error:
		term = rates * term
		change += term * share
		mean_change += term * (share / order)
		share /= -order
		power *= size
		order += 1.0
	mean = start + mean_change
	end = start + change


# For a stiff keel: solves a small part of the step, and doubles that until it is the whole.
func _solve_by_doubling(rates: Basis, size: float, start: Vector3, push: Vector3) -> void:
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
