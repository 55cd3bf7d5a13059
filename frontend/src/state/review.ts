// The solver's review of a replay: its progress, the losing move in hand, and better moves tried.

import type { EventLog } from "../game/event-log.ts";
import { memoized } from "../game/memoized.ts";
import { marksOf, type Review, type TurningPoint, turningPoints } from "../game/review.ts";
import { deepEqual } from "../rules/index.ts";
import type { Verdict } from "../rules/types.ts";
import type { Replay, ReplayAction } from "./replay.ts";

/** What the solver said of a move that was tried, or why it could not be asked. */
export type TryAnswer = { verdict?: Verdict; problem?: string };

export type ReviewState = {
  status: "idle" | "running" | "done";
  problem: string;
  /** The server's newest answer. */
  answer: Review | null;
  /** Which of the turning points is being told. */
  place: number;
  /** By the key of the question. */
  tries: Record<string, TryAnswer>;
};

export type ReviewAction =
  | { type: "review_started" }
  | { type: "review_answered"; answer: Review }
  | { type: "review_failed"; problem: string }
  | { type: "point_chosen"; place: number }
  | { type: "try_answered"; key: string; answer: TryAnswer };

export const NO_REVIEW: ReviewState = {
  status: "idle",
  problem: "",
  answer: null,
  place: 0,
  tries: {},
};

/** @param replay Its stepper has already taken the action. */
export function reduceReview(replay: Replay, action: ReplayAction): ReviewState {
  const { review } = replay;
  switch (action.type) {
    case "review_started":
      return { ...review, status: "running", problem: "" };
    case "review_failed":
      return { ...review, status: "idle", problem: action.problem };
    case "review_answered": {
      const { answer } = action;
      const { points } = findingsIn(answer, replay.stepper.log);
      const decisive = points.findIndex(({ abandoned }) => !abandoned);
      const status = answer.done ? "done" : "running";
      const answered = { ...review, status, answer, place: Math.max(0, decisive) } as const;
      return followingTheBoard({ ...replay, review: answered });
    }
    case "point_chosen":
      return { ...review, place: action.place };
    case "try_answered":
      return { ...review, tries: { ...review.tries, [action.key]: action.answer } };
    default:
      return followingTheBoard(replay);
  }
}

/** The point that is told is the one on the board. A failed try is asked again when next made. */
function followingTheBoard(replay: Replay): ReviewState {
  const { review, stepper } = replay;
  const { points } = findingsOf(replay);
  if (!points.length) return review;
  const start = pointHere(replay);
  const told = start ? points.indexOf(start) : review.place;
  const isHere = ({ candidates }: TurningPoint) => candidates.includes(stepper.node);
  const here = stepper.inVariation || isHere(points[told]) ? told : points.findIndex(isHere);
  const asked = tryOnShow(replay)?.key;
  const kept = Object.entries(review.tries).filter(([key, each]) => !each.problem || key === asked);
  return { ...review, place: here < 0 ? told : here, tries: Object.fromEntries(kept) };
}

const findingsIn = memoized(({ done, ...rest }: Review, log: EventLog) => {
  // An unfinished review can still narrow a turning point down, so none is named yet.
  const points = done ? turningPoints(log, { done, ...rest }) : [];
  return { verdicts: rest.verdicts, points, marks: marksOf(points) };
});

export type Findings = ReturnType<typeof findingsIn>;

const NO_FINDINGS: Findings = { verdicts: {}, points: [], marks: new Map() };

export const findingsOf = ({ review, stepper }: Replay) =>
  review.answer ? findingsIn(review.answer, stepper.log) : NO_FINDINGS;

/** The turning point whose last winnable position is on show, or starts the variation. */
export function pointHere(replay: Replay): TurningPoint | undefined {
  const { points } = findingsOf(replay);
  const toldFirst = [points[replay.review.place], ...points];
  return toldFirst.find((point) => point && point.from === replay.stepper.node);
}

/** The turning point at which a better move is being looked for, or has just been tried. */
export function pointAsked(replay: Replay) {
  const { playing, line } = replay.stepper;
  return !playing && line.length < 2 ? pointHere(replay) : undefined;
}

/** Whether the board waits for a better move. */
export const asksForMove = (replay: Replay) => !!pointAsked(replay) && !replay.stepper.line.length;

/** The first move from a turning point, and what is known of it. */
function firstTry(replay: Replay, point: TurningPoint | undefined) {
  const [move] = replay.stepper.line;
  if (!point || !move) return undefined;
  const key = JSON.stringify([point.from.id, move]);
  const answer: TryAnswer | undefined = deepEqual(move, point.line[0])
    ? { verdict: "winnable" }
    : replay.review.tries[key];
  return { point, move, key, answer };
}

export const tryOnShow = (replay: Replay) => firstTry(replay, pointAsked(replay));

/** In a variation it is known only along the winning line, and after a first move that was judged. */
export function verdictHere(replay: Replay): Verdict | undefined {
  const { position, line, won } = replay.stepper;
  const before = findingsOf(replay).verdicts[position.event.node];
  if (!line.length || before === "lost") return before;
  const point = pointHere(replay);
  if (won || deepEqual(line, point?.line.slice(0, line.length))) return "winnable";
  const first = firstTry(replay, point)?.answer?.verdict;
  return first === "lost" || line.length === 1 ? first : undefined;
}

/** The move that keeps the win is shown only at the start of the winning line, as a clue. */
export function reviewArrows(replay: Replay) {
  const { endsInAWin, inVariation, index, positions } = replay.stepper;
  const move = inVariation && !index && endsInAWin && pointHere(replay) && positions[1]?.move;
  return move ? [{ move, kind: "hint" as const }] : [];
}
