// What a move does to the board, in sentences. Each game picks and orders its own.

import { _, ngettext } from "../language.ts";
import type { Board as FoundationsBoard } from "./building.ts";
import { fitsHome } from "./building.ts";
import { HOME, label, rankOf } from "./cards.ts";
import type { Board as ColumnsBoard } from "./columns.ts";
import type { Card, MoveResult, Step } from "./types.ts";

export type Fact = {
  /** A whole sentence, in which "it" is the move. */
  text: string;
  /** Whether it is a reason to make the move. */
  helps: boolean;
  /** Whether it is worth telling someone who only watches. */
  matters: boolean;
  /** The cards that it names or gives away. It is not told while one of them is face down. */
  cards?: Card[];
};

/** What a game says of a turn, the most telling first. Those that do not apply are falsy. */
export type Facts<B> = (before: B, turn: MoveResult<B>) => (Fact | false | undefined)[];

const MANY_HOME = 4;

export const gain = (text: string, cards?: Card[]): Fact => ({
  text,
  helps: true,
  matters: true,
  cards,
});

export const smallGain = (text: string, cards?: Card[]): Fact => ({
  ...gain(text, cards),
  matters: false,
});

export const risk = (text: string): Fact => ({ text, helps: false, matters: true });

export const sentHome = (steps: Step[]) =>
  steps.flatMap(({ to, cards }) => (to === HOME ? cards : []));

export function emptiesAColumn<B extends { columns: Card[][] }>(before: B, turn: MoveResult<B>) {
  const empty = ({ columns }: B) => columns.filter((column) => !column.length).length;
  return empty(turn.board) > empty(before) && gain(_("It empties a column."), sentHome(turn.steps));
}

/** The card in a column that the player's own step uncovers. */
export function uncovered({ columns }: { columns: Card[][] }, [step]: Step[]) {
  return columns[Number(step.from) - 1]?.at(-step.cards.length - 1);
}

/** For the games whose cards go home one by one. */
export function freesForHome(before: FoundationsBoard & { columns: Card[][] }, steps: Step[]) {
  const card = uncovered(before, steps);
  if (!card || !fitsHome(before, card)) return undefined;
  const values = { card: label(card) };
  return rankOf(card) === 1
    ? gain(_("It frees the %(card)s.", values), [card])
    : smallGain(_("It frees the %(card)s, which can go home.", values), [card]);
}

export function sendsHome(steps: Step[]) {
  const cards = sentHome(steps);
  const text = ngettext("It sends a card home.", "It sends %(count)s cards home.", cards.length);
  return cards.length > 0 && { ...gain(text, cards), matters: cards.length >= MANY_HOME };
}

export const takesBack = ([step]: Step[]) =>
  step.from === HOME && risk(_("It takes a card back from home."));

export function turnsUp(before: ColumnsBoard, after: ColumnsBoard) {
  const down = (board: ColumnsBoard) => board.down.reduce((a, b) => a + b);
  if (down(after) === down(before)) return undefined;
  // With two left, the last would turn up only because of what the first one is.
  return down(before) === 1
    ? gain(_("It turns up the last hidden card in the columns."))
    : smallGain(_("It turns up a hidden card."));
}
