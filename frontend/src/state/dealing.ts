// What the host last chose for a random deal, which Next deal keeps to.

import type { Difficulty, Intent } from "../net/protocol.ts";
import type { Action, Page } from "./page.ts";
import { predicted } from "./play.ts";

export type Dealing = {
  /** Whether a random deal may be one that cannot be won. */
  anyDeal: boolean;
  /** By variant. */
  difficulties: Record<string, Difficulty | "">;
};

export type DealingAction = {
  type: "dealing_chosen";
  variant: string;
  anyDeal: boolean;
  difficulty: Difficulty | "";
};

export const NO_DEALING: Dealing = { anyDeal: false, difficulties: {} };

export function reduceDealing(dealing: Dealing, action: Action): Dealing {
  if (action.type !== "dealing_chosen") return dealing;
  const { variant, anyDeal, difficulty } = action;
  return { anyDeal, difficulties: { ...dealing.difficulties, [variant]: difficulty } };
}

/** The one last chosen on this page, or else the one that the room's game was dealt with. */
export function difficultyOf({ dealing, play }: Page, variant?: string): Difficulty | "" {
  const { state } = predicted(play);
  const dealtWith = (variant ?? state.variant) === state.variant && state.difficulty;
  return dealing.difficulties[variant ?? state.variant] ?? (dealtWith || "");
}

/** By default it asks for a random deal of the room's game. */
export function nextDeal(page: Page, choice: { deal?: number; variant?: string } = {}): Intent {
  if (choice.deal) return { type: "deal", ...choice };
  const difficulty = difficultyOf(page, choice.variant) || undefined;
  return { type: "deal", ...choice, difficulty, any_deal: page.dealing.anyDeal || undefined };
}
