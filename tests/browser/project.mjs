// "Download a project", as a reader does it.

import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { after } from "node:test";
import { unzipSync } from "fflate";

const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "leeway-projects-"));
after(() => fs.rmSync(scratch, { recursive: true }));

/**
 * Downloads the project of the scene that the page shows, for an engine such as "godot". Returns
 * the folder outside the checkout that it is unzipped into, which goes when the tests end.
 */
export async function downloadProject(page, engine) {
  const press = (name) => page.getByRole("button", { name, exact: true }).click();
  await press("Share / code");
  await page.locator("#language").selectOption(engine);
  const [zip] = await Promise.all([page.waitForEvent("download"), press("Download a project")]);
  const folder = fs.mkdtempSync(path.join(scratch, `${engine}-`));
  for (const [name, bytes] of Object.entries(unzipSync(fs.readFileSync(await zip.path())))) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), bytes);
  }
  await press("Close");
  return folder;
}
