// A display whose frames a test runs itself, so that no outcome depends on the machine's speed.

/** window.show(count, rate) runs frames at any display rate, and no others run. */
export const ownDisplay = (page) =>
  page.addInitScript(() => {
    const waiting = new Map();
    let [now, id] = [0, 0];
    window.requestAnimationFrame = (callback) => waiting.set(++id, callback) && id;
    window.cancelAnimationFrame = (request) => waiting.delete(request);
    // Software drawing would take most of the test's time.
    for (const name of ["drawArrays", "clear", "bufferData", "bufferSubData"])
      WebGLRenderingContext.prototype[name] = () => {};
    window.show = (count, rate = 60) => {
      for (let i = 0; i < count; i++) {
        now += 1000 / rate;
        const due = [...waiting.values()];
        waiting.clear();
        for (const callback of due) callback(now);
      }
    };
  });

export const show = (page, ...how) => page.evaluate((list) => show(...list), how);
