extends SceneTree
## Plays the tank's project: into each shore and away again, and then capsized and started again.


func press(key, pressed):
	var event = InputEventKey.new()
	event.keycode = key
	event.pressed = pressed
	Input.parse_input_event(event)


func hold(key, steps):
	press(key, true)
	for _step in steps:
		await physics_frame
	press(key, false)


func _initialize():
	var main = load(ProjectSettings.get_setting("application/run/main_scene")).instantiate()
	root.add_child(main)
	var body = main.get_node("Boat")
	var result = {shores = [], backed = []}
	for keys in [[KEY_RIGHT, KEY_LEFT], [KEY_LEFT, KEY_RIGHT]]:
		await hold(keys[0], 2400)
		var shore = absf(body.position.x)
		await hold(keys[1], 240)
		result.shores.append(shore)
		result.backed.append(shore - absf(body.position.x))
	body.rotation = PI
	await hold(KEY_R, 3)
	result.restarted = [body.position.length(), body.rotation]
	print("RESULT ", JSON.stringify(result))
	quit()
