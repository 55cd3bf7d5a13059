// The lines that watchers have offered, as a list beside the board.

import { describeLine } from "../../game/offer-words.ts";
import { _, formatList, ngettext, pgettext } from "../../language.ts";
import type { Offer } from "../../net/protocol.ts";
import { offersOnShow, ownOffer } from "../../state/offers.ts";
import { hasVoice, isHost } from "../../state/rooms.ts";
import { Button } from "../common/buttons.tsx";
import { useRoom } from "../rooms/context.tsx";

export function Offers() {
  const offers = offersOnShow(useRoom().page);
  return (
    <ul id="offers" aria-label={_("Offered lines")} hidden={!offers.length}>
      {offers.map((offer) => (
        <OfferRow key={offer.offer} {...offer} />
      ))}
    </ul>
  );
}

function OfferRow({ offer, moves, votes, names }: Offer) {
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
  return (
    <li>
      <b>{describeLine(log.variant.describeMove(saved.board, moves[0]), moves)}</b>
      <span class="badge brass">{ngettext("%(count)s vote", "%(count)s votes", votes)}</span>
      <bdi class="muted small emoji">{voters}</bdi>
      <span class="row">
        <Button look="small" onPress={() => dispatch({ type: "previewed", moves })}>
          {_("Preview")}
        </Button>
        {isHost(page) && (
          <>
            <Button look="small" shifts onPress={() => client.playLine(moves)}>
              {pgettext("make the offered moves", "Play")}
            </Button>
            <Button look="small" shifts onPress={() => client.ask({ type: "dismiss", offer })}>
              {_("Dismiss")}
            </Button>
          </>
        )}
        {!isHost(page) && hasVoice(page) && (
          <Button look="small" shifts aria-disabled={hasVoted || undefined} onPress={vote}>
            {hasVoted ? _("Voted") : _("Vote")}
          </Button>
        )}
      </span>
    </li>
  );
}
