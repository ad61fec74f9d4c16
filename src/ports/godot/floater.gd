extends "part.gd"
## Leeway's floater as you tuned it, for Godot 4. It suits a body of any mass, size and shape.
##
## 1. Save this as floater.gd.[br]
## 2. Give your RigidBody2D a child Node with this script.[br]
## 3. In the inspector, set the pool's Level to the global y of your water's surface.

const Law := preload("floater_law.gd")

const WAVELENGTH := 9.0 # m
const EARTH := 9.81 # m/s²: the tuned waves take your gravity to be this
const SETTLED := 0.0005 # of its height, or in rad: what a body at rest may move in half a second
const UNBALANCED := 0.01 # of its weight: lift that is further off shows that something holds it
const ARC_SIDES := 16 # to each end of a capsule

static var _clock := 0.0 # s, the same for every body on the waves
static var _clock_frame := -1

@export_group("Body")
## As a share of water's. It decides the draft, whatever the body's mass.
@export_range(0.001, 3, 0.001, "or_greater") var density := 0.4 # {{density}}
## How far its weight hangs below its centre, as a share of its height.
@export var ballast := 0.0 # {{ballast}}
## 1/s, times the mass that it displaces.
@export_range(0, 10, 0.001, "or_greater") var linear_drag := 1.2 # {{linear_drag}}
## On the wet frontal area.
@export_range(0, 3, 0.001, "or_greater") var drag_coefficient := 1.0 # {{drag_coefficient}}
## 1/s, when wholly wet.
@export_range(0, 10, 0.001, "or_greater") var angular_drag := 2.5 # {{angular_drag}}
## The share that it feels of the push down the face of a wave.
@export_range(0, 1) var surf := 1.0 # {{surf}}
## Floats by the wet share of its bounding box, so that nothing rights it.
@export var by_bounds := false # {{by_bounds}}

@export_group("Pool")
## m from crest to trough.
@export_range(0, 2, 0.001, "or_greater") var waves := 0.0 # {{waves}}
## The global y of still water. This is half way down a new project's window.
@export var level := 324.0
@export var left := -INF ## The global x of an edge.
@export var right := INF ## The global x of the other.
@export var bottom := INF ## A global y.
@export_range(0.001, 3, 0.001, "or_greater") var pool_density := 1.0 ## As a share of water's.
## The surface is straight between the multiples of this. At 0 it suits the body's size.
@export_range(0, 100, 0.1, "or_greater", "suffix:px") var spacing := 0.0

## The water's velocity in px/s: a [Vector2], or a [Callable] that takes a global position and
## returns one.
var current: Variant = null
## Your own waves, in place of the tuned ones: takes a global x, and returns what is added to the
## level there.
var surface := Callable()
## The share of the body that is under water.
var wet: float:
	get:
		return _law.wet

var _law := Law.new()
var _last_pool := PackedFloat64Array()
var _still_pose := Vector3.ZERO
var _still_for := 0.0


## The global y of the surface at a global x, for drawing the water.
func surface_y(x: float) -> float:
	return level + _rise(x)


func _rise(x: float) -> float:
	if surface.is_valid():
		var given: float = surface.call(x)
		if is_finite(given):
			return given
		_complain("surface must return a finite number, not %s" % given)
		return 0.0
	var metre := _law.gravity / EARTH
	var k := TAU / WAVELENGTH
	return -metre * waves / 2.0 * sin(k * x / absf(metre) + sqrt(EARTH * k) * _clock)


func _advance(state: PhysicsDirectBodyState2D, delta: float) -> void:
	var frame := Engine.get_physics_frames()
	if frame != _clock_frame:
		_clock += delta if _clock_frame >= 0 else frame * delta
		_clock_frame = frame
	if state.total_gravity.y == 0.0: # as it also is until the body's first step
		if _body.gravity_scale == 0.0:
			_complain("nothing floats without gravity, and the body's gravity_scale is 0")
		return
	_tune(state)
	var pool := PackedFloat64Array([level, left, right, bottom, _law.density, ballast, float(by_bounds)])
	if pool != _last_pool and not _exports_are_valid():
		return
	var centre := state.transform.origin + state.center_of_mass
	var pose := Vector3(centre.x, centre.y, state.transform.get_rotation())
	var stirred: bool = wet > 0.0 and (_law.surface or _law.current or _is_loaded())
	_keep_awake(_is_settling(pose, delta) or stirred or pool != _last_pool)
	_last_pool = pool
	if state.sleeping:
		_rest()
		return

	var motion := Vector3(state.linear_velocity.x, state.linear_velocity.y, state.angular_velocity)
	motion = _law.step(pose, motion, delta)
	# The water's drag takes the place of Godot's damping, as far as the body is afloat.
	var afloat := minf(wet / minf(_law.density, 1.0) * 2.0, 1.0) * delta
	var velocity := Vector2(motion.x, motion.y) / maxf(1.0 - state.total_linear_damp * afloat, 0.1)
	_hand_over(state, velocity, motion.z / maxf(1.0 - state.total_angular_damp * afloat, 0.1))


