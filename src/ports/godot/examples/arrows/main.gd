extends Node2D
## Arrows, whose fletching turns them along their path. They stick where they land.

const ARROW := preload("arrow.tscn")
const SPEED := 1600.0 # px/s

var latest: RigidBody2D

@onready var bow: Node2D = $Bow
@onready var camera: Camera2D = $Camera2D


func _physics_process(delta: float) -> void:
	bow.rotation = clampf(bow.rotation + Input.get_axis("ui_up", "ui_down") * delta, -PI / 2.0, 0.0)
	if Input.is_action_just_pressed("ui_accept"):
		latest = ARROW.instantiate()
		latest.transform = bow.transform
		latest.linear_velocity = bow.transform.x * SPEED
		latest.body_entered.connect(stick.bind(latest))
		add_child(latest)
	# The camera draws back to keep an arrow in flight in the picture.
	var reach := latest.position.abs() if latest and not latest.freeze else Vector2.ZERO
	var zoom := minf(0.34, minf(950.0 / (reach.x + 1.0), 480.0 / (reach.y + 1.0)))
	camera.zoom = camera.zoom.lerp(Vector2(zoom, zoom), 4.0 * delta)
	camera.position = Vector2(470.0, -250.0) / camera.zoom


func stick(_ground: Node, arrow: RigidBody2D) -> void:
	arrow.set_deferred("freeze", true)
