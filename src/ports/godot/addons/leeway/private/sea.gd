@tool
extends RefCounted
## Open water as the floater's law sees it, with y up, and how it moves under its waves.
##
## Water under a wave goes round in orbits. It rises as the surface does, and sways as the surface
## rises a quarter of a wavelength further on. A reading of the surface is a Vector3: its height, and
## the rate and acceleration of that.

const INSTANT := 1.0 / 32.0 # s, for differences in time
const MOST_SAMPLES := 3.0 # to each side of a body's middle
const MOST_TRIES := 4 # at the wavelength
const MOST_GROWTH := 16.0 # of the distance from one try to the next

var level := 0.0
var left := -INF
var right := INF
var depth := INF
var density := 1.0 ## As a share of water's.
var current := Vector2.ZERO
var time := 0.0
var spacing := 1.0 ## A given surface is straight between posts at the multiples of this.

## The swell is amplitude sin(wavenumber x + frequency time).
var amplitude := 0.0
var wavenumber := 1.0
var frequency := 0.0
## If set, it takes an x and a time, and returns the height in place of the swell's.
var surface := Callable()

## What [method find_orbit] found.
var velocity := Vector2.ZERO
var acceleration := Vector2.ZERO
var slope_felt := 1.0 ## The share of the surface's slope that the pressure has at that depth.

# The readings of a given surface, a quarter of a wavelength to each side.
var _behind := Vector3.ZERO
var _ahead := Vector3.ZERO


func rise_at(x: float, at: float) -> float:
	return surface.call(x, at) if surface else amplitude * sin(wavenumber * x + frequency * at)


## For the water that a body of this width displaces, whose middle is this far under the surface.
func find_orbit(x: float, width: float, under: float, at: float) -> void:
	var samples := 2.0 * floorf(minf(width / (4.0 * spacing) + 0.5, MOST_SAMPLES)) + 1.0
	var k := wavenumber
	var mean := Vector3.ZERO # over the body's width, so that waves which are shorter than it cancel out
	var across: Vector3 # half the difference between the two sides
	var crest: float
	if surface:
		var here := _read(x, at)
		k = _find_wavenumber(x, here, at) if here.y or here.z else NAN
		across = (_ahead - _behind) / 2.0
		crest = here.x - (_ahead.x + _behind.x) / 2.0
		for i in int(samples):
			mean += _read(x + (i - (samples - 1.0) / 2.0) * width / samples, at) / samples
	else:
		var phase := k * x + frequency * at
		var cosine := amplitude * cos(phase)
		crest = amplitude * sin(phase)
		across = Vector3(cosine, -frequency * crest, -frequency * frequency * cosine)
		mean = Vector3(crest, frequency * cosine, -frequency * frequency * crest)
		mean *= sin(k * width * 0.5) / (samples * sin(k * width * 0.5 / samples))

	# Over a bottom at the depth H, e^(-k d) becomes cosh or sinh of k (H - d), over those of k H.
	under = clampf(under, 0.0, depth)
	var decay := exp(-k * under)
	var below := exp(-2.0 * k * (depth - under))
	var whole := below * decay * decay
	var upright := decay * (1.0 - below) / (1.0 - whole)
	var half := k * width * 0.5
	var sideways := decay * (1.0 + below) / (1.0 - whole) * sin(half) / half
	# The terms of second order give Stokes's drift: a crest is faster, and swaying water climbs a slope.
	var sway := sideways * across.y * (1.0 + clampf(k * crest, -0.5, 0.5))
	var slope := k * across.x
	velocity = Vector2(sway, upright * (mean.y + sway * slope))
	acceleration = Vector2(sideways * across.z, upright * (mean.z + 2.0 * sway * k * across.y + across.z * slope))
	slope_felt = decay * (1.0 + below) / (1.0 + whole)
	if not (velocity + acceleration).is_finite():
		velocity = Vector2.ZERO
		acceleration = Vector2.ZERO
		slope_felt = 1.0


# Waves reflect at the ends of the water, so what lies beyond one is a mirror image.
func _read(x: float, at: float) -> Vector3:
	if x < left:
		x = 2.0 * left - x
	if x > right:
		x = 2.0 * right - x
	x = clampf(x, left, right)
	var before := rise_at(x, at - INSTANT)
	var now := rise_at(x, at)
	var after := rise_at(x, at + INSTANT)
	return Vector3(now, (after - before) / (2.0 * INSTANT), (after - 2.0 * now + before) / (INSTANT * INSTANT))


static func _likeness(a: Vector3, b: Vector3) -> float:
	return a.y * b.y + 0.25 * a.z * b.z


# For one wave, the readings at a distance s to each side sum to 2 cos(k s) times the one here.
func _find_wavenumber(x: float, here: Vector3, at: float) -> float:
	var furthest := (right - left) / 2.0
	var next := minf(4.0 * spacing, furthest)
	for _try in MOST_TRIES:
		var apart := next
		_behind = _read(x - apart, at)
		_ahead = _read(x + apart, at)
		var sum := _likeness(here, _behind) + _likeness(here, _ahead)
		var weight := _likeness(here, here)
		var beside := _likeness(_behind, _behind) + _likeness(_ahead, _ahead)
		if beside > 8.0 * weight: # the surface hardly moves here, so the sides are asked too
			sum += sum + _likeness(_behind, _read(x - 2.0 * apart, at))
			sum += _likeness(_ahead, _read(x + 2.0 * apart, at))
			weight += beside
		var quarter := apart * PI / 2.0 / acos(clampf(sum / (2.0 * weight), -1.0, 1.0))
		next = minf(quarter, minf(MOST_GROWTH * apart, furthest))
		if not absf(next - apart) > 0.05 * apart:
			break
	return PI / 2.0 / next
