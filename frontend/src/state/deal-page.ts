// A deal's page: what the solver says of the deal, and its win once that has been asked for.

import { variantOf } from "../rules/index.ts";
import type { Move, Verdict } from "../rules/types.ts";
import { type Replay, type ReplayAction, reduceReplay } from "./replay.ts";
import { openPosition, withLine } from "./set-position.ts";

export type DealFacts = {
  verdict: Verdict;
  difficulty: "easy" | "medium" | "hard" | null;
  moves: number | null;
};

export type DealPage = { replay: Replay; facts: DealFacts | null; problem: string };

export type DealPageAction =
  | { type: "facts_asked" }
  | { type: "facts_loaded"; facts: DealFacts }
  | { type: "facts_failed"; problem: string }
  | { type: "win_loaded"; line: Move[] }
  | ReplayAction;

export function openDealPage({ variant, deal }: { variant: string; deal: number }): DealPage {
  const replay = openPosition(variant, variantOf({ variant }).deal(deal), deal);
  return { replay, facts: null, problem: "" };
}

export function reduceDealPage(page: DealPage, action: DealPageAction): DealPage {
  switch (action.type) {
    case "facts_asked":
      return { ...page, problem: "" };
    case "facts_loaded":
      return { ...page, facts: action.facts };
    case "facts_failed":
      return { ...page, problem: action.problem };
    case "win_loaded":
      return { ...page, replay: withLine(page.replay, action.line, true) };
    default:
      return { ...page, replay: reduceReplay(page.replay, action) };
  }
}
