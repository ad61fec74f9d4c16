// Nothing that a reader makes is lost: tunings, courses and recordings, and the list of them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { call, centreOf, notice, open, PHONE, press, violations } from "./harness.mjs";
import {
  click,
  downloaded,
  exported,
  fillStorage,
  freeStorage,
  get,
  go,
  importFile,
  inList,
  names,
  openItem,
  openTab,
  paste,
  record,
  rowOf,
  runOf,
  started,
  tune,
} from "./work.mjs";

const course = (n) => `0,0,2;${40 + n},5,1;${80 + n},0,0`;
const reload = (page) => page.reload().then(() => started(page));

async function contentsOf(page, name, ...params) {
  await openItem(page, name);
  return params.length ? get(page, ...params) : runOf(page);
}

async function inEditor(page, ...buttons) {
  await click(page, "Edit course");
  for (const name of [...buttons, "Done"]) await click(page, name);
}

test("an edit changes the tuning, and one of a link or a preset makes another", async () => {
  const page = await openTab("");
  await tune(page, "k", 55);
  await reload(page);
  await tune(page, "offset", 1.2);
  await go(page, "?k=900&offset=-0.6");
  assert.deepEqual(await names(page), ["Pond tuning 1"]);
  await tune(page, "k", 901);
  await click(page, "Canoe");
  await page.locator("[name=steer]").selectOption("boats");
  const all = [];
  for (const name of await names(page))
    all.push(await contentsOf(page, name, "k", "offset", "steer"));
  assert.deepEqual(all, [
    [55, 1.2, "circle"],
    [901, -0.6, "circle"],
    [120, 0.15, "boats"],
  ]);
});

test("neither a choice with its own numbers nor a slider that passes by overwrites a tuning", async () => {
  const page = await openTab("?scene=oars");
  await tune(page, "k", 77);
  await page.locator("[name=craft]").selectOption("scull");
  await page.locator("[name=craft]").selectOption("rowboat");
  for (const k of [77, 78]) await tune(page, "k", k);
  assert.deepEqual(await contentsOf(page, "Oars tuning 1", "k"), [77]);
  assert.deepEqual(await contentsOf(page, "Oars tuning 2", "k"), [78]);
});

test("Undo and Redo across two courses keep both, under their names", async () => {
  const page = await openTab("?scene=river");
  await paste(page, course(1));
  await paste(page, course(2));
  await inEditor(page, "Undo", "Redo");
  await inList(page, (list) => click(rowOf(list, "Course 1"), "Copy"));
  await openItem(page, "Course 1 copy");
  await inEditor(page, "Raise");
  await openItem(page, "Course 1");
  await inEditor(page, "Undo");
  await reload(page);
  assert.deepEqual(await names(page), ["Course 1", "Course 1 copy", "Course 2"]);
  assert.deepEqual(await contentsOf(page, "Course 1", "points"), [course(1)]);
  assert.deepEqual(await contentsOf(page, "Course 2", "points"), [course(2)]);
  assert.deepEqual(await contentsOf(page, "Course 1 copy", "points"), ["0,0,2.5;41,5,1;81,0,0"]);
});

test("each edit of a built-in course starts a course of its own, and choosing one makes none", async () => {
  const page = await openTab("?scene=river");
  for (let i = 0; i < 2; i++) {
    await page.locator("[name=course]").selectOption("falls");
    await inEditor(page, "Raise", "Raise");
  }
  assert.deepEqual(await names(page), ["Course 1", "Course 2"]);
});

test("edits in the points box change one course, and no number of courses pushes one out", async () => {
  const page = await openTab("?scene=river");
  await page.evaluate(() => {
    for (let n = 1; n <= 60; n++) leeway.set("points", `0,0,2;${40 + n},5,1;${80 + n},0,0`);
  });
  for (let y = 1; y <= 50; y++) await paste(page, `0,0,2;100,5,1;140,${y / 10},0`);
  assert.equal((await names(page)).length, 60);
  assert.deepEqual(await contentsOf(page, "Course 60", "points"), ["0,0,2;100,5,1;140,5,0"]);
  assert.deepEqual(await contentsOf(page, "Course 1", "points"), [course(1)]);
});

