// The solver's word on a replay: its review, the moment in hand, and positions that are analysed.

import type { Arrow } from "../board/board-view.ts";
import { commentOn, isAChoice } from "../game/commentary.ts";
import type { EventLog } from "../game/event-log.ts";
import { memoized } from "../game/memoized.ts";
import {
  inOrderOfPlay,
  isWorthFinding,
  keyMoments,
  type Moment,
  momentsOf,
  type Review,
} from "../game/review.ts";
import { type ChoiceCounts, choiceArrows, countChoices } from "../game/stakes.ts";
import { deepEqual } from "../rules/index.ts";
import type { Board, Move, Verdict } from "../rules/types.ts";
import type { Replay, ReplayAction } from "./replay.ts";

export type Analysis = Record<keyof ChoiceCounts, Move[]> & { verdict: Verdict };

export type ReviewState = {
  status: "idle" | "running" | "done";
  problem: string;
  /** The server's newest answer. */
  answer: Review | null;
  /** The id of the moment that was last opened, which counts where several share a position. */
  opened: string;
  /** By the board's JSON, oldest first. */
  analyses: Record<string, Analysis>;
  /** Why the last analysis failed. No other is asked for until the visitor does something. */
  refusal: string;
  /** Whether the visitor is being asked to let a game of theirs be marked as assisted, or has. */
  consent: "asked" | "given" | null;
  /** Whether the choices are marked on the cards. Until it is chosen, one's own line has them. */
  marked: boolean | null;
};

export type ReviewAction =
  | { type: "review_started" }
  | { type: "review_answered"; answer: Review }
  | { type: "review_failed"; problem: string }
  | { type: "moment_opened"; id: string }
  | { type: "analysis_answered"; board: Board; analysis: Analysis }
  | { type: "analysis_failed"; problem: string; needsConsent?: boolean }
  | { type: "analysis_retried" }
  | { type: "marks_chosen"; marked: boolean };

export const NO_REVIEW: ReviewState = {
  status: "idle",
  problem: "",
  answer: null,
  opened: "",
  analyses: {},
  refusal: "",
  consent: null,
  marked: null,
};

const ANALYSES_KEPT = 300;

export function reduceReview(review: ReviewState, action: ReplayAction): ReviewState {
  switch (action.type) {
    case "review_started":
      return { ...review, status: "running", problem: "" };
    case "review_failed":
      return { ...review, status: "idle", problem: action.problem };
    case "review_answered":
      return { ...review, status: action.answer.done ? "done" : "running", answer: action.answer };
    case "moment_opened":
      // Marks that were left on would give the better move away.
      return { ...review, opened: action.id, marked: review.marked ? null : review.marked };
    case "analysis_answered": {
      const kept = Object.fromEntries(Object.entries(review.analyses).slice(-ANALYSES_KEPT));
      const analyses = { ...kept, [JSON.stringify(action.board)]: action.analysis };
      return { ...review, analyses, consent: null };
    }
    case "analysis_failed":
      return { ...review, refusal: action.problem, consent: action.needsConsent ? "asked" : null };
    case "analysis_retried":
      return { ...review, refusal: "", consent: review.consent && "given" };
    case "marks_chosen":
      return { ...review, marked: action.marked, refusal: "" };
    default:
      return review.refusal ? { ...review, refusal: "" } : review;
  }
}

const findingsIn = memoized((answer: Review, log: EventLog) => {
  const moments = momentsOf(log, answer);
  return { moments, key: keyMoments(moments), inOrder: inOrderOfPlay(moments) };
});

const NO_FINDINGS: ReturnType<typeof findingsIn> = { moments: [], key: [], inOrder: [] };

export const findingsOf = ({ review, stepper }: Replay) =>
  review.answer ? findingsIn(review.answer, stepper.log) : NO_FINDINGS;

/** The moment that the board is in, or whose better way starts from it. */
export function momentHere(replay: Replay) {
  const { node, inVariation } = replay.stepper;
  const isBefore = ({ from, kind }: Moment) =>
    from === node && (kind === "loss" || kind === "detour");
  const here = findingsOf(replay).moments.filter(
    (moment) => isBefore(moment) || (!inVariation && moment.played.includes(node)),
  );
  return here.find(({ id }) => id === replay.review.opened) ?? here.at(0);
}

/** Between moments it is the last that was passed, and before any the greatest. */
export function momentTold(replay: Replay) {
  const { inVariation, position } = replay.stepper;
  const { moments, inOrder } = findingsOf(replay);
  const passed = inOrder.findLast(({ played }) => played[0].event.seq <= position.event.seq);
  return momentHere(replay) ?? (inVariation ? undefined : (passed ?? moments.at(0)));
}

const analysisOf = ({ review }: Replay, board: Board): Analysis | undefined =>
  review.analyses[JSON.stringify(board)];

/** @param node It is given if the board is one of the game's. */
function countsOf(replay: Replay, board: Board, node?: number): ChoiceCounts | undefined {
  const analysis = analysisOf(replay, board);
  return replay.review.answer?.choices[node ?? -1] ?? (analysis && countChoices(analysis));
}

