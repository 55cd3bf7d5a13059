import { _, ngettext } from "../../language.js";
import { leaderOf } from "../../race/standings.js";
import { writeTime } from "../../rules/index.js";

/** @import { Race, Racer } from "../../race/types.js" */

const FINISH_GAP_MS = 3000;
const LEAD_GAP_MS = 12_000;

/**
 * Chooses what to announce of a running race. It compares the race with what it last said, so
 * finishes that come together share a sentence, and a lead that was soon lost is never told.
 */
export class RaceNews {
  /** @type {Set<string>} */
  #finished;
  #leader;
  #saidAt = Number.NEGATIVE_INFINITY;
  #me;

  /** @param {Race} race what has happened so far is no news @param {string} [me] */
  constructor({ racers }, me) {
    this.#finished = new Set(racers.filter(isDone).map(({ person }) => person));
    this.#leader = leaderOf(racers)?.person;
    this.#me = me;
  }

  /** @param {Race} race @param {number} now @returns {string | undefined} a sentence, if one is due */
  next({ racers }, now) {
    const quiet = now - this.#saidAt;
    const news =
      (quiet >= FINISH_GAP_MS && this.#finishes(racers)) ||
      (quiet >= LEAD_GAP_MS && this.#lead(racers));
    if (news) this.#saidAt = now;
    return news || undefined;
  }

  /** @param {Racer[]} racers */
  #finishes(racers) {
    const done = racers.filter((racer) => isDone(racer) && !this.#finished.has(racer.person));
    const winners = done.filter(({ status }) => status === "won");
    const told = winners.length ? winners : done;
    for (const { person } of told) this.#finished.add(person);
    if (!told.length) return undefined;
    const [{ name, time, person }, ...others] = told;
    const values = { name, time: writeTime(time ?? 0) };
    const count = others.length;
    if (!winners.length) {
      return count
        ? ngettext("%(count)s racer is out.", "%(count)s racers are out.", told.length)
        : _("%(name)s is out.", values);
    }
    if (count) {
      return ngettext(
        "%(name)s and %(count)s other have finished.",
        "%(name)s and %(count)s others have finished.",
        count,
        values,
      );
    }
    return person === this.#me
      ? _("You finished in %(time)s.", values)
      : _("%(name)s finished in %(time)s.", values);
  }

  /** @param {Racer[]} racers */
  #lead(racers) {
    const leader = leaderOf(racers);
    if (leader?.status !== "racing" || leader.person === this.#leader) return undefined;
    this.#leader = leader.person;
    return leader.person === this.#me
      ? _("You take the lead.")
      : _("%(name)s takes the lead.", { name: leader.name });
  }
}

/** @param {Racer} racer */
const isDone = ({ status }) => status !== "racing";
