// Going through a saved game in the room, and the marks that people draw on the shared board.

import type { Marks, Presentation } from "../net/protocol.ts";
import { deepEqual } from "../rules/index.ts";
import type { Move } from "../rules/types.ts";
import type { Action, Page } from "./page.ts";
import { type Replay, type ReplayAction, reduceReplay } from "./replay.ts";
import { tryOnShow } from "./review.ts";
import { changesRole, isHost, mayAdvise } from "./rooms.ts";

export type Lessons = {
  /** What the server says that the host is showing. */
  presentation: Presentation | null;
  /** Whether this page keeps to that. Until `replay` has come, it shows the frame's own board. */
  following: boolean;
  replay: Replay | null;
  /** By person. */
  marks: Record<string, Marks>;
};

export type LessonAction =
  /** This visitor has chosen a game. */
  | { type: "review_opened"; replay: Replay }
  /** The game that the host is showing has been fetched. */
  | { type: "presented_game_loaded"; replay: Replay }
  | { type: "in_review"; game: string; action: ReplayAction }
  | { type: "presentation_followed" }
  | { type: "presentation_ended" }
  /** The visitor's own marks show before the server has them. */
  | { type: "marks_drawn"; marks: Marks };

/** A position of a saved game, as the `present` command names it. */
export type Cursor = { game: string; at: number; moves: Move[] };

export const NO_LESSON: Lessons = { presentation: null, following: false, replay: null, marks: {} };

export function reduceLessons(page: Page, action: Action): Lessons {
  const { lessons } = page;
  const { presentation, replay } = lessons;
  switch (action.type) {
    case "hello": {
      const stillOn = action.room.activity === "presenting" ? presentation : null;
      const greeted = { ...lessons, marks: {}, presentation: stillOn };
      const hasEnded = stillOn !== presentation && !isHost(page);
      return hasEnded || changesRole(page, action) ? followed(greeted) : greeted;
    }
    case "presenting": {
      const told = { ...lessons, presentation: action.game ? (action as Presentation) : null };
      const isAnother = action.game !== (presentation?.game ?? null);
      // The host's page runs ahead of these frames, and the client says when to follow one.
      return !isHost(page) && (isAnother || lessons.following) ? followed(told) : told;
    }
    case "presentation_followed":
      return followed(lessons);
    case "presentation_ended":
      return { ...lessons, following: false, replay: null };
    case "race":
      return action.status === "over" ? lessons : { ...NO_LESSON, marks: lessons.marks };
    case "presented_game_loaded":
      return gameToFetch(page) === action.replay.game.id
        ? followed({ ...lessons, replay: action.replay })
        : lessons;
    case "review_opened":
      return { ...lessons, replay: action.replay, following: isHost(page) };
    case "in_review": {
      if (replay?.game.id !== action.game) return lessons;
      const next = reduceReplay(replay, action.action);
      const stays = isHost(page) || deepEqual(cursorOf(next), cursorOf(replay));
      return { ...lessons, replay: next, following: lessons.following && stays };
    }
    case "marks":
      return { ...lessons, marks: { ...lessons.marks, [action.person]: action } };
    case "marks_drawn":
      return { ...lessons, marks: { ...lessons.marks, [action.marks.person]: action.marks } };
    default:
      return lessons;
  }
}

/** Goes to what is presented, or else back to the live game. */
function followed(lessons: Lessons): Lessons {
  const { presentation, replay } = lessons;
  if (!presentation) return { ...lessons, following: false, replay: null };
  const { game, at, moves } = presentation;
  const event = replay?.game.id === game && replay.stepper.log.eventAt(at);
  if (!event) return { ...lessons, following: true, replay: null };
  if (deepEqual(cursorOf(replay), { game, at, moves })) return { ...lessons, following: true };
  const step: ReplayAction = moves.length
    ? { type: "line_started", event, moves, index: moves.length }
    : { type: "event_shown", event };
  return { ...lessons, following: true, replay: reduceReplay(replay, step) };
}

export const cursorOf = ({ game, stepper }: Replay): Cursor => ({
  game: game.id,
  at: stepper.position.event.seq,
  moves: stepper.line,
});

/**
 * A better move that a watcher has found alone in the host's game. It has a `mark` if it can be
 * drawn on the board that the room is looking at.
 */
export function findToShow(page: Page) {
  const { replay, presentation, following } = page.lessons;
  if (!replay || following || presentation?.game !== replay.game.id) return undefined;
  const tried = tryOnShow(replay);
  const isHeld = page.room.info.advice === "held" && page.play.saved.status === "playing";
  if (tried?.answer !== "winnable" || isHost(page) || !mayAdvise(page) || isHeld) return undefined;
  const { board, move } = tried;
  const isOnShow = deepEqual(board, presentation.board);
  return {
    mark: isOnShow && "card" in move ? { card: move.card, to: move.to } : undefined,
    move: replay.stepper.log.variant.describeMove(board, move),
    number: replay.stepper.position.moves,
  };
}

/** The presented game, while this page follows it without having its events. */
export const gameToFetch = ({ lessons }: Page) =>
  lessons.following && !lessons.replay ? lessons.presentation?.game : undefined;

/** The board that the whole room is looking at. */
export const sharedBoard = ({ lessons, play }: Page) => (lessons.presentation ?? play.saved).board;

/** The marks that still stand, the host's last. */
export const currentMarks = ({ lessons, play }: Page) =>
  Object.values(lessons.marks)
    .filter(({ seq }) => seq === play.saved.seq)
    .sort((a, b) => Number(a.host) - Number(b.host));
