@tool
extends RefCounted
## A pair of oars that keep time, in SI units and the boat's own frame.
##
## An oar has no mass, so it turns at whatever rate makes the water's force across its blade balance
## the rower's torque. The blade's lift and drag are Caplan and Gardner's.

const LIFT := 2.5
const DRAG := 2.07
const QUICKEST_RECOVERY := 0.2 # of a stroke's period, for the whole sweep
const LATEST_JOIN := 0.25 # s after one oar's catch, up to which the other still joins its stroke

var port := Oar.new()
var starboard := Oar.new()

var _since_catch := INF
var _pin := Vector2.ZERO
var _length := 1.0
var _pressure := 1.0 # on a blade at 1 m/s
var _catch := 0.0
var _finish := 0.0
var _torque := 0.0
var _period := 1.0


func tune(t: LeewayBoatTuning) -> void:
	_pin = Vector2(t.oars_pin_x, t.oars_pin_y)
	_length = t.oars_length
	_pressure = t.oars_density * t.oars_blade_area / 2.0
	_catch = t.oars_catch_angle
	_finish = t.oars_finish_angle
	_torque = t.oars_torque
	_period = 60.0 / t.oars_rate
	if _since_catch == INF:
		ship()


## Takes both out of the water, ready for a stroke.
func ship() -> void:
	_since_catch = INF
	port.stroke = 0.0
	starboard.stroke = 0.0
	port.angle = _catch
	starboard.angle = _catch


## Moves them through a step, on a boat with this motion through the water. Returns their force.
func row(way: Vector3, dt: float) -> Vector3:
	var port_is_ready := _recover(port, dt)
	var late := _since_catch - _period
	if _recover(starboard, dt) and port_is_ready and late >= 0.0 and (port.effort or starboard.effort):
		_since_catch = late if late < dt else 0.0 # so that steps do not round the rate down
		port.stroke = signf(port.effort)
		starboard.stroke = signf(starboard.effort)
	if _since_catch < minf(LATEST_JOIN, _period / 3.0):
		_join(port, starboard)
		_join(starboard, port)
	_since_catch += dt
	return _pull(port, 1.0, way, dt) + _pull(starboard, -1.0, way, dt)


func _start_of(direction: float) -> float:
	return _finish if direction < 0.0 else _catch


func _join(oar: Oar, other: Oar) -> void:
	if not oar.stroke and other.stroke and oar.angle == _start_of(oar.effort):
		oar.stroke = signf(oar.effort)


# Swings a dry oar back, to arrive just as the next stroke is due. True if it is ready for that.
func _recover(oar: Oar, dt: float) -> bool:
	if oar.stroke * oar.effort <= 0.0:
		oar.stroke = 0.0
	var way := _start_of(oar.effort) - oar.angle
	if oar.stroke:
		return way == 0.0 # braking, it need not hold the other up
	var fastest := (_finish - _catch) / (QUICKEST_RECOVERY * _period) * dt
	var swing := minf(absf(way) * dt / maxf(_period - _since_catch, dt), fastest)
	var arrives := swing >= absf(way) - 1e-12
	oar.angle = _start_of(oar.effort) if arrives else oar.angle + swing * signf(way)
	return arrives or oar.effort == 0.0


# The speed across its face at which a blade meets this force, while it moves along its shaft at t.
func _slip_for(force: float, t: float) -> float:
	var load_on_it := force / _pressure
	var n := sqrt(load_on_it / DRAG)
	for _round in 8 if n > 1e-60 else 0:
		var squared := load_on_it * (n * n + t * t) / (LIFT * t * t + DRAG * n * n)
		n = squared * sqrt(2.0 / (t * t + sqrt(t ** 4 + 4.0 * squared * squared)))
	return n


func _pull(oar: Oar, side: float, way: Vector3, dt: float) -> Vector3:
	if not oar.stroke:
		return Vector3.ZERO
	var shaft := Vector2(-sin(oar.angle), side * cos(oar.angle))
	var aft := shaft.orthogonal() * -side # the way that the blade goes as the angle grows
	var blade := Vector2(_pin.x, side * _pin.y) + shaft * _length
	var carried := Vector2(way.x, way.y) - blade.orthogonal() * way.z
	var push := oar.effort * _torque / _length
	var t := carried.dot(shaft)
	var n := oar.stroke * _slip_for(absf(push), t)
	var turn := (n - carried.dot(aft)) / _length * dt

	# A stroke that ends within the step pushes for that time only.
	var left := _start_of(-oar.stroke) - oar.angle
	var ends := oar.stroke * turn > 0.0 and oar.stroke * turn >= oar.stroke * left
	oar.angle = clampf(oar.angle + turn, _catch, _finish)
	if ends:
		oar.stroke = 0.0
	if absf(n) <= 1e-60:
		return Vector3.ZERO
	var along_shaft := _pressure * n * n * t * (LIFT - DRAG) / sqrt(n * n + t * t)
	var force := (shaft * along_shaft - aft * push) * (clampf(left / turn, 0.0, 1.0) if ends else 1.0)
	return Vector3(force.x, force.y, blade.cross(force))


class Oar:
	var effort := 0.0
	var angle := 0.0 ## From straight out, growing as the blade goes aft.
	var stroke := 0.0 ## 1 or -1, like the effort, while the blade is in the water.
