@tool
extends LeewayFloater
## The floater that a water gives to a body that has none, for as long as the body is near it.

var hosts := 0 ## The waters that it is near.


func _init() -> void:
	super()
	_awaits_water = true


# The game did not ask for this node, so a body that it does not suit is no mistake.
func _refit() -> void:
	super()
	_problems.clear()
