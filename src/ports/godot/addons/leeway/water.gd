@tool
class_name LeewayWater
extends Control
## Water that is seen from the side. It floats every [RigidBody2D] that enters it, and draws itself.
##
## Drag its handles to size it. Its top edge is the level of still water.

## A body has entered the water at this global point, with this velocity through it.
signal splashed(body: RigidBody2D, point: Vector2, velocity: Vector2)

const Gravity := preload("private/gravity.gd")
const Guest := preload("private/guest.gd")
const Mistakes := preload("private/mistakes.gd")
const Sea := preload("private/sea.gd")

const POSTS_PER_WAVE := 36.0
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
var _rect := Rect2() # global, and still
var _bounds := Rect2() # the same, up to the highest crest
var _is_moving := false
var _described := []
var _mistakes := Mistakes.new()
var _sensor: Area2D
var _sensed := RectangleShape2D.new()
var _guests := {} # by their bodies
var _steps := 0


func _init() -> void:
	set(&"process_physics_priority", 999) # before the floaters
	mouse_filter = Control.MOUSE_FILTER_IGNORE
	layout_direction = Control.LAYOUT_DIRECTION_LTR


func _enter_tree() -> void:
	add_to_group(&"_leeway_waters")
	if not _sensor and not Engine.is_editor_hint():
		_sensor = Area2D.new()
		_sensor.top_level = true
		_sensor.collision_layer = 0
		_sensor.monitorable = false
		_sensor.shape_owner_add_shape(_sensor.create_shape_owner(_sensor), _sensed)
		_sensor.body_entered.connect(_welcome)
		_sensor.body_exited.connect(_see_off)
		add_child(_sensor, false, Node.INTERNAL_MODE_FRONT)
	_steps = 0
	_fit()
	_tell_floaters()


func _exit_tree() -> void:
	remove_from_group(&"_leeway_waters")
	_tell_floaters()


func _physics_process(delta: float) -> void:
	if _steps > 0 and not Engine.is_editor_hint():
		_sea.time += delta
		if _sea.amplitude or surface:
			queue_redraw()
	_steps += 1
	var described := [get_global_transform(), size, current, density, surface, collision_mask, keep_mass, tuning]
	if tuning:
		described.append_array([tuning.waves, tuning.wavelength, tuning.problem()])
	if described != _described:
		_described = described
		_mistakes.report(self, _fit())
		_join_neighbours()
		get_tree().call_group(&"_leeway_floaters", &"_stir", self)
		queue_redraw()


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
		top.append(to_local * Vector2(x, minf(-_sea.level - _sea.rise_at(x, _sea.time), _rect.end.y)))
		points.append_array([top[-1], to_local * Vector2(x, _rect.end.y)])
		colors.append_array([color, deep_color])
	RenderingServer.canvas_item_add_triangle_array(get_canvas_item(), triangles, points, colors)
	draw_polyline(top, foam_color, 2.0 * to_local.y.length(), true)


## The global y of the surface at a global x.
func surface_y(x: float) -> float:
	var post := floorf(x / _sea.spacing)
	var behind := _sea.rise_at(post * _sea.spacing, _sea.time)
	var ahead := _sea.rise_at((post + 1.0) * _sea.spacing, _sea.time)
	return -_sea.level - lerpf(behind, ahead, x / _sea.spacing - post)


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
	_sea.left = _rect.position.x
	_sea.right = _rect.end.x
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
	if _sensor:
		var near := _bounds.grow(metre) # so that a fast body is known before it gets wet
		_sensed.size = near.size
		_sensor.position = near.get_center()
		_sensor.collision_mask = collision_mask
	var guests := _guests.values()
	for i in guests.size():
		var guest: Guest = guests[i]
		_dress(guest)
	return problems


# A body over the seam between two waters of one level floats as if they were one.
func _join_neighbours() -> void:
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


func _dress(guest: Guest) -> void:
	guest.tuning = tuning
	guest.keep_mass = keep_mass


func _welcome(node: Node2D) -> void:
	if not node is RigidBody2D:
		return
	var guest: Guest = null
	for child in node.get_children(true):
		if child is Guest:
			guest = guest if child.is_queued_for_deletion() else child as Guest
		elif child is LeewayFloater:
			return
		elif child is LeewayBoat and not ((child as LeewayBoat).tuning and (child as LeewayBoat).tuning.falls):
			return # it is seen from above
	if not guest:
		guest = Guest.new()
		guest._has_stepped = _steps > 2 # a body that starts in the water makes no splash
		_dress(guest)
		node.add_child(guest, false, Node.INTERNAL_MODE_FRONT)
	guest.hosts += 1
	_guests[node] = guest


func _see_off(node: Node2D) -> void:
	if not _guests.has(node):
		return
	var guest: Guest = _guests[node]
	_guests.erase(node)
	guest.hosts -= 1
	if guest.hosts == 0:
		guest._let_go()
		guest.set_physics_process(false)
		guest.queue_free()
