@tool
class_name LeewayTuning
extends Resource
## What the tunings share: each checks its values against the ranges that the inspector shows.

const Mistakes := preload("mistakes.gd")

var _problem := ""
var _checked := false


func _init() -> void:
	changed.connect(_forget)


func _set(property: StringName, _value: Variant) -> bool:
	if Mistakes.is_unknown(self, property):
		push_warning("leeway: a tuning has no value named %s" % property)
	return false


## What is wrong with its values, or nothing.
func problem() -> String:
	if not _checked:
		_problem = _find_problem()
		_checked = true
	return _problem


func _forget() -> void:
	_checked = false


func _find_problem() -> String:
	for property in get_property_list():
		if property.hint != PROPERTY_HINT_RANGE:
			continue
		var key: String = property.name
		var hint: String = property.hint_string
		var value: float = get(key)
		var least := -INF if "or_less" in hint else hint.get_slice(",", 0).to_float()
		var most := INF if "or_greater" in hint else hint.get_slice(",", 1).to_float()
		# A slider cannot start just above 0, so any positive start stands for that.
		var is_enough := value > 0.0 if least > 0.0 else value >= least
		if not (is_enough and value <= most):
			return "the tuning's %s cannot be %s" % [key, value]
	return ""
