// What a review says about a log: the places where it turned, and the marks to show.

import { _, ngettext } from "../language.js";

/** @import { Variant } from "../rules/variant.js" */
/** @import { Move, Verdict } from "../rules/types.js" */
/** @import { EventLog, LogNode } from "../game/event-log.js" */
/** @import { Hidden } from "../rules/words.js" */
/** @import { Annotation } from "../game/move-row.js" */

/**
 * @typedef {object} Review The server's answer.
 * @property {boolean} done
 * @property {number} judged
 * @property {number} total
 * @property {Record<number, Verdict>} verdicts By node.
 * @property {{seq: number, earliest_seq: number, node: number, line: Move[]}[]} turns
 */

/**
 * @typedef {object} TurningPoint A place where a line went from winnable to lost.
 * @property {LogNode} from The last position that is known to be winnable.
 * @property {LogNode[]} candidates The moves from there to the first lost position: one, if certain.
 * @property {Move[]} line It wins from `from`.
 * @property {boolean} abandoned Whether the player went back and left this line.
 */

const WITHOUT_MOVES = {
  winnable: _("This board can be won."),
  lost: _("This board cannot be won."),
  unknown: _("The solver could not decide whether this board can be won."),
};

/**
 * @param {EventLog} log
 * @param {Review} review
 * @returns {TurningPoint[]}
 */
export function turningPoints(log, review) {
  const finalLine = log.lineTo();
  return review.turns.flatMap(({ seq, node, line }) => {
    const event = log.eventAt(seq);
    if (!event) return [];
    const [from, lost] = [log.nodes[node], log.nodes[event.node]];
    const candidates = [];
    for (let move = lost; move !== from && move.parent; move = move.parent) candidates.push(move);
    return {
      from,
      candidates: candidates.reverse(),
      line,
      abandoned: finalLine[event.moves] !== lost,
    };
  });
}

/** @param {TurningPoint[]} points */
export function marksOf(points) {
  /** @type {Map<LogNode, Annotation>} */
  const marks = new Map();
  for (const { candidates } of points) {
    /** @type {Annotation} */
    const mark =
      candidates.length === 1
        ? { kind: "losing", text: _("This move lost the game") }
        : { kind: "doubtful", text: _("This move may have lost the game") };
    for (const node of candidates) marks.set(node, mark);
  }
  return marks;
}

/** @param {Variant} variant @param {TurningPoint} point @param {Hidden} [hidden] */
export function describeTurningPoint(variant, { candidates, abandoned }, hidden) {
  const [first, last] = [candidates[0].event, candidates[candidates.length - 1].event];
  if (first === last) {
    const move = variant.describeStep(variant.splitTurn(first.steps).own, "written", hidden);
    const values = { number: first.moves, move };
    return abandoned
      ? _("Move %(number)s, %(move)s, lost a line that was later abandoned.", values)
      : _("Move %(number)s, %(move)s, lost the game.", values);
  }
  const range = { first: first.moves, last: last.moves };
  const lost = abandoned
    ? _("One of moves %(first)s to %(last)s lost a line that was later abandoned.", range)
    : _("One of moves %(first)s to %(last)s lost the game.", range);
  return `${lost} ${_("The solver could not decide the positions between them.")}`;
}

/**
 * What to say of a finished review that found no turning point.
 * @param {Review} review
 */
export function describeGameWithoutTurns({ verdicts, total }) {
  if (total === 1) return WITHOUT_MOVES[verdicts[0]];
  if (verdicts[0] === "lost") return _("This board could never be won. No move was to blame.");
  const undecided = Object.values(verdicts).filter((verdict) => verdict === "unknown").length;
  if (!undecided) return _("No move lost the game: every position could still be won.");
  return ngettext(
    "No losing move was found, but the solver could not decide %(count)s position.",
    "No losing move was found, but the solver could not decide %(count)s positions.",
    undecided,
  );
}
