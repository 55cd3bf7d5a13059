// The state of a replay's own page and of its embed.

import { hiddenCards } from "../game/hidden-cards.ts";
import type { Route } from "../game/stepper.ts";
import type { Suggestion } from "../net/frames.generated.ts";
import type { ChatLine } from "../net/protocol.ts";
import type { Board, GameEvent } from "../rules/types.ts";
import type { Replay, ReplayAction, SavedGame } from "./replay.ts";
import { openReplay, reduceReplay } from "./replay.ts";
import { lossAsked } from "./review.ts";

/** What the page is told of its game. */
export type ReplayOpening = SavedGame & {
  /** The seq to open at, and the board there. */
  at: number;
  board: Board;
  /** Whether the game has a clock. */
  timed: boolean;
  /** The player of a game in play may not. */
  may_see_through: boolean;
};

export type SidePanel = "moves" | "review" | "analysis" | "chat";

export type ReplayPage = {
  opening: ReplayOpening;
  /** Until the events are `loaded`, it has only the opening board. */
  replay: Replay;
  loaded: boolean;
  failure: string;
  seeThrough: boolean;
  /** A small screen shows one at a time. */
  panel: SidePanel;
  /** All that was said during the game, in the order of its positions. */
  chat: ChatLine[];
};

export type ReplayPageAction =
  | ReplayAction
  | { type: "game_loaded"; events: GameEvent[]; route: Route }
  | { type: "game_failed"; failure: string }
  | { type: "chat_loaded"; lines: (ChatLine | Suggestion)[] }
  | { type: "panel_chosen"; panel: SidePanel }
  | { type: "see_through_toggled" };

export function openReplayPage(opening: ReplayOpening): ReplayPage {
  const { at: seq, board } = opening;
  const start = { node: 0, parent: null, steps: [], moves: 0, clock: 0, advised: false };
  const replay = openReplay(opening, [{ ...start, kind: "deal", at: "", seq, board }]);
  const view = { seeThrough: false, panel: "moves" } as const;
  return { ...view, opening, replay, loaded: false, failure: "", chat: [] };
}

export function reduceReplayPage(page: ReplayPage, action: ReplayPageAction): ReplayPage {
  switch (action.type) {
    case "game_loaded": {
      const replay = openReplay(page.opening, action.events, page.opening.at, action.route);
      return { ...page, replay, loaded: true };
    }
    case "game_failed":
      return { ...page, failure: action.failure };
    case "chat_loaded":
      return {
        ...page,
        chat: action.lines.filter((line) => line.type === "chat").sort((a, b) => a.seq - b.seq),
      };
    case "panel_chosen":
      return { ...page, panel: action.panel };
    case "see_through_toggled":
      return { ...page, seeThrough: !page.seeThrough };
    case "move_tried": {
      const replay = reduceReplay(page.replay, action);
      // On a small screen the panel that answers the move comes forward.
      return { ...page, replay, panel: lossAsked(replay) ? "review" : "analysis" };
    }
    default:
      return { ...page, replay: reduceReplay(page.replay, action) };
  }
}

/** Someone who has asked for the review is told every card that was moved. */
export const hiddenInReplay = ({ replay: { stepper, review }, seeThrough }: ReplayPage) =>
  hiddenCards(stepper.log.variant, {
    board: stepper.position.board,
    seeThrough: seeThrough || !!review.answer,
  });

/** How many of the chat's lines had been said by the moment that the replay has reached. */
export function linesSaid({ replay: { stepper }, chat }: ReplayPage) {
  const { position, atEnd, onBranch, inVariation, log } = stepper;
  // The final line can end before the game's last events, such as a move and its undo.
  const now = atEnd && !onBranch && !inVariation ? log.seq : position.event.seq;
  return chat.findLastIndex((line) => line.seq <= now) + 1;
}
