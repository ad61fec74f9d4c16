extends Node2D
## A sailboat. The wind blows down the screen, so it must zigzag to get up it.

@onready var boat: LeewayBoat = $Boat/LeewayBoat
@onready var rudder: Node2D = $Boat/Rudder
@onready var sail: Node2D = $Boat/Sail


func _physics_process(delta: float) -> void:
	boat.helm = Input.get_axis("ui_left", "ui_right")
	var easing := Input.get_axis("ui_up", "ui_down")
	if easing:
		var from := boat.sheet if boat.sheet >= 0.0 else absf(boat.boom_angle)
		boat.sheet = clampf(from + easing * delta, 0.0, PI / 2.0)
	if Input.is_action_pressed("ui_accept"):
		boat.sheet = -1.0 # it trims itself
	rudder.rotation = boat.rudder_angle
	sail.rotation = boat.boom_angle
	sail.scale.y = -1.0 if boat.boom_angle > 0.0 else 1.0 # it bellies away from the wind
