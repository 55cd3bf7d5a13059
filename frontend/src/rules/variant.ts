// What a game must provide to be played on these pages. It is the twin of games/rules/variant.py.

import { _ } from "../language.ts";
import type { Facts } from "./facts.ts";
import type { Board, Card, Move, MoveResult, Pile, Step } from "./types.ts";
import type { wordsFor } from "./words.ts";

/** @template B, M The game's own kinds of board and move. */
type Rules<B, M> = {
  /** The `variant` of a State. */
  name: string;
  title: string;
  /** What variants with one table share: "klondike" for "klondike3". */
  family: string;
  /** Whether `autoplay` makes any difference. */
  hasAutoplay?: boolean;
  cards: readonly Card[];
  piles: Pile[];
  cardsToWin: number;
  deal: (number: number) => B;
  /** Makes a move and all that follows from it. Throws `IllegalMove`. */
  play: (board: B, move: M, options?: { autoplay?: boolean }) => MoveResult<B>;
  /** Why a move is illegal, if it is. */
  refusal: (board: B, move: M) => string | null;
  pickUpRefusal: (board: B, card: Card) => string | null;
  /** A move's first step, legal or not. */
  stepOf: (board: B, move: M) => Step;
  /** Checks nothing. It also takes reversed steps. */
  applyStep: (board: B, step: Step) => B;
  isWon: (board: B) => boolean;
  score: (board: B) => number;
  /** Buried card first. */
  cardsIn: (board: B, pile: Pile) => Card[];
  pileOf: (board: B, card: Card) => Pile;
  /** The card and those that move with it. */
  carried: (board: B, card: Card) => Card[];
  /** Those that can be picked up. */
  movableCards: (board: B, pile: Pile) => Card[];
  facts: Facts<B>;
  /** Only a game that has any provides this. */
  faceDownCards?: (board: B) => Card[];
};

/** The move that a player means. The rules may still refuse it. */
export type Gestures<B, M> = {
  dropMove: (board: B, card: Card, to: Pile) => M;
  /** Keys name piles, and no card. */
  moveBetween: (board: B, from: Pile, to: Pile) => M;
  doubleClickMove: (board: B, card: Card) => M | undefined;
  /**
   * Is tried if that gives no move, so that the refusal says why.
   * Without it the card stays held, and its targets show.
   */
  doubleClickPile?: Pile;
  oneTapMove: (board: B, card: Card) => M | undefined;
  /** Such as a draw from the stock. */
  pileMove?: (board: B, pile: Pile) => M | undefined;
  /** Whether a draw deals onto the columns, so that a double tap must not make two. */
  drawCoversColumns?: boolean;
  /** Those that home needs next. */
  nextCards: (board: B) => Card[];
  /**
   * The pile that each
   * key names.
   */
  pileKeys: Record<string, Pile | ((board: B) => Pile | undefined)>;
  /** Those keys, as the list of keys shows them. */
  pileKeyLabels: string[];
};

export type Variant<B = Board, M = Move> = Rules<B, M> &
  Gestures<B, M> &
  ReturnType<typeof wordsFor<B, M>>;

// biome-ignore lint/suspicious/noExplicitAny: A registry holds games whose boards differ.
export type AnyVariant = Variant<any, any>;

export const GAME_OVER = _("This game is won, and a won game is final.");

/** The rules refuse a move. The message says why, in a player's words. */
export class IllegalMove extends Error {
  name = "IllegalMove";

  /** @param error Each game's script has a copy of this class, so its name decides. */
  static [Symbol.hasInstance](error: unknown) {
    return error instanceof Error && error.name === "IllegalMove";
  }
}

/** @returns The steps that undo these. */
export const reversed = (steps: Step[]): Step[] =>
  steps.map((step) => ({ ...step, from: step.to, to: step.from, cards: arriving(step) })).reverse();

/** @param step Its cards as they come to lie. A packet that turns over changes its order. */
export const arriving = ({ cards, turned }: Step) => (turned ? [...cards].reverse() : cards);

export function turnsUpACard({ faceDownCards }: Variant, before: Board, after: Board) {
  const still = new Set(faceDownCards?.(after));
  return !!faceDownCards?.(before).some((card) => !still.has(card));
}

/** @returns Whatever the order of their keys. */
export function deepEqual(a: unknown, b: unknown): boolean {
  if (a === b || !(a instanceof Object && b instanceof Object)) return a === b;
  return (
    Object.keys(a).length === Object.keys(b).length &&
    Object.entries(a).every(([key, value]) => deepEqual(value, Reflect.get(b, key)))
  );
}
