extends "driver.gd"
## What games do to the nodes. The job names one of these functions, and the scripts.


func run():
	return await call(job.habit)


## The keel leaves gravity alone, so its body is given none.
func spawn(file, shapes, of_body = {}, of_node = {}):
	return super(file, shapes, of_body.merged({gravity_scale = 0.0} if file.ends_with(".gd") else {}), of_node)


func zone(at, properties):
	var area = with(Area2D.new(), properties.merged({position = at}))
	area.add_child(box(600, 600))
	root.add_child(area)


func plain(shapes, of_body):
	var body = with(RigidBody2D.new(), of_body.merged({collision_mask = 0}))
	for shape in shapes:
		body.add_child(shape)
	root.add_child(body)
	return shapes[0]


func both(make):
	return [job.keel, job.boat].map(make)


func flows():
	var shear = func(at): return Vector2(at.y / 10.0, 0.0)
	var calm_above = func(at): return Vector2(0.0, 100.0 if at.y > 0.0 else 0.0)
	var nodes = []
	for y in [-300.0, 500.0]:
		var body = {position = Vector2(0, y)}
		nodes += both(func(file): return spawn(file, [box(80, 28)], body, {current = shear}))
		nodes.append(spawn(job.sail, [box(80, 28)], body, {wind = calm_above}))
	nodes.append(spawn(job.sail, [box(80, 28)], {position = Vector2(0, 500)}, {wind = Vector2(0, 100)}))
	await steps(2400)
	return nodes.map(motion)


func drifting():
	var nodes = []
	for metres in [4, 12, 20]:
		for file in job.drifters:
			nodes.append(spawn(file, [box(metres * 16, metres * 4)], {}, {pixels_per_metre = 16}))
	await steps(2400)
	return nodes.map(motion)


func sleep():
	var nodes = both(func(file): return spawn(file, [box(80, 28)], {linear_velocity = Vector2(0, 30)}))
	var water = flood({position = Vector2(-5000, 324), collision_mask = 2})
	nodes.append(spawn(job.floater, [box(200, 40)], {position = Vector2(0, 300), collision_layer = 2}))
	await steps(1500)
	var asleep = nodes.map(func(node): return node.get_parent().sleeping)
	var before = nodes.map(motion)
	nodes[0].throttle = 1.0
	nodes[1].current = Vector2(0, 1) # slower than Godot's threshold of sleep
	water.position.y -= 50.0
	await steps(600)
	return {asleep = asleep, before = before, after = nodes.map(motion)}


func settling():
	var water = flood()
	var bar = spawn(job.floater, [box(400, 400)], {position = Vector2(0, -100), rotation = 0.002})
	for i in 9000:
		await steps(1)
		if state(bar).sleeping:
			break
	await steps(5)
	var result = {asleep = state(bar).sleeping, rest = motion(bar), woken = []}
	water.size.x += 100
	for i in 30:
		await steps(1)
		result.woken.append([state(bar).sleeping, motion(bar)[1]])
	return result


func held():
	flood()
	var results = []
	for body in [{lock_rotation = true}, {freeze = true}]:
		body.merge({rotation = 0.3, linear_velocity = Vector2(40, 40)})
		var nodes = both(func(file): return spawn(file, [box(80, 28)], body, {throttle = 1, helm = 1}))
		nodes.append(spawn(job.floater, [box(200, 40)], body))
		await steps(600)
		results.append(nodes.map(motion))
	return results


func slow_motion():
	var results = []
	for scale in [1.0, 0.5]:
		Engine.time_scale = scale
		await steps(1)
		var nodes = both(func(file): return spawn(file, [box(80, 28)], {}, {throttle = 1, helm = 0.5}))
		await steps(int(180 / scale))
		Engine.time_scale = 0.0
		await steps(5)
		results.append(nodes.map(motion))
	return results


func second_node():
	var body = {linear_velocity = Vector2(60, 60)}
	var alone = spawn(job.sail, [box(80, 28)], body)
	var first = spawn(job.boat, [box(80, 28)], body)
	var second = part_for(job.sail)
	first.add_sibling(second)
	await steps(60)
	var result = {alone = motion(alone), second = motion(second), masses = [first.get_parent().mass]}
	second.queue_free()
	await steps(60)
	result.masses.append(first.get_parent().mass)
	return result.merged({after = motion(first)})


