extends RigidBody2D
## A hull of 160 px that leaves a wake.

@onready var wake: CPUParticles2D = $Wake


func _process(_delta: float) -> void:
	wake.emitting = linear_velocity.length() > 25.0
