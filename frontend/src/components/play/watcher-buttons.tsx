// The buttons for leaving the live game and coming back: rewinding, trying a line, previewing.

import type { RoomClient } from "../../client/room-client.ts";
import { untilACardTurns } from "../../game/hidden-cards.ts";
import { _ } from "../../language.ts";
import { previewedOffer } from "../../state/offers.ts";
import { lineToOffer, wholeLineOf } from "../../state/private-board.ts";
import { ignoreSecondPress } from "../../ui/second-press.ts";
import { toast } from "../../ui/toast.ts";
import { useKeys } from "../common/hooks.ts";
import { withOptional } from "../common/text.tsx";
import { useRoom } from "../rooms/context.tsx";
import { Control } from "../rooms/control.tsx";
import { JudgeButton } from "../verdicts/verdict.tsx";

export function WatcherButtons() {
  const { page, shown, client, dispatch } = useRoom();
  const board = page.privateBoard;
  const when = () => shown.mode === "watch" || shown.mode === "rewind";
  const run = () => dispatch({ type: "rewound", seq: 0 });
  useKeys(_("Room"), [{ keys: ["Home"], does: _("Back to the deal"), when, run }]);
  const leaving = board?.copy ? _("Back to copy") : _("Back to live");
  // Translators: A narrow screen leaves out what is between the braces.
  const offering = _("Offer{ this line}");
  // Translators: A narrow screen leaves out what is between the braces.
  const playing = _("Play{ this line}");
  return (
    <>
      <Control
        name="back"
        icon="back"
        label={_("Step back")}
        aria-label={_("Step back")}
        title={_("Step back (←)")}
        keys={["ArrowLeft"]}
        repeats
        onPress={() => dispatch({ type: "stepped", by: -1 })}
      >
        <span>{_("Back")}</span>
      </Control>
      <Control
        name="forward"
        icon="forward"
        label={_("Step forward")}
        aria-label={_("Step forward")}
        title={_("Step forward (→)")}
        keys={["ArrowRight"]}
        repeats
        onPress={() => dispatch({ type: "stepped", by: 1 })}
      >
        <span>{_("Forward")}</span>
      </Control>
      <Control
        name="try"
        look=""
        icon="branch"
        label={_("Try moves")}
        title={_("Try moves on your own copy of the board (P)")}
        keys={["p"]}
        onPress={() => dispatch({ type: "trial_started" })}
      />
      <JudgeButton />
      <Control
        name="offer"
        look=""
        icon="send"
        label={_("Offer this line")}
        title={_("Offer this line")}
        keys={["o"]}
        onPress={() => offer(client)}
      >
        <span>{withOptional(offering, "label")}</span>
      </Control>
      <Control
        name="play-line"
        look=""
        icon="play"
        label={_("Play this line")}
        title={_("Play this line")}
        shifts
        onPress={() => board && client.playLine(wholeLineOf(board))}
      >
        <span>{withOptional(playing, "label")}</span>
      </Control>
      <Control
        name="dismiss"
        icon="trash"
        label={_("Dismiss")}
        shifts
        onPress={() => dismiss(client)}
      />
      <Control
        name="live"
        look="primary"
        icon="last"
        label={leaving}
        title={`${leaving} (L)`}
        keys={["l", "End"]}
        onPress={() => dispatch({ type: "private_board_left" })}
      />
    </>
  );
}

async function dismiss(client: RoomClient) {
  const offer = previewedOffer(client.page)?.offer;
  if (offer) await client.ask({ type: "dismiss", offer });
  client.dispatch({ type: "returned_to_live" });
}

async function offer(client: RoomClient) {
  const { privateBoard, play, room } = client.page;
  const line = privateBoard && lineToOffer(privateBoard, play.saved);
  if (!line) throw new Error(_("The host has played on, so this line no longer fits the board."));
  if (!line.length) throw new Error(_("The host has already played this line."));
  const moves = untilACardTurns(play.log.variant, play.saved.board, line);
  await client.ask({ type: "suggest", seq: play.saved.seq, moves });
  ignoreSecondPress();
  client.dispatch({ type: "returned_to_live" });
  const held = room.info.advice === "held";
  toast(held ? _("Offered. The host does not see it.") : _("Offered to the host."));
  if (moves.length < line.length) toast(_("An offer ends at the move that turns up a card."));
}
