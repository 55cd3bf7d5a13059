import { fitsHome, isSafeHome, isWon } from "../building.js";
import { HOME, rankOf } from "../cards.js";
import { GAME_OVER, IllegalMove } from "../variant.js";
import { applyStep, CELLS, COLUMNS, cardsIn } from "./board.js";
import { refusal, stepOf } from "./moves.js";

/** @import { Card, CardMove, Turn } from "../types.js" */
/** @import { Board } from "./board.js" */

/**
 * Makes a move and all that follows from it. Throws `IllegalMove`.
 * @param {Board} board @param {CardMove} move @returns {Turn<Board>}
 */
export function play(board, move, { autoplay = false } = {}) {
  const why = isWon(board) ? GAME_OVER : refusal(board, move);
  if (why) throw new IllegalMove(why);
  const step = stepOf(board, move);
  let turn = { steps: [step], board: applyStep(board, step) };
  if (autoplay && step.from !== HOME) turn = sendHome(turn, isSafeHome);
  return finishesItself(turn.board) ? sendHome(turn, fitsHome) : turn;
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
