// The one rule for a page's settings: the file's own, then our keys from the query, and then those
// from the fragment. Keys that are not ours change nothing.

import { defaultSettings, type Link, readLink, type Settings } from "./link.ts";

/** Each query is read over those before it. */
function readInTurn(queries: string[], base: Settings): Link {
  return queries.reduce(
    (before, query) => {
      const link = readLink(query, before.settings);
      const same = link.settings.sheet === before.settings.sheet;
      const earlier = same ? before : readLink("");
      return {
        settings: link.settings,
        notices: [...new Set([...before.notices, ...link.notices])],
        strangers: [...new Set([...before.strangers, ...link.strangers])],
        tuned: link.tuned || earlier.tuned,
        whole: link.whole || earlier.whole,
        plays: link.plays || (earlier.plays && link.settings.run !== null),
        refused: { ...earlier.refused, ...link.refused },
      };
    },
    readLink("", base),
  );
}

/** `address` is the query and the fragment, each with its mark. */
function readPage(own: string, address: string): Link {
  // An ampersand that was escaped as &#038; does not begin the fragment.
  const [query = "", fragment = ""] = address.split(/#(?!(?:\d+|x[\da-f]+)(?:;|%3b))(.*)/is);
  // Some sites add their "?key=" to the end, whatever is there already.
  const given = [query, fragment.includes("=") ? fragment : ""].map((part) =>
    part.replace(/\?(?=[\w-]+=)/g, "&"),
  );
  const { sheet } = readInTurn([own, ...given], defaultSettings()).settings;
  const alone = readInTurn(given, defaultSettings(sheet));
  // Parameters that the file's scene lacks are the pond's, as in any link that names no scene.
  const bare = readInTurn(given, defaultSettings());
  if (bare.tuned && !alone.tuned) return bare;
  // A link that the page wrote says all: what it leaves out, such as a recording, is not there.
  return alone.whole ? alone : readInTurn([own, ...given], defaultSettings(sheet));
}

/** What this page's file and address say, to any reader. */
export function givenLink(): Link {
  const own = document.querySelector<HTMLMetaElement>("meta[name=leeway-settings]");
  return readPage(own?.content ?? "", location.search + location.hash);
}

/** Whether this page is part of someone's post. It then leaves storage and the address alone. */
export const isGuest: boolean = window !== parent || givenLink().settings.embed;
