class_name LeewayRiverBoat3D
extends LeewayRider3D
## A rowing boat on a [LeewayRiver3D]. Make it a child of the boat's RigidBody3D.
##
## The river carries the boat, turns it downstream, lifts it, lays it on slopes and keeps it between
## the banks. Each spring is solved for the end of the step, so it is stable at any stiffness.

const Course := preload("course.gd")
const Oars := preload("../private/oars.gd")

# The hull's constants are for the page's rowing boat, and are scaled to the body's size and mass.
const LENGTH := 4.0 # m
const MASS := 160.0 # kg
const MOMENT := 190.0 # kg m²
const WET_DEPTH := 0.04 # m at which a hull has all of its drag
const FULL_BUOYANCY_DEPTH := 3.0 # m: below this, buoyancy grows no more
const STEEPEST_DIVE := 0.9 # the slope that a flying hull takes at most

## If this is empty, it is the scene's nearest river.
@export var river: LeewayRiver3D
## The left oar's effort: 1 rows ahead, -1 backs water, and 0 keeps the blade out.
@export_range(-1, 1, 0.01) var port := 0.0
## The right oar's.
@export_range(-1, 1, 0.01) var starboard := 0.0
## Leaves the body its own mass. Otherwise a hull of 4 m has 160 kg. It handles alike either way.
@export var keep_mass := false

@export_group("Hull")
## The drag against sliding sideways.
@export_range(0, 5000, 1, "or_greater", "suffix:N s/m") var keel := 700.0
## How far aft of the centre of mass that acts.
@export_range(-2, 2, 0.01, "suffix:m") var keel_offset := 0.4
@export_range(0, 200, 0.1, "or_greater", "suffix:N s/m") var forward_linear := 25.0
@export_range(0, 200, 0.1, "or_greater", "suffix:N s²/m²") var forward_quadratic := 18.0
@export_range(0, 5, 0.01, "or_greater", "suffix:1/s") var damping := 0.1
@export_range(0, 5, 0.01, "or_greater", "suffix:1/s") var spin_damping := 2.2

## m along the river. This and the next two are to read only.
var distance := 0.0
## m to the left of the river's centre line.
var lateral := 0.0
## m that the hull's bottom is under the surface. It is negative in the air.
var depth := 0.0
## For drawing: the rad that the left oar is turned about the body's +y, from straight out.
var port_angle: float:
	get: return _oars.port.angle
## The same for the right oar.
var starboard_angle: float:
	get: return -_oars.starboard.angle

var _oars := Oars.new()
var _river: LeewayRiver3D
var _course: Course
var _place: Course.Place # or null, if the boat must be looked for
var _upstream_limit := -INF # the distance of the last waterfall that it came down
var _centre := Vector3.ZERO # of mass
var _velocity := Vector3.ZERO
var _spin := Vector3.ZERO


func _init() -> void:
	_oars.tune(LeewayBoatTuning.new())


## Puts the boat on its river at rest, facing downstream. See [method LeewayRiver3D.spot].
func launch(at_distance := 0.0, side := 0.0) -> void:
	var body := get_parent() as RigidBody3D
	if not body or not _find_river(body.global_position): return
	_measure(body)
	var spot := _river.spot(at_distance, side) * Transform3D(Basis.looking_at(_ahead).inverse())
	body.global_transform = spot.translated_local(Vector3.DOWN * (_hull.position.y + _draught()))
	body.force_update_transform()
	distance = at_distance
	reset()


## For a respawn: stops the body, and lets go of the oars.
func reset() -> void:
	super()
	port = 0.0
	starboard = 0.0


func _forget() -> void:
	_place = null
	_oars.ship()


