// A whole turn: the player's step, then the cards that turn up or go home by themselves.

import { fitsHome, isSafeHome } from "../building.ts";
import { HOME, rankOf, WASTE } from "../cards.ts";
import { extended, faceDownCards } from "../columns.ts";
import type { Card, MoveResult, Pile, Step } from "../types.ts";
import type { Board } from "./board.ts";
import { applyStep, COLUMNS, cardsIn, pileOf } from "./board.ts";

export function turnOf(
  board: Board,
  step: Step,
  { autoplay, cardsDrawn }: { autoplay: boolean; cardsDrawn: number },
) {
  // When three are turned, taking a card from the waste changes which others can be reached.
  const piles = cardsDrawn === 1 ? [...COLUMNS, WASTE] : COLUMNS;
  let turn = extended(applyStep, { steps: [], board }, step);
  if (autoplay && step.from !== HOME) turn = sendHome(turn, piles, isSafeHome);
  const finishes = !faceDownCards(turn.board).length && !turn.board.waste.length;
  return finishes ? sendHome(turn, piles, fitsHome) : turn;
}

/** Lowest rank first, then in the order of the piles, as on the server. */
function sendHome(
  turn: MoveResult<Board>,
  piles: Pile[],
  goes: (board: Board, card: Card) => boolean,
): MoveResult<Board> {
  const { board } = turn;
  const exposed = piles.flatMap((pile) => cardsIn(board, pile).slice(-1));
  const [card] = exposed.filter((each) => goes(board, each)).sort((a, b) => rankOf(a) - rankOf(b));
  if (!card) return turn;
  const step = { from: pileOf(board, card), to: HOME, cards: [card] };
  return sendHome(extended(applyStep, turn, step), piles, goes);
}
