import type { Stepper } from "../game/stepper.ts";
import { _ } from "../language.ts";
import { request } from "../net/api.ts";
import { deepEqual } from "../rules/index.ts";
import type { Move, Verdict } from "../rules/types.ts";
import type { Variant } from "../rules/variant.ts";
import { byId, setText } from "../ui/element.ts";
import { messageOf } from "../ui/toast.ts";
import type { TurningPoint } from "./review.ts";

/** Empty while the solver works. */
type Answer = { verdict?: Verdict; problem?: string };

const SENTENCES: Record<Verdict, (move: string) => string> = {
  winnable: (move) => _("Yes: %(move)s keeps the win.", { move }),
  lost: (move) => _("No: %(move)s loses the game.", { move }),
  unknown: (move) => _("Unclear: the solver could not decide about %(move)s.", { move }),
};

/** Invites a move from the position before a losing one, and says whether it keeps the win. */
export class BetterMove {
  #answers: Map<string, Answer> = new Map();
  #game;
  #variant;
  #stepper;
  #onAnswer;

  constructor(game: string, variant: Variant, stepper: Stepper, onAnswer: () => void) {
    this.#game = game;
    this.#variant = variant;
    this.#stepper = stepper;
    this.#onAnswer = onAnswer;
  }

  /** The verdict on a first move from a turning point. */
  verdictOn(point: TurningPoint, move: Move) {
    return this.#answers.get(keyOf(point, move))?.verdict;
  }

  /** @param point The one that the position on show starts from. */
  update(point: TurningPoint | undefined) {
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

  #answerTo(point: TurningPoint, move: Move) {
    const known = this.#answers.get(keyOf(point, move));
    if (known) return known;
    const answer: Answer = deepEqual(move, point.line[0]) ? { verdict: "winnable" } : {};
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

const keyOf = (point: TurningPoint, move: Move) => JSON.stringify([point.from.id, move]);
