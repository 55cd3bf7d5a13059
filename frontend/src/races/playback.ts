import type { Race, Racer } from "../net/protocol.ts";
import { variantOf } from "../rules/index.ts";
import type { GameEvent } from "../rules/types.ts";

/** A challenge's round has no times of its own, so each game's clock starts at its deal. */
export type PlayedRace = Pick<Race, "variant" | "racers" | "starts_at" | "ended_at">;

/** Works out how every table of a finished race stood at any time since its start. */
export class RacePlayback {
  length: number;
  /** By person. */
  #logs: Map<string, { time: number; event: GameEvent }[]> = new Map();
  /** When each racer's game ended, by person. */
  #ends: Map<string, number> = new Map();
  #race;

  /**
   * @param events each racer's, or none if their game is deleted
   * @param ends when the games ended, by person
   */
  constructor(race: PlayedRace, events: GameEvent[][], ends: Record<string, string | null>) {
    this.#race = race;
    const between = (start: string | null, at: string | null) =>
      start && at ? Math.max(0, Date.parse(at) - Date.parse(start)) : 0;
    race.racers.forEach(({ person }, index) => {
      const timeOf = (at: string | null) => between(race.starts_at ?? events[index][0]?.at, at);
      this.#logs.set(
        person,
        events[index].map((event) => ({ time: timeOf(event.at), event })),
      );
      if (ends[person]) this.#ends.set(person, timeOf(ends[person]));
    });
    const lastMoves = [...this.#logs.values()].map((log) => log.at(-1)?.time ?? 0);
    /** In milliseconds. */
    this.length = Math.max(between(race.starts_at, race.ended_at), ...lastMoves);
  }

  /** The tables at a time, the best first. */
  tablesAt(time: number) {
    const tables = this.#race.racers.map((racer) => this.#tableAt(racer, time));
    const finish = (racer: Racer) => (racer.status === "won" && racer.time) || Infinity;
    return tables.sort((a, b) => finish(a) - finish(b) || b.score - a.score);
  }

  /**
   * The time of the move after or before a time.
   * @param person null for any table
   */
  step(time: number, by: 1 | -1, person: string | null) {
    const logs = [...this.#logs].flatMap(([owner, log]) =>
      person && owner !== person ? [] : [log],
    );
    const times = logs.map((log) =>
      by > 0
        ? (log.find((entry) => entry.time > time)?.time ?? this.length)
        : (log.findLast((entry) => entry.time < time)?.time ?? 0),
    );
    return by > 0 ? Math.min(...times) : Math.max(...times);
  }

  #tableAt(racer: Racer, time: number) {
    const { variant } = this.#race;
    const rules = variantOf(this.#race);
    const event = this.#logs.get(racer.person)?.findLast((entry) => entry.time <= time)?.event;
    const won = event ? rules.isWon(event.board) : time >= (racer.time ?? Infinity);
    const done = won || time >= Math.min(this.length, this.#ends.get(racer.person) ?? Infinity);
    return {
      ...racer,
      status: done ? racer.status : ("racing" as const),
      score: event && !done ? rules.score(event.board) : done ? racer.score : 0,
      position: event && { variant, board: event.board },
      event,
    };
  }
}
