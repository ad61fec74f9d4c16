// "My work": the list of all that the reader has made.
//
// While it is open no row moves: a removed item stays where it is, and a new one is put after the
// others. So a second tap never lands on another item's button.

import type { Demo } from "../core/demo.ts";
import { counted } from "../core/table.ts";
import { addDialog } from "../ui/dialog.ts";
import { byId, setText } from "../ui/dom.ts";
import { exportWork, importWork, readWork } from "./file.ts";
import { type Item, KINDS, MAX_NAME, valuesOf, workIn } from "./item.ts";
import rules from "./list.css";
import markup from "./list.html";
import { Row } from "./row.ts";
import { newId, type Store } from "./store.ts";

const ABOUT = "Kept in this browser. Export and Import move it to another.";
const UNSAVED = "This browser cannot store all of it. Export it before you leave.";

function openItem(demo: Demo, item: Item): void {
  const work = workIn(item);
  if (work.sheet !== demo.sheet) {
    demo.emit("leaving");
    demo.load(work.sheet);
  }
  // A course may not fit the river's present width, nor a width the present course.
  const own = valuesOf(item.kind, work);
  demo.tune(demo.objection(work.sheet, demo.valuesWith(own)) ? work.values : own, "ready-made");
  if (work.run) {
    demo.update({ run: work.run, paused: false });
    demo.recorder.play();
  } else demo.cue();
}

/** Returns what opens it. */
export function setUpWork(demo: Demo, store: Store): () => void {
  const dialog = addDialog(markup, rules);
  const picker = byId<HTMLInputElement>("work-file");
  const rows = new Map<string, Row>();
  let outcome = { text: "", bad: false };

  function addRow(item: Item): Row {
    const row = new Row(item, {
      open(opened): void {
        dialog.close();
        store.amend(opened, { used: store.now() });
        openItem(demo, opened);
        scrollTo(0, 0);
      },
      amend: (amended, changes) => store.amend(amended, changes),
      copy(original): void {
        const stem = `${original.name.slice(0, MAX_NAME - 10)} copy`;
        const names = new Set(store.all().map(({ name }) => name));
        let name = stem;
        for (let n = 2; names.has(name); n++) name = `${stem} ${n}`;
        // As the less recently used, the copy stays as it is while the original is edited.
        const copy = { ...original, id: newId(), name, used: original.used - 1 };
        row.element.after(addRow(copy).element);
        store.put(copy);
      },
    });
    rows.set(item.id, row);
    return row;
  }

  function show(): void {
    const all = store.all();
    const unsaved = store.unsavedIds();
    const onScreen = KINDS.map((kind) => store.find(kind, demo.settings)?.id);
    const ofScene = ({ link }: Item): number =>
      Number(link.startsWith(`?scene=${demo.sheet.name}&`));
    for (const item of all.toSorted((a, b) => ofScene(b) - ofScene(a))) {
      if (!rows.has(item.id))
        byId(item.removed ? "work-removed" : "work-items").append(addRow(item).element);
      rows.get(item.id)?.show(item, onScreen.includes(item.id), unsaved.has(item.id));
    }
    const ids = new Set(all.map(({ id }) => id));
    for (const [id, row] of rows) if (!ids.has(id) && rows.delete(id)) row.element.remove();

    const removed = all.filter((item) => item.removed).length;
    byId("work-empty").hidden = byId("work-items").childElementCount > 0;
    byId("work-bin").hidden = !byId("work-removed").childElementCount;
    byId("work-erase").hidden = !removed;
    byId("work-export").toggleAttribute("disabled", !all.length);
    setText(
      byId("work-outcome"),
      [outcome.text, unsaved.size ? UNSAVED : ""].join(" ").trim() || ABOUT,
    );
    byId("work-outcome").classList.toggle("bad", outcome.bad || unsaved.size > 0);
  }

  function say(text: string, bad = false): void {
    outcome = { text, bad };
    show();
  }

  async function importFile(file: File): Promise<void> {
    const { value: items, problem } = await readWork(file);
    if (!items) return say(`“${file.name}” ${problem}. Nothing was changed.`, true);
    const added = importWork(store, items);
    const known = items.length - added;
    const rest = known ? `, and found ${counted(known, "item")} here already` : "";
    say(`Imported ${counted(added, "item")}${rest}.`);
  }

  const on = (id: string, listener: () => void): void =>
    byId(`work-${id}`).addEventListener("click", listener);
  on("close", () => dialog.close());
  on("import", () => picker.click());
  on("export", () => {
    exportWork(store);
    say(`Exported ${counted(store.all().length, "item")} as leeway-work.json.`);
  });
  on("erase", () => {
    const removed = store.all().filter((item) => item.removed);
    const question = `Delete ${counted(removed.length, "removed item")} for good? This cannot be undone.`;
    if (confirm(question)) store.erase(removed);
  });
  picker.addEventListener("change", () => {
    const [file] = picker.files ?? [];
    if (file) void importFile(file);
    picker.value = ""; // so that the same file can be chosen again
  });
  demo.on("layout", () => dialog.close()); // Back has gone to another scene
  demo.on("stored", () => dialog.open && show());

  return () => {
    rows.clear();
    for (const id of ["work-items", "work-removed"]) byId(id).replaceChildren();
    say("");
    dialog.showModal();
  };
}
