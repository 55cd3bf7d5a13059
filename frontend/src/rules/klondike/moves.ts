import { _ } from "../../language.ts";
import { buildRefusal, comeBackRefusal, homeRefusal } from "../building.ts";
import { HOME, KING, rankOf, STOCK, WASTE } from "../cards.ts";
import { carried, column, faceDownRefusal, faceUp, isColumn } from "../columns.ts";
import { alreadyThere, covered } from "../refusals.ts";
import { noCardsToDraw } from "../stock.ts";
import type { Card, Move, Pile, Step } from "../types.ts";
import type { Board } from "./board.ts";
import { cardsIn, pileOf } from "./board.ts";

/** @param card Why it cannot be picked up, or null if it can. */
export function pickUpRefusal(board: Board, card: Card) {
  const cover = board.waste.includes(card) && board.waste[board.waste.indexOf(card) + 1];
  if (cover) return covered(card, cover);
  return faceDownRefusal(board, card) ?? comeBackRefusal(board, card);
}

/** @returns Why it is illegal, if it is. */
export function refusal(board: Board, move: Move): string | null {
  if ("draw" in move) return board.stock.length || board.waste.length ? null : noCardsToDraw();
  const { card, to } = move;
  const hidden = faceDownRefusal(board, card);
  if (hidden) return hidden;
  if (pileOf(board, card) === to) return alreadyThere(card);
  if (to === STOCK || to === WASTE) return _("Only a draw puts cards on the stock or the waste.");
  const stuck = pickUpRefusal(board, card);
  if (stuck) return stuck;
  if (to === HOME) {
    const [, cover] = carried(board, card);
    return cover ? covered(card, cover) : homeRefusal(board, card);
  }
  const last = column(board, to).at(-1);
  if (last) return buildRefusal(card, last);
  return rankOf(card) === KING ? null : _("Only a king can go to an empty column.");
}

export function firstStep(board: Board, move: Move, cardsDrawn: number): Step {
  if ("card" in move) {
    return { from: pileOf(board, move.card), to: move.to, cards: carried(board, move.card) };
  }
  return board.stock.length
    ? { from: STOCK, to: WASTE, cards: board.stock.slice(-cardsDrawn), turned: true }
    : { from: WASTE, to: STOCK, cards: board.waste, turned: true };
}

/** @param pile Its cards that can be picked up. */
export function movableCards(board: Board, pile: Pile) {
  if (isColumn(pile)) return faceUp(board, pile);
  if (pile === HOME) return cardsIn(board, pile);
  return pile === WASTE ? board.waste.slice(-1) : [];
}