test("a discarded recording is restored after a reload, and a double tap does no more", async () => {
  const page = await openTab("", { device: PHONE });
  const [a, b] = [await record(page, 5), await record(page, 9)];
  const doubleTap = async (button) => {
    await button.evaluate((element) => element.scrollIntoView({ block: "end" }));
    const { x, y } = await centreOf(button);
    for (let i = 0; i < 2; i++) await page.touchscreen.tap(x, y);
  };
  await doubleTap(page.getByRole("button", { name: "Discard" }));
  assert.deepEqual([await runOf(page), await get(page, "k")], [null, [400]]);
  await reload(page);
  assert.deepEqual(await names(page), ["Pond recording 1"]);
  await inList(page, async (list) => {
    await list.locator("summary").dispatchEvent("click");
    await doubleTap(list.getByRole("button", { name: "Restore" }));
    await doubleTap(rowOf(list, "Pond recording 1").getByRole("button", { name: "Remove" }));
    assert.deepEqual(await list.locator(".removed b").allTextContents(), ["Pond recording 1"]);
    await doubleTap(list.getByRole("button", { name: "Restore" }));
  });
  assert.equal(await contentsOf(page, "Pond recording 1"), a);
  assert.equal(await contentsOf(page, "Pond recording 2"), b);
});

test("Discard takes only the recording that is shown: not the reader's for a link's, nor another tab's", async () => {
  const stranger = await openTab("");
  await record(stranger, 3);
  const first = await openTab("");
  const second = await openTab("", { beside: first });
  const [a, b] = [await record(first, 5), await record(second, 9)];
  await click(first, "Discard");
  await go(first, await call(stranger, "link"));
  for (let i = 0; i < 2; i++) await click(first, "Discard");
  assert.equal(await runOf(first), null);
  await go(first, "");
  assert.equal(await runOf(first), b);
  assert.notEqual(a, b);
  assert.deepEqual(await names(first), ["Pond recording 2"]);
});

test("full storage is said, and what it refuses outlasts a reload and erases no other tab's", async () => {
  const first = await openTab("?scene=river");
  await fillStorage(first);
  await paste(first, course(1));
  await reload(first);
  assert.match(await notice(first), /“Course 1” is not saved: .* storage is full/);
  const file = await downloaded(first, () => click(first, "Export my work"));
  assert.ok(file.includes(course(1)));

  await freeStorage(first);
  const second = await openTab("?scene=river", { beside: first });
  for (const n of [2, 3]) await paste(second, course(n));
  await paste(first, course(4));
  assert.equal(await notice(first), "");
  await first.close();
  const kept = JSON.parse(await exported(second)).items.map(
    ({ link }) => /points=([^&]*)/.exec(link)[1],
  );
  assert.deepEqual(kept.sort(), [1, 2, 3, 4].map(course));
});

test("in full storage an item can be removed and deleted, which makes room", async () => {
  const page = await openTab("?scene=river");
  for (const n of [1, 2]) await paste(page, course(n));
  await fillStorage(page);
  await paste(page, course(3));
  page.on("dialog", (question) => question.accept());
  await inList(page, async (list) => {
    await click(rowOf(list, "Course 1"), "Remove");
    await click(list, "Delete removed items for good");
  });
  assert.equal(await notice(page), "");
  const other = await openTab("", { beside: page });
  assert.deepEqual(await names(other), ["Course 2", "Course 3"]);
});

test("blocked storage is said once, and the work can be opened and exported", async () => {
  const block = () => {
    for (const area of ["localStorage", "sessionStorage"])
      Object.defineProperty(window, area, {
        get() {
          throw new DOMException("refused", "SecurityError");
        },
      });
  };
  const page = await openTab("", { prepare: (p) => p.addInitScript(block) });
  await tune(page, "k", 55);
  assert.match(await notice(page), /storage is blocked/);
  await click(page, "Dismiss");
  await tune(page, "k", 56);
  assert.equal(await notice(page), "");
  await click(page, "Canoe");
  assert.deepEqual(await contentsOf(page, "Pond tuning 1", "k"), [56]);
  assert.match(await exported(page), /k=56&/);
});

