// Keeps the files of two builds apart. Caches hold each file for a different time, and a script
// that drives another build's wasm gives wrong physics without any error.

/** The address of one of this build's files. */
export function stamped(file: string): string {
  return `${file}?v=${BUILD_STAMP}`;
}

function mismatch(files: string[]): string {
  const advice = "Reload the page. If this stays, upload the whole site again and clear its cache.";
  return `leeway.js is from another build than ${files.join(" and ")}. ${advice}`;
}

function pageIsForeign(): boolean {
  const meta = document.querySelector<HTMLMetaElement>("meta[name=leeway-build]");
  return meta?.content !== BUILD_STAMP;
}

/** A style sheet that did not load at all is no other build's. */
function styleIsForeign(): boolean {
  const style = getComputedStyle(document.documentElement);
  const loaded = style.getPropertyValue("--paper") !== "";
  return loaded && !style.getPropertyValue("--leeway-build").includes(BUILD_STAMP);
}

function wasmIsForeign(bytes: Uint8Array<ArrayBuffer>): boolean {
  return String.fromCharCode(...bytes.subarray(-BUILD_STAMP.length)) !== BUILD_STAMP;
}

/** Replaces the browser's own copies, so that a reload helps in a frame too. */
async function refreshCache(...others: string[]): Promise<void> {
  const files = [location.href, ...["leeway.js", "leeway.css", ...others].map(stamped)];
  const refresh = async (file: string): Promise<Blob> =>
    (await fetch(file, { cache: "reload" })).blob();
  await Promise.allSettled(files.map(refresh));
}

/** Rejects, naming the foreign files. `latest` is the file whose arrival showed them up. */
export async function refuse(foreign: string[], latest: string): Promise<never> {
  await refreshCache(latest);
  throw new Error(mismatch(foreign));
}

/** Rejects, naming the files, unless the page, its style sheet and this wasm match the script. */
export async function checkStamps(name: string, wasm: Uint8Array<ArrayBuffer>): Promise<void> {
  const foreign = [
    pageIsForeign() && "index.html",
    styleIsForeign() && "leeway.css",
    wasmIsForeign(wasm) && name,
  ].filter((file) => file !== false);
  if (foreign.length) await refuse(foreign, name);
}

// In another build's page, the script may fail before it gets as far as the wasm.
if (pageIsForeign()) {
  addEventListener("error", () => {
    document.body.textContent = mismatch(["index.html"]);
    void refreshCache();
  });
}
