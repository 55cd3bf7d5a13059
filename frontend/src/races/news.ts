import { _, ngettext } from "../language.ts";
import type { Race, Racer } from "../net/protocol.ts";
import { writeTime } from "../rules/index.ts";
import { leaderOf } from "./standings.ts";

const FINISH_GAP_MS = 3000;
const LEAD_GAP_MS = 12_000;

/**
 * Chooses what to announce of a running race. It compares the race with what it last said, so
 * finishes that come together share a sentence, and a lead that was soon lost is never told.
 */
export class RaceNews {
  #finished: Set<string>;
  #leader;
  #saidAt = Number.NEGATIVE_INFINITY;
  #me;

  /** @param race what has happened so far is no news */
  constructor({ racers }: Race, me?: string) {
    this.#finished = new Set(racers.filter(isDone).map(({ person }) => person));
    this.#leader = leaderOf(racers)?.person;
    this.#me = me;
  }

  /** @returns a sentence, if one is due */
  next({ racers }: Race, now: number): string | undefined {
    const quiet = now - this.#saidAt;
    const news =
      (quiet >= FINISH_GAP_MS && this.#finishes(racers)) ||
      (quiet >= LEAD_GAP_MS && this.#lead(racers));
    if (news) this.#saidAt = now;
    return news || undefined;
  }

  #finishes(racers: Racer[]) {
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

  #lead(racers: Racer[]) {
    const leader = leaderOf(racers);
    if (leader?.status !== "racing" || leader.person === this.#leader) return undefined;
    this.#leader = leader.person;
    return leader.person === this.#me
      ? _("You take the lead.")
      : _("%(name)s takes the lead.", { name: leader.name });
  }
}

const isDone = ({ status }: Racer) => status !== "racing";
