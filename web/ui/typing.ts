// Boxes to type in. What is typed counts at Enter, on leaving the box, on leaving the page, and
// when a steering key follows a number.

/** As in a spreadsheet, the arrows leave a number that is typed over, and stay in one being edited. */
let mode: "entered" | "typing over" | "editing" = "entered";

/** Whether a steering key that is pressed in a box is meant for the scene. */
export function leavesBox(box: HTMLInputElement, event: KeyboardEvent): boolean {
  const { key, shiftKey, isComposing } = event;
  const { value, selectionStart, selectionEnd } = box;
  if (isComposing || !/^[^a-z]/i.test(value)) return false;
  if (!key.startsWith("Arrow")) {
    // Other layouts have parts of numbers on these keys, and some units have an s.
    const written = value.slice(0, selectionStart ?? 0) + key;
    return !/([-\d.,e]|(\/|\d ?[mn] ?|kt|knot|tonne|length)s)$/i.test(written);
  }
  if (shiftKey) return false;
  if (mode === "typing over" || /Up|Down/.test(key)) return true;
  mode = "editing";
  return key === "ArrowLeft" ? selectionEnd === 0 : selectionStart === value.length;
}

/**
 * `take` gets the text, and `restore` shows the present value again. Returns a function that takes
 * what has been typed at once, for whoever is about to change what the box stands for.
 */
export function onTyped(
  box: HTMLInputElement | HTMLTextAreaElement,
  take: (text: string) => void,
  restore: () => void,
  mayBeEmpty = false,
): () => void {
  let typed = false;
  function commit(): void {
    if (!typed) return;
    typed = false;
    removeEventListener("pagehide", commit);
    if (mayBeEmpty || box.value.trim()) take(box.value);
    else restore();
  }
  box.addEventListener("input", () => {
    typed = true;
    addEventListener("pagehide", commit);
  });
  box.addEventListener("change", commit);
  if (box instanceof HTMLTextAreaElement) {
    // A browser brings only the caret into view, and can leave the rest under the scene.
    box.addEventListener("focus", () => box.scrollIntoView({ block: "nearest" }));
    return commit;
  }

  box.addEventListener("blur", commit);
  box.addEventListener("focus", () => {
    mode = "entered";
  });
  box.addEventListener("input", () => {
    if (mode === "entered") mode = "typing over";
  });
  // Until something is typed, a press selects the whole number, so that typing replaces it. The
  // browser's own answer to the press would put a caret in it.
  for (const type of ["mousedown", "click"]) {
    box.addEventListener(type, (event) => {
      mode = typed ? "editing" : "entered";
      if (typed) return;
      event.preventDefault();
      box.focus();
      box.select();
    });
  }
  box.addEventListener("keydown", ({ key, isComposing }) => {
    if (key === "Home" || key === "End") mode = "editing";
    if (isComposing || !(key === "Enter" || key === "Escape")) return;
    if (key === "Escape") restore();
    else commit();
    typed = false;
    box.blur(); // the keys steer again, and a phone's keyboard goes away
  });
  return commit;
}
