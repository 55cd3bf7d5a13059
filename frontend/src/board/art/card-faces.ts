// The deck, drawn on a card of 100 by 140. Ranks are strokes too, so no font is involved.

import { isRed, rankOf, suitOf } from "../../rules/index.ts";
import type { Card } from "../../rules/types.ts";
import { court } from "./court-cards.ts";

/** 20 across, about the origin. */
const SUIT_SHAPES: Record<string, string> = {
  C: "M-2.6-1.6a4.7 4.7 0 1 1 5.2 0A4.7 4.7 0 1 1 1 3.9Q1.3 8.2 3.8 10H-3.8Q-1.3 8.2-1 3.9A4.7 4.7 0 1 1-2.6-1.6Z",
  D: "M0-10.5Q3.7-4.7 8.5 0 3.7 4.7 0 10.5-3.7 4.7-8.5 0-3.7-4.7 0-10.5Z",
  H: "M0 10C-3 5.5-10 1-10-4.2-10-10.5-2-11.2 0-5 2-11.2 10-10.5 10-4.2 10 1 3 5.5 0 10Z",
  S: "M0-10.5C3-6 9.2-2.5 9.2 2.2 9.2 7 3.5 8 1 4.2Q1.3 8.2 3.8 10H-3.8Q-1.3 8.2-1 4.2C-3.5 8-9.2 7-9.2 2.2-9.2-2.5-3-6 0-10.5Z",
};

/** Ace to king, 20 high. */
const RANK_STROKES = [
  "M0 20 6.8 0l6.8 20M2.4 14h9",
  "M.8 5C.8-1.7 12-1.7 12 5.3 12 10.5 2 14 .6 20h12",
  "M1 0h10.5l-6 7.8C14.5 7 14.5 20 6 20q-4 0-5.5-3",
  "M9.8 20V0L0 14.5h13",
  "M11.5 0h-9l-1 9C6 5.5 12.3 7.5 12.3 13.5 12.3 21 3 21.7.7 17",
  "M9.5 0C4 1.5.5 7 .5 13.8a6 6.2 0 1 0 12 0 6 6.2 0 1 0-12 0",
  "M.5 0h12l-8 20",
  "M6.5 9a5 4.5 0 1 1 .01 0 6 5.5 0 1 1-.02 0",
  "M3.5 20C9 18.5 12.5 13 12.5 6.2a6 6.2 0 1 0-12 0 6 6.2 0 1 0 12 0",
  "M0 2.5 3 0v20M9 6a5.2 6 0 0 1 10.4 0v8A5.2 6 0 0 1 9 14Z",
  "M5.5 0H11v14.5C11 21.8 1 21.8 1 15",
  "M0 8a6.8 8 0 0 1 13.6 0v4A6.8 8 0 0 1 0 12ZM8 14l6.5 7",
  "M1 0v20M12.5 0 1 12.5m4-4L13 20",
];

/** For two to ten: the rows, from 0 to 12, of the paired pips and of those on the middle line. */
const PIPS = ["|1 11", "|0 6 12", "1 11|", "0 12|6", "0 6 12|", "0 6 12|3", "0 6 12|3 9"];
PIPS.push("0 4 8 12|6", "0 4 8 12|2 10");

export const pip = (suit: string, x: number, y: number, scale: number) =>
  `<path d="${SUIT_SHAPES[suit]}" transform="translate(${x} ${y})scale(${scale})"/>`;

/** @param card Rank and suit, in a strip 31 high. */
export const index = (card: Card) =>
  `<path class="rank" d="${RANK_STROKES[rankOf(card) - 1]}" transform="translate(7 6.2)"/>` +
  pip(suitOf(card), card[0] === "T" ? 41 : 36, 16.2, 1.08);

/** @param card Its whole face, as markup. */
export function face(card: Card) {
  // A solid corner is a black card and an open one is red, for eyes that cannot tell by colour.
  const corner = isRed(card) ? 'fill-opacity=".12" stroke="currentColor" stroke-width="1.2"' : "";
  return `<svg viewBox="0 0 100 140"><path class="corner" ${corner} d="M100 19V8q0-8-8-8H81z"/>
    <g class="index">${index(card)}</g>${body(card)}</svg>`;
}

function body(card: Card) {
  const [rank, suit] = [rankOf(card), suitOf(card)];
  const large = pip(suit, 50, 92, 2.9);
  if (rank > 10) {
    return `<g class="court">${court(card, pip(suit, 50, 122, 0.6))}</g>
      <g class="court-pip" display="none">${large}</g>`;
  }
  return `<g class="one-pip">${large}</g><g class="all-pips">${rank > 1 ? pips(rank, suit) : ace(suit)}</g>`;
}

function pips(rank: number, suit: string) {
  const [pairs, middle] = PIPS[rank - 2].split("|").map((rows) => rows.match(/\d+/g) ?? []);
  const line = (rows: string[], x: number) =>
    rows.map((row) => pip(suit, x, 47 + 6 * +row, rank < 9 ? 1.05 : 0.9));
  return [...line(pairs, 26), ...line(middle, 50), ...line(pairs, 74)].join("");
}

const ace = (suit: string) =>
  `<g fill="none" stroke="#c39a3f"><circle cx="50" cy="82" r="33"/>
  <circle cx="50" cy="82" r="37" stroke-width="2" stroke-linecap="round" pathLength="40"
  stroke-dasharray="0 1"/></g>${pip(suit, 50, 82, 2.1)}`;
