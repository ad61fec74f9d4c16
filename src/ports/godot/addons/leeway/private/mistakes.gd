@tool
extends RefCounted
## Names a node's mistakes: as configuration warnings in the editor, and once each in a game.

const OLDEST_GODOT := 0x040200

var listed := PackedStringArray()

var _told := {}


## Godot ignores a property that an object does not have, as when its name is misspelt.
static func is_unknown(object: Object, property: String) -> bool:
	return not ("/" in property or property.begins_with("_") or property in object)


func report(node: Node, problems: PackedStringArray) -> void:
	if Engine.get_version_info().hex < OLDEST_GODOT:
		problems.append("Leeway needs Godot 4.2 or later")
	if not Engine.is_editor_hint():
		for problem in problems:
			tell(node, problem)
	elif problems != listed:
		listed = problems
		node.update_configuration_warnings()


func tell(node: Node, problem: String) -> void:
	if not _told.has(problem):
		_told[problem] = true
		var where := str(node.get_path()) if node.is_inside_tree() else str(node)
		push_warning("leeway: %s: %s" % [where, problem])