export const countsBefore = (replay: Replay, { from }: Moment) =>
  countsOf(replay, from.event.board, from.id);

/** What is known of one of the stepper's positions. */
export function judgedAt(replay: Replay, index = replay.stepper.index) {
  const { positions, log } = replay.stepper;
  const { board, event, move } = positions[index];
  const analysis = analysisOf(replay, board);
  const counts = countsOf(replay, board, move ? undefined : event.node);
  const reviewed = move ? verdictInLine(replay, index) : replay.review.answer?.verdicts[event.node];
  const decided = reviewed === "unknown" ? undefined : reviewed;
  const verdict = decided ?? analysis?.verdict ?? reviewed;
  return { verdict: move && log.variant.isWon(board) ? "winnable" : verdict, counts } as const;
}

/** A new search could run out of time on what the review has already decided. */
function verdictInLine(replay: Replay, index: number): Verdict | undefined {
  const { node, positions } = replay.stepper;
  const verdicts = replay.review.answer?.verdicts ?? {};
  if (verdicts[node.id] === "lost") return "lost";
  const known = knownLine(replay, index);
  if (known) return known.kind === "detour" ? verdicts[known.end] : "winnable";
  const played = node.children.find(({ event }) => deepEqual(event.board, positions[index].board));
  return played && verdicts[played.id];
}

/** Which of the review's lines the variation follows, as far as that index. */
export function knownLine(replay: Replay, index = replay.stepper.positions.length - 1) {
  const { node, positions, inVariation } = replay.stepper;
  if (!inVariation) return undefined;
  const moves = positions.slice(1, index + 1).map(({ move }) => move);
  const best = (!node.parent && replay.review.answer?.best) || [];
  const lines = findingsOf(replay)
    .moments.filter(({ from }) => from === node)
    .map(({ kind, line, played }) => ({ kind, line, end: played[played.length - 1].id }));
  return [...lines, { kind: "best", line: best, end: 0 } as const].find(({ line }) =>
    deepEqual(moves, line.slice(0, moves.length)),
  );
}

export function hasMoveToFind(replay: Replay, moment: Moment) {
  const counts = moment.kind === "loss" && countsBefore(replay, moment);
  return !!counts && isWorthFinding(counts);
}

/** The loss at which a better move is being looked for, or has just been tried. */
export function lossAsked(replay: Replay) {
  const { playing, line, node } = replay.stepper;
  const moment = momentHere(replay);
  const isAsked = !playing && line.length < 2 && moment?.from === node;
  return isAsked && hasMoveToFind(replay, moment) ? moment : undefined;
}

/** The move that is being tried in place of a losing one. An `idle` one changes nothing. */
export function tryOnShow(replay: Replay) {
  const { line, position, log } = replay.stepper;
  const loss = lossAsked(replay);
  if (!loss || !line.length) return undefined;
  const { board } = loss.from.event;
  const isIdle = !isAChoice(log.variant, board, position.change.steps);
  const { verdict } = judgedAt(replay);
  return { board, move: line[0], answer: isIdle && verdict !== "lost" ? "idle" : verdict } as const;
}

const isOwnLine = (replay: Replay) =>
  replay.stepper.line.length > 0 && !knownLine(replay, replay.stepper.index);

/** Whether the visitor is trying a line of their own, and not answering the review. */
export const isAnalysing = (replay: Replay) => isOwnLine(replay) && !lossAsked(replay);

export const marksChoices = (replay: Replay) => replay.review.marked ?? isAnalysing(replay);

/** The solver's word on one's own game in play would mark it as assisted. */
export const isUnaided = ({ mine, status, assisted }: Replay["game"]) =>
  mine && status === "playing" && !assisted;

/** The next board that the solver must be asked about. */
export function boardToAnalyse(replay: Replay) {
  const { stepper, review, game } = replay;
  if (stepper.playing || review.refusal || isUnaided(game)) return undefined;
  const { board } = stepper.position;
  const isWanted = !stepper.won && (marksChoices(replay) || isOwnLine(replay));
  if (isWanted && !analysisOf(replay, board)) return board;
  // The review counts no choices on a line that was abandoned.
  const told = momentTold(replay);
  return told?.abandoned && !countsBefore(replay, told) ? told.from.event.board : undefined;
}

/** The sentence for the move that led to the position on show, once the solver has been asked. */
export function commentHere(replay: Replay) {
  const { log, positions, index, position } = replay.stepper;
  const { kind, steps } = position.change;
  const after = judgedAt(replay).verdict;
  if (!index || !after || (kind !== "move" && kind !== "redo")) return null;
  const { verdict: before, counts: choices } = judgedAt(replay, index - 1);
  return commentOn(log.variant, positions[index - 1].board, steps, { before, after, choices });
}

/** The choices, if they are marked. Otherwise one of the review's lines shows its first move. */
export function reviewArrows(replay: Replay): Arrow[] {
  const { index, positions, position } = replay.stepper;
  const analysis = marksChoices(replay) && analysisOf(replay, position.board);
  if (analysis) return choiceArrows(analysis);
  const move = !index && knownLine(replay) && positions[1]?.move;
  return move ? [{ move, kind: "hint" }] : [];
}