func _step(body: RigidBody3D, state: PhysicsDirectBodyState3D, dt: float) -> void:
	_centre = state.transform.origin + state.center_of_mass
	if not (_place and is_instance_valid(_river) and _river.is_inside_tree()) or river:
		if not _find_river(_centre): return
	if _course != _river.course(): _place = null
	_course = _river.course()
	if not _course: return
	if not is_finite(port + starboard): return _say("needs finite efforts")
	var mass := MASS * pow(_length / LENGTH, 3.0)
	if not keep_mass and not is_equal_approx(body.mass, mass): body.mass = mass

	var start := _centre
	var keel_depth := state.center_of_mass_local.y - _hull.position.y
	var heading := _heading(state)
	_velocity = state.linear_velocity
	_spin = state.angular_velocity
	_find_place(keel_depth)
	var current := _river.flow_in(_place)
	if state.sleeping and not (current or port or starboard): return
	var wet := clampf(depth / WET_DEPTH, 0.0, 1.0)
	_move_through_water(heading, current, wet, dt)
	_turn_downstream(heading, wet, dt)
	_buoy(state.total_gravity, dt)
	_lay_on_surface(state.transform.basis.y, wet, dt)
	_keep_in_banks(heading, state.transform * _hull.get_center() - start, dt)
	if not (_velocity + _spin + _centre).is_finite(): return _say("needs finite constants")

	# The project's default damping is undone, because it would drag the boat against the flow.
	var usual: float = ProjectSettings.get_setting("physics/3d/default_linear_damp")
	var kept := 1.0 - clampf(minf(usual, state.total_linear_damp) * dt, 0.0, 0.5)
	if _centre != start: state.transform = state.transform.translated(_centre - start)
	state.linear_velocity = _velocity / kept
	state.angular_velocity = _spin


func _find_river(near: Vector3) -> bool:
	_river = river if is_instance_valid(river) and river.is_inside_tree() else null
	var least := INF
	for other: LeewayRiver3D in [] if _river else get_tree().get_nodes_in_group(&"_leeway_rivers"):
		if other.get_world_3d() != (get_parent() as Node3D).get_world_3d(): continue
		var bed := other.course()
		var gap := bed.locate(near, -1).centre.distance_to(near) if bed else INF
		if gap <= least:
			least = gap
			_river = other
	if not _river: _say("has no river. Add a LeewayRiver3D to the scene")
	return _river != null and _river.course() != null


func _draught() -> float:
	var gravity: float = ProjectSettings.get_setting("physics/3d/default_gravity")
	return minf(gravity / _river.buoyancy, FULL_BUOYANCY_DEPTH)


func _find_place(keel_depth: float) -> void:
	var last := _place
	_place = _course.locate(_centre, last.station if last else -1)
	if last:
		_upstream_limit = maxf(_upstream_limit, _course.fall_between(last.station, _place.station))
	else: # a boat that was put under the water starts afloat
		_upstream_limit = -INF
		_centre.y = maxf(_centre.y, _place.centre.y + keel_depth - _draught())
	if _place.distance < _upstream_limit: # there is no rowing back up a waterfall
		_centre += _place.direction * (_upstream_limit - _place.distance + 0.01)
		_velocity -= _place.direction * minf(_velocity.dot(_place.direction), 0.0)
		_place = _course.locate(_centre, _place.station)
	distance = _place.distance
	lateral = _place.lateral
	depth = (_place.centre.y - _centre.y + keel_depth) * _place.normal.y


func _flow_beside(arm: Vector3) -> Vector3:
	return _river.flow_in(_course.locate(_centre + arm, _place.station))


# The hull's drag and the oars, in the units of the page's boat.
func _move_through_water(heading: Vector3, current: Vector3, wet: float, dt: float) -> void:
	var metre := _length / LENGTH
	var left := Vector3.UP.cross(heading)
	var swirl := 0.0 # how fast a log would turn here: a bow that enters an eddy is swung round
	if _river.eddies or _river.widths:
		var reach := heading * _length / 3.0
		swirl = left.dot(_flow_beside(reach) - _flow_beside(-reach)) / (2.0 * _length / 3.0)
	var through := (_velocity - current) / metre
	var way := Vector3(through.dot(heading), through.dot(left), _spin.y - swirl)
	_oars.port.effort = clampf(port, -1.0, 1.0) if wet else 0.0
	_oars.starboard.effort = clampf(starboard, -1.0, 1.0) if wet else 0.0
	var next := way + _oars.row(way, dt) * dt / Vector3(MASS, MASS, MOMENT)
	var t := wet * dt
	next.x /= 1.0 + t * (damping + (forward_linear + forward_quadratic * absf(way.x)) / MASS)
	next.y /= 1.0 + t * damping
	next.z /= 1.0 + t * spin_damping
	var give := 1.0 / MASS + keel_offset * keel_offset / MOMENT
	var impulse := -(next.y - next.z * keel_offset) * keel * t / (1.0 + keel * t * give)
	next += Vector3(0.0, impulse / MASS, -impulse * keel_offset / MOMENT)
	_velocity += (heading * (next.x - way.x) + left * (next.y - way.y)) * metre
	_spin.y += next.z - way.z


