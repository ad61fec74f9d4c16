// leeway-tools.js: hands the tools over on its own script element.

import * as tools from "./tools.ts";

Object.assign(document.currentScript as HTMLScriptElement, { offer: tools });
