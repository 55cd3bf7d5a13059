// A saved game that is being gone through: on its own page, in an embed, or in a room.

import { EventLog } from "../game/event-log.ts";
import { type Pace, type Route, Stepper } from "../game/stepper.ts";
import type { GameEvent, Move } from "../rules/types.ts";
import {
  isUnaided,
  NO_REVIEW,
  type ReviewAction,
  type ReviewState,
  reduceReview,
} from "./review.ts";

export type SavedGame = {
  id: string;
  variant: string;
  deal: number | null;
  daily?: string;
  title?: string;
  status: string;
  mine: boolean;
  assisted: boolean;
  host?: { name: string } | null;
};

export type Replay = {
  game: SavedGame;
  stepper: Stepper;
  /** Whether the slider came here. The move is then neither animated nor announced. */
  scrubbed: boolean;
  review: ReviewState;
};

export type ReplayAction =
  | { type: "sought"; index: number; scrubbed?: boolean }
  | { type: "stepped"; by: number }
  | { type: "stepped_out_or_back" }
  | { type: "play_toggled" }
  | { type: "advanced" }
  | { type: "pace_set"; pace: Partial<Pace> }
  | { type: "route_set"; route: Route }
  | { type: "event_shown"; event: GameEvent }
  | { type: "line_started"; event: GameEvent; moves: Move[]; index?: number; playing?: boolean }
  | { type: "move_tried"; move: Move }
  | { type: "line_left" }
  | { type: "log_grown"; events: GameEvent[] }
  | ReviewAction;

/** @param at It is the event to start at. Without it the replay starts at the deal. */
export function openReplay(game: SavedGame, events: GameEvent[], at = 0, route: Route = "played") {
  const log = new EventLog(events, game);
  const stepper = new Stepper(log).withRoute(route).showEvent(log.eventAt(at) ?? events[0]);
  return { game, stepper, scrubbed: false, review: NO_REVIEW } satisfies Replay;
}

export function reduceReplay(replay: Replay, action: ReplayAction): Replay {
  const stepper = reduceStepper(replay.stepper, action);
  const hasMoved = stepper !== replay.stepper;
  const scrubbed = hasMoved ? action.type === "sought" && !!action.scrubbed : replay.scrubbed;
  // The server has marked the game by the time that it answers.
  const isHelped = action.type === "review_answered" || action.type === "analysis_answered";
  const game =
    isHelped && isUnaided(replay.game) ? { ...replay.game, assisted: true } : replay.game;
  return { game, stepper, scrubbed, review: reduceReview(replay.review, action) };
}

function reduceStepper(stepper: Stepper, action: ReplayAction) {
  switch (action.type) {
    case "sought":
      return stepper.seek(action.index);
    case "stepped":
      return stepper.step(action.by);
    case "stepped_out_or_back":
      // From the start of a line that was tried, a step back goes on through the game.
      return (stepper.index ? stepper : stepper.showEvent(stepper.position.event)).step(-1);
    case "play_toggled":
      return stepper.toggle();
    case "advanced":
      return stepper.advance();
    case "pace_set":
      return stepper.withPace(action.pace);
    case "route_set":
      return stepper.withRoute(action.route);
    case "event_shown":
      return stepper.showEvent(action.event);
    case "line_started":
      return stepper.startVariation(action.event, action.moves, action);
    case "move_tried":
      return stepper.playMove(action.move);
    case "line_left":
      return stepper.withRoute(stepper.route);
    case "log_grown":
      return stepper.withLog(stepper.log.merged(action.events));
    default:
      return stepper;
  }
}

/** The query string that opens a replay where it now stands. */
export const positionQuery = ({ position, route }: Stepper) =>
  `?at=${position.event.seq}${route === "final" ? "&view=final" : ""}`;
