import { _ } from "../language.ts";
import { RANKS } from "../rules/cards.ts";
import { cardsOf, columnsOf, type Exercise, movesOf } from "./exercise.ts";

/** One run of each of two suits is in play, and the other six are home. */
const HOME = ["H2", "S6", "H3", "S7", "H4", "S8"].flatMap((run) =>
  [...RANKS].map((rank) => rank + run),
);

/** The deck numbers the hearts of a rank from 1, and its spades from 5. */
const firstTwins = (text: string) => text.replace(/\wH/g, "$&1").replace(/\wS/g, "$&5");

function position(columns: string, stock: string, solution: string) {
  const piles = { stock: cardsOf(firstTwins(stock)), home: HOME };
  const board = { ...columnsOf(firstTwins(columns)), ...piles };
  return { variant: "spider2", board, solution: movesOf(firstTwins(solution)) };
}

export const EXERCISES: Exercise[] = [
  {
    title: _("Building"),
    task: _(
      "A card goes on any card one rank higher, whatever its suit. Move the 8♥ to turn up the card under it.",
    ),
    goal: { faceUp: "KH1" },
    ...position(
      "#KH 8H, KS QS JS TS 9S, QH, JH, 9H TH, 8S 7S, 6S 5S 4S, 3S 2S AS, 7H 6H 5H 4H, 3H 2H AH",
      "",
      "8H-2",
    ),
  },
  {
    title: _("Runs"),
    task: _(
      "Cards move together only if they are of one suit. Move the two hearts off the 8♠, then the 8♠ itself.",
    ),
    goal: { faceUp: "KH1" },
    ...position(
      "#KH 8S 7H 6H, KS QS JS TS 9S, 9H 8H, QH, JH, TH, 7S 6S 5S, 4S 3S, 2S AS, 5H 4H 3H 2H AH",
      "",
      "7H-3 8S-2",
    ),
  },
  {
    title: _("The stock"),
    task: _(
      "A draw puts a card on every column, but none may be empty. Move any card to the empty column, then tap the stock.",
    ),
    goal: { faceUp: "AH1" },
    ...position(
      "KS QS, JS TS, 9S 8S, 7S 6S, 5S 4S, 3S 2S, AS KH, QH, JH, ",
      "TH 9H 8H 7H 6H 5H 4H 3H 2H AH",
      "KH-10 draw",
    ),
  },
  {
    title: _("A whole suit"),
    task: _("A run of one suit from king to ace goes home by itself. Join up the spades."),
    goal: { home: "AS5" },
    ...position(
      "KS QS JS TS 9S 8S, 7S 6S 5S 4S, 3S 2S AS, KH QH, JH TH, 9H 8H, 7H 6H, 5H 4H, 3H 2H, AH",
      "",
      "7S-1 3S-1",
    ),
  },
];
