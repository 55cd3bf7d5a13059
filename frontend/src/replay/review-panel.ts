import type { EventLog, LogNode } from "../game/event-log.ts";
import type { Annotation } from "../game/move-row.ts";
import type { Stepper } from "../game/stepper.ts";
import { VERDICT_WORDS } from "../game/verdict-words.ts";
import { _, formatNumber, ngettext } from "../language.ts";
import { gameEvents, request } from "../net/api.ts";
import { deepEqual } from "../rules/index.ts";
import type { Hidden } from "../rules/words.ts";
import { confirmDialog } from "../ui/dialog.ts";
import { byId, setText } from "../ui/element.ts";
import { messageOf } from "../ui/toast.ts";
import { BetterMove } from "./better-move.ts";
import type { Review, TurningPoint } from "./review.ts";
import {
  describeGameWithoutTurns,
  describeTurningPoint,
  marksOf,
  turningPoints,
} from "./review.ts";

export type Findings = {
  verdicts: Review["verdicts"];
  marks: Map<LogNode, Annotation>;
};

type ReviewedPage = {
  hidden: () => Hidden;
  /** It shows the verdict, and its parent is hidden without one. */
  badge: HTMLElement;
  onFindings: (findings: Findings) => void;
  /** The winning line has begun to play. */
  onPlay: () => void;
};

const POLL_MS = 600;
const VERDICTS = {
  winnable: [VERDICT_WORDS.winnable, "good"],
  lost: [VERDICT_WORDS.lost, "bad"],
  unknown: [VERDICT_WORDS.unknown, ""],
};

/** Asks for a game's review, shows its progress, then walks through where the game turned. */
export class ReviewPanel {
  #game;
  #log;
  #stepper;
  #page;
  #betterMove;
  #verdicts: Review["verdicts"] = {};
  #points: TurningPoint[] = [];
  #shown = 0;
  #running = false;
  #stopping = new AbortController();

