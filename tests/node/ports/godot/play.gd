extends SceneTree
## Plays a project for three seconds with some keys held, and prints how far a body then has moved.
## Its arguments are the body's name and the keys.


func _initialize():
	var arguments = OS.get_cmdline_user_args()
	var main = load(ProjectSettings.get_setting("application/run/main_scene")).instantiate()
	root.add_child(main)
	await physics_frame
	for key in arguments.slice(1):
		var event = InputEventKey.new()
		event.keycode = OS.find_keycode_from_string(key)
		event.pressed = true
		Input.parse_input_event(event)
	for _step in 5:
		await physics_frame
	var body = main.get_node(arguments[0])
	var from = body.position
	for _step in 180:
		await physics_frame
	print("MOVED ", from.distance_to(body.position))
	quit()
