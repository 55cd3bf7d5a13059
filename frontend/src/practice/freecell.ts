import { _ } from "../language.ts";
import { cardsOf, columnsOf, type Exercise, homeUpTo, movesOf } from "./exercise.ts";

/** In each, the 9 of hearts is to go home. */
function position(columns: string, cells: string, solution: string) {
  const board = {
    columns: columnsOf(columns).columns,
    cells: [0, 1, 2, 3].map((cell) => cardsOf(cells)[cell] ?? null),
    foundations: homeUpTo("8"),
  };
  return { variant: "freecell", board, goal: { home: "9H" }, solution: movesOf(solution) };
}

export const EXERCISES: Exercise[] = [
  {
    title: _("The cells"),
    task: _(
      "A cell holds any one card. Move the J♣ and the J♠ to cells, then send the 9♥ home, onto the 8♥.",
    ),
    ...position(
      "9H JS JC, 9S KH, 9C KD, 9D KS, TH KC, QH JD TS, QD JH TC, QS TD QC",
      "",
      "JC-a JS-b 9H-h",
    ),
  },
  {
    title: _("Building"),
    task: _(
      "The cells are full. A card also goes on the next higher card of the other colour. Free the 9♥ and send it home.",
    ),
    ...position(
      "9H TS JD, 9S QS, 9C QH, 9D QD, JS TH, JC TD, JH TC, QC",
      "KS KH KC KD",
      "JD-2 TS-2 9H-h",
    ),
  },
  {
    title: _("An empty column"),
    task: _("An empty column takes any card. Empty one for the K♠, then send the 9♥ home."),
    ...position(
      "9H KS, TD, QH JS, 9S TS, 9C TC, 9D QD JC, QS TH, QC JD",
      "KC KH KD JH",
      "TD-3 KS-2 9H-h",
    ),
  },
  {
    title: _("How many cards can move"),
    task: _(
      "You can move one card, plus one for each empty cell. Empty a second cell, move the three cards from the Q♠ onto the K♦, and send the 9♥ home.",
    ),
    ...position(
      "9H QS JH TS, 9S KD, 9C JC, 9D QC, TC KH, JD QH, TH QD, JS",
      "KS KC TD",
      "TD-3 QS-2 9H-h",
    ),
  },
];
