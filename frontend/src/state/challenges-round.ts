// A round's page: its games as they stand, or side by side on one clock as a race's are.

import type { Round, RoundTable } from "../net/challenges.ts";
import {
  openRaceReplay,
  type RaceReplay,
  type RaceReplayAction,
  reduceRaceReplay,
} from "./race-replay.ts";

export type RoundPage = {
  round: Round;
  you: string;
  tables: RoundTable[];
  /** The person whose live table is shown in full. */
  followed: string | null;
  /** Null while the live tables are on show. */
  replay: RaceReplay | null;
  stale: boolean;
};

export type RoundAction =
  | { type: "round_read"; round: Round; tables?: RoundTable[] }
  | { type: "reading_failed" }
  | { type: "table_followed"; person: string | null }
  | { type: "view_chosen"; view: "live" | "replay" }
  | { type: "in_replay"; action: RaceReplayAction };

/** As many as a race has. */
const GAMES_REPLAYED = 32;

export function openRound(round: Round, you: string): RoundPage {
  const page = { round, you, tables: [], followed: null, replay: null, stale: false };
  return round.playing.length ? page : reduceRound(page, { type: "view_chosen", view: "replay" });
}

export function reduceRound(page: RoundPage, action: RoundAction): RoundPage {
  switch (action.type) {
    case "round_read":
      return { ...page, round: action.round, tables: action.tables ?? page.tables, stale: false };
    case "reading_failed":
      return { ...page, stale: true };
    case "table_followed":
      return { ...page, followed: action.person };
    case "view_chosen":
      return { ...page, replay: action.view === "replay" ? (page.replay ?? replayOf(page)) : null };
    case "in_replay":
      return { ...page, replay: page.replay && reduceRaceReplay(page.replay, action.action) };
  }
}

/** The best of the finished games, and the reader's own. */
export function gamesToReplay({ round, you }: RoundPage) {
  const finished = round.results.filter(({ status, game }) => status !== "racing" && game);
  const own = finished.slice(GAMES_REPLAYED).filter(({ person }) => person === you);
  return round.shows_games ? [...finished.slice(0, GAMES_REPLAYED - own.length), ...own] : [];
}

function replayOf(page: RoundPage) {
  const [racers, { variant }] = [gamesToReplay(page), page.round];
  return racers.length
    ? openRaceReplay({ variant, racers, starts_at: null, ended_at: null })
    : null;
}

/** The results that have a board, the best first. */
export function liveTables({ round, tables }: RoundPage) {
  const boards = new Map(tables.map(({ person, board }) => [person, board]));
  return round.results.flatMap((result) => {
    const board = boards.get(result.person);
    return board ? [{ ...result, position: { variant: round.variant, board } }] : [];
  });
}
