import { _ } from "../language.js";
import { request } from "../net/api.js";
import { deepEqual } from "../rules/index.js";
import { byId, setText } from "../ui/element.js";
import { messageOf } from "../ui/toast.js";

/** @import { Stepper } from "../game/stepper.js" */
/** @import { Move, Verdict } from "../rules/types.js" */
/** @import { Variant } from "../rules/variant.js" */
/** @import { TurningPoint } from "./review.js" */
/** @typedef {{verdict?: Verdict, problem?: string}} Answer Empty while the solver works. */

/** @type {Record<Verdict, (move: string) => string>} */
const SENTENCES = {
  winnable: (move) => _("Yes: %(move)s keeps the win.", { move }),
  lost: (move) => _("No: %(move)s loses the game.", { move }),
  unknown: (move) => _("Unclear: the solver could not decide about %(move)s.", { move }),
};

/** Invites a move from the position before a losing one, and says whether it keeps the win. */
export class BetterMove {
  /** @type {Map<string, Answer>} */
  #answers = new Map();
  #game;
  #variant;
  #stepper;
  #onAnswer;

  /** @param {string} game @param {Variant} variant @param {Stepper} stepper @param {() => void} onAnswer */
  constructor(game, variant, stepper, onAnswer) {
    this.#game = game;
    this.#variant = variant;
    this.#stepper = stepper;
    this.#onAnswer = onAnswer;
  }

  /** The verdict on a first move from a turning point. @param {TurningPoint} point @param {Move} move */
  verdictOn(point, move) {
    return this.#answers.get(keyOf(point, move))?.verdict;
  }

  /** @param {TurningPoint | undefined} point The one that the position on show starts from. */
  update(point) {
    const { line, playing } = this.#stepper;
    const isOn = !!point && !playing && line.length < 2;
    const [move] = line;
    const answer = isOn && move ? this.#answerTo(point, move) : undefined;
    // A failed question is asked again when its move is next tried.
    for (const [key, each] of this.#answers) {
      if (each.problem && each !== answer) this.#answers.delete(key);
    }
    const focused = document.activeElement;
    byId("review-result").hidden = byId("turn-show").hidden = byId("turn-find").hidden = isOn;
    byId("turn-again").hidden = !answer;
    byId("turn-answer").hidden = !isOn || !!answer || !point.line.length;
    if (focused?.matches("#turn-actions [hidden]")) byId("review").focus();
    byId("try-result").dataset.verdict = answer?.verdict ?? "";
    if (!isOn) return setText("try-result", "");
    if (!answer) return setText("try-result", _("The game can still be won here. Find the move."));
    const words = this.#variant.describeMove(point.from.event.board, move);
    const waiting = answer.problem ?? _("Asking the solver…");
    setText("try-result", answer.verdict ? SENTENCES[answer.verdict](words) : waiting);
  }

  /** @param {TurningPoint} point @param {Move} move */
  #answerTo(point, move) {
    const known = this.#answers.get(keyOf(point, move));
    if (known) return known;
    /** @type {Answer} */
    const answer = deepEqual(move, point.line[0]) ? { verdict: "winnable" } : {};
    this.#answers.set(keyOf(point, move), answer);
    if (answer.verdict) return answer;
    request("POST", `/api/games/${this.#game}/tries`, { node: point.from.id, move })
      .catch((error) => ({ problem: messageOf(error) }))
      .then((reply) => {
        Object.assign(answer, reply);
        this.#onAnswer();
      });
    return answer;
  }
}

/** @param {TurningPoint} point @param {Move} move */
const keyOf = (point, move) => JSON.stringify([point.from.id, move]);