# Past a right angle the torque keeps its full strength, so that a backward boat comes round.
func _turn_downstream(heading: Vector3, wet: float, dt: float) -> void:
	var k := _river.weathervane * wet
	var c := maxf(2.0 * maxf(sqrt(k), k * dt) - spin_damping * wet, 0.0)
	var pull := heading.cross(_place.direction).y
	if heading.dot(_place.direction) < 0.0: pull = -1.0 if pull < 0.0 else 1.0
	_spin.y += (k * pull - c * _spin.y) * dt / (1.0 + c * dt)


# It acts along the surface's normal, so what is left of gravity runs the boat down a slope.
func _buoy(gravity: Vector3, dt: float) -> void:
	var k := _river.buoyancy if depth > 0.0 else 0.0
	var c := maxf(2.0 * _river.bob_damping * sqrt(k), k * dt)
	var rising := (_velocity + gravity * dt).dot(_place.normal)
	var lift := k * minf(depth, FULL_BUOYANCY_DEPTH) - c * rising
	_velocity += _place.normal * lift * dt / (1.0 + c * dt)


# In the air the surface is the boat's own path, so it goes over a fall bow first.
func _lay_on_surface(up: Vector3, wet: float, dt: float) -> void:
	var normal := _place.normal
	if depth < -0.3:
		normal = Vector3.UP + _place.direction * clampf(-_velocity.y / 2.0, 0.0, STEEPEST_DIVE)
	var pull := up.cross(normal.normalized())
	if up.dot(normal) < 0.0: # capsized
		pull = pull.normalized() if pull.length() > 0.001 else _place.direction
	var k := _river.levelling
	var c := maxf(2.0 * sqrt(k), spin_damping * wet)
	_spin += (k * pull - (c + k * dt) * _spin) * FLAT * dt / (1.0 + c * dt + k * dt * dt)


# To the banks, the hull is three circles in a row. The two ends of the river are banks as well.
func _keep_in_banks(heading: Vector3, middle: Vector3, dt: float) -> void:
	var k := _river.bank
	var c := maxf(0.3 * sqrt(k), 2.0 * k * dt)
	var turning := MASS / MOMENT * pow(LENGTH / _length, 2.0)
	for end: float in [0.0, -1.0, 1.0]:
		var arm := middle + heading * end * maxf(_length - _beam, 0.0) / 2.0
		var at := _course.locate(_centre + arm, _place.station)
		var inward := (at.direction * at.widening / 2.0 - at.left * signf(at.lateral)).normalized()
		var overlap := (absf(at.lateral) - at.width / 2.0) / Vector2(at.widening / 2.0, 1.0).length()
		var from_middle := at.distance - _course.length / 2.0
		var beyond := absf(from_middle) - _course.length / 2.0 - _river.run_out
		if beyond > overlap: inward = -at.direction * signf(from_middle)
		overlap = maxf(overlap, beyond) + _beam / 2.0

		var lever := arm.cross(inward).y
		var give := 1.0 + lever * lever * turning
		var closing := -_velocity.dot(inward) - _spin.y * lever
		var room := maxf(_river.bank_give - overlap, 0.0)
		_centre += inward * maxf(overlap - _river.bank_give, 0.0)
		var spring := k * minf(overlap, _river.bank_give) + c * closing if overlap > 0.0 else 0.0
		var push := maxf(spring * dt / maxf(c * dt * give, 1.0), (closing - room / dt) / give)
		_velocity += inward * maxf(push, 0.0)
		_spin.y += lever * turning * maxf(push, 0.0)
