extends "driver.gd"
## One step of each reference case, by the laws in the pasted texts.


func run():
	return {boats = job.boats.map(boat), floaters = job.floaters.map(floater)}


func v2(v):
	return Vector2(v.x, v.y)


func v3(v):
	return Vector3(v.x, v.y, v.spin)


func listed(law):
	return [law.mean.x, law.mean.y, law.mean.z, law.end.x, law.end.y, law.end.z]


func boat(c):
	var law = load(job.boat).Law.new()
	var k = c.constants
	law.mass = Vector3(k.mass, k.mass, k.moment)
	law.added_mass = Vector3(k.addedMass.forward, k.addedMass.lateral, k.addedMass.moment)
	law.damping = Vector3(k.damping, k.damping, k.spinDamping)
	for i in k.keels.size():
		var keel = k.keels[i]
		law.keels[i].tune(keel.linear, keel.quadratic, keel.perSpeed, keel.offset)
	law.motor.tune(k.motor.thrust, k.motor.freeSpeed, k.motor.astern, k.motor.diameter)
	for part in ["rudder", "board", "sail"]:
		law[part].tune(k[part].area, k[part].aspect, k[part].stall, k[part].drag, k[part].offset)
	with(law, {forward_linear = k.forward.linear, forward_quadratic = k.forward.quadratic})
	with(law, {rudder_max_angle = k.rudder.maxAngle, rudder_rate = k.rudder.rate})
	with(law, {rudder_wash = k.rudder.wash, boom_rate = k.sail.rate})
	with(law, {current = v2(c.current), wind = v2(c.wind)})
	for key in ["throttle", "helm", "sheet", "unitsPerMetre", "rudderAngle", "boom", "fixedRotation"]:
		law[key.to_snake_case()] = c[key]
	law.solve(c.angle, v3(c.velocity), c.dt, v3(c.acceleration))
	return listed(law) + [law.rudder_angle, law.boom]


func floater(c):
	var Law = load(job.floater).Law
	var law = Law.new()
	var outline = Law.Outline.new()
	for shape in c.shapes:
		if shape is Array:
			outline.add_polygon(shape.map(v2))
		else:
			outline.add_circle(v2(shape), shape.radius)
	law.set_shape(outline, Vector2.ZERO)
	for key in c.constants:
		law[key.to_snake_case()] = c.constants[key]
	var pool = c.pool
	law.density /= pool.get("density", 1.0)
	law.depth = absf(pool.get("bottom", INF) - pool.level)
	law.current = v2(pool.current)
	for key in ["level", "left", "right", "spacing"]:
		law[key] = pool.get(key, law[key])
	if pool.get("waveHeight"):
		law.surface = func(x): return pool.waveHeight * sin(pool.wavenumber * x)
	law.gravity = c.gravity
	law.gyration = INF if c.fixedRotation else c.gyration
	law.solve(Vector3(c.centre.x, c.centre.y, c.angle), v3(c.velocity), c.dt, c.torque)
	return listed(law) + [law.wet]
