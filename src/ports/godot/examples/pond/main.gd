extends Node2D
## A boat with a keel. keel.gd is all of the physics.

const Keel := preload("keel.gd")

@onready var keel: Keel = $Boat/Keel


func _physics_process(_delta: float) -> void:
	keel.throttle = Input.get_axis("ui_down", "ui_up")
	keel.helm = Input.get_axis("ui_left", "ui_right")
