// What a room does with a position of its lesson: deal it, or show the host a move found there.

import type { RoomClient } from "../../client/room-client.ts";
import { _ } from "../../language.ts";
import { findToShow } from "../../state/lessons.ts";
import { allows, isUnderWay } from "../../state/play.ts";
import type { Replay } from "../../state/replay.ts";
import { isHost } from "../../state/rooms.ts";
import { confirmDialog } from "../../ui/dialog.ts";
import { toast } from "../../ui/toast.ts";
import { Button } from "../common/buttons.tsx";
import { dealInOwnRoom } from "../replay/analysis-panel.tsx";
import { useRoom } from "../rooms/context.tsx";

/** The host deals it here. A watcher's room opens beside this one. */
export async function dealFromLesson(client: RoomClient, replay: Replay) {
  if (!isHost(client.page)) return dealInOwnRoom(replay, "_blank");
  const question = {
    title: _("Deal a position"),
    text: _("This game stays among your games as unfinished. Your watchers come along."),
    action: _("Deal"),
  };
  if (isUnderWay(client.page.play) && !(await confirmDialog(question))) return;
  if (!allows(client.page.play, { type: "deal" })) throw new Error(_("You cannot deal just now."));
  const { game, stepper } = replay;
  const isStart = !stepper.line.length && !stepper.node.parent;
  const cards = isStart && game.deal ? { deal: game.deal } : { board: stepper.position.board };
  const board_title = (isStart && game.title) || undefined;
  client.lessons.leave();
  client.command({ type: "deal", variant: game.variant, ...cards, board_title });
}

export function ShowHostButton() {
  const { page, client } = useRoom();
  const find = findToShow(page);
  if (!find) return null;
  const { mark, number, move } = find;
  async function show() {
    if (mark) await client.ask({ type: "point", marks: [mark] });
    else
      await client.ask({
        type: "chat",
        text: _("For move %(number)s: %(move)s.", { number, move }),
      });
    toast(mark ? _("The room sees your move as an arrow.") : _("Your move is in the chat."));
    client.lessons.leave();
  }
  return (
    <Button id="show-host" look="small" onPress={show}>
      {_("Show the host")}
    </Button>
  );
}
