// The positions to play on a rules page: which is on the table, and which have been done.

import type { Exercise } from "../practice/exercise.ts";
import { HOME } from "../rules/index.ts";
import { type Replay, type ReplayAction, reduceReplay } from "./replay.ts";
import { openPosition, withLine } from "./set-position.ts";

export type Practice = {
  exercises: Exercise[];
  place: number;
  replay: Replay;
  /** Whether the moves on the table are the solution's, and not the visitor's own. */
  isShown: boolean;
  /** The places of those that the visitor has done. */
  done: number[];
};

export type PracticeAction =
  { type: "exercise_chosen"; place: number } | { type: "solution_asked" } | ReplayAction;

export function openPractice(exercises: Exercise[], place = 0, done: number[] = []): Practice {
  const { variant, board } = exercises[place];
  return { exercises, place, replay: openPosition(variant, board), isShown: false, done };
}

export function reducePractice(practice: Practice, action: PracticeAction): Practice {
  const { exercises, place, replay, done } = practice;
  if (action.type === "exercise_chosen") return openPractice(exercises, action.place, done);
  if (action.type === "solution_asked") {
    const start = openPractice(exercises, place, done);
    return {
      ...start,
      replay: withLine(start.replay, exercises[place].solution, true),
      isShown: true,
    };
  }
  const next = { ...practice, replay: reduceReplay(replay, action) };
  const isNewlyDone = !next.isShown && isReached(next) && !done.includes(place);
  return isNewlyDone ? { ...next, done: [...done, place] } : next;
}

export function isReached({ exercises, place, replay }: Practice) {
  const { goal } = exercises[place];
  const { log, position } = replay.stepper;
  if ("home" in goal) return log.variant.pileOf(position.board, goal.home) === HOME;
  return !log.variant.faceDownCards?.(position.board).includes(goal.faceUp);
}

/** The next that has not been done, going round to any that were skipped. */
export function nextPlace({ exercises, place, done }: Practice) {
  const inTurn = exercises.map((_each, step) => (place + 1 + step) % exercises.length);
  return inTurn.find((each) => !done.includes(each)) ?? null;
}
