embedded_components {
  id: "camera"
  type: "camera"
  data: "aspect_ratio: 1.0\n"
  "fov: 0.7854\n"
  "near_z: -10.0\n"
  "far_z: 10.0\n"
  "orthographic_projection: 1\n"
  ""
}
embedded_components {
  id: "hint"
  type: "label"
  data: "size {\n"
  "  x: 900.0\n"
  "  y: 32.0\n"
  "}\n"
  "text: \"W: row    S: back water    A and D: turn    Space: shoot\"\n"
  "font: \"/builtins/fonts/default.font\"\n"
  "material: \"/builtins/fonts/label-df.material\"\n"
  ""
  position {
    y: 295.0
    z: 1.0
  }
}
