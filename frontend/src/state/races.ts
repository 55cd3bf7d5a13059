// The room's race: its standings, the tables that this visitor may see, and their own.

import { memoized } from "../game/memoized.ts";
import type { Race, Racer } from "../net/protocol.ts";
import { Ghost } from "../races/ghost.ts";
import { byName } from "../races/standings.ts";
import type { GameEvent, State, Verdict } from "../rules/types.ts";
import type { Action, Opening, Page } from "./page.ts";
import { openPlay, type Play, type PlayAction, reducePlay } from "./play.ts";
import { isClosed } from "./rooms.ts";

/** An imported game has no `dealt_at`. */
export type Rival = { game: string; name: string; dealt_at: string | null };

/** `lostAt` is how many boards had come when its verdict turned to lost. */
type TableNews = { position?: State; verdict?: Verdict; lostAt?: number };

export type Races = {
  newest: Race | null;
  /** What has come of each table of one race, by person. */
  tables: { race: string; of: Record<string, TableNews>; boards: number };
  /** The person whose table is shown in full. */
  followed: string | null;
  /** The race whose podium this visitor has left. */
  left: string | null;
  /** The visitor's own table is a room of its own. It is `ready` from its first State on. */
  own: { code: string; play: Play; ready: boolean } | null;
  /** The recorded game that one of the room's games, `racedIn`, is played against. */
  rival: (Rival & { racedIn: State; ghost?: Ghost }) | null;
};

export type RaceAction =
  | { type: "table_followed"; person: string | null }
  | { type: "podium_left"; race: string }
  | { type: "own_table_opened"; code: string }
  | { type: "at_own_table"; action: PlayAction }
  | { type: "own_table_closed" }
  | { type: "rival_loaded"; events: GameEvent[] };

/** Whoever joins later than this after a race finds the room's own game. */
const PODIUM_MS = 10 * 60_000;
/** For how many of a race's moves a table that has just been lost is featured. */
const DANGER_MOVES = 15;

export const openRaces = ({ race, rival, attempt, state }: Opening): Races => ({
  newest: race,
  tables: { race: "", of: {}, boards: 0 },
  followed: null,
  left: null,
  own: null,
  rival: rival ? { ...rival, racedIn: state } : leaderAsRival(attempt, state),
});

/** An entrant is given the leader's progress, but not their game. */
function leaderAsRival(attempt: Opening["attempt"], racedIn: State): Races["rival"] {
  if (!attempt?.leader) return null;
  const { name, moments, won } = attempt.leader;
  return { game: "", name, dealt_at: null, racedIn, ghost: new Ghost(moments, won) };
}

export function reduceRaces(page: Page, action: Action): Races {
  const { races } = page;
  switch (action.type) {
    case "race": {
      const followed = action.status === "running" ? races.followed : null;
      return { ...races, newest: action, followed };
    }
    case "race_board":
      return withNews(races, action, { position: action.state });
    case "race_verdict":
      return withNews(races, action, { verdict: action.verdict });
    case "table_followed":
      return { ...races, followed: action.person };
    case "podium_left":
      return { ...races, left: action.race };
    case "presenting":
      return action.game ? pastThePodium(races) : races;
    case "review_opened":
      return pastThePodium(races);
    case "own_table_opened": {
      // The table's greeting replaces this State before anything shows it.
      const play = openPlay({ role: "host", room: page.room.info, state: page.play.saved });
      return {
        ...races,
        own: { code: action.code, play: { ...play, person: null }, ready: false },
      };
    }
    case "at_own_table": {
      if (!races.own) return races;
      const play = reducePlay(races.own.play, action.action);
      const ready = races.own.ready || action.action.type === "state";
      return { ...races, own: { ...races.own, play, ready } };
    }
    case "own_table_closed":
      return { ...races, own: null };
    case "rival_loaded": {
      const { rival } = races;
      const ghost = rival && Ghost.ofEvents(action.events, rival.racedIn, rival.dealt_at);
      return ghost ? { ...races, rival: { ...rival, ghost } } : races;
    }
    default:
      return races;
  }
}

