// Boxes to type in. What is typed counts at Enter, on leaving the box, on leaving the page, and
// when a steering key follows a number.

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
  if (box instanceof HTMLTextAreaElement) return commit;

  // What is typed replaces the number, wherever in it the press fell.
  let entering = false;
  box.addEventListener("pointerdown", () => {
    entering = document.activeElement !== box;
  });
  box.addEventListener("click", () => entering && box.select());
  box.addEventListener("keydown", ({ key, code, isComposing, ctrlKey, metaKey }) => {
    const steers =
      /^Key[WASD]$/.test(code) && !ctrlKey && !metaKey && /^[-\d.,]*\d$/.test(box.value);
    if (isComposing || !(steers || key === "Enter" || key === "Escape")) return;
    if (key === "Escape") restore();
    else commit();
    typed = false;
    box.blur(); // the keys steer again, and a phone's keyboard goes away
  });
  return commit;
}
