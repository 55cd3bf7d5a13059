import { _, ngettext } from "../../language.ts";
import type { OfferState } from "../../state/offers.ts";
import { Avatar } from "../common/avatar.tsx";
import { Name } from "../common/text.tsx";

/** The best guessers with their points, in the room and on its overlay. */
export function Guessers({ scores, most }: { scores: OfferState["guessers"]; most?: number }) {
  if (!scores?.length) return null;
  return (
    <ol class="guessers" aria-label={_("Best guessers")}>
      {scores.slice(0, most).map(({ person, name, points }) => (
        <li key={person}>
          <Avatar person={person} name={name} />
          <Name>{name}</Name>{" "}
          <b class="figures">{ngettext("%(count)s point", "%(count)s points", points)}</b>
        </li>
      ))}
    </ol>
  );
}
