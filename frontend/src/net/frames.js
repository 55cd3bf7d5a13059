// What travels on a room's socket. Only the type checker reads this file.

/** @import { Board, Card, Move, State, Verdict } from "../rules/types.js" */
/** @import { RaceFrame } from "../race/types.js" */

/** @typedef {"host" | "watcher"} Role */
/** @typedef {"returned" | "still_winnable" | "never_winnable" | "unknown"} RescueOutcome */
/** @typedef {{person: string, name: string}} Person */
/** @typedef {Person & {muted: boolean, named: boolean}} You */
/** @typedef {{watchers: number, host_online: boolean, people: Person[]}} Crowd */
/** @typedef {{name: number, title: number, chat: number, suggestion: number}} Limits */
/** @typedef {{offer: string, moves: Move[], votes: number, names: string[]}} Offer */

/**
 * @typedef {object} RoomInfo
 * @property {string} code
 * @property {string} title
 * @property {boolean} public
 * @property {"open" | "held" | "off"} advice
 * @property {boolean} verdicts
 * @property {Person} host
 * @property {string | null} founder Who opened the room.
 * @property {Person[]} asking The watchers who ask for a turn.
 * @property {string | null} heir The watcher who has been offered the room.
 * @property {string | null} declined_by The watcher who turned down the last such offer.
 * @property {string[]} muted
 * @property {boolean} listable
 * @property {boolean} locked
 * @property {number} slow_seconds
 */

/**
 * @typedef {Person & {line: number, game: string, seq: number, at: string}} ChatLineBase
 * @typedef {ChatLineBase & ({type: "chat", text: string, host: boolean}
 *   | {type: "suggestion", moves: Move[]})} ChatLine
 */

/**
 * @typedef {Person & {type: "marks", seq: number, host: boolean, marks: {card: Card, to?: string}[]}} Marks
 * @typedef {{type: "presenting", game: string, at: number, moves: Move[], request: string}
 *   & Pick<State, "variant" | "deal" | "board" | "last">} Presenting
 */

/**
 * @typedef {State | ChatLine | RaceFrame
 *   | {type: "hello", now: string, role: Role, you: You | null, room: RoomInfo, crowd: Crowd, limits: Limits,
 *       removed: Person[], overlay_key?: string}
 *   | {type: "room", room: RoomInfo, you: You | null, removed: Person[], overlay_key?: string}
 *   | {type: "crowd"} & Crowd
 *   | {type: "game"} & Pick<State, "seq" | "assisted" | "live_clock" | "winner">
 *   | {type: "rescued", seq: number, outcome: RescueOutcome}
 *   | {type: "beat", seq: number}
 *   | {type: "ack", id: string, seq: number}
 *   | {type: "error", id: string, error: string, message: string, unexpected?: boolean,
 *       retry_after?: number}
 *   | {type: "warning", message: string}
 *   | {type: "hold", seq: number, card: Card | null}
 *   | Marks | Presenting | {type: "presenting", game: null}
 *   | {type: "chat_cleared"}
 *   | {type: "line_deleted", line: number}
 *   | {type: "earlier_chat", before: number, released: boolean}
 *   | {type: "vote", seq: number, offer: string | null}
 *   | {type: "reactions", counts: Record<string, number>}
 *   | {type: "offers", seq: number, offers: Offer[]}
 *   | {type: "verdict", seq: number, verdict: Verdict}
 *   | {type: "strip", game: string, spans: [number, Verdict][]}
 *   | {type: "hint", seq: number, verdict: Verdict, move: Move | null}
 *   | {type: "judgement", request: string, verdict: Verdict}
 * } Frame
 */

/**
 * What the host wants of the game.
 * @typedef {{clock?: number} & (Move & {type: "move", autoplay: boolean}
 *   | {type: "undo"} | {type: "redo"} | {type: "jump", node: number}
 *   | {type: "deal", deal?: number, board?: Board, variant?: string, any_deal?: boolean,
 *       difficulty?: string, dealtAt?: number}
 * )} Intent
 */

/** @typedef {Intent & {id: string, seq: number, after?: string}} Command */

export {};
