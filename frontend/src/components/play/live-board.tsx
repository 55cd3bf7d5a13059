import { useRef } from "preact/hooks";
import type { BoardView } from "../../board/board-view.ts";
import type { Card } from "../../rules/types.ts";
import { arrowsOf, heldCardOf, markingsOf, wasScrubbed } from "../../state/board.ts";
import { shownOf } from "../../state/shown.ts";
import { Board } from "../board/board.tsx";
import { usePointing } from "../lessons/pointing.tsx";
import { useRoom } from "../rooms/context.tsx";
import { PartCaption } from "../rooms/introduction.tsx";
import { useHintMessages } from "../verdicts/hints.ts";

const HOLD_MS = 150;

/** The room's board, with whichever game is on show. */
export function LiveBoard() {
  const { page, shown, client } = useRoom();
  const view = useRef<BoardView>(null);
  const drafts = usePointing(view);
  const shareHold = useSharedHold();
  useHintMessages();
  const { state } = shown;
  return (
    <>
      <Board
        id="board"
        mode={shown.mode}
        viewRef={view}
        position={state}
        change={state.last}
        travel={wasScrubbed(page) ? null : state.last}
        movable={shown.movable}
        guessing={shown.mode === "watch"}
        seeThrough={page.view.seeThrough}
        arrows={arrowsOf(page)}
        held={heldCardOf(page)}
        markings={[...markingsOf(page), ...drafts]}
        onMove={(move) => client.move(move)}
        onHold={(card) => {
          shareHold(card);
          if (page.panel.automatic) client.dispatch({ type: "hold_changed", holding: !!card });
        }}
      />
      <PartCaption view={view} />
    </>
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
