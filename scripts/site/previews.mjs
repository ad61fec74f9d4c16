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

/** The guide, with a linked picture in each figure for where scripts do not run.
 * @type {(html: string, sheets: Subject[]) => string} */
export function withFallbacks(html, sheets) {
  return html.replace(/<leeway-demo [^>]*?\bscene="(\w+)"[^>]*>/g, (tag, scene) => {
    const sheet = sheets.find(({ name }) => name === scene);
    if (!sheet) throw new Error(`the guide shows an unknown scene: ${scene}`);
    const lazy = picture(sheet).replace(">", ' loading="lazy">');
    return `${tag}<a href="leeway-${scene}.html">${lazy}</a>`;
  });
}
