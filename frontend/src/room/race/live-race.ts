import type { Race } from "../../race/types.ts";
import type { State, Verdict } from "../../rules/types.ts";
import type { Room } from "../room.ts";

/** Holds the room's race, and those of its tables that this visitor may see. */
export class LiveRace {
  #newest: Race | null;
  /** By race and person. */
  #tables: Map<string, { position?: State; verdict?: Verdict }> = new Map();
  #room;

  /**
   * @param race what the page came with
   * @param onChange is told whose table it was, if only one has changed
   */
  constructor(room: Room, race: Race | null, onChange: (person?: string) => void) {
    this.#room = room;
    this.#newest = race;
    room.on(["hello", "room", "state"], () => onChange());
    room.on(["race"], (frame) => {
      this.#newest = frame;
      onChange();
    });
    room.on(["race_board", "race_verdict"], (frame) => {
      const key = `${frame.race} ${frame.person}`;
      // A verdict stays until the next one comes, so that it does not blink.
      const news = "state" in frame ? { position: frame.state } : { verdict: frame.verdict };
      this.#tables.set(key, { ...this.#tables.get(key), ...news });
      onChange(frame.person);
    });
  }

  /** The server says which race the room has, if any. */
  get race() {
    return this.#newest?.id === this.#room.info.race ? this.#newest : null;
  }

  /** The racers, the best first, each with the newest board and verdict that have come. */
  get tables() {
    return (this.race?.racers ?? []).map((racer) => {
      const { position, verdict } = this.#tables.get(`${this.race?.id} ${racer.person}`) ?? {};
      return { ...racer, position, verdict: this.#room.info.verdicts ? verdict : undefined };
    });
  }

  /** Whether the race was ended before its cards were dealt. */
  get calledOff() {
    return this.race?.status === "over" && this.race.deal === null;
  }
}

/** Whole seconds until one of the server's times. */
export const secondsUntil = (time: string | null, now: number) =>
  time ? Math.max(0, Math.ceil((Date.parse(time) - now) / 1000)) : 0;
