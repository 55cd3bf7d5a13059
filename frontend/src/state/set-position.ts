// A replay of moves that belong to no saved game, such as the solver's win of a deal.

import type { Board, GameEvent, Move } from "../rules/types.ts";
import { openReplay, type Replay, reduceReplay } from "./replay.ts";

/** A replay that has only this board. Moves are played from it as a variation. */
export function openPosition(variant: string, board: Board, deal: number | null = null): Replay {
  const place = { seq: 1, node: 0, parent: null, moves: 0, clock: 0, at: "" };
  const event: GameEvent = { ...place, kind: "deal", steps: [], advised: false, board };
  const game = { id: "", variant, deal, status: "unfinished", mine: false, assisted: false };
  return openReplay(game, [event]);
}

/** The same replay, at the start of a line from its board. */
export function withLine(replay: Replay, moves: Move[], playing: boolean) {
  const [event] = replay.stepper.log.events;
  return reduceReplay(replay, { type: "line_started", event, moves, playing });
}
