import { _ } from "../../language.ts";
import { HOME, isCard, KING, label, rankOf, STOCK, WASTE } from "../cards.ts";
import { covered } from "../refusals.ts";
import { noCardsToDraw, refusingIllegalMoves } from "../stock.ts";
import type { Card, Move, Pile, Step } from "../types.ts";
import type { Board } from "./board.ts";
import { applyStep, cardsIn, covering, isWon, PASSES, pileOf } from "./board.ts";

/** @param card Why it is not free, or null if it is. */
export function pickUpRefusal(board: Board, card: Card) {
  const pile = pileOf(board, card);
  if (pile === HOME) return _("The %(card)s has already gone home.", { card: label(card) });
  if (pile === STOCK || pile === WASTE) {
    const onTop = cardsIn(board, pile).at(-1) === card;
    return onTop ? null : _("Only the top cards of the stock and the waste are free.");
  }
  const [cover] = covering(board, pile);
  return cover ? covered(card, cover) : null;
}

/** @returns Why it is illegal, if it is. */
export function refusal(board: Board, move: Move): string | null {
  if ("draw" in move) return drawRefusal(board);
  const { card, to } = move;
  const stuck = pickUpRefusal(board, card);
  if (stuck) return stuck;
  if (to === HOME) {
    if (rankOf(card) === KING) return null;
    return _("Only a king goes alone. Pair two cards that add up to 13.");
  }
  if (to === card || !isCard(to)) {
    return _("Pair two cards that add up to 13, or send a king home alone.");
  }
  return pickUpRefusal(board, to) ?? sumRefusal(card, to);
}

export function stepOf(board: Board, move: Move): Step {
  if ("card" in move) return stepHome(board, move.card);
  return board.stock.length
    ? { from: STOCK, to: WASTE, cards: board.stock.slice(-1) }
    : { from: WASTE, to: STOCK, cards: board.waste, turned: true };
}

export const play = refusingIllegalMoves({ isWon, refusal }, (board, move) => {
  const partner = "to" in move && isCard(move.to) ? [stepHome(board, move.to)] : [];
  const steps = [stepOf(board, move), ...partner];
  return { steps, board: steps.reduce(applyStep, board) };
});

/** @param pile Its top card, if that is free. */
export const movableCards = (board: Board, pile: Pile) =>
  cardsIn(board, pile)
    .slice(-1)
    .filter((card) => !pickUpRefusal(board, card));

const stepHome = (board: Board, card: Card): Step => ({
  from: pileOf(board, card),
  to: HOME,
  cards: [card],
});

function drawRefusal({ stock, waste, pass }: Board) {
  if (stock.length) return null;
  if (!waste.length) return noCardsToDraw();
  return pass === PASSES ? _("That was the last of the three passes through the stock.") : null;
}

function sumRefusal(card: Card, partner: Card) {
  const total = rankOf(card) + rankOf(partner);
  if (total === KING) return null;
  const values = { card: label(card), partner: label(partner), total };
  return _("The %(card)s and the %(partner)s add up to %(total)s, not 13.", values);
}
