import { HOME, isRed, rankOf } from "../cards.js";
import { IllegalMove } from "../variant.js";
import { applyStep, CELLS, COLUMNS, cardsIn, fitsHome, isWon } from "./board.js";
import { refusal, stepOf } from "./moves.js";

/** @import { Card, CardMove, Turn } from "../types.js" */
/** @import { Board } from "./board.js" */

/**
 * Makes a move and all that follows from it. Throws `IllegalMove`.
 * @param {Board} board @param {CardMove} move @returns {Turn<Board>}
 */
export function play(board, move, { autoplay = false } = {}) {
  const why = isWon(board) ? "This game is won, and a won game is final." : refusal(board, move);
  if (why) throw new IllegalMove(why);
  const step = stepOf(board, move);
  let turn = { steps: [step], board: applyStep(board, step) };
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
 * @param {Turn<Board>} turn @param {(board: Board, card: Card) => boolean} goes @returns {Turn<Board>}
 */
function sendHome({ steps, board }, goes) {
  const [card] = [...COLUMNS, ...CELLS]
    .flatMap((pile) => cardsIn(board, pile).slice(-1))
    .filter((exposed) => goes(board, exposed))
    .sort((a, b) => rankOf(a) - rankOf(b));
  if (!card) return { steps, board };
  const step = stepOf(board, { card, to: HOME });
  return sendHome({ steps: [...steps, step], board: applyStep(board, step) }, goes);
}
