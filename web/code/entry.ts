// leeway-code.js: hands the code over on its own script element.

import * as code from "./code.ts";

Object.assign(document.currentScript as HTMLScriptElement, { offer: code });
