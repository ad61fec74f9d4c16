// leeway-clip.js: hands the encoder over on its own script element.

import * as encoder from "./encode.ts";

Object.assign(document.currentScript as HTMLScriptElement, { offer: encoder });
