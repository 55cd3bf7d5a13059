import { _ } from "../../language.js";
import { HOME, isCard, KING, label, rankOf, STOCK, WASTE } from "../cards.js";
import { covered } from "../refusals.js";
import { noCardsToDraw, refusingIllegalMoves } from "../stock.js";
import { applyStep, cardsIn, covering, isWon, PASSES, pileOf } from "./board.js";

/** @import { Card, Move, Pile, Step } from "../types.js" */
/** @import { Board } from "./board.js" */

/** @param {Board} board @param {Card} card Why it is not free, or null if it is. */
export function pickUpRefusal(board, card) {
  const pile = pileOf(board, card);
  if (pile === HOME) return _("The %(card)s has already gone home.", { card: label(card) });
  if (pile === STOCK || pile === WASTE) {
    const onTop = cardsIn(board, pile).at(-1) === card;
    return onTop ? null : _("Only the top cards of the stock and the waste are free.");
  }
  const [cover] = covering(board, pile);
  return cover ? covered(card, cover) : null;
}

/** @param {Board} board @param {Move} move @returns {string | null} Why it is illegal, if it is. */
export function refusal(board, move) {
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

/** @param {Board} board @param {Move} move @returns {Step} */
export function stepOf(board, move) {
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

/** @param {Board} board @param {Pile} pile Its top card, if that is free. */
export const movableCards = (board, pile) =>
  cardsIn(board, pile)
    .slice(-1)
    .filter((card) => !pickUpRefusal(board, card));

/** @param {Board} board @param {Card} card @returns {Step} */
const stepHome = (board, card) => ({ from: pileOf(board, card), to: HOME, cards: [card] });

/** @param {Board} board */
function drawRefusal({ stock, waste, pass }) {
  if (stock.length) return null;
  if (!waste.length) return noCardsToDraw();
  return pass === PASSES ? _("That was the last of the three passes through the stock.") : null;
}

/** @param {Card} card @param {Card} partner */
function sumRefusal(card, partner) {
  const total = rankOf(card) + rankOf(partner);
  if (total === KING) return null;
  const values = { card: label(card), partner: label(partner), total };
  return _("The %(card)s and the %(partner)s add up to %(total)s, not 13.", values);
}
