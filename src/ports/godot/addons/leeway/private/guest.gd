@tool
extends LeewayFloater
## The floater that a water gives to a body that has none, for as long as the body is near it.


func _init() -> void:
	super()
	_awaits_water = true


# The game did not ask for this node, so a body that it does not suit is no mistake.
func _refit() -> void:
	super()
	_problems.clear()


func _look_around() -> void:
	var margin := 2.0 * Gravity.metre_in(_body.get_world_2d())
	var water := _water_near(_body.global_transform * (_centre * FLIP), _reach + margin)
	if water:
		_suit(water)
		return
	_let_go()
	queue_free()
	get_tree().call_group(&"_leeway_waters", &"_forget_bodies")


func _suit(water: LeewayWater) -> void:
	if tuning != water.tuning or keep_mass != water.keep_mass:
		tuning = water.tuning
		keep_mass = water.keep_mass
