extends Node
## Takes the floaters of one water through their step, a stage at a time. GDScript runs several short
## loops much faster than one long one.

var floaters: Array[LeewayFloater] = [] ## Those that have begun this step.


func _init() -> void:
	set(&"process_physics_priority", 1002) # after the floaters
	process_mode = Node.PROCESS_MODE_ALWAYS


func _physics_process(delta: float) -> void:
	for floater in floaters:
		floater._law.approach()
	for floater in floaters:
		floater._law.immerse()
	for floater in floaters:
		floater._law.finish()
	while floaters: # whoever hears of a splash may take a floater away
		var floater: LeewayFloater = floaters.pop_back()
		floater._finish(delta)
