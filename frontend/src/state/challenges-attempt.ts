// An attempt at a round. Its page is a room's, whose own game is the player's table.

import type { Round } from "../net/challenges.ts";
import type { Race, Someone } from "../net/protocol.ts";
import type { Moment } from "../races/ghost.ts";
import type { Action, Page } from "./page.ts";

export type Attempt = {
  challenge: string;
  round: Round;
  leader: (Someone & { won: boolean; moments: Moment[] }) | null;
  /** This page's clock says so, even with no connection. */
  timedOut?: boolean;
};

export type AttemptAction = { type: "round_read"; round: Round } | { type: "time_ran_out" };

export function reduceAttempt(attempt: Attempt | null, action: Action): Attempt | null {
  if (attempt && action.type === "round_read") return { ...attempt, round: action.round };
  if (attempt && action.type === "time_ran_out") return { ...attempt, timedOut: true };
  return attempt;
}

/** How the attempt has ended, if it has. A win counts once the server has saved it. */
export function endOfAttempt({ attempt, play }: Page) {
  if (!attempt) return null;
  const own = attempt.round.attempt;
  if (play.saved.status === "won") return "won";
  if (!own) return "removed";
  return attempt.timedOut ? "timed out" : own.status === "out" ? "out" : null;
}

/** The attempt as a race of one, which the room's clock and controls know how to show. */
export function raceOfAttempt(page: Page): Race | null {
  if (!page.attempt) return null;
  const { variant, seconds, attempt: own } = page.attempt.round;
  const status = endOfAttempt(page) ? "over" : "running";
  const times = { seconds, starts_at: null, ends_at: own?.ends_at ?? null, ended_at: null };
  const racers = own ? [own] : [];
  const cards = { variant, deal: null, title: "" };
  return { id: "", status, table: null, timed_out: false, racers, ...cards, ...times };
}

/** The round that the host has dealt in a room, for as long as that is the game on the board. */
export function roundOnShow({ room, play }: Page) {
  const { round } = room.info;
  return round?.game === play.saved.game ? round : null;
}
