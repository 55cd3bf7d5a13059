// What a position on a rules page is made of, and short ways to write one down.

import { DECK, RANKS } from "../rules/cards.ts";
import type { Board, Card, Move } from "../rules/types.ts";

export type Exercise = {
  /** The one idea that it teaches. */
  title: string;
  task: string;
  variant: string;
  board: Board;
  /** It is done when this card is at home, or face up. */
  goal: { home: Card } | { faceUp: Card };
  solution: Move[];
};

export const cardsOf = (text: string): Card[] => text.split(" ").filter(Boolean);

/** @param text Columns are parted by commas, buried card first. "#" turns a card face down. */
export function columnsOf(text: string) {
  const written = text.split(",").map(cardsOf);
  return {
    columns: written.map((cards) => cards.map((card) => card.replace("#", ""))),
    down: written.map((cards) => cards.filter((card) => card.startsWith("#")).length),
  };
}

/** @param text Such as "9H-3 draw". */
export const movesOf = (text: string): Move[] =>
  cardsOf(text).map((word) => {
    const [card, to] = word.split("-");
    return to ? { card, to } : { draw: true };
  });

/** Every suit is home as far as this rank. */
export function homeUpTo(rank: string) {
  const top = RANKS.indexOf(rank) + 1;
  return { C: top, D: top, H: top, S: top };
}

export const deckWithout = (cards: (Card | null)[]) => DECK.filter((card) => !cards.includes(card));
