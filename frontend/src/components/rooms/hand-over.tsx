// Passing the room to a watcher: the host's offer, and the watcher's answer.

import { useState } from "preact/hooks";
import type { RoomClient } from "../../client/room-client.ts";
import { _ } from "../../language.ts";
import type { Someone } from "../../net/protocol.ts";
import { asksForTurn, isOfferedRoom } from "../../state/rooms.ts";
import { confirmDialog } from "../../ui/dialog.ts";
import { Button, usePress } from "../common/buttons.tsx";
import { useChange } from "../common/hooks.ts";
import { Name, SLOT, withSlot } from "../common/text.tsx";
import { useRoom } from "./context.tsx";

export async function offerRoom(client: RoomClient, { person, name }: Someone) {
  const agreed = await confirmDialog({
    title: _("Hand over the room?"),
    text: _(
      "If %(name)s accepts, they play on from here and you watch. Only they can hand it back while they are here.",
      { name },
    ),
    action: _("Offer the room"),
  });
  if (agreed) await client.ask({ type: "hand_over", person });
}

export const RoomOffer = () => (isOfferedRoom(useRoom().page) ? <Question /> : null);

/** It comes unasked, so it is not modal and leaves the focus where it is. */
function Question() {
  const { page, client } = useRoom();
  const answer = (accept: boolean) => client.ask({ type: "answer_hand_over", accept });
  const [decline, accept] = [usePress(() => answer(false)), usePress(() => answer(true))];
  const [hasFailed, setFailed] = useState(false);
  // Whoever asked for a turn has said yes already. Their page answers to show that they are here.
  const hasAgreed = asksForTurn(page);
  const isLive = page.play.status === "live";
  useChange([hasAgreed, isLive], () => {
    if (hasAgreed && isLive) answer(true).catch(() => setFailed(true));
  });
  if (hasAgreed && !hasFailed) return null;
  const offer = _("%(name)s offers you the room. You would play on from this position.", {
    name: SLOT,
  });
  return (
    <section class="room-offer" role="dialog" aria-label={_("Take over as host?")}>
      <p role="alert">{withSlot(offer, <Name>{page.room.info.host.name}</Name>)}</p>
      <p class="row">
        <Button shifts onPress={decline}>
          {_("Decline")}
        </Button>
        <Button look="primary" shifts onPress={accept}>
          {_("Take over")}
        </Button>
      </p>
    </section>
  );
}
