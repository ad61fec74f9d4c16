// What the tests of the reader's work share: making it, and finding it under "My work".

import fs from "node:fs";
import { ownDisplay, show } from "./display.mjs";
import { call, LAPTOP, newPage, site } from "./harness.mjs";

export const get = (page, ...names) => page.evaluate((all) => all.map(leeway.get), names);
export const more = (page) =>
  page.locator("#more").evaluate((fold) => fold.setAttribute("open", ""));
export const runOf = async (page) => new URL(await call(page, "link")).searchParams.get("run");

/** Presses a button wherever it is scrolled to, and without waiting for a frame. */
export const click = (within, name) =>
  within.getByRole("button", { name, exact: true }).dispatchEvent("click");

/** Waits until the demo runs, also on a display whose frames the test runs. */
export const started = (page) =>
  page.evaluate(() => {
    const timer = setInterval(() => window.show?.(1), 20);
    return leeway.ready.finally(() => clearInterval(timer));
  });

export async function go(page, query) {
  await page.goto(query.includes("://") ? query : `${site}/${query}`);
  await started(page);
}

/** A tab that draws nothing, which is much quicker. `beside` is a tab of the same browser. */
export async function openTab(query, { beside, device = LAPTOP, prepare } = {}) {
  const page = beside ? await beside.context().newPage() : await newPage(device);
  await ownDisplay(page);
  await prepare?.(page);
  await go(page, query);
  return page;
}

async function enter(box, text) {
  await box.fill(text);
  await box.dispatchEvent("change");
}

export async function tune(page, name, value) {
  await more(page);
  await enter(page.locator(`.param:has([name=${name}]) .value`), `${value}`);
}

export async function paste(page, text) {
  await more(page);
  await enter(page.locator("[name=points]"), text);
}

/** Records a key that is held for so many frames, and gives the run. */
export async function record(page, frames) {
  await click(page, "Record");
  await page.locator("canvas").focus();
  await page.keyboard.down("KeyD");
  await show(page, frames + 1);
  await page.keyboard.up("KeyD");
  await show(page, 2);
  await click(page, "Stop");
  return runOf(page);
}

/** Does something with the list open, and closes it if that has not. */
export async function inList(page, action) {
  await click(page, "My work");
  const list = page.getByRole("dialog", { name: "My work" });
  await list.waitFor();
  const outcome = await action(list);
  await page.evaluate(() => document.querySelector("#work").close());
  return outcome;
}

export const rowOf = (list, name) => list.getByRole("listitem", { name, exact: true });

export const names = (page) =>
  inList(page, async (list) => (await list.locator("li:not(.removed) b").allTextContents()).sort());

export const openItem = (page, name) => inList(page, (list) => click(rowOf(list, name), "Open"));

export async function downloaded(page, action) {
  const [file] = await Promise.all([page.waitForEvent("download"), action()]);
  return fs.readFileSync(await file.path(), "utf8");
}

export const exported = (page) =>
  inList(page, (list) => downloaded(page, () => click(list, "Export")));

/** Imports a file's contents, and gives what the list says of it. */
export function importFile(page, contents) {
  return inList(page, async (list) => {
    const file = { name: "work.json", mimeType: "application/json", buffer: Buffer.from(contents) };
    await list.locator("[type=file]").setInputFiles(file);
    return list.getByText(/^Imported|Nothing was changed/).innerText();
  });
}

/** Leaves no byte of the site's storage free. */
export const fillStorage = (page) =>
  page.evaluate(() => {
    localStorage.filler ??= "";
    for (let size = 2 ** 22; size >= 1; size /= 2) {
      try {
        localStorage.filler += "x".repeat(size);
      } catch {}
    }
  });

export const freeStorage = (page) => page.evaluate(() => localStorage.removeItem("filler"));
