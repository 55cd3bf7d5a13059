// Where each racer stands, in figures and in words.

import { _, ngettext } from "../language.ts";
import type { Race, Racer } from "../net/protocol.ts";
import { POINTS_PER_CARD, variantOf, writeTime } from "../rules/index.ts";

export type Progress = Pick<Racer, "person" | "name" | "status" | "score" | "time">;
export type Game = { variant: string };

/** The time limits that a page offers, in seconds. */
export const TIME_LIMITS = [120, 180, 300, 600, 900, 1200, 1800, 3600];

export const describeLimit = (seconds: number) =>
  seconds % 60
    ? ngettext("%(count)s second", "%(count)s seconds", seconds)
    : ngettext("%(count)s minute", "%(count)s minutes", seconds / 60);

const cardsOf = ({ score }: Progress, game: Game) => ({
  home: score / POINTS_PER_CARD,
  total: variantOf(game).cardsToWin,
});

/** From 0 to 1. */
export function shareHome(racer: Progress, game: Game) {
  const { home, total } = cardsOf(racer, game);
  return home / total;
}

/** "4:07" for a winner, and "12/52" for the rest. */
export function shortResult(racer: Progress, game: Game) {
  const { home, total } = cardsOf(racer, game);
  return racer.status === "won" ? writeTime(racer.time ?? 0) : `${home}/${total}`;
}

export function describeRacer(racer: Progress, game: Game) {
  const values = { name: racer.name, time: writeTime(racer.time ?? 0), ...cardsOf(racer, game) };
  if (racer.status === "won") return _("%(name)s won in %(time)s.", values);
  return racer.status === "out"
    ? _("%(name)s stopped with %(home)s of %(total)s cards home.", values)
    : _("%(name)s has %(home)s of %(total)s cards home.", values);
}

/**
 * The one racer who is ahead of all the others.
 * @param racers the best first
 */
export function leaderOf([first, second]: Progress[]) {
  return second && (first.status === "won" || first.score > second.score) ? first : undefined;
}

/**
 * Gives each racer their place so far. Those who are level share one.
 * @param racers the best first
 */
export function ranked<R extends Progress>(racers: R[]) {
  const isLevel = (a: R, b: R) => a === b || (a.status !== "won" && a.score === b.score);
  return racers.map((racer) => ({
    ...racer,
    place: racers.findIndex((other) => isLevel(other, racer)) + 1,
  }));
}

/** The order of the tables, which no move changes. */
export const byName = <R extends Progress>(racers: R[]) =>
  [...racers].sort((a, b) => a.name.localeCompare(b.name) || a.person.localeCompare(b.person));

/** How the race ended and who came first, in a sentence. */
export function describeOutcome(race: Race, me?: string) {
  const outcome = describeFirst(race, me);
  return race.timed_out ? _("Time is up. %(outcome)s", { outcome }) : outcome;
}

function describeFirst({ racers, timed_out }: Race, me?: string) {
  const [first, ...level] = racers.filter(({ place }) => place === 1);
  if (!first?.score) return _("Nobody sent a card home");
  if (level.length) return _("It’s a tie");
  const { name, person, status, victory } = first;
  if (timed_out && status !== "won")
    return person === me ? _("You were furthest") : _("%(name)s was furthest", { name });
  if (!victory) return _("Nobody won the race");
  return person === me ? _("You won the race") : _("%(name)s won the race", { name });
}
