embedded_components {
  id: "sprite"
  type: "sprite"
  data: "default_animation: \"oar\"\n"
  "material: \"/builtins/materials/sprite.material\"\n"
  "textures {\n"
  "  sampler: \"texture_sampler\"\n"
  "  texture: \"/sample/art.atlas\"\n"
  "}\n"
  ""
  position {
    x: 50.0
  }
}