/** A verdict stays until the next one comes, so that it does not blink. */
function withNews(
  races: Races,
  { race, person }: Record<"race" | "person", string>,
  news: TableNews,
) {
  const known = races.tables.race === race ? races.tables.of : {};
  const boards = races.tables.boards + (news.position ? 1 : 0);
  const turned = news.verdict === "lost" && known[person]?.verdict !== "lost";
  const table = { ...known[person], ...news, ...(turned && { lostAt: boards }) };
  return { ...races, tables: { race, of: { ...known, [person]: table }, boards } };
}

const pastThePodium = (races: Races): Races =>
  races.newest?.status === "over" ? { ...races, left: races.newest.id } : races;

/** A full race brings dozens of these a second. Only the followed table must show each at once. */
export const isBackgroundNews = ({ races }: Page, action: Action) =>
  (action.type === "race_board" || action.type === "race_verdict") &&
  action.person !== races.followed;

/** The server says which race the room has, if any. */
export const raceOf = ({ races, room }: Page) =>
  races.newest?.id === room.info.race ? races.newest : null;

/** Whether the race was ended before its cards were dealt. */
export const wasCalledOff = ({ status, starts_at }: Race) => status === "over" && !starts_at;

export const showsPodium = ({ races, room }: Page, race: Race) =>
  race.status === "over" &&
  !wasCalledOff(race) &&
  races.left !== race.id &&
  Date.parse(race.ended_at ?? "") >= room.joinedAt - PODIUM_MS;

/** This visitor's place in the race, if they have one. */
export const ownRacer = (page: Page) =>
  raceOf(page)?.racers.find(({ person }) => person === page.room.you?.person);

/** The server keeps the talk from a racer until they have finished. */
export const isRacing = (page: Page) =>
  ownRacer(page)?.status === "racing" && !!raceOf(page)?.starts_at;

/** The code of the table that this visitor should be connected to. */
export function tableToPlay(page: Page) {
  const race = raceOf(page);
  // Until the greeting says who this is, having a table is the only sign of racing.
  const racing = !page.room.you || ownRacer(page)?.status === "racing";
  return race?.status === "running" && racing && !isClosed(page) ? race.table : null;
}

export type RaceTable = Racer & TableNews;

/** The racers, the best first, each with the newest board and verdict that this visitor may see. */
export function tablesOf(page: Page): RaceTable[] {
  const race = raceOf(page);
  const judged = page.room.info.verdicts && !page.view.preferences.verdictHidden;
  return race ? withTables(race, page.races.tables, judged) : [];
}

const withTables = memoized((race: Race, tables: Races["tables"], judged: boolean) =>
  race.racers.map((racer) => {
    const news = tables.race === race.id ? tables.of[racer.person] : undefined;
    return { ...racer, ...news, verdict: judged ? news?.verdict : undefined };
  }),
);

/** The best table that has just been lost, which an undo could save, or else the best still in play. */
export function featuredTable(page: Page) {
  const tables = tablesOf(page).filter(({ position }) => position);
  const racing = tables.filter(({ status }) => status === "racing");
  const inDanger = racing.find(
    ({ verdict, lostAt = 0 }) =>
      verdict === "lost" && page.races.tables.boards < lostAt + DANGER_MOVES,
  );
  const table = inDanger ?? racing[0] ?? tables[0];
  return table ? { table, inDanger: !!inDanger } : null;
}

export const followedTable = (page: Page) =>
  tablesOf(page).find(({ person, position }) => person === page.races.followed && position);

/** The person whose table lies before or after the one that is followed. */
export function tableBeside(page: Page, by: 1 | -1) {
  const people = byName(tablesOf(page)).map(({ person }) => person);
  return people.at((people.indexOf(page.races.followed ?? "") + by) % people.length) ?? null;
}
