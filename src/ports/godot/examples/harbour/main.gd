extends Node2D
## A motorboat that you drive, or send somewhere with a click.

var sent := false

@onready var boat: LeewayBoat = $Boat/LeewayBoat
@onready var rudder: Node2D = $Boat/Rudder
@onready var mark: Node2D = $Mark


func _ready() -> void:
	var lake: Polygon2D = $Lake/Water
	(lake.material as ShaderMaterial).set_shader_parameter("drift", boat.current)


func _physics_process(_delta: float) -> void:
	var keys := Vector2(Input.get_axis("ui_left", "ui_right"), Input.get_axis("ui_down", "ui_up"))
	if keys and sent:
		boat.go_to(null)
		sent = false
	if not sent:
		boat.helm = keys.x
		boat.throttle = keys.y
	mark.visible = sent and not boat.arrived
	rudder.rotation = boat.rudder_angle


func _unhandled_input(event: InputEvent) -> void:
	var click := event as InputEventMouseButton
	if click and click.pressed and click.button_index == MOUSE_BUTTON_LEFT:
		mark.position = get_global_mouse_position()
		boat.go_to(mark.position)
		sent = true
	elif event.is_action_pressed("ui_accept"):
		var body: RigidBody2D = $Boat
		body.transform = Transform2D.IDENTITY
		boat.reset()
