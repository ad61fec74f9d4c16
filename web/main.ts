// Starts the page: the controls as soon as their words are there, and the scene when the wasm is.

import borrowed from "build:lent";
import { Demo, reducedMotion } from "./core/demo.ts";
import type { Link } from "./core/link.ts";
import { createMethods } from "./core/methods.ts";
import { givenLink } from "./core/page-link.ts";
import { followWorked } from "./core/worked.ts";
import { serveParent } from "./embed/frame.ts";
import { loadPage } from "./late/load.ts";
import { loadScript } from "./late/scenes.ts";
import { lent } from "./late/script.ts";
import { setUpControls } from "./ui/controls.ts";
import { setUpDeck } from "./ui/deck.ts";
import { byId } from "./ui/dom.ts";
import { Engagement } from "./ui/engagement.ts";
import { listenToKeys } from "./ui/keys.ts";
import { setUpPads } from "./ui/pads.ts";
import { setUpPanel } from "./ui/panel.ts";
import { listenToPointers } from "./ui/pointers.ts";
import { setUpReadouts } from "./ui/readouts.ts";
import { Screen } from "./ui/screen.ts";
import { setUpSlow } from "./ui/slow.ts";
import { Startup } from "./ui/startup.ts";
import { setUpStill } from "./ui/still.ts";
import { setUpTheme } from "./ui/theme.ts";
import { setUpTimeline } from "./ui/timeline.ts";

/** How long the controls wait for their scene's words. */
const WORDS_MS = 1500;

const ownSource = byId("wasm") ? `<!doctype html>${document.documentElement.outerHTML}` : null;
// The inline script that follows this one is for when this one was not found. Taking it out as the
// parser reaches it also keeps a strict security policy from reporting it.
new MutationObserver((_, observer) => {
  const spare = document.getElementById("find-folder");
  spare?.remove();
  if (spare || document.readyState !== "loading") observer.disconnect();
}).observe(document.body, { childList: true });

Object.assign(lent, borrowed);
const given = givenLink();
const { embed } = given.settings;
const demo = new Demo(given.settings);
const screen = new Screen(demo);
const engagement = new Engagement(demo);
const drawNow = (): void => screen.draw();
let shown = false;

function show(link: Link): void {
  if ((embed || link.plays) && reducedMotion.matches) link.settings.paused = true;
  demo.settings = link.settings;
  demo.emit("layout");
  demo.apply(link);
}

async function open(): Promise<void> {
  if (shown) return;
  const words = new Promise((go) => {
    loadScript(demo, demo.sheet).then(go, go);
    setTimeout(go, WORDS_MS);
  });
  const [page] = await Promise.all([!embed && loadPage(), words]);
  if (shown) return;
  shown = true;
  followWorked(demo);
  listenToKeys(demo, engagement);
  listenToPointers(demo, engagement);
  setUpPads(demo, engagement);
  setUpTheme(demo);
  setUpPanel(demo);
  setUpControls(demo);
  setUpReadouts(demo);
  setUpDeck(demo);
  setUpTimeline(demo);
  setUpSlow(demo, engagement);
  setUpStill(demo);
  if (page) page.setUpPage(demo, { drawNow, ownSource }, show);
  else show(given);
  // A page is sent to another fragment without loading again.
  addEventListener("hashchange", () => {
    const link = givenLink();
    if (location.hash.includes("=")) demo.apply({ ...link, settings: { ...link.settings, embed } });
  });
}

const startup = new Startup(demo, screen, open);
const methods = createMethods(demo, drawNow);
window.leeway = {
  get ready(): Promise<void> {
    return startup.ready();
  },
  ...methods,
};
if (!embed) void startup.ready().catch(() => {}); // the cover or a notice says why
serveParent(demo, methods, engagement, startup);
