@tool
class_name LeewayWater
extends Control
## Water that is seen from the side. It floats every [RigidBody2D] that enters it, and draws itself.
##
## Drag its handles to size it. Its top edge is the level of still water.

## A body has entered the water at this global point, with this velocity through it.
signal splashed(body: RigidBody2D, point: Vector2, velocity: Vector2)

const Batch := preload("private/batch.gd")
const Gravity := preload("private/gravity.gd")
const Guest := preload("private/guest.gd")
const Mistakes := preload("private/mistakes.gd")
const Sea := preload("private/sea.gd")

const POSTS_PER_WAVE := 36.0
const RESCAN_STEPS := 30 # after which it looks again at the bodies that it knows
const MOST_DRAWN := 256 # posts, beyond which only those on the screen are drawn

## Its waves, and how it floats a body that has no [LeewayFloater].
@export var tuning: LeewayFloaterTuning
## The layers of the bodies that it floats.
@export_flags_2d_physics var collision_mask := 1:
	set(value): collision_mask = value; _tell_floaters()
## In px/s.
@export var current := Vector2.ZERO
## As a share of water's.
@export_range(0.001, 3, 0.001, "or_greater") var density := 1.0
## A body that has no [LeewayFloater] keeps its own mass. Otherwise it has its tuned mass from when it
## gets wet until it leaves.
@export var keep_mass := false

@export_group("Look")
@export var color := Color(0.22, 0.6, 0.8, 0.62):
	set(value): color = value; queue_redraw()
@export var deep_color := Color(0.05, 0.24, 0.45, 0.9):
	set(value): deep_color = value; queue_redraw()
@export var foam_color := Color(0.92, 0.98, 1.0):
	set(value): foam_color = value; queue_redraw()

## Your own waves, in place of the tuned ones. It takes a global x and a time, and returns what is
## added to the surface's y there.
var surface := Callable()
## The time of its waves, in s.
var time: float:
	get: return _sea.time
	set(value): _sea.time = value

var _sea := Sea.new()
var _batch: Batch
var _rect := Rect2() # global, and still
var _bounds := Rect2() # the same, up to the highest crest
var _is_moving := false
var _described := []
var _mistakes := Mistakes.new()
var _query := PhysicsShapeQueryParameters2D.new()
var _near := RectangleShape2D.new()
var _known: Array[RID] = [] # the bodies that the query leaves out
var _steps := 0


func _init() -> void:
	set(&"process_physics_priority", 999) # before the floaters
	mouse_filter = Control.MOUSE_FILTER_IGNORE
	layout_direction = Control.LAYOUT_DIRECTION_LTR
	_query.shape = _near


func _enter_tree() -> void:
	add_to_group(&"_leeway_waters")
	if not _batch and not Engine.is_editor_hint():
		_batch = Batch.new()
		add_child(_batch, false, Node.INTERNAL_MODE_FRONT)
	_steps = 0
	_described = []
	_fit()
	_join_neighbours()
	_tell_floaters()


func _exit_tree() -> void:
	remove_from_group(&"_leeway_waters")
	get_tree().call_group(&"_leeway_waters", &"_join_neighbours")
	_tell_floaters()


func _physics_process(delta: float) -> void:
	if _steps > 0 and not Engine.is_editor_hint():
		_sea.time += delta
		if _sea.amplitude or surface:
			queue_redraw()
	_steps += 1
	var described := [get_global_transform(), size, current, density, surface, collision_mask, tuning]
	if tuning:
		described.append_array([tuning.waves, tuning.wavelength, tuning.problem()])
	if described != _described:
		_described = described
		_mistakes.report(self, _fit())
		get_tree().call_group(&"_leeway_waters", &"_join_neighbours")
		get_tree().call_group(&"_leeway_floaters", &"_stir", self)
		queue_redraw()
	if not Engine.is_editor_hint():
		_find_newcomers()


func _set(property: StringName, _value: Variant) -> bool:
	if Mistakes.is_unknown(self, property):
		_mistakes.tell(self, "it has no property named %s" % property)
	return false


func _get_configuration_warnings() -> PackedStringArray:
	return _mistakes.listed


