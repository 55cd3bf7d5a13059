// Columns that start with face-down cards, as in Klondike and Spider.

import { _ } from "../language.ts";
import { describeNamedPile, pileAfter } from "./stock.ts";
import type { Card, MoveResult, Pile, Step } from "./types.ts";

export type Board = {
  /** Buried card first. */
  columns: Card[][];
  /** How many cards of each column are face down. */
  down: number[];
  /** The next card is the last. */
  stock: Card[];
};

export const isColumn = (pile: Pile) => Number(pile) > 0;

export const column = (board: Board, pile: Pile) => board.columns[Number(pile) - 1];

export const faceUp = (board: Board, pile: Pile) =>
  column(board, pile).slice(board.down[Number(pile) - 1]);

export function columnOf(board: Board, card: Card): Pile | undefined {
  const index = board.columns.findIndex((cards) => cards.includes(card));
  return index < 0 ? undefined : String(index + 1);
}

export const faceDownCards = ({ columns, down, stock }: Board) => [
  ...columns.flatMap((cards, i) => cards.slice(0, down[i])),
  ...stock,
];

/** It is the same wherever the card lies, so it gives nothing away. */
export const faceDownRefusal = (board: Board, card: Card) =>
  faceDownCards(board).includes(card) ? _("That card is face down.") : null;

/** @param card The card and those that lie on it in a column. */
export function carried(board: Board, card: Card) {
  const cards = board.columns.find((each) => each.includes(card)) ?? [card];
  return cards.slice(cards.indexOf(card));
}

export const describePile = (pile: Pile) =>
  describeNamedPile(pile) ?? _("column %(number)s", { number: pile });

/** A step from a column to itself turns its last card over. */
export function columnsAfter(board: Board, step: Step) {
  const { columns, down } = board;
  if (step.from !== step.to) {
    return { columns: columns.map((cards, i) => pileAfter(step, String(i + 1), cards)), down };
  }
  const change = faceUp(board, step.to).length ? 1 : -1;
  return {
    columns,
    down: down.map((count, i) => count + (i + 1 === Number(step.to) ? change : 0)),
  };
}

/** The turn with one more step, and with the face-down card that this uncovers turned up. */
export function extended<B extends Board>(
  applyStep: (board: B, step: Step) => B,
  turn: MoveResult<B>,
  step: Step,
): MoveResult<B> {
  const [steps, board, pile] = [[...turn.steps, step], applyStep(turn.board, step), step.from];
  const uncovered = isColumn(pile) && !faceUp(board, pile).length && column(board, pile).at(-1);
  if (!uncovered) return { steps, board };
  const turnUp = { from: pile, to: pile, cards: [uncovered], turned: true };
  return { steps: [...steps, turnUp], board: applyStep(board, turnUp) };
}
