extends RigidBody3D
## The least car that drives: four springs, and a tyre for each axle. All of its forces act at the
## height of its centre of mass, so by itself it would never lean.

const GRAVITY := 9.8 # m/s²
const POWER := 4.5 # m/s²
const BRAKING := 7.5 # m/s²
const TOP_SPEED := 17.0 # m/s
const TYRE_DRAG := 16000.0 # N s/m, against an axle's sliding
const SPRING := 20000.0 # N/m at each wheel
const DAMPER := 2600.0 # N s/m
const WHEEL_RADIUS := 0.32 # m

var pedal := 0.0 ## 1 drives ahead, and -1 brakes and reverses.
var wheel := 0.0 ## 1 steers left.
var _steering := 0.0 # rad

@onready var weight: LeewayCarWeight3D = $Weight
@onready var tyre_grip: float = weight.get_meta("grip")
@onready var roll_stiffness: float = weight.get_meta("roll_stiffness")


func _ready() -> void:
	mass = weight.get_meta("mass")


func _physics_process(delta: float) -> void:
	var speed := -linear_velocity.dot(global_basis.z)
	# At speed, full lock asks for about 1 g.
	var lock := minf(0.55, 11.0 * weight.wheelbase / (speed * speed + 1.0) + 0.06)
	_steering = lerpf(_steering, wheel * lock, 6.0 * delta)
	var push := BRAKING if pedal * speed < 0.0 else POWER * clampf((TOP_SPEED - absf(speed)) / 3.0, 0, 1)
	var rolling := 0.0 if pedal else 0.5 * clampf(4.0 * speed, -1.0, 1.0)
	_run_axle(true, pedal * push - rolling)
	_run_axle(false, pedal * push - rolling)


func _run_axle(front: bool, acceleration: float) -> void:
	var middle := global_basis.z * weight.wheelbase * (-0.5 if front else 0.5)
	var half := global_basis.x * weight.track / 2.0
	var arms: Array[Vector3] = [middle - half, middle + half]
	var drops: Array[float] = [_drop_from(arms[0]), _drop_from(arms[1])]
	var facing := Basis(Vector3.UP, global_rotation.y + (_steering if front else 0.0))
	# An anti-roll bar makes up the difference between the springs' roll stiffness and the tuned.
	var bar := (roll_stiffness / pow(weight.track, 2.0) - SPRING) / 2.0
	var share := mass * GRAVITY / 4.0
	var borne := 0.0
	for i in 2:
		var rising := (linear_velocity + angular_velocity.cross(arms[i])).y
		var spring := share + SPRING * (weight.height - drops[i]) + bar * (drops[1 - i] - drops[i])
		var lift := maxf(spring - DAMPER * rising, 0.0) if drops[i] < 1.0 and global_basis.y.y > 0.5 else 0.0
		apply_force(Vector3.UP * lift, arms[i])
		borne += lift
		var tyre := $Wheels.get_child(i + (0 if front else 2)) as Node3D
		tyre.global_basis = facing * Basis(Vector3.BACK, PI / 2.0)
		tyre.global_position = global_position + arms[i] + Vector3.UP * (WHEEL_RADIUS - minf(drops[i], 0.75))
	if borne == 0.0: return

	# The front lets go first, so that the car runs wide sooner than it spins.
	var grip := tyre_grip * share * (1.92 if front else 2.08)
	var slide := (linear_velocity + angular_velocity.cross(middle)).dot(facing.x)
	apply_force(facing.x * clampf(-TYRE_DRAG * slide, -grip, grip), middle * Vector3(1, 0, 1))
	var ahead := Vector3.FORWARD.rotated(Vector3.UP, global_rotation.y)
	apply_central_force(ahead * clampf(mass * acceleration / 2.0, -grip, grip))


# How far the ground is below a point of the car, up to 1 m.
func _drop_from(arm: Vector3) -> float:
	var from := global_position + arm
	var ray := PhysicsRayQueryParameters3D.create(from, from + Vector3.DOWN, collision_mask, [get_rid()])
	var hit := get_world_3d().direct_space_state.intersect_ray(ray)
	var ground: Vector3 = hit.get("position", ray.to)
	return from.y - ground.y if hit else 1.0