  /** @param log A game in play gains its newest events as the review runs. */
  constructor(
    game: { id: string; mine: boolean; status: string; assisted: boolean },
    log: EventLog,
    stepper: Stepper,
    page: ReviewedPage,
  ) {
    this.#game = game;
    this.#log = log;
    this.#stepper = stepper;
    this.#page = page;
    this.#betterMove = new BetterMove(game.id, log.variant, stepper, () => this.update());
    byId("review-caveat").hidden = !log.variant.faceDownCards;
    byId("review-start").onclick = () => this.start();
    byId("turn-previous").onclick = () => this.#goToPoint(this.#shown - 1);
    byId("turn-next").onclick = () => this.#goToPoint(this.#shown + 1);
    byId("turn-show").onclick = () => this.#goToPoint(this.#shown);
    const goBefore = () => stepper.showNode(this.#points[this.#shown].from);
    byId("turn-find").onclick = byId("turn-again").onclick = goBefore;
    byId("turn-answer").onclick = () => this.#startWin({ index: 1 });
    byId("turn-win").onclick = () => this.playWin();
  }

  get hasTurningPoints() {
    return this.#points.length > 0;
  }

  /** Whether the table shows the position before a losing move, and waits for a better one. */
  get isAsking() {
    return !!this.#pointHere && !this.#stepper.line.length && !this.#stepper.playing;
  }

  /** The move that keeps the win. It is shown only at the start of the winning line, as a clue. */
  get arrows() {
    const { endsInAWin, inVariation, index, positions } = this.#stepper;
    const move = this.#pointHere && inVariation && !index && endsInAWin && positions[1]?.move;
    return move ? [{ move, kind: "hint" as const }] : [];
  }

  /** The turning point whose last winnable position is on show, or starts the variation. */
  get #pointHere() {
    const shownFirst = [this.#points[this.#shown], ...this.#points];
    return shownFirst.find((point) => point?.from === this.#stepper.node);
  }

  async start() {
    if (this.#running || !(await this.#mayAsk()) || this.#stopping.signal.aborted) return;
    this.#running = true;
    byId("review-problem").textContent = "";
    // A review that the room's host has started must not take the focus from the chat.
    if (!document.activeElement?.matches("input")) byId("review").focus();
    byId("review-offer").hidden = true;
    byId("review-progress").hidden = false;
    try {
      while (!(await this.#poll())) await new Promise((resume) => setTimeout(resume, POLL_MS));
    } catch (error) {
      if (this.#stopping.signal.aborted) return;
      byId("review-problem").textContent = messageOf(error);
      byId("review-offer").hidden = false;
    }
    if (!this.#stopping.signal.aborted) byId("review-progress").hidden = true;
    this.#running = false;
  }

  /** Leaves the page's elements to the panel of another game. */
  stop() {
    this.#stopping.abort();
  }

  /** Goes to the turning point on show, or from there to the next. */
  nextTurningPoint() {
    const there = this.#points[this.#shown].candidates.includes(this.#stepper.node);
    this.#goToPoint(this.#shown + Number(there));
  }

  playWin() {
    this.#startWin({ playing: true });
    this.#page.onPlay();
  }

  /** Keeps up with the position on the board. */
  update() {
    if (this.#stopping.signal.aborted) return;
    const [{ node, inVariation }, { badge }] = [this.#stepper, this.#page];
    const point = this.#pointHere;
    this.#betterMove.update(point);
    const verdict = this.#verdictHere();
    const [word, tone] = verdict ? VERDICTS[verdict] : ["", ""];
    Object.assign(badge, { textContent: word, className: `badge ${tone}` });
    badge.parentElement?.toggleAttribute("hidden", !word);
    if (point) this.#shown = this.#points.indexOf(point);
    if (!this.hasTurningPoints) return;
    const stays = inVariation || this.#points[this.#shown].candidates.includes(node);
    const here = stays ? -1 : this.#points.findIndex((point) => point.candidates.includes(node));
    // The same point is told afresh too, since the board decides which cards it may name.
    this.#showPoint(here < 0 ? this.#shown : here);
  }

  /** In a variation it is known only along the winning line, and after a first move that was judged. */
  #verdictHere() {
    const [{ node, line, won }, point] = [this.#stepper, this.#pointHere];
    const before = this.#verdicts[node.id];
    if (!line.length || before === "lost") return before;
    if (won || deepEqual(line, point?.line.slice(0, line.length))) return "winnable";
    const first = point && this.#betterMove.verdictOn(point, line[0]);
    return first === "lost" || line.length === 1 ? first : undefined;
  }

  #startWin(options: { playing?: boolean; index?: number }) {
    const { from, line } = this.#points[this.#shown];
    this.#stepper.startVariation(from.event, line, options);
  }

  async #mayAsk() {
    const { mine, status, assisted } = this.#game;
    if (!mine || status !== "playing" || assisted) return true;
    return confirmDialog({
      title: _("Review a game in play?"),
      text: _(
        "The review shows whether you can still win, so this game will be marked as assisted.",
      ),
      action: _("Review it"),
      signal: this.#stopping.signal,
    });
  }

  async #poll() {
    const review: Review = await request("GET", `/api/games/${this.#game.id}/review`);
    if (review.total > this.#log.nodes.length) {
      this.#log.merge(await gameEvents(this.#game.id, this.#log.seq));
      this.#stepper.refresh();
    }
    if (this.#stopping.signal.aborted) return true;
    Object.assign(byId("review-bar"), { max: review.total, value: review.judged });
    byId("review-count").textContent = ngettext(
      "Judged %(judged)s of %(count)s position",
      "Judged %(judged)s of %(count)s positions",
      review.total,
      { judged: formatNumber(review.judged) },
    );
    this.#verdicts = review.verdicts;
    // An unfinished review can still narrow a turning point down, so none is named yet.
    this.#points = review.done ? turningPoints(this.#log, review) : [];
    this.#page.onFindings({ verdicts: review.verdicts, marks: marksOf(this.#points) });
    if (review.done) this.#conclude(review);
    this.update();
    return review.done;
  }

  #conclude(review: Review) {
    byId("turn-actions").hidden = !this.hasTurningPoints;
    byId("turn-pager").hidden = this.#points.length < 2;
    const decisive = this.#points.findIndex((point) => !point.abandoned);
    if (this.hasTurningPoints) this.#showPoint(Math.max(0, decisive));
    else byId("review-result").textContent = describeGameWithoutTurns(review);
  }

  #showPoint(place: number) {
    this.#shown = place;
    const words = describeTurningPoint(this.#log.variant, this.#points[place], this.#page.hidden());
    setText("review-result", words);
    byId("turn-count").textContent = _("%(number)s of %(total)s", {
      number: place + 1,
      total: this.#points.length,
    });
  }

  /** @param place It wraps round. */
  #goToPoint(place: number) {
    this.#showPoint((place + this.#points.length) % this.#points.length);
    this.#stepper.showNode(this.#points[this.#shown].candidates[0]);
  }
}
