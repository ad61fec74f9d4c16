extends "driver.gd"
## The jobs of situations.mjs, all at once, each in a world of its own. They have y up and metres.

const FLIP = Vector2(1, -1)


func run():
	Engine.physics_ticks_per_second = job[0].rate
	await physics_frame
	var results = job.map(func(_one): return {})
	for i in job.size():
		play(job[i], results[i])
	while not results.all(func(result): return result.has("done")):
		await physics_frame
	return results


func v2(list):
	return Vector2(list[0], -list[1])


func play(one, result):
	var world = with(SubViewport.new(), {name = "Job%d" % one.index, disable_3d = true})
	root.add_child(world)
	if not one.gravity:
		PhysicsServer2D.area_set_param(world.world_2d.space, PhysicsServer2D.AREA_PARAM_GRAVITY, 0.0)
	var metre = 980 / 9.81 if one.gravity else 24.0
	var bodies = []
	result.merge({paths = one.bodies.map(func(_body): return []), splashes = []})
	if one.water:
		var size = Vector2(one.water.right - one.water.left, one.water.depth) * metre
		var at = Vector2(one.water.left * metre, 0)
		var water = flood({position = at, size = size, tuning = load(one.files[one.water.text])}, world)
		water.splashed.connect(func(body, _at, _velocity): result.splashes.append(bodies.find(body)))
	for plan in one.bodies:
		bodies.append(build(plan, one.files, metre, world))

	var helms = bodies.map(func(_body): return 0.0)
	for step in int(one.steps):
		var frame = 0.0
		for order in one.orders:
			if order.step == step and order.has("frame"):
				frame = order.frame
			elif order.step == step:
				helms[order.body] = order.get("helm", helms[order.body])
				obey(bodies[order.body], order, metre)
		for i in bodies.size():
			if one.bodies[i].hold:
				parts(bodies[i])[0].helm = clampf(helms[i] - one.bodies[i].hold * bodies[i].rotation, -1, 1)
		# Godot's steps are of one length, so a long frame is several of them.
		for _step in clampi(roundi(frame * one.rate), 1, Engine.max_physics_steps_per_frame):
			await physics_frame
		for i in bodies.size():
			result.paths[i].append(pose(bodies[i], metre) if is_instance_valid(bodies[i]) else result.paths[i][-1])
	world.queue_free()
	result.done = true


func build(plan, files, metre, world):
	var body = with(RigidBody2D.new(), {
		position = (v2(plan.at) - v2(plan.origin).rotated(-plan.angle)) * metre,
		rotation = -plan.angle,
		linear_velocity = v2(plan.velocity) * metre,
		angular_velocity = -plan.velocity[2],
		collision_layer = 1 << int(plan.layer) - 1,
	})
	if plan.has("density"):
		body.mass = 1000 * plan.density * plan.size[0] * plan.size[1]
	body.add_child(box(plan.size[0] * metre, plan.size[1] * metre, Transform2D(0, v2(plan.origin) * metre)))
	for text in plan.texts:
		body.add_child(part_for(files[text]))
	world.add_child(body)
	for key in plan.options:
		parts(body)[0].set(key.to_snake_case(), plan.options[key] * metre if key == "topSpeed" else plan.options[key])
	return body


func parts(body):
	return body.get_children().slice(1)


func pose(body, metre):
	var at = body.get_child(0).global_position * FLIP / metre
	var part = body.get_child(1) if body.get_child_count() > 1 else null
	var shown = part.wet if part is LeewayFloater else float(part is LeewayBoat and part.arrived)
	return [at.x, at.y, -body.rotation, shown]


func obey(body, order, metre):
	for key in order:
		var value = order[key]
		match key:
			"throttle", "helm", "port", "starboard":
				for part in parts(body):
					part[key] = value
			"topSpeed": parts(body)[0].top_speed = value * metre
			"current": parts(body)[0].current = v2(value) * metre
			"gravityScale": body.gravity_scale = value
			"goTo": parts(body)[0].go_to(value if value == null else v2(value) * metre)
			"reset": parts(body)[0].reset()
			"place": body.global_transform = Transform2D(-value[2], v2(value) * metre)
			"remove": body.queue_free()
			"kick": body.apply_central_impulse(v2(value) * metre * body.mass)
			"scale": body.get_child(0).scale *= value
			_: assert(key in ["step", "body"], key)
