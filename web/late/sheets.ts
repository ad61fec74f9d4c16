// Stands for "build:sheets" in leeway-tools.js, which is lent the page's own.

import type { LateScript } from "./script.ts";

export default (document.currentScript as LateScript).sheets;