func moving_house():
	var body = {gravity_scale = 0.5, linear_damp = 0.7, angular_damp = 0.2, inertia = 900.0}
	var results = []
	flood({position = Vector2(-5000, 324), collision_mask = 2})
	for file in [job.keel, job.boat, job.floater]:
		var node = spawn(file, [box(80, 28)], body)
		var left_behind = node.get_parent().get_child(1)
		var next = spawn(file, [box(160, 56)], {collision_layer = 2})
		var untouched = plain([box(80, 28)], body)
		await steps(5)
		var home = next.get_parent()
		next.free()
		node.reparent(home)
		var fresh = spawn(file, [box(160, 56)], {collision_layer = 2})
		await steps(2)
		for each in [left_behind, untouched, node, fresh]:
			with(state(each), {transform = Transform2D(0, Vector2(0, 300)), angular_velocity = 1.0})
			state(each).linear_velocity = Vector2(50, 0)
			state(each).apply_torque_impulse(500.0)
		await steps(60)
		results.append([left_behind, untouched, node, fresh].map(motion))
	return results


func shapes():
	var notched = [[0, 0], [300, 0], [300, 60], [200, 60], [200, 20], [100, 20], [100, 60], [0, 60]]
	var polygon = PackedVector2Array(notched.map(func(p): return Vector2(p[0], p[1])))
	var capsule = with(CapsuleShape2D.new(), {radius = 20, height = 200})
	var off = with(box(900, 900), {disabled = true})
	var sensor = Area2D.new()
	sensor.add_child(box(900, 900))
	var kinds = [
		[with(CollisionPolygon2D.new(), {polygon = polygon})],
		[shaped(with(CircleShape2D.new(), {radius = 25}), Transform2D(0.7, Vector2(2, 2), 0, Vector2(9, 7)))],
		[shaped(capsule, Transform2D(PI / 2, Vector2.ZERO))],
		[box(40, 100, Transform2D(PI / 2, Vector2(-50, 10))), box(100, 40, Transform2D(0, Vector2(50, 10)))],
		[box(200, 40), off, sensor],
	]
	var drive = func(parts, file): return spawn(file, parts.map(func(p): return p.duplicate()), {}, {throttle = 1})
	var keels = kinds.map(drive.bind(job.keel))
	var boats = kinds.map(drive.bind(job.boat))
	flood({collision_mask = 2})
	var floaters = kinds.map(func(parts): return spawn(job.half, parts, {collision_layer = 2}))
	await steps(900)
	return {keels = keels.map(motion), boats = boats.map(motion), floaters = floaters.map(motion)}


func pools():
	var pool = {position = Vector2(-500, 0), size = Vector2(1000, 400)}
	var cases = [
		[Vector2(0, 0), pool],
		[Vector2(700, 0), pool],
		[Vector2(0, 500), pool],
		[Vector2(0, 0), {surface = func(x, _time): return 70 + 0.1 * x}],
		[Vector2(0, 0), {current = Vector2(40, 0)}],
		[Vector2(0, 0), {density = 2}],
		[Vector2(480, 0), pool],
	]
	var nodes = []
	for each in cases:
		var layer = 1 << nodes.size()
		flood(each[1].merged({collision_mask = layer}))
		nodes.append(spawn(job.floater, [box(200, 40)], {position = each[0], collision_layer = layer}))
	flood(pool.merged({position = Vector2(500, 0), collision_mask = 1 << 6}, true))
	nodes[3].tuning = with(nodes[3].tuning.duplicate(), {surf = 0})
	await steps(900)
	return nodes.map(motion)


func aground():
	var ground = StaticBody2D.new()
	ground.add_child(box(4000, 100, Transform2D(0, Vector2(0, 550))))
	root.add_child(ground)
	var body = {collision_mask = 1, position = Vector2(0, 300), rotation = 0.2}
	flood()
	var stone = spawn(job.floater, [box(80, 40)], body, {tuning = with(LeewayFloaterTuning.new(), {density = 2.5})})
	var boat = spawn(job.boat, [box(80, 28)], body.merged({position = Vector2(900, 300), rotation = PI / 2}, true), {throttle = 1})
	await steps(900)
	boat.get_parent().reparent(ground)
	await steps(60)
	return {stone = motion(stone), asleep = stone.get_parent().sleeping, boat = motion(boat)}


func guests():
	var water = flood({tuning = load(job.floater), size = Vector2(1e5, 400)})
	var splashes = []
	water.splashed.connect(func(_body, at, velocity): splashes.append([at.x, at.y, velocity.y]))
	var crate = plain([box(100, 100)], {position = Vector2(30, -550), linear_damp_mode = 1, mass = 3})
	var masses = [crate.get_parent().mass]
	await steps(900)
	masses.append(crate.get_parent().mass)
	var afloat = motion(crate)
	water.queue_free()
	await steps(30)
	masses.append(crate.get_parent().mass)
	var children = crate.get_parent().get_child_count(true)
	return {splashes = splashes, masses = masses, afloat = afloat, after = motion(crate), children = children}


