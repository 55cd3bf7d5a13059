// The shapes that the server sends. Only the type checker reads this file.

import type { Card } from "./cards.ts";

export type { Card };

/** Its name in the game, such as "3" or "h". */
export type Pile = string;

/** The cards lying on `card` go with it. Where `to` is a card, the two are paired. */
export type CardMove = { card: Card; to: Pile | Card };

export type Move = CardMove | { draw: true };

/** A card that is turned over where it lies has the same `from` and `to`. */
export type Step = { from: Pile; to: Pile; cards: Card[]; turned?: boolean };

/** Only its variant knows its fields. It is never changed in place. */
export type Board = object;

/** A board of some game. A State is one. */
export type Position = { variant?: string; board: Board };

/** The first step is the player's. */
export type Turn<B = Board> = { steps: Step[]; board: B };

type Kind = "deal" | "move" | "undo" | "redo" | "jump";

/** How a board came about. Every event is one. */
export type Change = { kind: Kind; steps: Step[] };

export type GameEvent = {
  seq: number;
  kind: Kind;
  /** ISO 8601. */
  at: string;
  /** Where in the game's tree it arrives. */
  node: number;
  /** That node's parent. */
  parent: number | null;
  steps: Step[];
  board: Board;
  /** The node's depth. */
  moves: number;
  /** Milliseconds of play so far. */
  clock: number;
  advised: boolean;
};

export type State = {
  type: "state";
  seq: number;
  game: string;
  variant: string;
  deal: number | null;
  /** The day whose deal this is. */
  daily?: string;
  difficulty?: string;
  status: "playing" | "won" | "unfinished";
  score: number;
  moves: number;
  clock: number;
  assisted: boolean;
  advised: boolean;
  board: Board;
  last: Omit<GameEvent, "board">;
  live_clock: LiveClock;
  winner: { person: string; name: string } | null;
};

/** With `server_time` it runs from the deal, and nothing stops it. */
export type LiveClock = { reading: number; since: string; until: string; server_time?: boolean };

export type Verdict = "winnable" | "lost" | "unknown";
