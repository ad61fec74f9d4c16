extends SceneTree
## Times whole frames of 100 bodies that never touch: bare, with a released text, and with the add-on.
## The three take short turns, so that they share whatever else the machine is doing.

const TURNS = 12
const SETTLING = 60
const FRAMES = 15


func _initialize():
	await process_frame
	var shapes = {boats = box(80, 20), boxes = box(100, 50), planks = box(360, 30), balls = CircleShape2D.new()}
	shapes.balls.radius = 50
	var results = {}
	for crowd in shapes:
		var scenes = {}
		results[crowd] = {bare = 0.0, released = 0.0, addon = 0.0}
		for kind in results[crowd]:
			scenes[kind] = build(crowd == "boats", shapes[crowd], kind)
			await time(scenes[kind], SETTLING)
		for _turn in TURNS:
			for kind in scenes:
				results[crowd][kind] += await time(scenes[kind], FRAMES) / TURNS
		for kind in scenes:
			scenes[kind].free()
	print("RESULT ", JSON.stringify(results))
	quit()


func box(width, height):
	var shape = RectangleShape2D.new()
	shape.size = Vector2(width, height)
	return shape


## The main thread's own time where Linux tells it, so that other programs do not count.
func ms():
	var file = FileAccess.open("/proc/self/schedstat", FileAccess.READ)
	return file.get_line().get_slice(" ", 0).to_int() / 1e6 if file else Time.get_ticks_usec() / 1e3


func part(is_boat, kind):
	var node
	if kind == "released":
		node = load("boat.gd" if is_boat else "floater.gd").new()
		node.set("waves", 0.5)
		node.set("level", 0.0)
	else:
		node = LeewayBoat.new() if is_boat else LeewayFloater.new()
		node.tuning = load("boat.tres" if is_boat else "floater.tres")
	if is_boat:
		node.throttle = 1.0
		node.helm = 0.5
	return node


func build(is_boat, shape, kind):
	var scene = Node2D.new()
	if kind == "addon" and not is_boat:
		var water = LeewayWater.new()
		water.tuning = load("floater.tres")
		water.position.x = -1000
		water.size = Vector2(60000, 2000)
		scene.add_child(water)
	for i in 100:
		var body = RigidBody2D.new()
		var collider = CollisionShape2D.new()
		collider.shape = shape
		body.add_child(collider)
		body.position.x = 530 * i
		if kind == "bare":
			body.gravity_scale = 0
			body.can_sleep = false
		else:
			body.add_child(part(is_boat, kind))
		scene.add_child(body)
	root.add_child(scene)
	return scene


## Godot takes a disabled scene's bodies out of its physics, and is given two frames to put them back.
func time(scene, frames):
	scene.process_mode = Node.PROCESS_MODE_INHERIT
	for _frame in 2:
		await process_frame
	var from = ms()
	for _frame in frames:
		await process_frame
	var spent = ms() - from
	scene.process_mode = Node.PROCESS_MODE_DISABLED
	return spent / frames