test("two tabs that save at once, or edit the same tuning, keep all of it", async () => {
  const first = await openTab("?scene=river");
  const second = await openTab("?scene=river", { beside: first });
  const save = async (from) => {
    for (let n = from; n < from + 15; n++) {
      leeway.set("points", `0,0,2;${40 + n},5,1;${80 + n},0,0`);
      await new Promise((go) => setTimeout(go, 100));
    }
  };
  await Promise.all([first.evaluate(save, 0), second.evaluate(save, 15)]);
  await first.waitForFunction(() => localStorage.length > 30, null, { polling: 50 });
  assert.equal((await names(first)).length, 30);

  await go(first, "");
  await tune(first, "k", 55);
  await go(second, "");
  await tune(first, "k", 56);
  await second.waitForFunction(() => localStorage["leeway.tuning"].includes("k=56"), null, {
    polling: 50,
  });
  await tune(second, "offset", 1);
  assert.deepEqual(await contentsOf(second, "Pond tuning 1", "k", "offset"), [56, 0.3]);
  assert.deepEqual(await contentsOf(second, "Pond tuning 2", "k", "offset"), [55, 1]);
});

test("a name stays text, and a copy stays as it is while the original is edited", async () => {
  const page = await open("?paused=1", PHONE);
  const name = "<b>Böse</b> & 船";
  await tune(page, "k", 55);
  await press(page, "My work");
  await press(page, "Rename");
  await page.keyboard.type(` ${name} \n`);
  await press(page, "Copy");
  await page.getByRole("button", { name: "Remove" }).last().tap();
  assert.deepEqual(await violations(page), []);
  await press(page, "Restore");
  await press(page, "Close");
  await tune(page, "k", 56);
  assert.deepEqual(await contentsOf(page, `${name} copy`, "k"), [55]);
  assert.deepEqual(await contentsOf(page, name, "k"), [56]);
});

test("work made on a phone opens in another browser, and an import replaces nothing", async () => {
  const phone = await openTab("", { device: PHONE });
  await tune(phone, "k", 55);
  const run = await record(phone, 5);
  await click(phone, "River");
  await paste(phone, course(1));
  await inEditor(phone, "Gates", "Add");
  const [gates] = await get(phone, "gates");
  const file = await exported(phone);

  const other = await openTab("?scene=tank");
  assert.equal(
    await importFile(other, `\ufeff${file.replaceAll("\n", "\r\n")}`),
    "Imported three items.",
  );
  assert.deepEqual(await contentsOf(other, "Course 1", "points", "gates"), [course(1), gates]);
  assert.equal(await contentsOf(other, "Pond recording 1"), run);
  assert.deepEqual(await contentsOf(other, "Pond tuning 1", "k"), [55]);
  assert.match(await importFile(other, file), /^Imported no items/);
  await tune(other, "k", 56);
  assert.match(await importFile(other, file), /^Imported one item, and found two/);
  assert.match(await importFile(other, file), /^Imported no items/);
  assert.deepEqual(await contentsOf(other, "Pond tuning 1", "k"), [56]);
  assert.deepEqual(await contentsOf(other, "Pond tuning 1 (imported)", "k"), [55]);
});

test("a damaged or oversized file gets a message that says why, and changes nothing", async () => {
  const maker = await openTab("");
  await tune(maker, "k", 55);
  await record(maker, 5);
  const file = await exported(maker);
  const page = await openTab("");
  for (const [contents, cause] of [
    ["", /is empty/],
    ["x,y,z\n1,2,3", /is not a file that “Export” saved/],
    ["[1]", /is not a file that “Export” saved/],
    [file.slice(0, -40), /cut short/],
    [file.replace('"version": 1', '"version": 2'), /later version/],
    [file.replace('"tuning"', '"boat"'), /item 2, “Pond tuning 1”: it needs .* a kind/],
    [file.replace("k=55", "k=many"), /item 1, .*“many” is not a number/],
    [file.replace(/(run=\S+)\w"/, '$1"'), /item 1, .*recording was cut short/],
    [file.replace(/&offset=[^"]*/, ""), /does not hold a whole recording/],
    [file + " ".repeat(17 * 2 ** 20), /too large: it has 18 MB, and the limit is 16/],
  ])
    assert.match(await importFile(page, contents), cause);
  assert.equal(await page.evaluate(() => localStorage.length), 0);
});
