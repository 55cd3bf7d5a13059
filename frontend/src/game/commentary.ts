// One short, true sentence for a move that matters, and a hint's reason in the same words.
// Cards are written; `spoken` turns a sentence into one for a screen reader.

import { _, ngettext } from "../language.ts";
import { HOME } from "../rules/cards.ts";
import type { Fact } from "../rules/facts.ts";
import type { Board, Move, Step, Verdict } from "../rules/types.ts";
import type { Variant } from "../rules/variant.ts";
import type { Hidden } from "../rules/words.ts";
import type { ChoiceCounts } from "./stakes.ts";
import { isTense } from "./stakes.ts";

export type Comment = { text: string; tone: "good" | "risky" | "lost" };

/** What the solver has said around a move. Whatever is not known is left out. */
export type Judged = {
  before?: Verdict;
  after?: Verdict;
  /** Those of the position before. */
  choices?: ChoiceCounts;
  /** A move that would have kept the win there. */
  instead?: Move | null;
};

/**
 * @param steps Those of a move or a redo from `before`.
 * @param hidden The face-down cards of the board on show, if that is not the one after the move.
 */
export function commentOn(
  variant: Variant,
  before: Board,
  steps: Step[],
  judged: Judged = {},
  hidden?: Hidden,
): Comment | null {
  const board = steps.reduce(variant.applyStep, before);
  if (!steps.length || variant.isWon(board)) return null;
  const unseen = hidden ?? new Set(variant.faceDownCards?.(board));
  const { choices, after } = judged;
  if (after === "lost" && (judged.before === "winnable" || choices?.safe)) {
    return { text: describeLoss(variant, before, judged.instead, unseen), tone: "lost" };
  }
  // Praise for a move in a game that is lost would mislead.
  if (after === "lost") return null;
  const wasHard = choices && !choices.unknown && isTense(choices);
  if (after === "winnable" && wasHard && isAChoice(variant, before, steps)) {
    return { text: describeFind(choices.safe), tone: "good" };
  }
  const fact = factsOf(variant, before, steps, unseen).find(({ matters }) => matters);
  return fact ? { text: fact.text, tone: fact.helps ? "good" : "risky" } : null;
}

/** Why to make a move that begins a win. It gives away no card that the move would turn up. */
export function reasonFor(variant: Variant, board: Board, move: Move) {
  const turn = variant.play(board, move);
  const hidden = new Set(variant.faceDownCards?.(board));
  if (variant.isWon(turn.board) && !hidden.size) return _("It wins the game.");
  const fact = factsOf(variant, board, turn.steps, hidden).find(({ helps }) => helps);
  return fact?.text ?? _("It keeps the win.");
}

/** "Hint: 9♥ to column 3. It frees the A♠." */
export const describeHint = (variant: Variant, board: Board, move: Move) =>
  _("Hint: %(move)s. %(reason)s", {
    move: variant.describeMove(board, move),
    reason: reasonFor(variant, board, move),
  });

export const namesAHiddenCard = (move: Move, hidden: Hidden) =>
  "card" in move && (hidden.has(move.card) || hidden.has(move.to));

function describeLoss(variant: Variant, before: Board, instead: Judged["instead"], hidden: Hidden) {
  if (!instead || namesAHiddenCard(instead, hidden)) return _("That move lost the game.");
  return _("That lost the game: “%(move)s” would have kept the win.", {
    move: variant.describeMove(before, instead),
  });
}

const describeFind = (safe: number) =>
  ngettext(
    "That was the only move that kept the win.",
    "That was one of only %(count)s moves that kept the win.",
    safe,
  );

function factsOf(variant: Variant, before: Board, steps: Step[], hidden: Hidden) {
  return variant
    .facts(before, { steps, board: steps.reduce(variant.applyStep, before) })
    .filter((fact): fact is Fact => !!fact && !fact.cards?.some((card) => hidden.has(card)));
}

/** A move off a foundation, or from one cell or empty column to another, is not among the counts. */
export function isAChoice(variant: Variant, before: Board, [{ from, to, cards, turned }]: Step[]) {
  if (from === HOME) return false;
  const kindOf = (pile: string) => (Number(pile) ? "column" : /[a-d]/.test(pile) ? "cell" : pile);
  const movesAll = variant.cardsIn(before, from).length === cards.length;
  return turned || kindOf(from) !== kindOf(to) || !movesAll || !!variant.cardsIn(before, to).length;
}
