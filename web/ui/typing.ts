// Boxes to type in. What is typed counts at Enter, on leaving the box, and on leaving the page.

/**
 * `take` gets the text, and `restore` shows the present value again. Returns a function that takes
 * what has been typed at once, for whoever is about to change what the box stands for.
 */
export function onTyped(
  box: HTMLInputElement | HTMLTextAreaElement,
  take: (text: string) => void,
  restore: () => void,
): () => void {
  let typed = false;
  function commit(): void {
    if (!typed) return;
    typed = false;
    removeEventListener("pagehide", commit);
    take(box.value);
  }
  box.addEventListener("input", () => {
    typed = true;
    addEventListener("pagehide", commit);
  });
  box.addEventListener("change", commit);
  box.addEventListener("keydown", (event) => {
    const { key, isComposing } = event as KeyboardEvent;
    if (isComposing || box.type === "textarea" || (key !== "Enter" && key !== "Escape")) return;
    if (key === "Enter") commit();
    else restore();
    typed = false;
    box.blur(); // the keys steer again, and a phone's keyboard goes away
  });
  return commit;
}
