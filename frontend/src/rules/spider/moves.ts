import { _ } from "../../language.ts";
import { HOME, KING, label, rankOf, STOCK, suitOf } from "../cards.ts";
import { carried, column, extended, faceDownRefusal, faceUp, isColumn } from "../columns.ts";
import type { Misfit } from "../refusals.ts";
import { alreadyThere, cannotGoOn } from "../refusals.ts";
import { noCardsToDraw, refusingIllegalMoves } from "../stock.ts";
import type { Card, Move, MoveResult, Pile, Step } from "../types.ts";
import type { Board } from "./board.ts";
import { applyStep, COLUMNS, isWon, pileOf } from "./board.ts";

/** @param below Whether the two are part of one run. */
export const continues = (card: Card, below: Card | undefined) =>
  !!below && rankOf(card) + 1 === rankOf(below) && suitOf(card) === suitOf(below);

/** @param pile The longest face-up run of one suit at its end. */
export function movableCards(board: Board, pile: Pile) {
  const cards = isColumn(pile) ? faceUp(board, pile) : [];
  return cards.slice(cards.findLastIndex((card, i) => !continues(card, cards[i - 1])));
}

/** @param card Why it cannot be picked up, or null if it can. */
export const pickUpRefusal = (board: Board, card: Card) =>
  outOfPlayRefusal(board, card) ?? coveredRefusal(board, card);

/** @returns Why it is illegal, if it is. */
export function refusal(board: Board, move: Move): string | null {
  if ("draw" in move) return drawRefusal(board);
  const { card, to } = move;
  const outOfPlay = outOfPlayRefusal(board, card);
  if (outOfPlay) return outOfPlay;
  if (pileOf(board, card) === to) return alreadyThere(card);
  if (to === HOME) return _("A run goes home by itself, once it is king to ace of one suit.");
  if (to === STOCK) return _("No card goes back to the stock.");
  return coveredRefusal(board, card) ?? rankRefusal(card, column(board, to).at(-1));
}

export function stepOf(board: Board, move: Move): Step {
  if ("draw" in move) {
    return { from: STOCK, to: COLUMNS[0], cards: board.stock.slice(-1), turned: true };
  }
  return { from: pileOf(board, move.card), to: move.to, cards: carried(board, move.card) };
}

export const play = refusingIllegalMoves({ isWon, refusal }, (board, move) => {
  let turn: MoveResult<Board> = { steps: [], board };
  const own = "draw" in move ? drawSteps(board) : [stepOf(board, move)];
  for (const step of own) turn = extended(applyStep, turn, step);
  for (const from of COLUMNS) {
    while (movableCards(turn.board, from).length === KING) {
      for (const card of movableCards(turn.board, from).reverse()) {
        turn = extended(applyStep, turn, { from, to: HOME, cards: [card] });
      }
    }
  }
  return turn;
});

const drawSteps = ({ stock }: Board): Step[] =>
  stock
    .slice(-COLUMNS.length)
    .reverse()
    .map((card, i) => ({ from: STOCK, to: COLUMNS[i], cards: [card], turned: true }));

function drawRefusal({ columns, stock }: Board) {
  if (!stock.length) return noCardsToDraw();
  const fillable = columns.flat().length >= COLUMNS.length;
  const gap = columns.some((cards) => !cards.length);
  return gap && fillable ? _("Fill every column first, then draw.") : null;
}

const outOfPlayRefusal = (board: Board, card: Card) =>
  board.home.includes(card)
    ? _("A run that has gone home stays there.")
    : faceDownRefusal(board, card);

const coveredRefusal = (board: Board, card: Card) =>
  movableCards(board, pileOf(board, card)).includes(card)
    ? null
    : _("The %(card)s is covered. Only a run of one suit moves together.", { card: label(card) });

function rankRefusal(card: Card, below: Card | undefined) {
  if (!below || rankOf(card) + 1 === rankOf(below)) return null;
  return cannotGoOn(card, below, takesAny);
}

const takesAny = (values: Misfit) => ({
  1: _("The %(card)s cannot go on the %(below)s, which takes any ace.", values),
  11: _("The %(card)s cannot go on the %(below)s, which takes any jack.", values),
  12: _("The %(card)s cannot go on the %(below)s, which takes any queen.", values),
  // Translators: The rank is a number from 2 to 10.
  other: _("The %(card)s cannot go on the %(below)s, which takes any %(rank)s.", values),
});
