// As unused.c, for Emscripten's JavaScript. Its Browser object handles pointer lock, full screen, the
// mouse and media files. EGL, which is its only user here, asks it for little more than the canvas.

addToLibrary({
  $Browser__deps: [],
  $Browser__postset: "",
  $Browser: {
    getCanvas: () => Module.canvas,
    moduleContextCreatedCallbacks: [],
  },
  // SDL asks for "#canvas" and nothing else. An engine that films a clip has a canvas of its own.
  $findEventTarget__deps: [],
  $findEventTarget: () => Module.canvas,
});
