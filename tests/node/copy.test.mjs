// `leeway copy` in untidy folders, with small sites that stand for successive releases.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { mock, test } from "node:test";
import { copy } from "../../scripts/site/copy.mjs";
import { scratch } from "./source.mjs";

const LIST = "leeway-files.sha256";
mock.method(console, "log", () => {});

function folder(files = {}) {
  const made = fs.mkdtempSync(path.join(scratch, "folder "));
  for (const [name, bytes] of Object.entries(files))
    fs.writeFileSync(`${made}/${name}`, bytes, "latin1");
  return made;
}

const read = (file) => fs.readFileSync(file, "latin1");
const contents = (at) => Object.fromEntries(fs.readdirSync(at).map((f) => [f, read(`${at}/${f}`)]));
const release = (n, end = "\n") => ({
  "embed.js": `// ${n}${end}run();${end}`,
  "index.html": `<p>${end}${n}${end}`,
  "leeway.wasm": `\0asm\xff\r\n\n${n}`,
});

function copied(files) {
  const to = folder();
  copy(folder(files), to, {});
  return to;
}

/** It holds these files, a list of just them, and nothing else. */
function assertHolds(to, files) {
  const { [LIST]: list, ...rest } = contents(to);
  assert.deepEqual(rest, files);
  assert.deepEqual(list.match(/(?<=^\w{64} {2}).+/gm).sort(), Object.keys(files).sort());
}

test("a folder of the site is copied and updated too, but never through a link", () => {
  const site = (text) => {
    const made = folder(release(1));
    fs.mkdirSync(`${made}/engines`);
    fs.writeFileSync(`${made}/engines/core.h`, text);
    return made;
  };
  const to = folder();
  for (const text of ["old", "new"]) {
    copy(site(text), to, {});
    assert.equal(read(`${to}/engines/core.h`), text);
  }
  const [linked, elsewhere] = [folder(), folder()];
  fs.symlinkSync(elsewhere, `${linked}/engines`);
  assert.throws(() => copy(site("new"), linked, { force: true }), /engines is not a folder/);
  assert.deepEqual(fs.readdirSync(elsewhere), []);
});

/** Gives the message of a copy that is refused, and changes nothing. */
function refusal(to, files) {
  const before = contents(to);
  let message = "";
  try {
    copy(folder(files), to, {});
  } catch (error) {
    message = error.message;
  }
  assert.match(message, /nothing was copied/);
  assert.deepEqual(contents(to), before);
  return message;
}

test("no link is written through, even by force", () => {
  const asides = ["index.html", LIST].flatMap((name) => [`.${name}.new`, `.${name}.leeway-new`]);
  for (const name of [LIST, "index.html", ...asides])
    for (const outside of [{ target: "mine" }, {}]) {
      const [to, elsewhere] = [folder(), folder(outside)];
      fs.symlinkSync(`${elsewhere}/target`, `${to}/${name}`);
      const force = !asides.includes(name);
      if (force) assert.throws(() => copy(folder(release(1)), to, {}), RegExp(`link at ${name}`));
      copy(folder(release(1)), to, { force });
      assert.deepEqual(contents(elsewhere), outside, name);
      for (const file of [LIST, "index.html"]) assert.ok(fs.lstatSync(`${to}/${file}`).isFile());
      assert.equal(read(`${to}/index.html`), release(1)["index.html"]);
    }
});

test("the folder itself may be a link", () => {
  const [to, link] = [folder(), `${folder()}/link`];
  fs.symlinkSync(to, link);
  copy(folder(release(1)), link, {});
  assertHolds(to, release(1));
});

test("it knows its own files after Git has changed their line ends", () => {
  for (const [built, checkedOut] of [
    ["\n", "\r\n"],
    ["\r\n", "\n"],
  ]) {
    const to = copied(release(1, built));
    for (const name of [LIST, "embed.js", "index.html"])
      fs.writeFileSync(`${to}/${name}`, read(`${to}/${name}`).replace(/\r?\n/g, checkedOut));
    copy(folder(release(2)), to, {});
    assertHolds(to, release(2));
  }
});

test("a copy that is killed at any step is taken up by the next release", () => {
  const killedAt = (step) => `
    import fs from "node:fs";
    import { copy } from "${new URL("../../scripts/site/copy.mjs", import.meta.url)}";
    const rename = fs.renameSync;
    let step = 0;
    fs.renameSync = (...names) => {
      if (step++ === ${step}) process.kill(process.pid, "SIGKILL");
      rename(...names);
    };
    copy(process.argv[1], process.argv[2], {});`;
  for (const start of [folder, () => copied(release(1))])
    for (let step = 0; ; step++) {
      const to = start();
      const args = ["--input-type=module", "-e", killedAt(step), folder(release(2)), to];
      const { signal, status } = spawnSync(process.execPath, args);
      copy(folder(release(3)), to, {});
      assertHolds(to, release(3));
      if (signal) continue;
      assert.ok(status === 0 && step >= 3);
      break;
    }
});

test("a file that one release drops is still known to a later one", () => {
  const to = copied({ ...release(1), "guide.css": "one" });
  copy(folder(release(2)), to, {});
  copy(folder({ ...release(3), "guide.css": "three" }), to, {});
  assertHolds(to, { ...release(3), "guide.css": "three" });
});

test("a refused update says how to update, and a refused first copy names another folder", () => {
  const edited = copied(release(1));
  fs.appendFileSync(`${edited}/index.html`, "mine");
  fs.writeFileSync(`${edited}/new.css`, "mine");
  const updates = [
    [edited, /has changes to index\.html, and its own new\.css;/],
    [folder(release(1)), /has an unrecorded copy of embed\.js, index\.html, leeway\.wasm;/],
  ];
  for (const [to, reason] of updates) {
    const next = { ...release(2), "new.css": "ours" };
    const message = refusal(to, next);
    assert.match(message, reason);
    assert.match(message, /To update it, .* --force$/);
    assert.doesNotMatch(message, /another folder/);
    copy(folder(next), to, { force: true });
    assertHolds(to, next);
  }
  assert.match(refusal(folder({ "index.html": "mine" }), release(1)), /Choose another folder/);
});

test("--url makes a preview's image absolute, and a later copy may change it", () => {
  const page = (address) => `<meta property="og:image" content="${address}leeway-pond.jpg">`;
  const [site, to] = [folder({ "index.html": page("") }), folder()];
  copy(site, to, { url: "https://example.com/a&b" });
  assert.equal(read(`${to}/index.html`), page("https://example.com/a&amp;b/"));
  for (const url of ["", "/leeway/", "example.com", "https://example.com/?k=1"])
    assert.throws(() => copy(site, to, { url }), /--url takes the folder's address/);
  copy(site, to, { url: "https://example.org/" });
  assert.equal(read(`${to}/index.html`), page("https://example.org/"));
});
