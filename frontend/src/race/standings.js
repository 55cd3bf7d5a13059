// Where each racer stands, in figures and in words.

import { _ } from "../language.js";
import { POINTS_PER_CARD, variantOf, writeTime } from "../rules/index.js";

/** @import { Race, Racer } from "./types.js" */
/** @typedef {Pick<Racer, "person" | "name" | "status" | "score" | "time">} Progress */
/** @typedef {{variant: string}} Game */

/** @param {Progress} racer @param {Game} game */
const cardsOf = ({ score }, game) => ({
  home: score / POINTS_PER_CARD,
  total: variantOf(game).cardsToWin,
});

/** From 0 to 1. @param {Progress} racer @param {Game} game */
export function shareHome(racer, game) {
  const { home, total } = cardsOf(racer, game);
  return home / total;
}

/** "4:07" for a winner, and "12/52" for the rest. @param {Progress} racer @param {Game} game */
export function shortResult(racer, game) {
  const { home, total } = cardsOf(racer, game);
  return racer.status === "won" ? writeTime(racer.time ?? 0) : `${home}/${total}`;
}

/** @param {Progress} racer @param {Game} game */
export function describeRacer(racer, game) {
  const values = { name: racer.name, time: writeTime(racer.time ?? 0), ...cardsOf(racer, game) };
  if (racer.status === "won") return _("%(name)s won in %(time)s.", values);
  return racer.status === "out"
    ? _("%(name)s stopped with %(home)s of %(total)s cards home.", values)
    : _("%(name)s has %(home)s of %(total)s cards home.", values);
}

/** The one racer who is ahead of all the others. @param {Progress[]} racers the best first */
export function leaderOf([first, second]) {
  return second && (first.status === "won" || first.score > second.score) ? first : undefined;
}

/** The order of the tables, which no move changes. @template {Progress} R @param {R[]} racers */
export const byName = (racers) =>
  [...racers].sort((a, b) => a.name.localeCompare(b.name) || a.person.localeCompare(b.person));

/** Who came first, in a sentence. @param {Race} race @param {string} [me] */
export function describeOutcome({ racers }, me) {
  const [first, ...level] = racers.filter(({ place }) => place === 1);
  if (!first?.score) return _("Nobody sent a card home");
  if (level.length) return _("It’s a tie");
  return first.person === me
    ? _("You won the race")
    : _("%(name)s won the race", { name: first.name });
}
