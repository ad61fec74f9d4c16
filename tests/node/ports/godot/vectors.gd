extends "driver.gd"
## Each reference case, by the add-on's laws.

const BoatLaw = preload("res://addons/leeway/private/boat_law.gd")
const FloaterLaw = preload("res://addons/leeway/private/floater_law.gd")


func run():
	var floaters = job.floaters.map(floater.bind(false))
	var swells = job.floaters.map(floater.bind(true))
	return {boats = job.boats.map(boat), floaters = floaters, swells = swells, rowings = job.rowings.map(rowing)}


func v2(v):
	return Vector2(v.x, v.y)


func v3(v):
	return Vector3(v.x, v.y, v.spin)


func listed(law):
	return [law.mean.x, law.mean.y, law.mean.z, law.end.x, law.end.y, law.end.z]


func boat_law(c):
	var law = BoatLaw.new()
	law.tune(with(LeewayBoatTuning.new(), c.tuning))
	return with(law, {pace = c.tuning.get("pace", 1.0), units_per_metre = c.unitsPerMetre, current = v2(c.current)})


func boat(c):
	var law = boat_law(c)
	law.wind = v2(c.wind)
	for key in ["throttle", "helm", "sheet", "rudderAngle", "boom", "fixedRotation"]:
		law[key.to_snake_case()] = c[key]
	law.solve(c.angle, v3(c.velocity), c.dt, v3(c.acceleration))
	return listed(law) + [law.rudder_angle, law.boom]


func rowing(c):
	var law = boat_law(c)
	law.oars.port.effort = c.port
	law.oars.starboard.effort = c.starboard
	law.end = v3(c.velocity)
	var angle = c.angle
	for i in int(c.steps):
		law.solve(angle, law.end, c.dt, Vector3.ZERO)
		angle += law.mean.z * c.dt
	return listed(law) + [law.oars.port.angle, law.oars.starboard.angle]


## The law has y up, so a world with y down is turned half round. `own` takes the sea's own swell.
func floater(c, own):
	var up = -signf(c.gravity)
	var over = Vector3(up, up, 1)
	var outline = FloaterLaw.Outline.new()
	for shape in c.shapes:
		if shape is Array:
			outline.add_polygon(shape.map(func(corner): return v2(corner) * up))
		else:
			outline.add_circle(v2(shape) * up, shape.radius)
	var pool = c.pool
	var tuning = with(LeewayFloaterTuning.new(), c.tuning)
	tuning.motor_hull_mass = 1000 * tuning.density * outline.area * tuning.thickness / pool.unitsPerMetre ** 2
	var law = with(FloaterLaw.new(), {density = tuning.density, throttle = c.throttle})
	law.tune(tuning, outline, Vector2.ZERO, Vector2(up, 0), pool.unitsPerMetre)
	law.gyration = INF if c.fixedRotation else c.gyration

	var sea = with(FloaterLaw.Sea.new(), {level = up * pool.level, current = v2(pool.current) * up})
	if pool.has("bottom"):
		sea.depth = absf(pool.bottom - pool.level)
		sea.left = minf(up * pool.left, up * pool.right)
		sea.right = maxf(up * pool.left, up * pool.right)
	if pool.has("waveHeight"):
		with(sea, {spacing = pool.spacing, time = pool.time})
		if own:
			with(sea, {amplitude = pool.waveHeight, wavenumber = pool.wavenumber, frequency = up * pool.frequency})
		else:
			sea.surface = func(x, t): return pool.waveHeight * sin(pool.wavenumber * x + up * pool.frequency * t)
	var pull = Vector3(0, -absf(c.gravity), c.torque / law.gyration)
	law.begin(sea, Vector3(c.centre.x, c.centre.y, c.angle) * over, v3(c.velocity) * over, c.dt, pull)
	law.approach()
	law.immerse()
	law.finish()
	law.mean *= over
	law.end *= over
	return listed(law) + [law.wet]
