// The full page's way to the editor of courses.

import type { Demo } from "../../core/demo.ts";
import { opener } from "../../late/load.ts";
import { button, byId } from "../../ui/dom.ts";
import { Courses } from "./courses.ts";

export function offerEditor(demo: Demo): void {
  const courses = new Courses(demo);
  const open = opener(demo, (tools) => tools.setUpEditor(demo, courses, edit));
  const edit = button("Edit course", open, { id: "edit" }) as HTMLButtonElement;
  byId("buttons").after(edit);
  demo.on("layout", () => {
    edit.hidden = demo.sheet.name !== "river";
  });
  // The engine lays the course out, so there is nothing to edit until it has come.
  demo.on("settings", () => {
    edit.disabled = !demo.engine;
  });
}
