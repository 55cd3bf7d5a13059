// What the server says of a race. Only the type checker reads this file.

import type { State, Verdict } from "../rules/types.ts";

export type Racer = {
  person: string;
  name: string;
  status: "racing" | "won" | "out";
  score: number;
  moves: number;
  /** Milliseconds from the start to the win. */
  time: number | null;
  place: number;
  points: number;
  /** A first place that won the deal, or is ahead of someone. */
  victory: boolean;
  game: string | null;
};

export type Race = {
  id: string;
  variant: string;
  status: "open" | "countdown" | "running" | "over";
  deal: number | null;
  seconds: number;
  starts_at: string | null;
  ends_at: string | null;
  ended_at: string | null;
  timed_out: boolean;
  /** The code of this visitor's own table. */
  table: string | null;
  /** The best first. */
  racers: Racer[];
};

export type RaceFrame =
  | (Race & { type: "race" })
  | { type: "race_board"; race: string; person: string; state: State }
  | { type: "race_verdict"; race: string; person: string; seq: number; verdict: Verdict };
