import { DECK, rankOf } from "../../frontend/src/rules/index.ts";

/**
 * A board from its columns, each a string of cards. Cards that are not named are left out,
 * and columns that are not named hold a king, so that they are not empty.
 */
export function boardOf(columns, { cells = "- - - -", home = {} } = {}) {
  const kings = ["KC", "KD", "KH", "KS"];
  const named = columns.map((text) => text.split(" ").filter(Boolean));
  return {
    columns: Array.from({ length: 8 }, (_, i) => named[i] ?? [kings[i % 4]]),
    cells: cells.split(" ").map((card) => (card === "-" ? null : card)),
    foundations: { C: 0, D: 0, H: 0, S: 0, ...home },
  };
}

/** A whole deck, with this many cards in the first column and the rest dealt round the others. */
export function boardWithColumnOf(length) {
  const deck = DECK.toSorted((a, b) => rankOf(b) - rankOf(a));
  const rest = deck.slice(length);
  const others = Array.from({ length: 7 }, (_, i) => rest.filter((_, n) => n % 7 === i));
  return boardOf([deck.slice(0, length), ...others].map((cards) => cards.join(" ")));
}

export const dealOne = () =>
  boardOf([
    "JD KD 2S 4C 3S 6D 6S",
    "2D KC KS 5C TD 8S 9C",
    "9H 9S 9D TS 4S 8D 2H",
    "JC 5S QD QH TH QS 6H",
    "5D AD JS 4H 8H 6C",
    "7H QC AS AC 2C 3D",
    "7C KH AH 4D JH 8C",
    "5H 3H 3C 7S 7D TC",
  ]);
