extends Node2D
## A fleet adrift in eddies, and one boat to drive through it. Their keels line them up.

const Keel := preload("keel.gd")
const HULL := preload("hull.tscn")
const EDDY := 450.0 # px
const CURRENT := 140.0 # px/s

@onready var keel: Keel = $Boat/Keel


func _ready() -> void:
	keel.current = current_at
	for i in 40:
		var hull: RigidBody2D = HULL.instantiate()
		hull.position = Vector2.from_angle(2.4 * i) * 170.0 * sqrt(i + 2.0)
		hull.rotation = i
		hull.get_node("Art/Deck").set("color", Color.from_hsv(0.03 * (i % 5), 0.45, 0.92))
		var its_keel := Keel.new()
		its_keel.current = current_at
		hull.add_child(its_keel)
		add_child(hull)


func _physics_process(_delta: float) -> void:
	keel.throttle = Input.get_axis("ui_down", "ui_up")
	keel.helm = Input.get_axis("ui_left", "ui_right")


func current_at(point: Vector2) -> Vector2:
	var p := point / EDDY
	return Vector2(sin(p.x) * cos(p.y), -cos(p.x) * sin(p.y)) * CURRENT
