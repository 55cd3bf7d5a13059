import { EventLog } from "../../game/event-log.js";
import { _ } from "../../language.js";
import { gameEvents, request } from "../../net/api.js";
import { loadVariant } from "../../variants/load.js";
import { PrivateBoard } from "../private-board.js";

/** @import { LogNode } from "../../game/event-log.js" */
/** @import { Annotation } from "../../game/move-row.js" */
/** @import { State } from "../../rules/types.js" */

/**
 * @typedef {object} SavedGame
 * @property {string} id
 * @property {string} variant
 * @property {number | null} deal
 * @property {string} status
 * @property {boolean} mine
 * @property {boolean} assisted
 * @property {{name: string} | null} host
 */

/** @param {string} id */
export async function fetchGame(id) {
  const [game, events] = await Promise.all([
    /** @type {Promise<SavedGame>} */ (request("GET", `/api/games/${id}`)),
    gameEvents(id),
  ]);
  await loadVariant(game);
  return { game, log: new EventLog(events, game) };
}

/**
 * Shows a saved game in a room. The host presents it ("present"), and a watcher follows them
 * ("attend") or looks around alone ("review").
 */
export class ReviewBoard extends PrivateBoard {
  /** @type {Map<LogNode, Annotation>} The review's losing moves. */
  marks = new Map();

  /**
   * @param {State} live
   * @param {Pick<SavedGame, "id" | "variant" | "deal"> & Partial<SavedGame>} game
   * @param {EventLog} log
   * @param {() => void} onChange
   */
  constructor(live, { id, variant, deal, assisted = false }, log, onChange) {
    super("review", { ...live, game: id, variant, deal, assisted }, onChange, log);
    this.stepper.index = 0;
  }

  /** What the caption under the table begins with. */
  get heading() {
    if (this.mode === "present") return _("Everyone sees this");
    return this.mode === "attend" ? _("Following the host") : _("On your own");
  }

  /** The position on show, as `present` names it. */
  get cursor() {
    const { position, line } = this.stepper;
    return { game: this.start.game, at: position.event.seq, moves: line };
  }

  /** From the start of a line that was tried, a step back goes on through the game. @param {1 | -1} by */
  canStep(by) {
    return super.canStep(by) || (by < 0 && this.stepper.position.event.kind !== "deal");
  }

  /** @param {1 | -1} by */
  step(by) {
    if (by < 0 && !super.canStep(by)) this.leaveLine();
    this.stepper.step(by);
  }

  leaveLine() {
    this.stepper.showEvent(this.stepper.position.event);
  }
}
