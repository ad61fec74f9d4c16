extends "driver.gd"


func run():
	return job.map(func(file): return load(file).can_instantiate())
