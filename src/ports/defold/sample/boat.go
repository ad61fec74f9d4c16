components {
  id: "rowboat"
  component: "/sample/rowboat.script"
}
components {
  id: "player"
  component: "/sample/player.script"
}
embedded_components {
  id: "collisionobject"
  type: "collisionobject"
  data: "type: COLLISION_OBJECT_TYPE_DYNAMIC\n"
  "mass: 1.0\n"
  "friction: 0.1\n"
  "restitution: 0.2\n"
  "group: \"boat\"\n"
  "mask: \"shore\"\n"
  "embedded_collision_shape {\n"
  "  shapes {\n"
  "    shape_type: TYPE_BOX\n"
  "    position {\n"
  "    }\n"
  "    rotation {\n"
  "    }\n"
  "    index: 0\n"
  "    count: 3\n"
  "  }\n"
  "  data: 100.0\n"
  "  data: 35.0\n"
  "  data: 10.0\n"
  "}\n"
  ""
}
embedded_components {
  id: "sprite"
  type: "sprite"
  data: "default_animation: \"hull\"\n"
  "material: \"/builtins/materials/sprite.material\"\n"
  "textures {\n"
  "  sampler: \"texture_sampler\"\n"
  "  texture: \"/sample/art.atlas\"\n"
  "}\n"
  ""
}
embedded_components {
  id: "arrows"
  type: "factory"
  data: "prototype: \"/sample/arrow.go\"\n"
  ""
}
