// Chromium, and the init scripts that watch a page: for the tests and the benchmark alike.

import { chromium } from "playwright-core";

/** It takes the quicker headless shell if there is one, unless the whole browser is asked for. */
export function launchChromium({ whole = false } = {}) {
  const { LEEWAY_CHROMIUM, LEEWAY_CHROMIUM_SHELL } = process.env;
  return chromium.launch({
    executablePath: (!whole && LEEWAY_CHROMIUM_SHELL) || LEEWAY_CHROMIUM || "/usr/bin/chromium",
    // The headless shell would otherwise run a post and its frames in one process, unlike Chrome.
    args: ["--enable-unsafe-swiftshader", "--disable-background-networking", "--site-per-process"],
  });
}

/** Without a graphics card, filling a playing scene's pixels takes two cores. So that one call is
 * held back until a test wants to look, and all that leads up to it still runs. */
export function paintOnRequest() {
  const { drawArrays } = WebGLRenderingContext.prototype;
  let held;
  let painting = false;
  WebGLRenderingContext.prototype.drawArrays = function (...args) {
    if (painting || this.canvas.id !== "canvas") drawArrays.apply(this, args);
    else held = () => drawArrays.apply(this, args);
  };
  window.paintFromNowOn = () => {
    if (!painting) held?.();
    painting = true;
  };
}

/** window.draws counts WebGL draw calls. */
export function countDraws() {
  window.draws = 0;
  const { drawArrays } = WebGLRenderingContext.prototype;
  WebGLRenderingContext.prototype.drawArrays = function (...args) {
    window.draws++;
    return drawArrays.apply(this, args);
  };
}

/** window.memory is the wasm's. */
export function watchMemory() {
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...args) => {
    const result = await instantiate(...args);
    const exported = Object.values(result.instance.exports);
    window.memory = exported.find((value) => value instanceof WebAssembly.Memory) ?? window.memory;
    return result;
  };
}