func _draw() -> void:
	var from := _rect.position.x
	var to := _rect.end.x
	var spacing := _sea.spacing if _sea.amplitude or surface else _rect.size.x
	var to_local := get_global_transform().affine_inverse()
	if to - from > MOST_DRAWN * spacing and not Engine.is_editor_hint():
		var seen := get_canvas_transform().affine_inverse() * get_viewport_rect()
		from = maxf(from, seen.position.x - seen.size.x / 4.0)
		to = minf(to, seen.end.x + seen.size.x / 4.0)
	if not from < to or not _rect.has_area():
		return
	spacing *= ceilf((to - from) / (MOST_DRAWN * spacing))
	var top := PackedVector2Array()
	var points := PackedVector2Array()
	var colors := PackedColorArray()
	var triangles := PackedInt32Array()
	for post in range(floori(from / spacing), ceili(to / spacing) + 1):
		var x := clampf(post * spacing, from, to)
		var i := points.size()
		if i > 0:
			triangles.append_array([i - 2, i - 1, i, i - 1, i, i + 1])
		top.append(to_local * Vector2(x, minf(surface_y(x), _rect.end.y)))
		points.append_array([top[-1], to_local * Vector2(x, _rect.end.y)])
		colors.append_array([color, deep_color])
	RenderingServer.canvas_item_add_triangle_array(get_canvas_item(), triangles, points, colors)
	draw_polyline(top, foam_color, 2.0 * to_local.y.length(), true)


## The global y of the surface at a global x.
func surface_y(x: float) -> float:
	return -_sea.level - _sea.rise_at(x, _sea.time)


func _tell_floaters() -> void:
	if is_inside_tree():
		get_tree().call_group(&"_leeway_floaters", &"remeasure")


# Returns its mistakes.
func _fit() -> PackedStringArray:
	var problems := PackedStringArray()
	var tuned := tuning if tuning and not tuning.problem() else LeewayFloaterTuning.new()
	var place := get_global_transform()
	_rect = place * Rect2(Vector2.ZERO, size)
	if tuning and tuning.problem():
		problems.append(tuning.problem())
	if not _rect.has_area():
		problems.append("it has no size")
	if not is_zero_approx(place.x.y):
		problems.append("it is rotated, but water lies level")
	if not (density > 0.0 and is_finite(density) and current.is_finite()):
		problems.append("its density must be above 0, and its current finite")

	var metre := Gravity.metre_in(get_world_2d())
	_sea.level = -_rect.position.y
	_sea.depth = _rect.size.y
	_sea.density = density
	_sea.current = Vector2(current.x, -current.y)
	_sea.amplitude = tuned.waves / 2.0 * metre
	_sea.wavenumber = TAU / (tuned.wavelength * metre)
	_sea.frequency = sqrt(Gravity.EARTH * TAU / tuned.wavelength)
	_sea.spacing = tuned.wavelength * metre / POSTS_PER_WAVE
	_sea.surface = _given_rise if surface else Callable()
	_is_moving = _sea.amplitude or surface or current
	# Waves of the game's own may be of any height, and are allowed the water's depth.
	_bounds = _rect.grow_side(SIDE_TOP, _rect.size.y if surface else _sea.amplitude)
	var near := _bounds.grow(metre) # so that a fast body is known before it gets wet
	_near.size = near.size
	_query.transform = Transform2D(0.0, near.get_center())
	_query.collision_mask = collision_mask
	return problems


# A body over the seam between two waters of one level floats as if they were one.
func _join_neighbours() -> void:
	_sea.left = _rect.position.x
	_sea.right = _rect.end.x
	for node in get_tree().get_nodes_in_group(&"_leeway_waters"):
		var other := node as LeewayWater
		if absf(other._sea.level - _sea.level) < 1.0 and other._rect.grow(1.0).intersects(_rect):
			_sea.left = minf(_sea.left, other._rect.position.x)
			_sea.right = maxf(_sea.right, other._rect.end.x)


func _splash(body: RigidBody2D, x: float, velocity: Vector2) -> void:
	splashed.emit(body, Vector2(x, surface_y(x)), velocity - current)


func _given_rise(x: float, at: float) -> float:
	var given: Variant = surface.call(x, at)
	var rise: float = given if given is float or given is int else NAN
	if is_finite(rise):
		return -rise
	_mistakes.tell(self, "its surface must take an x and a time, and return a finite number")
	return 0.0


# An Area2D would test every body that floats here, at every step.
func _find_newcomers() -> void:
	if _steps % RESCAN_STEPS == 0:
		_forget_bodies()
	var hits := get_world_2d().direct_space_state.intersect_shape(_query, 256)
	for hit in hits:
		var body: Object = hit.collider
		var rid: RID = hit.rid
		_known.append(rid)
		if body is RigidBody2D and _needs_floater(body as RigidBody2D):
			var guest := Guest.new()
			guest._has_stepped = _steps > 2 # a body that starts in the water makes no splash
			guest._suit(self)
			(body as RigidBody2D).add_child(guest, false, Node.INTERNAL_MODE_FRONT)
	if hits:
		_query.exclude = _known


func _forget_bodies() -> void:
	_known.clear()
	_query.exclude = _known


func _needs_floater(body: RigidBody2D) -> bool:
	for child in body.get_children(true):
		var boat := child as LeewayBoat
		var is_seen_from_above := boat and not (boat.tuning and boat.tuning.falls)
		if (child is LeewayFloater or is_seen_from_above) and not child.is_queued_for_deletion():
			return false
	return true
