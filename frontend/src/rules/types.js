// The shapes that the server sends. Only the type checker reads this file.

/** @typedef {import("./cards.js").Card} Card */

/** @typedef {string} Pile Its name in the game, such as "3" or "h". */

/**
 * @typedef {{card: Card, to: Pile | Card}} CardMove
 * The cards lying on `card` go with it. Where `to` is a card, the two are paired.
 */

/** @typedef {CardMove | {draw: true}} Move */

/**
 * @typedef {{from: Pile, to: Pile, cards: Card[], turned?: boolean}} Step
 * A card that is turned over where it lies has the same `from` and `to`.
 */

/** @typedef {object} Board Only its variant knows its fields. It is never changed in place. */

/** @typedef {{variant?: string, board: Board}} Position A board of some game. A State is one. */

/** @template [B=Board] @typedef {{steps: Step[], board: B}} Turn The first step is the player's. */

/** @typedef {"deal" | "move" | "undo" | "redo" | "jump"} Kind */

/** @typedef {{kind: Kind, steps: Step[]}} Change How a board came about. Every event is one. */

/**
 * @typedef {object} GameEvent
 * @property {number} seq
 * @property {Kind} kind
 * @property {string} at ISO 8601.
 * @property {number} node Where in the game's tree it arrives.
 * @property {number | null} parent That node's parent.
 * @property {Step[]} steps
 * @property {Board} board
 * @property {number} moves The node's depth.
 * @property {number} clock Milliseconds of play so far.
 * @property {boolean} advised
 */

/**
 * @typedef {object} State
 * @property {"state"} type
 * @property {number} seq
 * @property {string} game
 * @property {string} variant
 * @property {number | null} deal
 * @property {string} [daily] The day whose deal this is.
 * @property {"playing" | "won" | "unfinished"} status
 * @property {number} score
 * @property {number} moves
 * @property {number} clock
 * @property {boolean} assisted
 * @property {boolean} advised
 * @property {Board} board
 * @property {Omit<GameEvent, "board">} last
 * @property {LiveClock} live_clock
 * @property {{person: string, name: string} | null} winner
 */

/** @typedef {{reading: number, since: string, until: string}} LiveClock */

/** @typedef {"winnable" | "lost" | "unknown"} Verdict */

export {};
