extends Node2D
## A rowing boat. Each oar pulls by itself, so it turns by rowing harder on one side.

const METRE := 40.0 # px

@onready var boat: LeewayBoat = $Boat/LeewayBoat
@onready var port: Node2D = $Boat/Port
@onready var starboard: Node2D = $Boat/Starboard


func _ready() -> void:
	# The hull and the oars are drawn to the tuned sizes.
	var tuning := boat.tuning
	var stretch := Vector2(tuning.length / 4.0, sqrt(4.0 / tuning.length))
	for part: Node2D in [$Boat/Art, $Boat/Shape]:
		part.scale = stretch
	($Boat/Wake as Node2D).position *= stretch
	boat.remeasure()
	port.position = Vector2(tuning.oars_pin_x, -tuning.oars_pin_y) * METRE
	starboard.position = Vector2(tuning.oars_pin_x, tuning.oars_pin_y) * METRE
	port.scale = Vector2(1.0, -tuning.oars_length / 1.7)
	starboard.scale = Vector2(1.0, tuning.oars_length / 1.7)


func _physics_process(_delta: float) -> void:
	var ahead := Input.get_axis("ui_down", "ui_up")
	var right := Input.get_axis("ui_left", "ui_right")
	boat.port = ahead + right
	boat.starboard = ahead - right
	port.rotation = boat.port_angle
	starboard.rotation = boat.starboard_angle
