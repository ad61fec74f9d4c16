extends Node2D
## A boat seen from the side. The water floats the crates with no help, and reports each splash.

const METRE := 100.0 # px
const CRATE := preload("crate.tscn")
const SPRAY := preload("spray.tscn")

@onready var body: RigidBody2D = $Boat
@onready var floater: LeewayFloater = $Boat/LeewayFloater
@onready var camera: Camera2D = $Camera2D


func _ready() -> void:
	var corners := Transform2D().scaled(Vector2.ONE * METRE) * PackedVector2Array(floater.tuning.outline)
	$Boat/Shape.polygon = corners
	$Boat/Hull.polygon = corners
	$Boat/Rail.points = corners


func _physics_process(_delta: float) -> void:
	if Input.is_key_pressed(KEY_R): # the way out for a boat that has capsized
		body.transform = Transform2D.IDENTITY
		floater.reset()
	floater.throttle = Input.get_axis("ui_left", "ui_right")
	if floater.tuning.motor_thrust == 0.0: # of the tank's shapes, only the boat has a motor
		body.apply_central_force(Vector2.RIGHT * floater.throttle * 2.0 * METRE * body.mass)
	camera.position.x = body.position.x
	if Input.is_action_just_pressed("ui_accept"):
		var crate: RigidBody2D = CRATE.instantiate()
		crate.position = Vector2(body.position.x + randf_range(-500.0, 500.0), -450.0)
		crate.rotation = randf()
		add_child(crate)


func _on_water_splashed(_body: RigidBody2D, point: Vector2, velocity: Vector2) -> void:
	if velocity.y < 150.0:
		return
	var spray: CPUParticles2D = SPRAY.instantiate()
	spray.position = point
	spray.initial_velocity_max = 0.6 * velocity.y
	spray.finished.connect(spray.queue_free)
	add_child(spray)
	spray.emitting = true
