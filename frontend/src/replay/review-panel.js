import { gameEvents, request } from "../net/api.js";
import { confirmDialog } from "../ui/dialog.js";
import { byId, setText } from "../ui/element.js";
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
/** @import { Hidden } from "../rules/words.js" */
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
  unknown: ["Unclear", ""],
};

/** Asks for a game's review, shows its progress, then walks through where the game turned. */
export class ReviewPanel {
  #game;
  #log;
  #stepper;
  #hidden;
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
   * @param {() => Hidden} hidden
   * @param {(findings: Findings) => void} onFindings
   */
  constructor(game, log, stepper, hidden, onFindings) {
    this.#game = game;
    this.#log = log;
    this.#stepper = stepper;
    this.#hidden = hidden;
    this.#onFindings = onFindings;
    byId("review-caveat").hidden = !log.variant.faceDownCards;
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
    if (!this.hasTurningPoints) return;
    const stays = inVariation || this.#points[this.#shown].candidates.includes(node);
    const here = stays ? -1 : this.#points.findIndex((point) => point.candidates.includes(node));
    // The same point is told afresh too, since the board decides which cards it may name.
    this.#showPoint(here < 0 ? this.#shown : here);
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
    const words = describeTurningPoint(this.#log.variant, this.#points[place], this.#hidden());
    setText("review-result", words);
    byId("turn-count").textContent = `${place + 1} of ${this.#points.length}`;
  }

  /** @param {number} place It wraps round. */
  #goToPoint(place) {
    this.#showPoint((place + this.#points.length) % this.#points.length);
    this.#stepper.showNode(this.#points[this.#shown].candidates[0]);
  }
}
