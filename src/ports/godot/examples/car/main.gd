extends Node3D
## Drives the car with the keys. Its child, Weight, is what makes it dive and lean.

const Car := preload("car.gd")

@onready var car: Car = $Car
@onready var camera: Camera3D = $Camera
@onready var start := car.transform


func _ready() -> void:
	follow(1.0)


func _physics_process(delta: float) -> void:
	car.pedal = held(KEY_W, KEY_UP) - held(KEY_S, KEY_DOWN)
	car.wheel = held(KEY_A, KEY_LEFT) - held(KEY_D, KEY_RIGHT)
	if Input.is_physical_key_pressed(KEY_R):
		car.transform = start
		car.weight.reset()
	follow(6.0 * delta)


func held(key: Key, other: Key) -> float:
	return float(Input.is_physical_key_pressed(key) or Input.is_physical_key_pressed(other))


## Moves the camera this share of the way to its place, which is behind the car.
func follow(share: float) -> void:
	var seat := car.position + Vector3(1.5, 2.0, 6.5).rotated(Vector3.UP, car.rotation.y)
	camera.position = camera.position.lerp(seat, share)
	camera.look_at(car.position + Vector3.UP * 0.7)
