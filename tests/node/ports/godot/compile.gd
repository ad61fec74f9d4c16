extends "driver.gd"
## Loads each file, and gives what the inspector shows of a tuning's numbers.


func run():
	return job.map(func(file): return shown(load(file)))


func shown(loaded):
	assert(not loaded is Script or loaded.can_instantiate())
	var rows = {}
	if loaded is Script and loaded.get_global_name().ends_with("Tuning"):
		var tuning = loaded.new()
		for row in tuning.get_property_list().filter(func(each): return each.hint == PROPERTY_HINT_RANGE):
			rows[row.name] = {hint = row.hint_string, value = minf(tuning[row.name], 1e300)}
	return rows
