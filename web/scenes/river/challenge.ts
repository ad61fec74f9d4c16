// "Challenge a friend": copies the link, and says on the finish card what came of that.

import type { Settings } from "../../core/link.ts";
import { choices } from "../../keep/choices.ts";
import { h } from "../../ui/dom.ts";
import { copy } from "../../ui/share.ts";
import { hostForLinks } from "../../ui/share-host.ts";
import { challengeLink } from "./challenge-link.ts";
import type { Ghost } from "./ghost.ts";

export async function challenge(settings: Settings, run: Ghost, outcome: Element): Promise<void> {
  const { value: host, problem: warning } = hostForLinks(choices.host);
  const { value: link, problem } = host ? challengeLink(host, settings, run) : { value: undefined };
  const hostNote = warning ? ` ${warning} (“Hosted at” is under “Share / code”.)` : "";
  if (link) {
    const field = h(
      "textarea",
      { readonly: "", rows: 1, wrap: "off", "aria-label": "Challenge link" },
      link,
    );
    outcome.replaceChildren(field);
    const said = await copy(field);
    if (said === "Copied.") outcome.replaceChildren(`Link copied. Send it to a friend.${hostNote}`);
    else outcome.prepend(said + hostNote);
  } else {
    outcome.replaceChildren(problem ?? hostNote);
  }
  const card = outcome.parentElement;
  card?.scrollTo(0, card.scrollHeight);
}
