extends SceneTree
# Plays a downloaded project: holds W, and later A too, and prints how far its body went and how far
# it leant. Given the name of a file, it saves a picture there.

var tick := 0
var body: RigidBody3D
var start: Vector3


func _initialize():
	change_scene_to_file(ProjectSettings.get_setting("application/run/main_scene"))


func hold(key):
	var event = InputEventKey.new()
	event.physical_keycode = key
	event.pressed = true
	Input.parse_input_event(event)


func _physics_process(_delta):
	tick += 1
	if tick == 5:
		body = current_scene.find_children("*", "RigidBody3D")[0]
		start = body.position
		hold(KEY_W)
	if tick == 240: hold(KEY_A)
	if tick < 300: return false
	print("RESULT ", JSON.stringify({moved = body.position.distance_to(start), turning = body.angular_velocity.y, roll = -body.basis.x.y}))
	for file in OS.get_cmdline_user_args(): root.get_texture().get_image().save_png(file)
	return true
