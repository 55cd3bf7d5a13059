/** Rank, suit, and a digit if the game has twins of it: "TD", "TS7". */
export type Card = string;

export const RANKS = "A23456789TJQK";
export const SUITS = "CDHS";

/** The pile where cards end up, in every game. */
export const HOME = "h";
export const STOCK = "s";
export const WASTE = "w";
export const POINTS_PER_CARD = 10;
export const KING = 13;

export const DECK: readonly Card[] = [...RANKS].flatMap((rank) =>
  [...SUITS].map((suit) => rank + suit),
);

/** @param name A card, or the name of a pile. */
export const isCard = (name: string) => /^[2-9ATJQK][CDHS]/.test(name);

/** @param card From 1 for an ace to 13 for a king. */
export const rankOf = (card: Card) => RANKS.indexOf(card[0]) + 1;

export const suitOf = (card: Card) => card[1];

export const isRed = (card: Card) => "DH".includes(card[1]);

export const cardOf = (rank: number, suit: string): Card => RANKS[rank - 1] + suit;

export const buildsOn = (card: Card, below: Card) =>
  rankOf(card) + 1 === rankOf(below) && isRed(card) !== isRed(below);

/** @param card As a player writes it: "10♦". */
export const label = (card: Card) => card[0].replace("T", "10") + "♣♦♥♠"[SUITS.indexOf(card[1])];

/** Finds a label in a text. Splitting by it keeps the labels, at the odd places. */
export const CARD_LABEL = /((?:10|[2-9AJQK])[♣♦♥♠])/g;

/** @param text A label. */
export const cardOfLabel = (text: string): Card =>
  text.slice(0, -1).replace("10", "T") + SUITS["♣♦♥♠".indexOf(text.slice(-1))];
