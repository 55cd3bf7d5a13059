// A whole turn: the player's step, then the cards that turn up or go home by themselves.

import { fitsHome, isSafeHome } from "../building.js";
import { HOME, rankOf, WASTE } from "../cards.js";
import { extended, faceDownCards } from "../columns.js";
import { applyStep, COLUMNS, cardsIn, pileOf } from "./board.js";

/** @import { Card, Pile, Step, Turn } from "../types.js" */
/** @import { Board } from "./board.js" */

/** @param {Board} board @param {Step} step @param {{autoplay: boolean, cardsDrawn: number}} options */
export function turnOf(board, step, { autoplay, cardsDrawn }) {
  // When three are turned, taking a card from the waste changes which others can be reached.
  const piles = cardsDrawn === 1 ? [...COLUMNS, WASTE] : COLUMNS;
  let turn = extended(applyStep, { steps: [], board }, step);
  if (autoplay && step.from !== HOME) turn = sendHome(turn, piles, isSafeHome);
  const finishes = !faceDownCards(turn.board).length && !turn.board.waste.length;
  return finishes ? sendHome(turn, piles, fitsHome) : turn;
}

/**
 * Lowest rank first, then in the order of the piles, as on the server.
 * @param {Turn<Board>} turn @param {Pile[]} piles @param {(board: Board, card: Card) => boolean} goes
 * @returns {Turn<Board>}
 */
function sendHome(turn, piles, goes) {
  const { board } = turn;
  const exposed = piles.flatMap((pile) => cardsIn(board, pile).slice(-1));
  const [card] = exposed.filter((each) => goes(board, each)).sort((a, b) => rankOf(a) - rankOf(b));
  if (!card) return turn;
  const step = { from: pileOf(board, card), to: HOME, cards: [card] };
  return sendHome(extended(applyStep, turn, step), piles, goes);
}
