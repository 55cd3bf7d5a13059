// What one visitor looks at in place of the live position, whatever the host does next.

import { EventLog, eventOf } from "../game/event-log.ts";
import { beforeACardTurns } from "../game/hidden-cards.ts";
import { Stepper } from "../game/stepper.ts";
import { deepEqual } from "../rules/index.ts";
import type { Move, State } from "../rules/types.ts";
import type { Action, Page } from "./page.ts";
import { type Play, predicted } from "./play.ts";
import { changesRole } from "./rooms.ts";

export type PrivateBoard = {
  /** An earlier position, a copy to play on, or a line that was offered. */
  mode: "rewind" | "trial" | "preview";
  start: State;
  stepper: Stepper;
  /** The event that a rewind has asked for, which may still have to be fetched. */
  wantedSeq: number;
  /** Whether the slider came here. The move is then neither animated nor announced. */
  scrubbed: boolean;
  /** The copy that this preview covers, and returns to. */
  copy: PrivateBoard | null;
};

export type PrivateBoardAction =
  | { type: "rewound"; seq: number; scrubbed?: boolean }
  | { type: "stepped"; by: 1 | -1 }
  | { type: "trial_started" }
  | { type: "move_tried"; move: Move }
  | { type: "previewed"; moves: Move[] }
  | { type: "private_board_left" }
  | { type: "returned_to_live" };

/** @param play It is the room's game after the action. */
export function reducePrivateBoard(page: Page, action: Action, play: Play): PrivateBoard | null {
  const board = page.privateBoard;
  switch (action.type) {
    case "rewound":
      return { ...rewound(rewindOf(board, play), action.seq), scrubbed: !!action.scrubbed };
    case "stepped":
      return stepped(board, play, action.by);
    case "trial_started":
      return opened("trial", board ? stateOf(board) : play.saved);
    case "move_tried":
      if (board?.mode !== "trial") return board;
      return { ...board, stepper: board.stepper.playMove(action.move) };
    case "previewed":
      return previewed(board, predicted(play).state, action.moves);
    case "private_board_left":
      return board?.copy ?? null;
    case "state":
      if (board?.mode === "preview" && play.saved.seq !== board.start.seq) return board.copy;
      return board?.mode === "rewind" && board.start.game === predicted(play).state.game
        ? withLog(board, predicted(play).log)
        : board;
    case "events_fetched":
      if (board?.mode !== "rewind" || board.start.game !== action.game) return board;
      return withLog(board, board.stepper.log.filledWith(action.events));
    case "race":
      return action.status === "over" ? board : null;
    case "returned_to_live":
    case "review_opened":
      return null;
    default:
      return changesRole(page, action) ? null : board;
  }
}

function opened(mode: PrivateBoard["mode"], start: State, log?: EventLog): PrivateBoard {
  const stepper = new Stepper(log ?? new EventLog([eventOf(start)], start)).seek(Infinity);
  return { mode, start, stepper, wantedSeq: start.seq, scrubbed: false, copy: null };
}

function rewindOf(board: PrivateBoard | null, play: Play) {
  const { state, log } = predicted(play);
  return board?.mode === "rewind" ? board : opened("rewind", state, log);
}

/** Shows the event at once if the log has it, and otherwise when it has been fetched. */
function rewound(board: PrivateBoard, seq: number): PrivateBoard {
  const { log } = board.stepper;
  const wantedSeq = Math.min(Math.max(seq, log.complete ? log.events[0].seq : 1), log.seq);
  const event = log.eventAt(wantedSeq);
  const stepper = event ? board.stepper.showEvent(event) : board.stepper;
  return { ...board, stepper, wantedSeq, scrubbed: false };
}

const withLog = (board: PrivateBoard, log: EventLog) =>
  rewound({ ...board, stepper: board.stepper.withLog(log) }, board.wantedSeq);

function stepped(board: PrivateBoard | null, play: Play, by: 1 | -1) {
  if (board && board.mode !== "rewind") return { ...board, stepper: board.stepper.step(by) };
  const live = predicted(play).state.seq;
  const seq = (board?.wantedSeq ?? live) + by;
  return by > 0 && seq >= live ? null : rewound(rewindOf(board, play), seq);
}

function previewed(before: PrivateBoard | null, live: State, moves: Move[]): PrivateBoard {
  const board = opened("preview", live);
  const stepper = board.stepper.startVariation(board.stepper.position.event, moves, { index: 1 });
  return { ...board, stepper, copy: before?.mode === "trial" ? before : (before?.copy ?? null) };
}

/** A stepper's position as a State of the game that `start` is from. */
export function stateAt(start: State, stepper: Stepper, reached = turnAt(stepper)): State {
  const { moves, change, event } = stepper.position;
  const { variant } = stepper.log;
  const { board, steps } = reached;
  return {
    ...start,
    seq: event.seq,
    clock: event.clock,
    board,
    moves,
    status: variant.isWon(board) ? "won" : "playing",
    score: variant.score(board),
    last: { ...event, kind: change.kind, steps },
  };
}

const turnAt = ({ position }: Stepper) => ({ board: position.board, steps: position.change.steps });

/** A preview stops short of turning up a card, which only playing the line may do. */
export function stateOf({ mode, start, stepper }: PrivateBoard) {
  const { log, positions, index, position } = stepper;
  if (mode !== "preview" || !index) return stateAt(start, stepper);
  const before = positions[index - 1].board;
  return stateAt(start, stepper, beforeACardTurns(log.variant, before, position.change.steps));
}

/** The moves of a copy or a preview, with those that were taken back. */
export const wholeLineOf = ({ stepper }: PrivateBoard) =>
  stepper.positions.flatMap(({ move }) => move ?? []);

export function canStep({ mode, stepper }: PrivateBoard, by: 1 | -1) {
  const { index, positions, position, log } = stepper;
  if (mode !== "rewind") return index + by in positions;
  return by < 0 ? position.event.kind !== "deal" : position.event.seq < log.seq;
}

/**
 * The moves from the live board to the position shown. The host may have played the first few.
 * It is null if the live board is not on this line.
 */
export function movesFrom(copy: PrivateBoard, live: State) {
  const { positions, index } = copy.stepper;
  const first = positions.slice(0, index + 1).findLastIndex((p) => deepEqual(p.board, live.board));
  return first < 0 ? null : wholeLineOf(copy).slice(first, index);
}

/** A copy's line as an offer for the live board. If the host has played on, it must still be legal. */
export function lineToOffer(copy: PrivateBoard, live: State) {
  const rest = movesFrom(copy, live);
  if (rest || copy.start.game !== live.game) return rest;
  const line = wholeLineOf(copy).slice(0, copy.stepper.index);
  const { variant } = copy.stepper.log;
  let { board } = live;
  for (const move of line) {
    if (variant.refusal(board, move)) return null;
    board = variant.play(board, move).board;
  }
  return line;
}
