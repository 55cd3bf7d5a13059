// The lines that watchers have offered, each as one row beside the board.

import { useState } from "preact/hooks";
import { describeLine } from "../../game/offer-words.ts";
import { _, formatList, ngettext, pgettext } from "../../language.ts";
import type { Offer } from "../../net/protocol.ts";
import { offersOnShow, ownOffer, previewedOffer } from "../../state/offers.ts";
import { hasVoice, isHost } from "../../state/rooms.ts";
import { Avatar } from "../common/avatar.tsx";
import { Button } from "../common/buttons.tsx";
import { useRoom } from "../rooms/context.tsx";

const ROWS = 3;

export function Offers() {
  const { page } = useRoom();
  const offers = offersOnShow(page);
  const [unfoldedAt, unfold] = useState(0);
  const { seq } = page.play.saved;
  const listed = unfoldedAt === seq ? offers : offers.slice(0, ROWS);
  const rest = offers.length - listed.length;
  return (
    <ul id="offers" aria-label={_("Offered lines")} hidden={!offers.length}>
      {listed.map((offer) => (
        <OfferRow key={offer.offer} {...offer} />
      ))}
      {rest > 0 && (
        <li class="more">
          <Button look="quiet small" shifts onPress={() => unfold(seq)}>
            {ngettext("and %(count)s more", "and %(count)s more", rest)}
          </Button>
        </li>
      )}
    </ul>
  );
}

function OfferRow({ offer, moves, votes, names, people }: Offer) {
  const { page, client, dispatch } = useRoom();
  const { saved, log } = page.play;
  const others = votes - names.length;
  const voters =
    others > 0
      ? ngettext("%(names)s and %(count)s more", "%(names)s and %(count)s more", others, {
          names: names.join(", "),
        })
      : formatList(names, { style: "narrow" });
  const hasVoted = ownOffer(page) === offer;
  const vote = () => hasVoted || client.ask({ type: "suggest", seq: saved.seq, moves });
  const isPreviewed = previewedOffer(page)?.offer === offer;
  const preview = () =>
    dispatch(isPreviewed ? { type: "private_board_left" } : { type: "previewed", moves });
  return (
    <li>
      <Button look="quiet offer" title={voters} aria-pressed={isPreviewed} onPress={preview}>
        <span class="visually-hidden">{_("Preview")} </span>
        <Avatar person={people[0]} name={names[0]} />
        <b>{describeLine(log.variant.describeMove(saved.board, moves[0]), moves)}</b>{" "}
        <span class="badge brass figures" aria-hidden="true" data-votes={votes} />
        <span class="visually-hidden">
          {ngettext("%(count)s vote", "%(count)s votes", votes)} <bdi>{voters}</bdi>
        </span>
      </Button>
      {isHost(page) && (
        <Button look="small" shifts onPress={() => client.playLine(moves)}>
          {pgettext("make the offered moves", "Play")}
        </Button>
      )}
      {!isHost(page) && hasVoice(page) && (
        <Button look="small" shifts aria-disabled={hasVoted || undefined} onPress={vote}>
          {hasVoted ? _("Voted") : _("Vote")}
        </Button>
      )}
    </li>
  );
}
