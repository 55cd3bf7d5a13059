// What a review finds in a log: the moves that lost, hard finds, detours and the longest think.

import type { CountedMove, Move, Verdict } from "../rules/types.ts";
import { isAChoice } from "./commentary.ts";
import type { EventLog, LogNode } from "./event-log.ts";
import { type ChoiceCounts, isTense, totalOf } from "./stakes.ts";

/** The server's answer. */
export type Review = {
  done: boolean;
  progress: number;
  judged: number;
  total: number;
  /** By node. */
  verdicts: Record<number, Verdict>;
  /** By node, along the final line. */
  choices: Record<number, ChoiceCounts>;
  turns: { seq: number; earliest_seq: number; node: number; line: Move[] }[];
  detours: { from: number; to: number; moves: CountedMove[] }[];
  best: CountedMove[] | null;
};

/** A move, or a stretch of moves, that there is something to say about. */
export type Moment = {
  /** It stays the same as the review fills in. */
  id: string;
  kind: "loss" | "find" | "detour" | "think";
  /** The position before it. */
  from: LogNode;
  /** The moves that were played. A loss has several if the solver could not tell which lost. */
  played: LogNode[];
  /** What to play instead: a win after a loss, and the shorter way through a detour. */
  line: CountedMove[];
  /** Whether the player went back and left this line. */
  abandoned: boolean;
};

const MOST_KEY_MOMENTS = 3;
const LONG_THINK_MS = 10_000;

/** Each kind comes with its greatest first. */
export function momentsOf(log: EventLog, review: Review): Moment[] {
  const finalLine = log.lineTo();
  function moment(kind: Moment["kind"], from: LogNode, to: LogNode, line: CountedMove[] = []) {
    const played = [];
    for (let move = to; move !== from && move.parent; move = move.parent) played.push(move);
    const abandoned = finalLine[to.event.moves] !== to;
    return { id: `${kind}-${to.id}`, kind, from, played: played.reverse(), line, abandoned };
  }
  const oneMove = (kind: Moment["kind"]) => (to: LogNode) => moment(kind, to.parent ?? to, to);

  const losses = review.turns.flatMap(({ seq, node, line }) => {
    const event = log.eventAt(seq);
    return event ? moment("loss", log.nodes[node], log.nodes[event.node], line) : [];
  });
  // Once the game is lost, a shorter way is no better.
  const detours = review.detours
    .filter(({ from, to }) => log.nodes[to] && review.verdicts[from] !== "lost")
    .map(({ from, to, moves }) => moment("detour", log.nodes[from], log.nodes[to], moves));
  const safeShare = ({ from }: Moment) => 1 - dangerOf(review.choices[from.id]);
  const finds = finalLine.filter((node) => wasHardToFind(log, review, node)).map(oneMove("find"));
  const thinks = finalLine
    .filter(({ event }) => log.thoughtBefore(event) >= LONG_THINK_MS)
    .sort((a, b) => log.thoughtBefore(b.event) - log.thoughtBefore(a.event));
  return [
    ...losses.sort((a, b) => Number(a.abandoned) - Number(b.abandoned)),
    ...detours.sort((a, b) => movesWasted(b) - movesWasted(a)),
    ...finds.sort((a, b) => safeShare(a) - safeShare(b)),
    ...thinks.slice(0, 1).map(oneMove("think")),
  ];
}

function wasHardToFind(log: EventLog, review: Review, { id, parent, event }: LogNode) {
  const counts = parent && review.choices[parent.id];
  if (!counts || counts.unknown || !isTense(counts)) return false;
  const keptTheWin = review.verdicts[id] === "winnable";
  return keptTheWin && isAChoice(log.variant, parent.event.board, event.steps);
}

/** The greatest of each kind, then the other losses, in the order of play. */
export function keyMoments(moments: Moment[]) {
  const greatest = moments.filter(({ kind }, place) => kind !== moments[place - 1]?.kind);
  const chosen = new Set([...greatest, ...moments.filter(({ kind }) => kind === "loss")]);
  return inOrderOfPlay([...chosen].slice(0, MOST_KEY_MOMENTS));
}

export const inOrderOfPlay = (moments: Moment[]) =>
  [...moments].sort((a, b) => a.played[0].event.seq - b.played[0].event.seq);

/** A detour opens before its first move, and any other moment after it. */
export const openingOf = ({ kind, from, played }: Moment) => (kind === "detour" ? from : played[0]);

export const movesWasted = ({ played, line }: Moment) => played.length - line.length;

/** The share of a position's choices that lose. */
export const dangerOf = (counts: ChoiceCounts) => counts.losing / Math.max(1, totalOf(counts));

/** There is something to find only where a guess would be wrong at least half the time. */
export const isWorthFinding = (counts: ChoiceCounts) => counts.safe > 0 && dangerOf(counts) >= 0.5;
