import { gameEvents, request } from "../net/api.js";
import { confirmDialog } from "../ui/dialog.js";
import { byId } from "../ui/element.js";
import { formatNumber, plural } from "../ui/numbers.js";
import { messageOf } from "../ui/toast.js";
import { focusControls } from "./controls.js";
import {
  describeGameWithoutTurns,
  describeTurningPoint,
  marksOf,
  turningPoints,
} from "./review.js";

/** @import { EventLog, LogNode } from "../game/event-log.js" */
/** @import { Mark } from "../game/move-row.js" */
/** @import { Stepper } from "../game/stepper.js" */
/** @import { Review, TurningPoint } from "./review.js" */

/**
 * @typedef {object} Findings
 * @property {Review["verdicts"]} verdicts
 * @property {Map<LogNode, Mark>} marks
 */

const POLL_MS = 600;
const VERDICTS = {
  winnable: ["Winnable", "good"],
  lost: ["Lost", "bad"],
  unknown: ["Undecided", ""],
};

/** Asks for a game's review, shows its progress, then walks through where the game turned. */
export class ReviewPanel {
  #game;
  #log;
  #stepper;
  #onFindings;
  /** @type {Review["verdicts"]} */
  #verdicts = {};
  /** @type {TurningPoint[]} */
  #points = [];
  #shown = 0;
  #running = false;

  /**
   * @param {{id: string, mine: boolean, status: string, assisted: boolean}} game
   * @param {EventLog} log A game in play gains its newest events as the review runs.
   * @param {Stepper} stepper
   * @param {(findings: Findings) => void} onFindings
   */
  constructor(game, log, stepper, onFindings) {
    this.#game = game;
    this.#log = log;
    this.#stepper = stepper;
    this.#onFindings = onFindings;
    byId("review-start").onclick = () => this.start();
    byId("turn-previous").onclick = () => this.#goToPoint(this.#shown - 1);
    byId("turn-next").onclick = () => this.#goToPoint(this.#shown + 1);
    byId("turn-show").onclick = () => this.#goToPoint(this.#shown);
    byId("turn-win").onclick = () => this.playWin();
  }

  get hasTurningPoints() {
    return this.#points.length > 0;
  }

  /** The move that keeps the win, while the table shows the position before a losing one. */
  get betterMove() {
    const { node, inVariation, index } = this.#stepper;
    if (inVariation && index > 0) return undefined;
    return this.#points.find((point) => point.from === node)?.line[0];
  }

  async start() {
    if (this.#running || !(await this.#mayAsk())) return;
    this.#running = true;
    byId("review-problem").textContent = "";
    byId("review-offer").hidden = true;
    byId("review-progress").hidden = false;
    byId("review").focus();
    try {
      while (!(await this.#poll())) await new Promise((resume) => setTimeout(resume, POLL_MS));
    } catch (error) {
      byId("review-problem").textContent = messageOf(error);
      byId("review-offer").hidden = false;
    }
    byId("review-progress").hidden = true;
    this.#running = false;
  }

  /** Goes to the turning point on show, or from there to the next. */
  nextTurningPoint() {
    const there = this.#points[this.#shown].candidates.includes(this.#stepper.node);
    this.#goToPoint(this.#shown + Number(there));
  }

  playWin() {
    const { from, line } = this.#points[this.#shown];
    this.#stepper.startVariation(from.event, line, { playing: true });
    focusControls();
  }

  /** Keeps up with the position on the board. */
  update() {
    const { node, inVariation } = this.#stepper;
    const verdict = inVariation ? "winnable" : this.#verdicts[node.id];
    const [word, tone] = VERDICTS[verdict] ?? ["", ""];
    Object.assign(byId("verdict"), { textContent: word, className: `badge ${tone}` });
    byId("judged").hidden = !word;
    if (inVariation || this.#points[this.#shown]?.candidates.includes(node)) return;
    const here = this.#points.findIndex((point) => point.candidates.includes(node));
    if (here >= 0) this.#showPoint(here);
  }

  async #mayAsk() {
    const { mine, status, assisted } = this.#game;
    if (!mine || status !== "playing" || assisted) return true;
    return confirmDialog({
      title: "Review a game in play?",
      text: "The review shows whether you can still win, so this game will be marked as assisted.",
      action: "Review it",
    });
  }

  async #poll() {
    /** @type {Review} */
    const review = await request("GET", `/api/games/${this.#game.id}/review`);
    if (review.total > this.#log.nodes.length) {
      this.#log.merge(await gameEvents(this.#game.id, this.#log.seq));
      this.#stepper.refresh();
    }
    Object.assign(byId("review-bar"), { max: review.total, value: review.judged });
    byId("review-count").textContent =
      `Judged ${formatNumber(review.judged)} of ${plural(review.total, "position")}`;
    this.#verdicts = review.verdicts;
    // An unfinished review can still narrow a turning point down, so none is named yet.
    this.#points = review.done ? turningPoints(this.#log, review) : [];
    this.#onFindings({ verdicts: review.verdicts, marks: marksOf(this.#points) });
    if (review.done) this.#conclude(review);
    this.update();
    return review.done;
  }

  /** @param {Review} review */
  #conclude(review) {
    byId("turn-actions").hidden = !this.hasTurningPoints;
    byId("turn-pager").hidden = this.#points.length < 2;
    const decisive = this.#points.findIndex((point) => !point.abandoned);
    if (this.hasTurningPoints) this.#showPoint(Math.max(0, decisive));
    else byId("review-result").textContent = describeGameWithoutTurns(review);
  }

  /** @param {number} place */
  #showPoint(place) {
    this.#shown = place;
    byId("review-result").textContent = describeTurningPoint(
      this.#log.variant,
      this.#points[place],
    );
    byId("turn-count").textContent = `${place + 1} of ${this.#points.length}`;
  }

  /** @param {number} place It wraps round. */
  #goToPoint(place) {
    this.#showPoint((place + this.#points.length) % this.#points.length);
    this.#stepper.showNode(this.#points[this.#shown].candidates[0]);
  }
}
