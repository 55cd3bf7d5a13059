// The one selector that says which game is on show. Every control, caption and link reads it.

import { EventLog } from "../game/event-log.ts";
import { memoized } from "../game/memoized.ts";
import { Stepper } from "../game/stepper.ts";
import type { Presentation, Race } from "../net/protocol.ts";
import type { State } from "../rules/types.ts";
import { raceOfAttempt } from "./challenges-attempt.ts";
import type { Page } from "./page.ts";
import { isCertain, type Play, predicted, saveProblemOf } from "./play.ts";
import { type PrivateBoard, stateAt, stateOf } from "./private-board.ts";
import { followedTable, ownRacer, raceOf, showsPodium } from "./races.ts";
import type { SavedGame } from "./replay.ts";
import { isClosed, isHost, mayAdvise } from "./rooms.ts";

type LiveMode = "host" | "watch" | "closed";
/** The host presents a saved game. A watcher attends, or looks around alone. */
type ReviewMode = "present" | "attend" | "review";
type RaceMode = "lobby" | "countdown" | "race" | "tables" | "follow" | "podium";

export type Mode = LiveMode | PrivateBoard["mode"] | ReviewMode | RaceMode;

export type Shown = {
  mode: Mode;
  /** The position on the board. Where a race shows no board, it is the room's own. */
  state: State;
  /** What "this game" and "this deal" mean. A race has none to give away until it is over. */
  game: Pick<State, "game" | "variant" | "deal" | "daily"> | null;
  /** The events that the list of moves shows. */
  log: EventLog | null;
  /** The game that takes the visitor's commands, and whose connection is reported. */
  play: Play;
  /** Whether the cards can be moved: in earnest, on a copy, or as a watcher's guess. */
  movable: boolean;
  inReview: boolean;
  race: Race | null;
};

/** A race comes before a visitor's private board, that before a review, and that before play. */
export const shownOf = memoized((page: Page): Shown => {
  const { state, log } = predicted(page.play);
  const mode = isClosed(page) ? "closed" : isHost(page) ? "host" : "watch";
  const mayGuess = mode === "watch" && mayAdvise(page) && page.play.status === "live";
  const movable = mode === "host" ? isCertain(page.play) : mayGuess;
  const live = { mode, state, game: state, log, play: page.play, movable } as const;
  const other =
    mode === "closed"
      ? null
      : (inAttempt(page) ?? inRace(page) ?? inPrivate(page) ?? inReview(page));
  const shown: Shown = { ...live, inReview: false, race: null, ...other };
  return { ...shown, movable: shown.movable && shown.state.status === "playing" };
});

function inAttempt(page: Page): Partial<Shown> | null {
  const race = raceOfAttempt(page);
  if (!race) return null;
  return race.status === "running"
    ? { race, mode: "race" }
    : { race, mode: "podium", movable: false };
}

function inRace(page: Page): Partial<Shown> | null {
  const race = raceOf(page);
  if (!race) return null;
  const noBoard = { race, game: null, log: null, movable: false };
  const { own } = page.races;
  if (own?.ready) {
    const { state, log } = predicted(own.play);
    return { ...noBoard, mode: "race", state, log, play: own.play, movable: isCertain(own.play) };
  }
  if (own || race.status === "countdown") return { ...noBoard, mode: "countdown" };
  if (race.status === "open") return { ...noBoard, mode: "lobby" };
  if (race.status === "running") {
    const state = followedTable(page)?.position;
    return state ? { ...noBoard, mode: "follow", state } : { ...noBoard, mode: "tables" };
  }
  if (!showsPodium(page, race)) return null;
  const game = ownRacer(page)?.game ?? race.racers.find(({ game }) => game)?.game ?? "";
  return { ...noBoard, mode: "podium", game: { game, variant: race.variant, deal: race.deal } };
}

function inPrivate({ privateBoard: board }: Page): Partial<Shown> | null {
  if (!board) return null;
  const { mode, start, stepper } = board;
  const shown = { mode, state: privateState(board), game: start, movable: mode === "trial" };
  return mode === "rewind" ? { ...shown, log: stepper.log } : shown;
}

const privateState = memoized(stateOf);

function inReview(page: Page): Partial<Shown> | null {
  const { replay, following, presentation } = page.lessons;
  const source = replay ?? (following && presentation && withoutEvents(presentation));
  if (!source) return null;
  const mode = isHost(page) ? "present" : following ? "attend" : "review";
  const state = reviewedState(source.stepper, source.game, page.play.saved);
  return {
    mode,
    state,
    game: state,
    log: replay?.stepper.log ?? null,
    movable: !!replay,
    inReview: true,
  };
}

type Reviewed = Pick<SavedGame, "id" | "deal" | "daily" | "title"> & { assisted?: boolean };

const withoutEvents = memoized(({ game: id, variant, deal, board, last }: Presentation) => ({
  game: { id, deal },
  stepper: new Stepper(new EventLog([{ ...last, board }], { variant })),
}));

const reviewedState = memoized((stepper: Stepper, game: Reviewed, live: State) => {
  const { id, deal, daily, title, assisted = false } = game;
  const own = { game: id, variant: stepper.log.variant.name, deal, daily, title, assisted };
  return stateAt({ ...live, ...own, difficulty: undefined, advised: false, winner: null }, stepper);
});

/** Whether the game on the board is this visitor's to play in earnest. */
export const isPlaying = ({ mode }: Shown) => mode === "host" || mode === "race";

/** Whether the board shows the room's own game as it stands. */
export const isLive = ({ mode }: Shown) => mode === "host" || mode === "watch";

export function showsResult(page: Page) {
  const shown = shownOf(page);
  return isLive(shown) && shown.state.status === "won" && !saveProblemOf(shown.play);
}

/** The recording that the game on show is being raced against, if there is one. */
export function rivalOnShow(page: Page) {
  const [shown, { rival }] = [shownOf(page), page.races];
  return (isLive(shown) || page.attempt) && rival?.racedIn.game === shown.state.game ? rival : null;
}
