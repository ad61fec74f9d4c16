extends SceneTree
## What the drivers share. Each has a run(), whose result is printed as JSON.

var job = JSON.parse_string(FileAccess.get_file_as_string("res://job.json"))


func _initialize():
	await process_frame
	print("RESULT ", JSON.stringify(await call("run"), "", false, true))
	quit()


## Waits for this many physics steps, and for their outcome to reach the physics server's state.
func steps(count):
	for i in count:
		await process_frame


func shaped(shape, place = Transform2D.IDENTITY):
	var node = CollisionShape2D.new()
	node.shape = shape
	node.transform = place
	return node


func box(width, height, place = Transform2D.IDENTITY):
	return shaped(with(RectangleShape2D.new(), {size = Vector2(width, height)}), place)


func with(object, properties):
	for key in properties:
		assert(key in object, key)
		object.set(key, properties[key])
	return object


## The node that a text is for: a keel is a script, and the rest are tunings.
func part_for(file):
	var text = load(file)
	if text is Script:
		return text.new()
	return with(LeewayBoat.new() if text is LeewayBoatTuning else LeewayFloater.new(), {tuning = text})


## Adds a body that collides with nothing, and returns its child that has the text.
func spawn(file, shapes, of_body = {}, of_node = {}):
	var body = with(RigidBody2D.new(), {collision_mask = 0}.merged(of_body, true))
	var node = with(part_for(file), of_node)
	body.add_child(node)
	for shape in shapes:
		body.add_child(shape)
	root.add_child(body)
	return node


## Adds water whose level is y = 0, unless it is told otherwise.
func flood(properties = {}, parent = root):
	var usual = {position = Vector2(-5e4, 0), size = Vector2(1e5, 5000)}
	var water = with(LeewayWater.new(), usual.merged(properties, true))
	parent.add_child(water)
	return water


func state(node):
	return PhysicsServer2D.body_get_direct_state(node.get_parent().get_rid())


## x, y and angle, then their rates.
func motion(node):
	var now = state(node)
	var at = now.transform.origin
	var velocity = now.linear_velocity
	return [at.x, at.y, now.transform.get_rotation(), velocity.x, velocity.y, now.angular_velocity]
