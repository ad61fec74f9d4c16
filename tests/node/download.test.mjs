// The library's download of Chipmunk2D, from a loopback port that stands for upstream.

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import net from "node:net";
import path from "node:path";
import { test } from "node:test";
import { chipmunk, root, run, scratch } from "./source.mjs";

const tarball = path.join(scratch, "chipmunk.tar.gz");
run("tar", ["-czf", tarball, "-C", chipmunk, "include", "src"]);
const archive = fs.readFileSync(tarball);

/** Gives a copy of the library whose upstream is this server. */
async function libraryOn(t, server, scheme = "http") {
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close());
  const source = fs.mkdtempSync(path.join(scratch, "library "));
  for (const name of ["CMakeLists.txt", "LICENSE", "scripts", "src"])
    fs.cpSync(`${root}/${name}`, `${source}/${name}`, { recursive: true });
  fs.writeFileSync(
    `${source}/scripts/cmake/archives.cmake`,
    `set(CHIPMUNK_URL "${scheme}://127.0.0.1:${server.address().port}/chipmunk.tar.gz")
    set(CHIPMUNK_SHA256 "${createHash("sha256").update(archive).digest("hex")}")`,
  );
  return source;
}

/** Gives the error's text, or "" for none. The time limit only ends a hang. */
function configure(source, ...options) {
  const args = ["-S.", "-Bbuild", "-GNinja", "-DLEEWAY_OWN_CHIPMUNK=ON", ...options];
  const env = { ...process.env, no_proxy: "127.0.0.1" };
  return new Promise((resolve) =>
    execFile("cmake", args, { cwd: source, env, timeout: 120000 }, (error, _, stderr) =>
      resolve(error ? stderr.replace(/\s+/g, " ") || "no message" : ""),
    ),
  );
}

const ADVICE = /could not download Chipmunk2D .* -DFETCHCONTENT_SOURCE_DIR_CHIPMUNK=FOLDER/;

test("a closed port: it names the offline option, which then works", async (t) => {
  const server = net.createServer();
  const source = await libraryOn(t, server);
  await once(server.close(), "close");
  assert.match(await configure(source), ADVICE);
  assert.equal(await configure(source, `-DFETCHCONTENT_SOURCE_DIR_CHIPMUNK=${chipmunk}`), "");
});

test("a port that never answers: it gives up after one try", async (t) => {
  let tries = 0;
  const server = net.createServer((socket) => {
    tries++;
    socket.on("error", () => {}).resume();
  });
  assert.match(await configure(await libraryOn(t, server, "https")), ADVICE);
  assert.equal(tries, 1);
});

test("a wrong file is named, a broken transfer is repeated, and the right file is kept", async (t) => {
  const answers = [
    (response) => response.end("Sign in to use this network"),
    (response) => response.write(archive.subarray(0, 20000), () => response.socket.end()),
    (response) => response.end(archive),
  ];
  const server = http.createServer((_, response) => answers.shift()(response));
  const source = await libraryOn(t, server);
  assert.match(await configure(source), /expected SHA-256 .*FETCHCONTENT_SOURCE_DIR_CHIPMUNK/);
  assert.equal(await configure(source), "");
  assert.ok(fs.existsSync(`${source}/build/_deps/chipmunk-src/src/cpBody.c`));
  await once(server.close(), "close");
  assert.equal(await configure(source), "");
});

test("a game that declares its own source of Chipmunk needs no upstream", async (t) => {
  const server = net.createServer();
  const source = await libraryOn(t, server);
  await once(server.close(), "close");
  const game = fs.mkdtempSync(path.join(scratch, "game "));
  fs.writeFileSync(
    `${game}/CMakeLists.txt`,
    `cmake_minimum_required(VERSION 3.21)
    project(game C)
    include(FetchContent)
    FetchContent_Declare(chipmunk URL "${tarball}")
    add_subdirectory("${source}" leeway)`,
  );
  assert.equal(await configure(game), "");
});
