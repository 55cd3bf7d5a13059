// A review in words: its summary, a sentence for each moment, and the marks in the move list.

import { _, formatNumber, ngettext } from "../language.ts";
import { writeTime } from "../rules/index.ts";
import { commentOn } from "./commentary.ts";
import type { EventLog } from "./event-log.ts";
import { memoized } from "./memoized.ts";
import { type Moment, movesWasted, type Review } from "./review.ts";
import { type ChoiceCounts, totalOf } from "./stakes.ts";

/** What a review says of a move. */
export type Annotation = {
  kind: "losing" | "doubtful" | "find" | "detour";
  text: string;
  /** On the first move of a detour, that detour. */
  starts?: Moment;
};

const WITHOUT_MOVES = {
  winnable: _("This board can be won."),
  lost: _("This board cannot be won."),
  unknown: _("The solver could not decide whether this board can be won."),
};

/** The player's moves against the best line that we know. */
export function describeGame(log: EventLog, { best }: Review) {
  const { moves, board } = log.current.event;
  const isWon = log.variant.isWon(board);
  const own = isWon
    ? ngettext("Won in %(count)s move.", "Won in %(count)s moves.", moves)
    : ngettext("No win after %(count)s move.", "No win after %(count)s moves.", moves);
  if (!best) return moves ? own : "";
  if (isWon && best.length >= moves) return `${own} ${_("We know no shorter win.")}`;
  const shortest = ngettext(
    "The best line we know wins in %(count)s move.",
    "The best line we know wins in %(count)s moves.",
    best.length,
  );
  return moves ? `${own} ${shortest}` : shortest;
}

/** What to say of a finished review that found no moment. */
export function describeQuietGame({ verdicts, total }: Review) {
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

export function nameOfMoment({ kind, abandoned }: Moment) {
  const loss = abandoned ? _("Taken back") : _("Losing move");
  return { loss, find: _("Good find"), detour: _("Detour"), think: _("Long think") }[kind];
}

/**
 * It names the card that was moved, which was face up then, whichever position is on show.
 * @param counts Those of the position before it.
 */
export function describeMoment(log: EventLog, moment: Moment, counts?: ChoiceCounts) {
  const { variant } = log;
  const { kind, from, played, abandoned } = moment;
  const [first, last] = [played[0].event, played[played.length - 1].event];
  const move = variant.describeStep(variant.splitTurn(first.steps).own);
  const values = { number: first.moves, move, first: first.moves, last: last.moves };
  const odds = counts && describeOdds(counts);
  if (kind === "detour") return describeDetour(moment, values);
  if (kind === "find")
    return sentences(_("Move %(number)s, %(move)s, was well found.", values), odds);
  if (kind === "think") {
    const time = writeTime(log.thoughtBefore(first));
    const took = _("Move %(number)s, %(move)s, took the longest: %(time)s.", { ...values, time });
    return sentences(took, odds);
  }
  if (first !== last) {
    const lost = abandoned
      ? _("One of moves %(first)s to %(last)s would have lost, but it was taken back.", values)
      : _("One of moves %(first)s to %(last)s lost the game.", values);
    return sentences(lost, _("The solver could not tell which."));
  }
  const lost = abandoned
    ? _("Move %(number)s, %(move)s, would have lost, but it was taken back.", values)
    : _("Move %(number)s, %(move)s, lost the game.", values);
  const comment = commentOn(variant, from.event.board, first.steps);
  return sentences(lost, comment?.tone === "risky" && comment.text, odds);
}

const sentences = (...parts: (string | false | undefined)[]) => parts.filter(Boolean).join(" ");

function describeDetour({ played, line }: Moment, values: Record<string, string | number>) {
  if (played.length === 1) return _("Move %(number)s, %(move)s, changed nothing.", values);
  if (!line.length) return _("Moves %(first)s to %(last)s went round in a circle.", values);
  return ngettext(
    "Moves %(first)s to %(last)s went the long way: %(count)s move gets there too.",
    "Moves %(first)s to %(last)s went the long way: %(count)s moves get there too.",
    line.length,
    values,
  );
}

function describeOdds(counts: ChoiceCounts) {
  const { safe, unknown } = counts;
  const values = { total: formatNumber(totalOf(counts)) };
  if (!safe) return "";
  if (safe === totalOf(counts)) return _("Every move was safe.");
  return unknown
    ? ngettext(
        "At least %(count)s of %(total)s moves was safe.",
        "At least %(count)s of %(total)s moves were safe.",
        safe,
        values,
      )
    : ngettext(
        "%(count)s of %(total)s moves was safe.",
        "%(count)s of %(total)s moves were safe.",
        safe,
        values,
      );
}

/** By node. Where a move has several, a loss counts most, then a detour. */
export const marksOf = memoized((moments: Moment[]) => {
  const marks = new Map<number, Annotation>();
  for (const moment of moments) {
    for (const node of moment.played) {
      const mark = !marks.has(node.id) && markOf(moment, node === moment.played[0]);
      if (mark) marks.set(node.id, mark);
    }
  }
  return marks;
});

function markOf(moment: Moment, isFirst: boolean): Annotation | undefined {
  switch (moment.kind) {
    case "loss":
      return moment.played.length === 1
        ? { kind: "losing", text: _("This move lost the game") }
        : { kind: "doubtful", text: _("This move may have lost the game") };
    case "find":
      return { kind: "find", text: _("Good find") };
    case "detour": {
      const wasted = movesWasted(moment);
      const text = ngettext(
        "Detour: %(count)s move too many",
        "Detour: %(count)s moves too many",
        wasted,
      );
      return { kind: "detour", text, starts: isFirst ? moment : undefined };
    }
  }
}
