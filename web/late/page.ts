// leeway-page.js: what the full page has and an embed does without. That is the reader's stored work,
// the address bar, the tabs and presets, and the buttons for recording and sharing.

import type { Demo } from "../core/demo.ts";
import type { Link } from "../core/link.ts";
import { keepWork } from "../keep/memory.ts";
import { offerWork } from "../keep/offer.ts";
import { offerEditor } from "../scenes/river/offer.ts";
import rules from "../style/page.css";
import { followSettings, openingLink } from "../ui/address.ts";
import { adoptStyle, byId } from "../ui/dom.ts";
import { setUpPresets } from "../ui/presets.ts";
import { setUpRecording } from "../ui/recording.ts";
import type { Lent } from "../ui/share.ts";
import { setUpTabs } from "../ui/tabs.ts";
import { opener } from "./load.ts";

/** Sets the page up, and has `open` show the link that it begins with. */
export function setUpPage(demo: Demo, lent: Lent, open: (link: Link) => void): void {
  adoptStyle(rules);
  const link = openingLink();
  keepWork(demo);
  setUpTabs(demo);
  setUpPresets(demo);
  setUpRecording(demo);
  offerEditor(demo);
  byId("share-open").addEventListener(
    "click",
    opener(demo, (tools) => tools.setUpShare(demo, lent)),
  );
  followSettings(demo);
  open(link);
  offerWork(demo);
}
