components {
  id: "tile1"
  component: "/sample/sea.sprite"
  position {
    x: -512.0
    y: -512.0
  }
}
components {
  id: "tile2"
  component: "/sample/sea.sprite"
  position {
    x: -512.0
    y: 0.0
  }
}
components {
  id: "tile3"
  component: "/sample/sea.sprite"
  position {
    x: -512.0
    y: 512.0
  }
}
components {
  id: "tile4"
  component: "/sample/sea.sprite"
  position {
    x: 0.0
    y: -512.0
  }
}
components {
  id: "tile5"
  component: "/sample/sea.sprite"
  position {
    x: 0.0
    y: 0.0
  }
}
components {
  id: "tile6"
  component: "/sample/sea.sprite"
  position {
    x: 0.0
    y: 512.0
  }
}
components {
  id: "tile7"
  component: "/sample/sea.sprite"
  position {
    x: 512.0
    y: -512.0
  }
}
components {
  id: "tile8"
  component: "/sample/sea.sprite"
  position {
    x: 512.0
    y: 0.0
  }
}
components {
  id: "tile9"
  component: "/sample/sea.sprite"
  position {
    x: 512.0
    y: 512.0
  }
}
