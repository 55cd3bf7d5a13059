import { fitsHome, isSafeHome, isWon } from "../building.ts";
import { HOME, rankOf } from "../cards.ts";
import type { Card, CardMove, MoveResult } from "../types.ts";
import { GAME_OVER, IllegalMove } from "../variant.ts";
import type { Board } from "./board.ts";
import { applyStep, CELLS, COLUMNS, cardsIn } from "./board.ts";
import { refusal, stepOf } from "./moves.ts";

/** Makes a move and all that follows from it. Throws `IllegalMove`. */
export function play(board: Board, move: CardMove, { autoplay = false } = {}): MoveResult<Board> {
  const why = isWon(board) ? GAME_OVER : refusal(board, move);
  if (why) throw new IllegalMove(why);
  const step = stepOf(board, move);
  let turn = { steps: [step], board: applyStep(board, step) };
  if (autoplay && step.from !== HOME) turn = sendHome(turn, isSafeHome);
  return finishesItself(turn.board) ? sendHome(turn, fitsHome) : turn;
}

const finishesItself = (board: Board) =>
  board.columns.every((cards) => cards.every((c, i) => !i || rankOf(c) <= rankOf(cards[i - 1])));

/** Lowest rank first, then columns before cells, as on the server. */
function sendHome(
  { steps, board }: MoveResult<Board>,
  goes: (board: Board, card: Card) => boolean,
): MoveResult<Board> {
  const [card] = [...COLUMNS, ...CELLS]
    .flatMap((pile) => cardsIn(board, pile).slice(-1))
    .filter((exposed) => goes(board, exposed))
    .sort((a, b) => rankOf(a) - rankOf(b));
  if (!card) return { steps, board };
  const step = stepOf(board, { card, to: HOME });
  return sendHome({ steps: [...steps, step], board: applyStep(board, step) }, goes);
}
