import { isRed, rankOf } from "../cards.js";
import { CELLS, COLUMNS, cardsIn, fitsHome, HOME, isWon, pileOf, take } from "./board.js";
import { carried, refusal } from "./moves.js";

/** @import { Board, Card, Move, Turn } from "../types.js" */

/** The rules refuse it. The message says why, in a player's words. */
export class IllegalMove extends Error {}

/**
 * Makes a move and all that follows from it. Throws `IllegalMove`.
 * @param {Board} board @param {Move} move @returns {Turn}
 */
export function play(board, move, { autoplay = false } = {}) {
  const why = isWon(board) ? "This game is won, and a won game is final." : refusal(board, move);
  if (why) throw new IllegalMove(why);
  const step = { from: pileOf(board, move.card), to: move.to, cards: carried(board, move.card) };
  let turn = { steps: [step], board: take(board, step) };
  if (autoplay && step.from !== HOME) turn = sendHome(turn, isSafeHome);
  return finishesItself(turn.board) ? sendHome(turn, fitsHome) : turn;
}

/**
 * Whether the card fits its foundation, and no card still out could need to lie on it.
 * @param {Board} board @param {Card} card
 */
export function isSafeHome(board, card) {
  const rank = rankOf(card);
  const opposite = [...(isRed(card) ? "CS" : "DH")].map((suit) => board.foundations[suit]);
  return fitsHome(board, card) && (rank <= 2 || Math.min(...opposite) >= rank - 1);
}

/** @param {Board} board */
const finishesItself = (board) =>
  board.columns.every((cards) => cards.every((c, i) => !i || rankOf(c) <= rankOf(cards[i - 1])));

/**
 * Lowest rank first, then columns before cells, as on the server.
 * @param {Turn} turn @param {(board: Board, card: Card) => boolean} goes @returns {Turn}
 */
function sendHome({ steps, board }, goes) {
  const [card] = [...COLUMNS, ...CELLS]
    .flatMap((pile) => cardsIn(board, pile).slice(-1))
    .filter((exposed) => goes(board, exposed))
    .sort((a, b) => rankOf(a) - rankOf(b));
  if (!card) return { steps, board };
  const step = { from: pileOf(board, card), to: HOME, cards: [card] };
  return sendHome({ steps: [...steps, step], board: take(board, step) }, goes);
}
