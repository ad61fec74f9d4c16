extends SceneTree
# Runs the jobs of situations.mjs side by side, each in a world of its own.

var jobs: Array = JSON.parse_string(FileAccess.get_file_as_string("res://job.json"))
var tick := 0


func _initialize():
	Engine.physics_ticks_per_second = jobs[0].rate
	for job in jobs:
		var world = SubViewport.new()
		world.name = job.name
		world.own_world_3d = true
		job.samples = []
		if job.has("lap"): add_car(job, world)
		else: add_boat(job, world)
		root.add_child(world)


func add_boat(job, world):
	if job.river != "none":
		var river = LeewayRiver3D.new() if job.river == "empty" else load(job.file).instantiate()
		world.add_child(river)
		job.water = river
		if job.river == "own":
			river.curve = Curve3D.new()
			for p in job.path: river.curve.add_point(Vector3(p[0], p[1], p[2]))
	job.body = RigidBody3D.new()
	if job.size:
		var shape = CollisionShape3D.new()
		shape.shape = BoxShape3D.new()
		shape.shape.size = Vector3(job.size[0], job.size[1], job.size[2])
		if job.turned: shape.rotate_y(PI / 2)
		job.body.add_child(shape)
	job.boat = LeewayRiverBoat3D.new()
	if job.bow: job.boat.bow = "right"
	job.body.add_child(job.boat)
	world.add_child(job.body)


# The car of the example project, which the job's folder holds with its tuning.
func add_car(job, world):
	var scene = load(job.file).instantiate()
	scene.set_script(null)
	job.body = scene.get_node("Car")
	world.add_child(scene)


func listed(v):
	return [v.x, v.y, v.z]


func step_boat(job):
	for order in job.orders:
		if roundi(order[0] * job.rate) != tick: continue
		match order[1]:
			"launch": job.boat.launch(order[2], order[3])
			"move": job.body.position += Vector3(order[2], order[3], 0)
			"shove": job.body.linear_velocity = Vector3(order[2], 0, order[3])
			"row":
				job.boat.port = order[2]
				job.boat.starboard = order[3]
	if tick % roundi(job.rate / 10) != 0: return
	var pose = job.body.global_transform
	var bow = pose.basis.x if job.bow else -pose.basis.z
	var flow = job.water.flow_at(pose.origin) if job.has("water") else Vector3.ZERO
	var read = [job.boat.distance, job.boat.lateral, job.boat.depth, listed(flow)]
	job.samples.append([listed(pose.origin), listed(bow), listed(pose.basis.y)] + read)


func step_car(job):
	var until = 0.0
	for phase in job.lap:
		until += phase[0]
		if tick >= until * job.rate: continue
		job.body.pedal = float("W" in phase[1]) - float("S" in phase[1])
		job.body.wheel = float("A" in phase[1])
		break
	job.samples.append([asin(-job.body.basis.z.y), asin(-job.body.basis.x.y)])


func _physics_process(_delta):
	var running = jobs.filter(func(job): return tick < job.seconds * job.rate)
	for job in jobs:
		if tick >= job.seconds * job.rate: job.body.process_mode = Node.PROCESS_MODE_DISABLED
		elif job.has("lap"): step_car(job)
		else: step_boat(job)
	tick += 1
	if not running: print("RESULT ", JSON.stringify(jobs.map(func(job): return job.samples)))
	return not running
