// `make build` writes this from docs/schemas/challenges.json.

import type {Board} from "../rules/types.ts";

export type ChallengePart = Challenge | ChallengeListed | NewRound | RoundTable;

export interface Challenge {
  id: string;
  url: string;
  /**
   * Empty once its owner has been erased.
   */
  title: string;
  owner: Someone | null;
  mine: boolean;
  rounds: Round[];
  /**
   * The most points first.
   */
  standings: ChallengeStanding[];
  /**
   * The owner is told of all, and others of themselves.
   */
  removed: Someone[];
}
export interface Someone {
  person: string;
  name: string;
}
export interface Round {
  number: number;
  variant: string;
  /**
   * Null while it is hidden, and for a position.
   */
  deal: number | null;
  /**
   * The position, once it is no longer hidden.
   */
  board: Board | null;
  title: string;
  note: string;
  seconds: number;
  closes_at: string | null;
  closed: boolean;
  /**
   * Whether the caller may see its cards.
   */
  shows_cards: boolean;
  /**
   * Whether the caller may see other people's games.
   */
  shows_games: boolean;
  entrants: number;
  /**
   * Whose attempt is under way.
   */
  playing: string[];
  /**
   * Whose result is a `victory` as things stand.
   */
  winners: string[];
  attempt: OwnAttempt | null;
  /**
   * In the order of their places.
   */
  results: Racer[];
}
/**
 * The caller's own result in a round.
 */
export interface OwnAttempt {
  person: string;
  name: string;
  status: "racing" | "won" | "out";
  score: number;
  moves: number;
  /**
   * Milliseconds from their start to the saving of the win.
   */
  time: number | null;
  /**
   * Equal results share a place, and the next is skipped.
   */
  place: number;
  /**
   * One for each racer below, and one for winning the deal.
   */
  points: number;
  /**
   * A first place that won the deal, or is ahead of someone.
   */
  victory: boolean;
  /**
   * Null before the start, once deleted, and to a rival who is still racing.
   */
  game: string | null;
  /**
   * Null for a result that the round began with.
   */
  ends_at: string | null;
  /**
   * Null for such a result too, and once it is deleted.
   */
  table: string | null;
}
export interface Racer {
  person: string;
  name: string;
  status: "racing" | "won" | "out";
  score: number;
  moves: number;
  /**
   * Milliseconds from their start to the saving of the win.
   */
  time: number | null;
  /**
   * Equal results share a place, and the next is skipped.
   */
  place: number;
  /**
   * One for each racer below, and one for winning the deal.
   */
  points: number;
  /**
   * A first place that won the deal, or is ahead of someone.
   */
  victory: boolean;
  /**
   * Null before the start, once deleted, and to a rival who is still racing.
   */
  game: string | null;
}
export interface ChallengeStanding {
  person: string;
  name: string;
  points: number;
  /**
   * Equal points share a place, and the next is skipped.
   */
  place: number;
  /**
   * Their points in each, or null if not played.
   */
  rounds: (number | null)[];
}
export interface ChallengeListed {
  id: string;
  title: string;
  mine: boolean;
  rounds: number;
  /**
   * How many rounds the caller can start or carry on.
   */
  to_play: number;
}
/**
 * At most one of `deal`, `difficulty`, `board`, `game` and `race`. With none, it is random.
 */
export interface NewRound {
  /**
   * If left out, FreeCell.
   */
  variant?: string;
  deal?: number;
  difficulty?: "easy" | "medium" | "hard";
  board?: Board;
  /**
   * A finished game of the owner's.
   */
  game?: string;
  /**
   * A finished race.
   */
  race?: string;
  title?: string;
  note?: string;
  /**
   * The limit of one attempt. If left out, 3600.
   */
  seconds?: number;
  /**
   * No attempt starts after it.
   */
  closes_at?: string;
}
export interface RoundTable {
  person: string;
  seq: number;
  board: Board;
}
