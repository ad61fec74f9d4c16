// Seeded sequences of a reader's actions in two tabs. After each action, all that was made and not
// removed on purpose is still there; and at the end each of those things is opened.

import assert from "node:assert/strict";
import { test } from "node:test";
import { call } from "./harness.mjs";
import {
  click,
  fillStorage,
  freeStorage,
  get,
  go,
  inList,
  openTab,
  paste,
  record,
  runOf,
  started,
  tune,
} from "./work.mjs";

const ACTIONS_PER_SEED = 45;

/** Park and Miller's generator. It gives a whole number below `count`. */
function generator(seed) {
  let state = (seed * 2654435761) % 2147483647;
  return (count) => {
    state = (state * 48271) % 2147483647;
    return state % count;
  };
}

/** Tunings are the pond's, and courses the river's. Each is known by a text. */
const textsIn = (link) => {
  const keys = new URLSearchParams(link.replace(/^[^?]*/, ""));
  return {
    tuning: `tuning ${["k", "offset", "steer"].map((key) => keys.get(key))}`,
    course: `course ${keys.get("points")}`,
    recording: `recording ${keys.get("run")}`,
  };
};
const onScreen = async (page, kind) => textsIn(await call(page, "link"))[kind];

/** What the list's Export would save, without the download. */
const listed = (page) =>
  inList(page, () =>
    page.evaluate(async () => {
      let saved = new Blob(['{"items":[]}']);
      URL.createObjectURL = (blob) => {
        saved = blob;
        return "";
      };
      HTMLAnchorElement.prototype.click = () => {};
      document.querySelector("#work-export").click();
      return JSON.parse(await saved.text()).items.filter(({ removed }) => !removed);
    }),
  );

class Reader {
  /** What must be there. */
  made = new Set();
  #count = 0;

  constructor(random) {
    this.random = random;
  }

  get #fresh() {
    return ++this.#count;
  }

  async #enter(page, title) {
    if (!(await page.title()).startsWith(title)) await click(page, title);
  }

  /** An edit gives up what was on the screen, and nothing else. */
  async #edit(page, kind, action) {
    const before = await onScreen(page, kind);
    await action();
    this.made.delete(before);
    this.made.add(await onScreen(page, kind));
  }

  async #inEditor(page, name) {
    for (const button of ["Edit course", name, "Done"]) await click(page, button);
  }

  async #retrace({ page, steps }, way, back) {
    await this.#enter(page, "River");
    if (!steps[way].length) return;
    const edits = steps[way].pop();
    steps[back].push(edits);
    const press = () => this.#inEditor(page, way);
    await (edits ? this.#edit(page, "course", press) : press());
  }

  #stepped({ steps }, edits) {
    steps.Undo.push(edits);
    steps.Redo = [];
  }

  async #load(tab, load) {
    tab.steps = { Undo: [], Redo: [] };
    await load();
    await started(tab.page);
  }

  actions = {
    tune: async ({ page }) => {
      await this.#enter(page, "Pond");
      await this.#edit(page, "tuning", () => tune(page, "k", 1000 + this.#fresh));
    },
    preset: async ({ page }) => {
      await this.#enter(page, "Pond");
      await click(page, ["Canoe", "Raft"][this.random(2)]);
    },
    link: (tab) => {
      const n = this.#fresh;
      const links = [
        `?k=${2000 + n}`,
        `?scene=river&points=0,0,9;${200 + n},0,8;${300 + n},9,0`,
        "",
      ];
      return this.#load(tab, () => go(tab.page, links[this.random(3)]));
    },
    paste: async (tab) => {
      const n = this.#fresh;
      await this.#enter(tab.page, "River");
      await paste(tab.page, `0,0,2;${40 + n},5,1;${80 + n},0,0`);
      this.made.add(await onScreen(tab.page, "course"));
      this.#stepped(tab, false);
    },
    edit: async (tab) => {
      const { page } = tab;
      await this.#enter(page, "River");
      const own = (await get(page, "course"))[0] === "custom";
      const raise = () => this.#inEditor(page, "Raise");
      if (own) await this.#edit(page, "course", raise);
      else await raise().then(async () => this.made.add(await onScreen(page, "course")));
      this.#stepped(tab, own);
    },
    undo: (tab) => this.#retrace(tab, "Undo", "Redo"),
    redo: (tab) => this.#retrace(tab, "Redo", "Undo"),
    open: async (tab) => {
      const { page } = tab;
      await this.#enter(page, "River");
      const before = await onScreen(page, "course");
      await inList(page, async (list) => {
        const rows = await list.getByRole("listitem", { name: "Course" }).all();
        if (rows.length) await click(rows[this.random(rows.length)], "Open");
      });
      if ((await onScreen(page, "course")) !== before) this.#stepped(tab, false);
    },
    record: async ({ page }) => {
      await this.#enter(page, "Pond");
      this.made.add(`recording ${await record(page, this.#fresh)}`);
    },
    discard: async ({ page }) => {
      await this.#enter(page, "Pond");
      const run = await runOf(page);
      this.made.delete(`recording ${run}`);
      for (let i = 0; run && i < 2; i++) await click(page, "Discard");
    },
    reload: (tab) => this.#load(tab, () => tab.page.reload()),
    fill: ({ page }) => fillStorage(page),
    free: ({ page }) => freeStorage(page),
  };
}

for (const seed of [1, 2, 3]) {
  test(`nothing is lost in two tabs: seed ${seed}`, async () => {
    const first = await openTab("");
    const pages = [first, await openTab("", { beside: first })];
    const tabs = pages.map((page) => ({ page, steps: { Undo: [], Redo: [] } }));
    const reader = new Reader(generator(seed));
    const actions = Object.entries(reader.actions);
    const story = [];
    for (let i = 0; i < ACTIONS_PER_SEED; i++) {
      const [which, [name, act]] = [reader.random(2), actions[reader.random(actions.length)]];
      story.push(`${name} in tab ${which + 1}`);
      await act(tabs[which]);
      // What full storage has refused is only in the tab that made it.
      const items = [...(await listed(pages[0])), ...(await listed(pages[1]))];
      const there = new Set(items.map(({ kind, link }) => textsIn(link)[kind]));
      const lost = [...reader.made].filter((text) => !there.has(text));
      assert.deepEqual(lost, [], `lost after ${story.join(", ")}`);
    }

    await freeStorage(first);
    for (const page of pages) await listed(page);
    const later = await openTab("", { beside: first });
    const opened = new Set();
    for (const { name } of await listed(later)) {
      // The one that was opened longest ago stands last among those of its name.
      await inList(later, (list) =>
        click(list.getByRole("listitem", { name, exact: true }).last(), "Open"),
      );
      opened.add(await onScreen(later, /tuning|course|recording/.exec(name.toLowerCase())[0]));
    }
    assert.ok(reader.made.size >= 5, "the sequence made enough to be a test");
    assert.deepEqual(
      [...reader.made].filter((text) => !opened.has(text)),
      [],
    );
  });
}
