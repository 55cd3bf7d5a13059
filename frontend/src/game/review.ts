// What a review says about a log: the places where it turned, and the marks to show.

import { _, ngettext } from "../language.ts";
import type { Move, Verdict } from "../rules/types.ts";
import type { Variant } from "../rules/variant.ts";
import type { Hidden } from "../rules/words.ts";
import type { EventLog, LogNode } from "./event-log.ts";

/** The server's answer. */
export type Review = {
  done: boolean;
  judged: number;
  total: number;
  /** By node. */
  verdicts: Record<number, Verdict>;
  turns: { seq: number; earliest_seq: number; node: number; line: Move[] }[];
};

/** What a review says of a move. */
export type Annotation = { kind: "losing" | "doubtful"; text: string };

/** A place where a line went from winnable to lost. */
export type TurningPoint = {
  /** The last position that is known to be winnable. */
  from: LogNode;
  /** The moves from there to the first lost position: one, if certain. */
  candidates: LogNode[];
  /** It wins from `from`. */
  line: Move[];
  /** Whether the player went back and left this line. */
  abandoned: boolean;
};

const WITHOUT_MOVES = {
  winnable: _("This board can be won."),
  lost: _("This board cannot be won."),
  unknown: _("The solver could not decide whether this board can be won."),
};

export function turningPoints(log: EventLog, review: Review): TurningPoint[] {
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

export function marksOf(points: TurningPoint[]) {
  const marks: Map<number, Annotation> = new Map();
  for (const { candidates } of points) {
    const mark: Annotation =
      candidates.length === 1
        ? { kind: "losing", text: _("This move lost the game") }
        : { kind: "doubtful", text: _("This move may have lost the game") };
    for (const node of candidates) marks.set(node.id, mark);
  }
  return marks;
}

export function describeTurningPoint(
  variant: Variant,
  { candidates, abandoned }: TurningPoint,
  hidden?: Hidden,
) {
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

/** What to say of a finished review that found no turning point. */
export function describeGameWithoutTurns({ verdicts, total }: Review) {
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
