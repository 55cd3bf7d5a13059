import { useRef } from "preact/hooks";
import type { BoardView } from "../../board/board-view.ts";
import { _ } from "../../language.ts";
import type { Card } from "../../rules/types.ts";
import { arrowsOf, heldCardOf, markingsOf, wasScrubbed } from "../../state/board.ts";
import { shownOf } from "../../state/shown.ts";
import { toast } from "../../ui/toast.ts";
import { Board } from "../board/board.tsx";
import { useChange } from "../common/hooks.ts";
import { usePointing } from "../lessons/pointing.tsx";
import { useRoom } from "../rooms/context.tsx";
import { useHintMessages } from "../verdicts/hints.ts";

const HOLD_MS = 150;

/** The room's board, with whichever game is on show. */
export function LiveBoard() {
  const { page, shown, client } = useRoom();
  const view = useRef<BoardView>(null);
  const drafts = usePointing(view);
  const onHold = useSharedHold();
  useHintMessages();
  useAdviceToNewcomer(view);
  const { state } = shown;
  return (
    <Board
      id="board"
      mode={shown.mode}
      viewRef={view}
      position={state}
      change={state.last}
      travel={wasScrubbed(page) ? null : state.last}
      movable={shown.movable}
      seeThrough={page.view.seeThrough}
      arrows={arrowsOf(page)}
      held={heldCardOf(page)}
      markings={[...markingsOf(page), ...drafts]}
      onMove={(move) => client.move(move)}
      onHold={onHold}
    />
  );
}

/** Watchers see the host's card lifted too. Only one that stays in the hand is worth a message. */
function useSharedHold() {
  const { client } = useRoom();
  const shared = useRef({ card: null as Card | null, timer: 0 }).current;
  return (card: Card | null) => {
    clearTimeout(shared.timer);
    if (shownOf(client.page).mode !== "host" || card === shared.card) return;
    shared.timer = setTimeout(() => {
      shared.card = card;
      client.socket.send({ type: "hold", id: "hold", card });
    }, HOLD_MS);
  };
}

/** A newcomer's first instinct is to take hold of a card. */
function useAdviceToNewcomer(view: { current: BoardView | null }) {
  const { client } = useRoom();
  useChange([], () => {
    const root = view.current?.scene.root;
    root?.addEventListener("pointerdown", function advise({ target, button }) {
      const { mode, state } = shownOf(client.page);
      const onCard = (target as Element).closest("[data-card], [data-down]");
      if (button || !onCard || mode !== "watch" || state.status !== "playing") return;
      root.removeEventListener("pointerdown", advise);
      toast(_("Only the host moves these cards. “Try moves” gives you a copy to play on."));
    });
  });
}
