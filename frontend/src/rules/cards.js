/** @typedef {string} Card Rank, suit, and a digit if the game has twins of it: "TD", "TS7". */

export const RANKS = "A23456789TJQK";
export const SUITS = "CDHS";

/** The pile where cards end up, in every game. */
export const HOME = "h";
export const STOCK = "s";
export const WASTE = "w";
export const POINTS_PER_CARD = 10;
export const KING = 13;

/** @type {readonly Card[]} */
export const DECK = [...RANKS].flatMap((rank) => [...SUITS].map((suit) => rank + suit));

/** @param {string} name A card, or the name of a pile. */
export const isCard = (name) => /^[2-9ATJQK][CDHS]/.test(name);

/** @param {Card} card From 1 for an ace to 13 for a king. */
export const rankOf = (card) => RANKS.indexOf(card[0]) + 1;

/** @param {Card} card */
export const suitOf = (card) => card[1];

/** @param {Card} card */
export const isRed = (card) => "DH".includes(card[1]);

/** @param {number} rank @param {string} suit @returns {Card} */
export const cardOf = (rank, suit) => RANKS[rank - 1] + suit;

/** @param {Card} card @param {Card} below */
export const buildsOn = (card, below) =>
  rankOf(card) + 1 === rankOf(below) && isRed(card) !== isRed(below);

/** @param {Card} card As a player writes it: "10♦". */
export const label = (card) => card[0].replace("T", "10") + "♣♦♥♠"[SUITS.indexOf(card[1])];

/** Finds a label in a text. Splitting by it keeps the labels, at the odd places. */
export const CARD_LABEL = /((?:10|[2-9AJQK])[♣♦♥♠])/g;

/** @param {string} text A label. @returns {Card} */
export const cardOfLabel = (text) =>
  text.slice(0, -1).replace("10", "T") + SUITS["♣♦♥♠".indexOf(text.slice(-1))];
