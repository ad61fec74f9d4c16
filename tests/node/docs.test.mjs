// The manual agrees with the code.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { enginesPage } from "../../scripts/site/table.mjs";
import { root, run } from "./source.mjs";

const read = (name) => fs.readFileSync(path.join(root, name), "utf8");
const pages = fs.readdirSync(`${root}/docs`).filter((name) => name.endsWith(".md"));

test("docs/scenes.md is what the sheets give", () => {
  assert.equal(
    read("docs/scenes.md"),
    run(process.execPath, [`${root}/scripts/site/reference.mjs`]),
  );
});

test("docs/constants.md is what the library's tables give", () => {
  const printed = run(process.execPath, [`${root}/scripts/site/reference.mjs`, "constants"]);
  assert.equal(read("docs/constants.md"), printed);
});

test("the table of docs/engines.md is what the build gives", () => {
  assert.equal(read("docs/engines.md"), enginesPage());
});

const library = fs.readdirSync(`${root}/src/leeway`, { recursive: true });
const headers = (folder) =>
  library
    .filter((name) => name.startsWith(folder) && name.endsWith(".h") && !name.includes("private"))
    .map((name) => read(`src/leeway/${name}`))
    .join("");

test("the manual names every function of the headers, and no other", () => {
  const page = pages.map((name) => read(`docs/${name}`)).join("");
  const general = /^lw_default_\w+_def$|^lw_core_|_init$|_set_def$|_$/; // its rules cover these
  for (const [, name] of headers("").matchAll(/^\w[\w *]*\b(lw_\w+)\(/gm))
    assert.ok(general.test(name) || page.includes(`\`${name}\``), name);
  for (const [, name] of page.matchAll(/`(lw_\w+)`/g)) assert.ok(headers("").includes(name), name);
});

test("the README leads to the manual's front page, which lists every other", () => {
  assert.ok(read("README.md").includes("(docs/README.md)"));
  for (const page of pages.filter((name) => name !== "README.md"))
    assert.ok(read("docs/README.md").includes(`](${page})`), page);
});

// As GitHub makes them from the headings.
const anchors = (page) =>
  [...read(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d _-]/gu, "")
      .replaceAll(" ", "-"),
  );

test("every link leads to a file, and to a heading if it names one", () => {
  for (const page of ["README.md", "CHANGELOG.md", ...pages.map((name) => `docs/${name}`)])
    for (const [link, file, anchor] of read(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)) {
      const target = file ? path.join(path.dirname(page), file) : page;
      assert.ok(fs.existsSync(path.join(root, target)), `${page}: ${link}`);
      if (anchor) assert.ok(anchors(target).includes(anchor), `${page}: ${link}`);
    }
});
