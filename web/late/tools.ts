// What only the full page has, and only shows when asked: the share panel, My work, the river's
// editor and challenge, and what the river's boxes need for code and for edits.
// The site has them in a script of their own, which load.ts fetches.

export { exportWork } from "../keep/file.ts";
export { setUpWork } from "../keep/list.ts";
export { challenge } from "../scenes/river/challenge.ts";
export { setUpEditor } from "../scenes/river/editor.ts";
export { takePaste } from "../scenes/river/paste.ts";
export { reverseCourse } from "../scenes/river/rework.ts";
export { setUpShare } from "../ui/share.ts";
