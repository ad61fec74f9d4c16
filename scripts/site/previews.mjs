// What a page says of itself to those that run no scripts: link previews, and some readers.

import { escaped, STILL } from "./stills.mjs";

/** @typedef {{name: string, title: string, summary: string}} Subject */

/** Open Graph tags. `leeway copy --url` makes the image's address absolute.
 * @type {(title: string, description: string, pictured: Subject) => string} */
export function previewTags(title, description, { name, summary }) {
  const tags = {
    type: "website",
    title,
    description,
    image: `leeway-${name}.jpg`,
    "image:width": `${STILL.width}`,
    "image:height": `${STILL.height}`,
    "image:alt": summary,
  };
  return Object.entries(tags)
    .map(([key, value]) => `<meta property="og:${key}" content="${escaped(value)}">\n`)
    .join("")
    .concat('<meta name="twitter:card" content="summary_large_image">\n');
}

/** @type {(pictured: Subject) => string} */
const picture = ({ name, summary }) =>
  `<img class="still" src="leeway-${name}.jpg" alt="${escaped(summary)}">`;

/** The demo's page, showing this scene where scripts do not run.
 * @type {(html: string, pictured: Subject) => string} */
export function withStill(html, pictured) {
  const words = `<p>${escaped(pictured.summary)} To play it, turn scripts on.</p>`;
  const alone = "<style>noscript~*{display:none!important}</style>";
  return html.replace(
    "<noscript>",
    () => `<noscript>${alone}<div>${picture(pictured)}${words}</div>`,
  );
}

/** The attributes that leave a figure's picture as its scene's still has it. */
const AROUND_PICTURE = /^(scene|controls|plot|timeline|legend|buttons|caption|slow|paused|theme)$/;

/** The guide, with a link in each figure for where scripts do not run, and the still if it is true.
 * @type {(html: string, sheets: Subject[]) => string} */
export function withFallbacks(html, sheets) {
  return html.replace(/<leeway-demo [^>]*?\bscene="(\w+)"[^>]*>/g, (tag, scene) => {
    const sheet = sheets.find(({ name }) => name === scene);
    if (!sheet) throw new Error(`the guide shows an unknown scene: ${scene}`);
    const pairs = [...tag.matchAll(/\s([\w-]+)="([^"]*)"/g)];
    const title = pairs.find(([, key]) => key === "title")?.[2] ?? sheet.title;
    const keys = pairs.filter(([, key = ""]) => !/^(id|class|style|title)$|-/.test(key));
    const link = keys
      .map(([, key, value]) => `${key}=${value}`.replaceAll("&amp;", "%26"))
      .join("&amp;");
    const pictured = keys.every(([, key = ""]) => AROUND_PICTURE.test(key));
    const shown = pictured ? picture(sheet).replace(">", ' loading="lazy">') : title;
    return `${tag}<a href="leeway-${scene}.html#${link}">${shown}</a>`;
  });
}
