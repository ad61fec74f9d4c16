// What only the full page has, and only shows when asked: the share panel, My work, and the
// river's editor and challenge.
// The site has them in a script of their own, which load.ts fetches. It gets its own copy of
// each module that it imports, so those must hold no state.

export { exportWork } from "../keep/file.ts";
export { setUpWork } from "../keep/list.ts";
export { challenge } from "../scenes/river/challenge.ts";
export { setUpEditor } from "../scenes/river/editor.ts";
export { setUpShare } from "../ui/share.ts";

export const stamp: string = BUILD_STAMP;
