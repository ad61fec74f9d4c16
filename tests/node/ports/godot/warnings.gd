extends "driver.gd"
## Names the warnings that are on by default, and those about types that are not.


func run():
	var names = ProjectSettings.get_property_list().map(func(setting): return setting.name)
	return names.filter(func(key): return key.begins_with("debug/gdscript/warnings/") and wanted(key))


func wanted(key):
	var level = ProjectSettings.get_setting(key)
	return level is int and (level > 0 or "/unsafe_" in key or "/untyped_" in key)
