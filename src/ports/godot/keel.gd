extends Node
## Leeway's keel as you tuned it, for Godot 4. It suits a body of any mass and size.
##
## 1. Save this as keel.gd.[br]
## 2. Give your RigidBody2D, whose bow is along +x, a child Node named Keel with this script.[br]
## 3. To drive it, set [code]$Keel.throttle[/code] and [code]$Keel.helm[/code].

const MASS := 100.0 # kg, of the 4 m boat that was tuned
const MOMENT := 120.0 # kg m²

@export var k := 400.0 ## {{k}} N s/m, across the hull.
@export var k2 := 0.0 ## {{k2}} N s²/m², across the hull.
@export var k_forward := 0.0 ## {{k_forward}} N s/m, along it.
@export var offset := 0.3 ## {{offset}} m aft of the centre of mass.
@export var damping := 0.4 ## {{damping}} 1/s.
@export var spin_damping := 0.8 ## {{spin_damping}} 1/s.
@export var thrust := 200.0 ## {{thrust}} N, at full throttle.
@export var torque := 180.0 ## {{torque}} N m, at full helm.
@export var current_speed := 0.0 ## {{current}} m/s, to the right.
@export var pixels_per_metre := 0.0 ## For that current. At 0, the hull is taken to be 4 m long.
@export_range(-1, 1) var throttle := 0.0
@export_range(-1, 1) var helm := 0.0 ## 1 turns right.
var current: Callable ## If set, it gives the water's velocity in px/s at a global position.
var _own := {} # the body's settings, to put back
var _owed := 0.0 # half of a step's drag comes before the move, and the rest at the next step


func _enter_tree() -> void:
	assert(get_parent() is RigidBody2D, "leeway: a keel's parent must be a RigidBody2D")
	for sibling in get_parent().get_children():
		if sibling.is_in_group(&"_leeway"): sibling.call(&"_resign") # the newest takes over
	add_to_group(&"_leeway")
	var adrift := {gravity_scale = 0, linear_damp = 0, angular_damp = 0, can_sleep = false}
	adrift.merge({linear_damp_mode = 1, angular_damp_mode = 1}) # in place of the project's
	for key: String in adrift:
		_own[key] = get_parent().get(key)
		get_parent().set(key, adrift[key])
	tree_exiting.connect(_resign, CONNECT_ONE_SHOT)


func _resign() -> void:
	remove_from_group(&"_leeway")
	for key: String in _own: get_parent().set(key, _own[key])
	_own.clear()


func _physics_process(delta: float) -> void:
	var body := get_parent() as RigidBody2D
	if not _own or body.freeze: return
	var hull := Rect2()
	for id in body.get_shape_owners():
		for i in 0 if body.is_shape_owner_disabled(id) else body.shape_owner_get_shape_count(id):
			var box := body.shape_owner_get_transform(id) * body.shape_owner_get_shape(id, i).get_rect()
			hull = hull.merge(box) if hull else box
	if not hull:
		push_error("leeway: a keel's body needs a shape")
		return _resign()
	var metre := hull.size.x / 4.0
	var flow := Vector2.RIGHT * current_speed * (pixels_per_metre if pixels_per_metre else metre)
	if current: flow = current.call(body.global_position)
	if not is_finite(flow.x + flow.y + throttle + helm):
		return push_error("leeway: a keel's throttle, helm and current must be finite")
	body.can_sleep = _own.can_sleep and not (flow or throttle or helm)
	var state := PhysicsServer2D.body_get_direct_state(body.get_rid())
	if not state or state.sleeping: return
	var dt := _owed + delta / 2.0
	_owed = delta / 2.0
	var way := state.transform.basis_xform_inv(state.linear_velocity - flow) / metre
	var turns := 0.0 if body.lock_rotation else 1.0 / MOMENT
	var push := clampf(throttle, -1, 1) * thrust / MASS * dt / 2.0
	var turn := clampf(helm, -1, 1) * torque * turns * dt / 2.0
	way = Vector2((way.x + push) * exp(-k_forward / MASS * dt), way.y) * exp(-damping * dt)
	var spin := (state.angular_velocity + turn) * exp(-spin_damping * dt / 2.0)

	# F = -(k + k2 |slide|) slide at the keel, solved exactly: stable for any k.
	var slide := way.y - spin * offset
	var w := 1.0 / MASS + offset * offset * turns
	var p := (1.0 - exp(-k * w * dt)) / (k * w) if k * w * dt > 1e-8 else dt
	var j := -slide * p * (k + k2 * absf(slide)) / (1.0 + k2 * absf(slide) * w * p)
	spin = (spin - j * offset * turns) * exp(-spin_damping * dt / 2.0) + turn
	state.linear_velocity = flow + state.transform.basis_xform(way + Vector2(push, j / MASS)) * metre
	state.angular_velocity = spin if turns else 0.0