# Left to itself, Godot would put a small body to sleep while it still bobs.
func _is_settling(pose: Vector3, delta: float) -> bool:
	_still_for += delta
	if ((pose - _still_pose) / Vector3(_law.height, _law.height, 1.0)).length() > SETTLED:
		_still_pose = pose
		_still_for = 0.0
	return wet > 0.0 and _still_for < 0.5


# Godot would not wake the body when its load goes, so it must not sleep under one.
func _is_loaded() -> bool:
	return _law.density < 1.0 and absf(wet - _law.density) > UNBALANCED * _law.density


func _rest() -> void:
	_law.rest()


# At every step, so that the inspector tunes a running game.
func _tune(state: PhysicsDirectBodyState2D) -> void:
	_law.gravity = state.total_gravity.y
	_law.gyration = state.inverse_mass / state.inverse_inertia if state.inverse_inertia else INF
	_law.density = density / pool_density
	_law.ballast = ballast
	_law.linear_drag = linear_drag
	_law.drag_coefficient = drag_coefficient
	_law.angular_drag = angular_drag
	_law.surf = surf
	_law.by_bounds = by_bounds
	_law.level = level
	_law.left = left
	_law.right = right
	_law.depth = absf(bottom - level)
	_law.current = _flow("current", current, Vector2.ZERO)
	_law.surface = _rise if waves > 0.0 or surface.is_valid() else Callable()
	_law.spacing = spacing


## Puts back the centre of mass that [method _measure] has moved.
func _override_body(on: bool) -> void:
	if on:
		return
	_body.sleeping = false # or it would hang where it floated
	if _body.center_of_mass_mode == RigidBody2D.CENTER_OF_MASS_MODE_AUTO:
		var rid := _body.get_rid()
		PhysicsServer2D.body_reset_mass_properties(rid)
		PhysicsServer2D.body_set_param(rid, PhysicsServer2D.BODY_PARAM_INERTIA, _body.inertia)


func _measure() -> bool:
	var outline := Law.Outline.new()
	for id in _body.get_shape_owners():
		if _body.is_shape_owner_disabled(id):
			continue
		var place := _body.shape_owner_get_transform(id)
		var drawn := _body.shape_owner_get_owner(id) as CollisionPolygon2D
		if drawn:
			outline.add_polygon(place * drawn.polygon)
			continue
		for i in _body.shape_owner_get_shape_count(id):
			_add_shape(outline, _body.shape_owner_get_shape(id, i), place)
	if not outline.area > 0.0:
		return _complain("the body needs a polygon, a rectangle, a circle or a capsule")
	var centre := _body.center_of_mass
	if _body.center_of_mass_mode == RigidBody2D.CENTER_OF_MASS_MODE_AUTO:
		# Godot weighs a polygon at its node's origin, wherever its corners are, which would capsize it.
		centre = outline.moment / outline.area
		var rid := _body.get_rid()
		PhysicsServer2D.body_set_param(rid, PhysicsServer2D.BODY_PARAM_CENTER_OF_MASS, centre)
	_law.set_shape(outline, centre)
	_last_pool.clear()
	return true


static func _add_shape(outline: Law.Outline, shape: Shape2D, place: Transform2D) -> void:
	var half := shape.get_rect().size / 2.0
	var corners := PackedVector2Array()
	if shape is ConvexPolygonShape2D:
		corners = (shape as ConvexPolygonShape2D).points
	elif shape is RectangleShape2D:
		corners = [half, Vector2(-half.x, half.y), -half, Vector2(half.x, -half.y)]
	elif shape is CircleShape2D and is_equal_approx(place.x.length(), place.y.length()):
		outline.add_circle(place.origin, half.x * place.x.length())
	elif shape is CircleShape2D or shape is CapsuleShape2D:
		var angle := PI / ARC_SIDES
		var radius := half.x * sqrt(angle / sin(angle)) # so that the sides hold the arc's area
		for end: float in [1.0, -1.0]:
			for i in ARC_SIDES + 1:
				var corner := Vector2(0.0, half.y - half.x) + Vector2.from_angle(i * angle) * radius
				corners.append(corner * end)
	outline.add_polygon(place * corners)
