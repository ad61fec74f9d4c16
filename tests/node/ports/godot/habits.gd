extends "driver.gd"
## What games do to the nodes. The job names one of these functions, and the scripts.


func run():
	return await call(job.habit)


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
	await steps(5400)
	return nodes.map(motion)


func drifting():
	var nodes = []
	for metres in [4, 12, 20]:
		for file in job.drifters:
			nodes.append(spawn(file, [box(metres * 16, metres * 4)], {}, {pixels_per_metre = 16}))
	await steps(5400)
	return nodes.map(motion)


func sleep():
	var nodes = both(func(file): return spawn(file, [box(80, 28)], {linear_velocity = Vector2(0, 30)}))
	nodes.append(spawn(job.floater, [box(200, 40)], {position = Vector2(0, 300)}))
	await steps(1500)
	var asleep = nodes.map(func(node): return node.get_parent().sleeping)
	var before = nodes.map(motion)
	nodes[0].throttle = 1.0
	nodes[1].current = Vector2(0, 1) # slower than Godot's threshold of sleep
	nodes[2].level -= 50.0
	await steps(600)
	return {asleep = asleep, before = before, after = nodes.map(motion)}


func settling():
	var bar = spawn(job.floater, [box(400, 400)], {position = Vector2(0, -100), rotation = 0.002}, {level = 0})
	for i in 9000:
		await steps(1)
		if state(bar).sleeping:
			break
	await steps(5)
	var result = {asleep = state(bar).sleeping, rest = motion(bar), woken = []}
	bar.left = -1e5
	for i in 30:
		await steps(1)
		result.woken.append([state(bar).sleeping, motion(bar)[1]])
	return result


func held():
	var results = []
	for body in [{lock_rotation = true}, {freeze = true}]:
		body.merge({rotation = 0.3, linear_velocity = Vector2(40, 40)})
		var nodes = both(func(file): return spawn(file, [box(80, 28)], body, {throttle = 1, helm = 1}))
		nodes.append(spawn(job.floater, [box(200, 40)], body, {level = 0}))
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
	var results = []
	for pair in [[job.keel, job.boat], [job.keel, job.keel], [job.boat, job.keel]]:
		var alone = spawn(pair[1], [box(80, 28)], body)
		var first = spawn(pair[0], [box(80, 28)], body)
		var second = load(pair[1]).new()
		first.add_sibling(second)
		await steps(60)
		var result = {alone = motion(alone), second = motion(second)}
		second.queue_free()
		await steps(60)
		results.append(result.merged({after = motion(first)}))
	return results


func moving_house():
	var body = {gravity_scale = 0.5, linear_damp = 0.7, angular_damp = 0.2, inertia = 900.0}
	var results = []
	for file in [job.keel, job.boat, job.floater]:
		var node = spawn(file, [box(80, 28)], body)
		var left_behind = node.get_parent().get_child(1)
		var next = spawn(file, [box(160, 56)])
		var plain = spawn(file, [box(80, 28)], body)
		var untouched = plain.get_parent().get_child(1)
		plain.free()
		await steps(5)
		var home = next.get_parent()
		next.free()
		node.reparent(home)
		var fresh = spawn(file, [box(160, 56)])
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
	var floaters = kinds.map(func(parts): return spawn(job.floater, parts, {}, {level = 0, density = 0.5}))
	await steps(900)
	return {keels = keels.map(motion), boats = boats.map(motion), floaters = floaters.map(motion)}


func pools():
	var pool = {level = 0, left = -500, right = 500, bottom = 400}
	var at = func(x, y, more): return spawn(job.floater, [box(200, 40)], {position = Vector2(x, y)}, more)
	var nodes = [
		at.call(0, 0, pool),
		at.call(700, 0, pool),
		at.call(0, 500, pool),
		at.call(0, 0, {level = 0, surface = func(x): return 70 + 0.1 * x, surf = 0}),
		at.call(0, 0, {level = 0, current = func(_at): return Vector2(40, 0)}),
		at.call(0, 0, {level = 0, pool_density = 2}),
	]
	await steps(900)
	return nodes.map(motion)


func aground():
	var ground = StaticBody2D.new()
	ground.add_child(box(4000, 100, Transform2D(0, Vector2(0, 550))))
	root.add_child(ground)
	var body = {collision_mask = 1, position = Vector2(0, 300), rotation = 0.2}
	var stone = spawn(job.floater, [box(80, 40)], body, {density = 2.5})
	var boat = spawn(job.boat, [box(80, 28)], body.merged({rotation = PI / 2}, true), {throttle = 1})
	await steps(900)
	boat.get_parent().reparent(ground)
	await steps(60)
	return {stone = motion(stone), asleep = stone.get_parent().sleeping, boat = motion(boat)}


func rafts():
	var rafts = []
	var crates = []
	for each in job.loads:
		var x = 1000.0 * rafts.size()
		var solid = {collision_layer = 1, collision_mask = 1}
		var body = solid.merged({mass = 8, position = Vector2(x, 0)})
		rafts.append(spawn(job.floater, [box(320, 40)], body, {level = 0, density = 0.3}))
		for i in int(each.crates):
			body = solid.merged({position = Vector2(x, -40 - 40 * i)})
			var node = spawn(job.floater, [box(40, 40)], body, {level = 0, density = 0.3})
			crates.append(node.get_parent())
			if not each.afloat:
				node.free()
	var heights = []
	for _phase in 2:
		await steps(900)
		for i in 60:
			await steps(1)
			heights.append(rafts.map(func(raft): return -motion(raft)[1] / 40))
		while crates:
			crates.pop_back().queue_free()
	return heights


func waves():
	var node = spawn(job.waves, [box(40, 10)], {}, {level = 0, surf = 0})
	await steps(300)
	var late = spawn(job.waves, [box(40, 10)], {}, {level = 0})
	var heights = []
	for i in 600:
		await steps(1)
		heights.append([motion(node)[1], node.surface_y(motion(node)[0]), node.surface_y(0), late.surface_y(0)])
	return heights


func crowd():
	var counts = []
	for batch in 21:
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
	root.add_child(load(job.boat).new())
	var nodes = [
		spawn(job.keel, []),
		spawn(job.boat, []),
		spawn(job.floater, []),
		spawn(job.boat, [box(80, 28)], {}, {mass = 0}),
		spawn(job.boat, [box(80, 28)], {}, {current = func(_at): return Vector2(NAN, 0)}),
		spawn(job.sail, [box(80, 28)], {}, {wind = 5}),
		spawn(job.floater, [box(80, 28)], {gravity_scale = 0}),
		spawn(job.floater, [box(80, 28)], {}, {surface = func(_x): return NAN}),
	]
	var keel = spawn(job.keel, [box(80, 28)], {}, {throttle = NAN})
	await steps(1)
	keel.throttle = 0.0
	nodes.append(keel)
	var boats = [spawn(job.boat, [box(80, 28)], {}, {throttle = 1})]
	for helm in [0.0, NAN, 0.0]:
		for boat in boats:
			boat.helm = helm
		await steps(20)
	return (nodes + boats).map(motion)
