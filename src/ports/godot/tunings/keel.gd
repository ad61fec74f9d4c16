extends Node

const MASS := 100.0 # kg, of the 4 m boat that was tuned. Yours may have any mass and size
const MOMENT := 120.0 # kg m²

@export_range(0, 5000, 0.01, "or_greater", "suffix:N s/m") var k := 400.0 ## {{k}} Across the hull.
@export_range(0, 5000, 0.01, "or_greater", "suffix:N s²/m²") var k2 := 0.0 # {{k2}}
@export_range(0, 500, 0.01, "or_greater", "suffix:N s/m") var k_forward := 0.0 # {{k_forward}}
@export_range(-2, 2, 0.01, "suffix:m") var offset := 0.3 ## {{offset}} Aft of the centre of mass.
@export_range(0, 5, 0.01, "or_greater", "suffix:1/s") var damping := 0.4 # {{damping}}
@export_range(0, 5, 0.01, "or_greater", "suffix:1/s") var spin_damping := 0.8 # {{spin_damping}}
@export_range(0, 1000, 0.1, "or_greater", "suffix:N") var thrust := 200.0 # {{thrust}}
@export_range(0, 1000, 0.1, "or_greater", "suffix:N m") var torque := 180.0 # {{torque}}
@export_range(-5, 5, 0.01, "suffix:m/s") var current_speed := 0.0 ## {{current}} To the right.
@export var pixels_per_metre := 0.0 ## For that current. At 0, the hull is taken to be 4 m long.
@export_enum("right", "down", "left", "up") var bow := "right" ## Where it points at rotation 0.
@export_range(-1, 1) var throttle := 0.0
@export_range(-1, 1) var helm := 0.0 ## 1 turns right.
var current: Callable ## If set, it gives the water's velocity in px/s at a global position.
var _owed := 0.0 # half of a step's drag comes before the move, and the rest at the next step
var _told := {}


func _physics_process(delta: float) -> void:
	var body := get_parent() as RigidBody2D
	if not body: return _tell("a keel's parent must be a RigidBody2D")
	var ahead := Transform2D(["right", "down", "left", "up"].find(bow) * PI / 2.0, Vector2.ZERO)
	var hull := Rect2()
	for id in body.get_shape_owners():
		var place := ahead.inverse() * body.shape_owner_get_transform(id)
		for i in 0 if body.is_shape_owner_disabled(id) else body.shape_owner_get_shape_count(id):
			var box := place * body.shape_owner_get_shape(id, i).get_rect()
			hull = hull.merge(box) if hull else box
	if not hull.size.x: return _tell("a keel's body needs a shape")
	if hull.size.y > 1.01 * hull.size.x: _tell("the hull is wider than it is long. Set the keel's bow")
	var metre := hull.size.x / 4.0
	var flow := Vector2.RIGHT * current_speed * (pixels_per_metre if pixels_per_metre else metre)
	if current: flow = current.call(body.global_position)
	if not is_finite(flow.x + flow.y + throttle + helm): return _tell("a keel's inputs must be finite")
	var may_sleep := body.can_sleep and not (flow or throttle or helm)
	PhysicsServer2D.body_set_state(body.get_rid(), PhysicsServer2D.BODY_STATE_CAN_SLEEP, may_sleep)
	var state := PhysicsServer2D.body_get_direct_state(body.get_rid())
	if not state or state.sleeping or body.freeze: return
	var dt := _owed + delta / 2.0
	_owed = delta / 2.0
	var way := (state.transform * ahead).basis_xform_inv(state.linear_velocity - flow) / metre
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
	var velocity := flow + (state.transform * ahead).basis_xform(way + Vector2(push, j / MASS)) * metre
	state.linear_velocity = velocity / _kept("linear", body.linear_damp_mode, delta)
	state.angular_velocity = spin / _kept("angular", body.angular_damp_mode, delta) if turns else 0.0


# The keel has its own damping, so it takes back what the project gives to every body.
func _kept(kind: String, mode: RigidBody2D.DampMode, delta: float) -> float:
	var usual: float = ProjectSettings.get_setting("physics/2d/default_%s_damp" % kind)
	return maxf(1.0 - usual * delta, 0.01) if mode == RigidBody2D.DAMP_MODE_COMBINE else 1.0


func _tell(mistake: String) -> void:
	if not _told.has(mistake): push_warning("leeway: %s: %s" % [get_path(), mistake])
	_told[mistake] = true
