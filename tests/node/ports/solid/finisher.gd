extends SceneTree
# Plays the river's project until the boat is well past the end, presses R, and prints what the
# clock showed.


func wait(steps):
	for _step in steps:
		await physics_frame


func _initialize():
	var main = load(ProjectSettings.get_setting("application/run/main_scene")).instantiate()
	root.add_child(main)
	await wait(1)
	var steps = 0
	while main.rowing.distance < main.river.length:
		steps += 1
		await wait(1)
	await wait(120)
	var result = {seconds = steps / 60.0, finished = main.clock.text}
	for pressed in [true, false]:
		var event = InputEventKey.new()
		event.physical_keycode = KEY_R
		event.pressed = pressed
		Input.parse_input_event(event)
		await wait(60)
	result.again = main.clock.text
	print("RESULT ", JSON.stringify(result))
	quit()
