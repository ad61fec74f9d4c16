// Starts the page: the controls at once, from the link, and the scene when the wasm has arrived.

import { Demo } from "./core/demo.ts";
import { readLink } from "./core/link.ts";
import { createMethods } from "./core/methods.ts";
import { loadEngine } from "./core/wasm.ts";
import { serveParent } from "./embed/frame.ts";
import { setUpRiver } from "./scenes/river.ts";
import { followSettings } from "./ui/address.ts";
import { setUpControls } from "./ui/controls.ts";
import { byId } from "./ui/dom.ts";
import { Engagement } from "./ui/engagement.ts";
import { listenToKeys } from "./ui/keys.ts";
import { showCover } from "./ui/messages.ts";
import { setUpPads } from "./ui/pads.ts";
import { setUpPanel } from "./ui/panel.ts";
import { listenToPointers } from "./ui/pointers.ts";
import { setUpReadouts } from "./ui/readouts.ts";
import { Screen } from "./ui/screen.ts";
import { setUpShare } from "./ui/share.ts";

const ownSource = byId("wasm") ? `<!doctype html>${document.documentElement.outerHTML}` : null;
const { settings, notices } = readLink(location.search && location.search + location.hash);
const demo = new Demo(settings);
const screen = new Screen(demo);
const engagement = new Engagement(demo);
const drawNow = (): void => screen.draw();

listenToKeys(demo, engagement);
listenToPointers(demo, engagement);
setUpPads(demo, engagement);
setUpPanel(demo);
setUpControls(demo);
setUpReadouts(demo);
setUpShare(demo, drawNow, ownSource);
setUpRiver(demo);
followSettings(demo);
demo.emit("layout");
demo.emit("settings");
demo.emit("notice", notices);

async function start(): Promise<void> {
  showCover("Loading…");
  const engine = await loadEngine();
  showCover();
  demo.attach(engine);
  await screen.start();
}

const ready = start();
ready.catch((error: Error) => showCover(error.message));
const methods = createMethods(demo, drawNow);
window.leeway = { ready, ...methods };
serveParent(demo, methods, engagement, ready);
