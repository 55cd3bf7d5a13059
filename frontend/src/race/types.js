// What the server says of a race. Only the type checker reads this file.

/** @import { State, Verdict } from "../rules/types.js" */

/**
 * @typedef {object} Racer
 * @property {string} person
 * @property {string} name
 * @property {"racing" | "won" | "out"} status
 * @property {number} score
 * @property {number} moves
 * @property {number | null} time Milliseconds from the start to the win.
 * @property {number} place
 * @property {string | null} game
 */

/**
 * @typedef {object} Race
 * @property {string} id
 * @property {string} variant
 * @property {"open" | "countdown" | "running" | "over"} status
 * @property {number | null} deal
 * @property {number} seconds
 * @property {string | null} starts_at
 * @property {string | null} ends_at
 * @property {string | null} ended_at
 * @property {string | null} table The code of this visitor's own table.
 * @property {Racer[]} racers The best first.
 */

/**
 * @typedef {Race & {type: "race"}
 *   | {type: "race_board", race: string, person: string, state: State}
 *   | {type: "race_verdict", race: string, person: string, seq: number, verdict: Verdict}
 * } RaceFrame
 */

export {};