func zones():
	var sideways = {gravity_direction = Vector2.RIGHT, gravity = 100}
	var cases = [
		{},
		sideways.merged({gravity_space_override = Area2D.SPACE_OVERRIDE_COMBINE}),
		sideways.merged({gravity_space_override = Area2D.SPACE_OVERRIDE_REPLACE}),
		{gravity_space_override = Area2D.SPACE_OVERRIDE_REPLACE},
		{linear_damp_space_override = Area2D.SPACE_OVERRIDE_REPLACE, linear_damp = 2},
	]
	var boats = []
	for each in cases:
		var at = Vector2(2000 * boats.size(), 0)
		zone(at, each)
		var body = {position = at, linear_velocity = Vector2(50, 0)}
		boats.append(spawn(job.boat, [box(80, 28)], body, {tuning = LeewayBoatTuning.new()}))
	await steps(20)
	var before = boats.map(motion)
	await steps(15)
	var after = boats.map(motion)
	for boat in boats:
		boat.get_parent().gravity_scale = 2
	await steps(15)
	var scaled = boats.map(motion)
	await steps(240)
	return {before = before, after = after, scaled = scaled, outside = boats.map(motion)}


func retuning():
	var boat = spawn(job.boat, [box(80, 28)], {}, {throttle = 1})
	var result = {top_speed = boat.top_speed, mass = boat.get_parent().mass}
	var kept = spawn(job.boat, [box(80, 28)], {mass = 3}, {throttle = 1, keep_mass = true})
	await steps(900)
	result.merge({speed = motion(boat)[3], kept = [kept.get_parent().mass, motion(kept)[3]]})
	boat.top_speed *= 2
	boat.tuning.pace /= 2
	await steps(900)
	result.merge({upgraded = motion(boat)[3], slowed = motion(kept)[3], hindered = []})
	for speed in [0.5, 1.1]:
		kept.current = Vector2.LEFT * speed * kept.top_speed
		kept.go_to(kept.get_parent().position + Vector2(5000, 0))
		await steps(2)
		result.hindered.append(kept.hindered)
	return result


func waves():
	var water = flood({tuning = load(job.waves)})
	var chip = spawn(job.waves, [box(40, 10)])
	await steps(300)
	var heights = []
	for i in 600:
		await steps(1)
		var at = chip.get_parent().position
		heights.append([at.y, water.surface_y(at.x), water.surface_y(0)])
	return heights


func crowd():
	flood({position = Vector2(-500, 324)})
	var counts = []
	for batch in 5:
		var files = [job.keel, job.boat, job.floater]
		var nodes = range(250).map(func(i): return spawn(files[i % 3], [box(80, 28)], {position = Vector2(i * 99, 324)}))
		await steps(2)
		var during = Performance.get_monitor(Performance.OBJECT_COUNT)
		for node in nodes:
			node.get_parent().queue_free()
		await steps(2)
		counts.append([during, Performance.get_monitor(Performance.OBJECT_COUNT), get_node_count()])
	return counts


func mistakes():
	root.add_child(part_for(job.boat))
	var dry = spawn(job.floater, [box(80, 28)])
	await steps(2)
	dry.get_parent().free()
	flood({surface = func(_x, _time): return NAN})
	flood({rotation = 0.3, collision_mask = 0})
	load(job.misspelt)
	var nodes = [
		spawn(job.keel, []),
		spawn(job.keel, [box(28, 80)]),
		spawn(job.boat, []),
		spawn(job.floater, []),
		spawn(job.boat, [box(80, 28)], {}, {tuning = null}),
		spawn(job.boat, [box(80, 28)], {}, {bow = "north"}),
		spawn(job.boat, [box(80, 28)], {}, {tuning = with(LeewayBoatTuning.new(), {mass = 0})}),
		spawn(job.boat, [box(80, 28)], {}, {current = func(_at): return Vector2(NAN, 0)}),
		spawn(job.sail, [box(80, 28)], {}, {wind = 5}),
		spawn(job.sail, [box(80, 28)], {}, {top_speed = 50}),
		spawn(job.floater, [box(80, 28)]),
	]
	nodes[-2].go_to(Vector2.ZERO)
	var driven = both(func(file): return spawn(file, [box(80, 28)], {}, {throttle = 1}))
	for throttle in [1.0, NAN, 1.0]:
		for node in driven:
			node.throttle = throttle
		await steps(20)
	return (nodes + driven).map(motion)
