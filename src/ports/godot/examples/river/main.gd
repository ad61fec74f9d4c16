extends Node3D
## Rows a boat down the river that river.tscn holds, against the clock.

var time := 0.0
var finished := false

@onready var river: LeewayRiver3D = $River
@onready var boat: RigidBody3D = $Boat
@onready var rowing: LeewayRiverBoat3D = $Boat/Rowing
@onready var port_oar: Node3D = $Boat/Port
@onready var starboard_oar: Node3D = $Boat/Starboard
@onready var camera: Camera3D = $Camera
@onready var clock: Label = $Clock


func _ready() -> void:
	start()


func _physics_process(delta: float) -> void:
	if Input.is_physical_key_pressed(KEY_R): start()
	var ahead := held(KEY_W, KEY_UP) - held(KEY_S, KEY_DOWN)
	var right := held(KEY_D, KEY_RIGHT) - held(KEY_A, KEY_LEFT)
	rowing.port = clampf(ahead + right, -1.0, 1.0)
	rowing.starboard = clampf(ahead - right, -1.0, 1.0)

	port_oar.rotation.y = rowing.port_angle
	starboard_oar.rotation.y = rowing.starboard_angle
	follow(3.0 * delta)

	if not finished: time += delta
	if rowing.distance >= river.length: finished = true
	clock.text = ("Finished in %.1f s. Press R to go again." if finished else "%.1f s") % time


func start() -> void:
	time = 0.0
	finished = false
	rowing.launch()
	follow(1.0)


func held(key: Key, other: Key) -> float:
	return float(Input.is_physical_key_pressed(key) or Input.is_physical_key_pressed(other))


## Moves the camera this share of the way to its place, which is upstream of the boat.
func follow(share: float) -> void:
	var seat := river.spot(rowing.distance - 10.0).origin + Vector3.UP * 6.0
	camera.position = camera.position.lerp(seat, share)
	camera.look_at(boat.position + Vector3.UP * 1.5)
