// The round that a host has dealt in their room, with the host's way to the one before or after.

import type { RoomClient } from "../../client/room-client.ts";
import { _ } from "../../language.ts";
import { request } from "../../net/api.ts";
import { roundOnShow } from "../../state/challenges-attempt.ts";
import { isUnderWay } from "../../state/play.ts";
import { confirmDialog } from "../../ui/dialog.ts";
import { IconButton } from "../common/buttons.tsx";
import { useRoom } from "../rooms/context.tsx";
import { RoundNote } from "./round-note.tsx";

/** Without a challenge, it is a round of the one that is on show. */
export async function dealRound(client: RoomClient, number: number, challenge?: string) {
  const question = {
    title: _("Round %(number)s", { number }),
    text: _("This game stays among your games as unfinished. Your watchers come along."),
    action: _("Deal"),
  };
  if (isUnderWay(client.page.play) && !(await confirmDialog(question))) return;
  await request("POST", `/api/rooms/${client.page.room.info.code}/round`, { challenge, number });
}

export function DealtRound() {
  const { page, shown, client } = useRoom();
  const round = roundOnShow(page);
  if (!round || shown.race || shown.inReview) return null;
  const { number, count, title, note } = round;
  const name = _("Round %(number)s of %(count)s", { number, count });
  return (
    <RoundNote title={title ? `${name} · ${title}` : name} note={note}>
      {shown.mode === "host" && (
        <>
          <IconButton
            id="previous-round"
            look="quiet small"
            icon="back"
            label={_("Previous round")}
            disabled={number === 1}
            onPress={() => dealRound(client, number - 1)}
          />
          <IconButton
            id="next-round"
            look="quiet small"
            icon="forward"
            label={_("Next round")}
            disabled={number === count}
            onPress={() => dealRound(client, number + 1)}
          />
        </>
      )}
    </RoundNote>
  );
}
