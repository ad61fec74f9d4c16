extends "driver.gd"
## All the trials at once. They have y up and metres, and Godot has y down and pixels.


func run():
	var nodes = job.map(launch)
	var paths = job.map(func(_trial): return [])
	for step in job.map(func(trial): return int(trial.steps)).max():
		var running = range(job.size()).filter(func(i): return step < job[i].steps)
		for i in running:
			if job[i].scene != "tank":
				nodes[i].throttle = job[i].throttle if step < job[i].cut else 0.0
				nodes[i].helm = clampf(job[i].helm - job[i].hold * motion(nodes[i])[2], -1, 1)
		await steps(1)
		for i in running:
			var now = motion(nodes[i])
			paths[i].append([now[0] / job[i].size, -now[1] / job[i].size, -now[2]])
			if step + 1 == job[i].steps:
				nodes[i].get_parent().queue_free()
	return paths


func launch(trial):
	var start = trial.start
	var body = {
		mass = trial.mass,
		position = Vector2(start.x, -start.y) * trial.size,
		rotation = -start.angle,
		linear_velocity = Vector2(start.vx, -start.vy) * trial.size,
		angular_velocity = -start.spin,
	}
	var hull = box(trial.length * trial.size, trial.height * trial.size)
	return spawn(trial.file, [hull], body, {level = 0.0} if trial.scene == "tank" else {})
