// Compiles Unity's built package outside the checkout, as Unity does: with Roslyn, as C# 9, against
// .NET Standard 2.1. The stand-in for the engine, the package and the game are three assemblies, so
// that each can use only what the others make public.

import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { filesAt } from "../../../../scripts/site/engines.mjs";
import { root, run, scratch } from "../../source.mjs";

/** An SDK's version and folder, from PATH or from where scripts/setup puts one. */
const sdk = ["dotnet", path.join(process.env.LEEWAY_CACHE ?? "", "dotnet/lib/dotnet/dotnet")]
  .map((host) => {
    const listed = spawnSync(host, ["--list-sdks"], { encoding: "utf8" }).stdout ?? "";
    const [, version, folder] = /(\S+) \[(.*)\]\s*$/.exec(listed) ?? [];
    return { host, version, folder };
  })
  .find(({ version }) => version);
export const skip = !sdk && "the .NET SDK is not installed: SKIPPED";

/** What each version of Unity defines, of the symbols that the package tests. */
export const VERSIONS = {
  2022: ["UNITY_2022_3_OR_NEWER"],
  6: ["UNITY_2022_3_OR_NEWER", "UNITY_6000_0_OR_NEWER"],
};

run("tar", ["-xzf", path.join(root, "dist/engines/leeway-unity.tgz")], { cwd: scratch });
export const unpacked = path.join(scratch, "package");

/** The C# files at or below a path. */
export const sourcesAt = (...parts) =>
  filesAt(path.join(...parts), ".")
    .map(([name]) => path.join(...parts, name))
    .filter((file) => file.endsWith(".cs"));

/** Numbers are printed alike everywhere, and a short run is spared the runtime's own profiling. */
const env = { ...process.env, DOTNET_SYSTEM_GLOBALIZATION_INVARIANT: "1", DOTNET_TieredPGO: "0" };

function compile(out, sources, references, defines) {
  const standard = "../packs/NETStandard.Library.Ref/2.1.0/ref/netstandard2.1/netstandard.dll";
  const args = [
    path.join(sdk.folder, sdk.version, "Roslyn/bincore/csc.dll"),
    ..."-nologo -noconfig -nostdlib -langversion:9 -warnaserror -optimize".split(" "),
    `-target:${out.endsWith("Game.dll") ? "exe" : "library"}`,
    `-out:${out}`,
    ...defines.map((name) => `-define:${name}`),
    ...[path.join(sdk.folder, standard), ...references].map((file) => `-reference:${file}`),
  ];
  const { status, stdout } = spawnSync(sdk.host, [...args, ...sources], { env, encoding: "utf8" });
  if (status !== 0) throw new Error(stdout);
  return out;
}

/**
 * `standIn`, `runtime` and `game` are lists of C# files, and `texts` has more of the game's, by
 * name. The game has a Main. Gives a function that runs it, and returns what it printed.
 */
export function buildGame({ standIn, runtime, game, texts = {}, defines = VERSIONS[6] }) {
  const folder = fs.mkdtempSync(path.join(scratch, "unity"));
  const at = (name) => path.join(folder, name);
  for (const [name, text] of Object.entries(texts)) fs.writeFileSync(at(name), text);
  const engine = compile(at("UnityEngine.dll"), standIn, [], defines);
  const leeway = compile(at("Leeway.dll"), runtime, [engine], defines);
  compile(at("Game.dll"), [...game, ...Object.keys(texts).map(at)], [engine, leeway], defines);
  const framework = { name: "Microsoft.NETCore.App", version: "6.0.0" };
  const runtimeOptions = { framework, rollForward: "LatestMajor" };
  fs.writeFileSync(at("Game.runtimeconfig.json"), JSON.stringify({ runtimeOptions }));
  return (args = [], input = "") =>
    run(sdk.host, [at("Game.dll"), ...args], { env, input, maxBuffer: 1e9 });
}
