// Starts the page: the controls at once, from the link, and the scene when the wasm has arrived.

import { Demo } from "./core/demo.ts";
import { createMethods } from "./core/methods.ts";
import { loadEngine } from "./core/wasm.ts";
import { followWorked } from "./core/worked.ts";
import { serveParent } from "./embed/frame.ts";
import { choices } from "./keep/choices.ts";
import { keepWork } from "./keep/memory.ts";
import { offerWork } from "./keep/offer.ts";
import { loadCode, opener } from "./late/load.ts";
import { setUpHarbour } from "./scenes/harbour/harbour.ts";
import { setUpRiver } from "./scenes/river/river.ts";
import { setUpSail } from "./scenes/sail/sail.ts";
import { followSettings, openingLink } from "./ui/address.ts";
import { setUpControls } from "./ui/controls.ts";
import { setUpDeck } from "./ui/deck.ts";
import { byId } from "./ui/dom.ts";
import { Engagement } from "./ui/engagement.ts";
import { listenToKeys } from "./ui/keys.ts";
import { setUpPads } from "./ui/pads.ts";
import { setUpPanel } from "./ui/panel.ts";
import { listenToPointers } from "./ui/pointers.ts";
import { setUpPresets } from "./ui/presets.ts";
import { setUpReadouts } from "./ui/readouts.ts";
import { setUpRecording } from "./ui/recording.ts";
import { Screen } from "./ui/screen.ts";
import { setUpSlow } from "./ui/slow.ts";
import { Startup } from "./ui/startup.ts";
import { setUpStill } from "./ui/still.ts";

const ownSource = byId("wasm") ? `<!doctype html>${document.documentElement.outerHTML}` : null;
// The inline script that follows this one is for when this one was not found. Taking it out as the
// parser reaches it also keeps a strict security policy from reporting it.
new MutationObserver((_, observer) => {
  const spare = document.getElementById("find-folder");
  spare?.remove();
  if (spare || document.readyState !== "loading") observer.disconnect();
}).observe(document.body, { childList: true });

const link = openingLink();
const demo = new Demo(link.settings);
const screen = new Screen(demo);
const engagement = new Engagement(demo);
const drawNow = (): void => screen.draw();

keepWork(demo);
followWorked(demo);
listenToKeys(demo, engagement);
listenToPointers(demo, engagement);
setUpPads(demo, engagement);
setUpPanel(demo);
setUpControls(demo);
setUpPresets(demo);
setUpReadouts(demo);
setUpRecording(demo);
setUpDeck(demo);
setUpSlow(demo, engagement);
setUpStill(demo);
const lent = {
  drawNow,
  ownSource,
  choices,
  loadEngine,
  loadCode: (): Promise<void> => loadCode(demo),
};
const share = opener(demo, (tools) => tools.setUpShare(demo, lent));
byId("share-open").addEventListener("click", share);
setUpHarbour(demo);
setUpRiver(demo);
setUpSail(demo);
followSettings(demo);
demo.emit("layout");
demo.apply(link);
offerWork(demo);

const startup = new Startup(demo, screen);
const methods = createMethods(demo, drawNow);
window.leeway = {
  get ready(): Promise<void> {
    return startup.ready();
  },
  ...methods,
};
if (!demo.settings.embed) void startup.ready().catch(() => {}); // the cover or a notice says why
serveParent(demo, methods, engagement, startup);
