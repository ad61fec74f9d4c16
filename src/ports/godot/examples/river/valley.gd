extends Node3D
## Builds what there is to see and to hit, from the river's spots: water, banks, rocks, gates
## and the finish.

@onready var river: LeewayRiver3D = get_parent()


func _ready() -> void:
	top_level = true # spots are in the world's coordinates
	var water := ShaderMaterial.new()
	water.shader = preload("water.gdshader")
	water.set_shader_parameter("flow", river.flow)
	add_strip(Vector2(-1, 0), Vector2(1, 0), water)
	for side: float in [-1.0, 1.0]:
		add_strip(Vector2(side, 0), Vector2(1.15 * side, 0.5), paint(Color.BURLYWOOD))
		add_strip(Vector2(1.15 * side, 0.5), Vector2(2.0 * side, 1.2), paint(Color.OLIVE_DRAB))
		add_strip(Vector2(2.0 * side, 1.2), Vector2(4.0 * side, -30), paint(Color.DARK_OLIVE_GREEN))
	var meadow := PlaneMesh.new()
	meadow.size = Vector2(4000, 4000)
	var lowest := river.spot(river.length).origin
	for along in int(river.length): lowest.y = minf(lowest.y, river.spot(along).origin.y)
	add_mesh(meadow, paint(Color.OLIVE_DRAB.darkened(0.15)), lowest + Vector3.DOWN)
	for rock in river.rocks:
		add_rock(river.spot(rock.x, rock.y).origin, rock.z)
	for gate in river.gates:
		for side: float in [-0.5, 0.5]:
			var pole := BoxMesh.new()
			pole.size = Vector3(0.15, 2.5, 0.15)
			add_mesh(pole, paint(Color.GOLD), river.spot(gate.x, gate.y) * Vector3(side * gate.z, 2, 0))
	var finish := river.spot(river.length)
	var line := BoxMesh.new()
	line.size = Vector3(2.0 * finish.origin.distance_to(river.spot(river.length, 1).origin), 0.1, 0.6)
	add_mesh(line, paint(Color.GOLD), Vector3.ZERO).transform = finish


## Runs a ribbon down the river. Each of its edges is a side, and a height over the water.
func add_strip(first: Vector2, second: Vector2, material: Material) -> void:
	var strip := SurfaceTool.new()
	strip.begin(Mesh.PRIMITIVE_TRIANGLE_STRIP)
	for i in int(2.0 * (river.length + 2.0 * river.run_out)):
		var along := i / 2.0 - river.run_out
		for edge: Vector2 in [first, second] if first.x < second.x else [second, first]:
			var spot := river.spot(along, edge.x)
			strip.set_uv(Vector2(edge.x, along - spot.origin.y))
			strip.set_normal(spot.basis.y)
			strip.add_vertex(spot.origin + Vector3.UP * edge.y)
	add_mesh(strip.commit(), material, Vector3.ZERO)


func add_rock(at: Vector3, radius: float) -> void:
	var stone := SphereMesh.new()
	stone.radius = radius
	stone.height = 1.8 * radius
	stone.radial_segments = 7
	stone.rings = 4
	var pillar := CylinderShape3D.new() # a boat would ride up a sphere
	pillar.radius = radius
	pillar.height = 4.0
	var body := StaticBody3D.new()
	body.shape_owner_add_shape(body.create_shape_owner(body), pillar)
	add_mesh(stone, paint(Color.SLATE_GRAY), at).add_child(body)


func add_mesh(mesh: Mesh, material: Material, at: Vector3) -> MeshInstance3D:
	var node := MeshInstance3D.new()
	node.mesh = mesh
	node.material_override = material
	node.position = at
	if mesh is ArrayMesh: node.cast_shadow = GeometryInstance3D.SHADOW_CASTING_SETTING_OFF
	add_child(node)
	return node


func paint(color: Color) -> Material:
	var material := StandardMaterial3D.new()
	material.albedo_color = color
	return material
