import { _ } from "../language.ts";
import { cardsOf, columnsOf, type Exercise, homeUpTo, movesOf } from "./exercise.ts";

/** In each, the 10 of hearts is to go home. */
function position(columns: string, stock: string, solution: string) {
  const piles = { stock: cardsOf(stock), waste: [], foundations: homeUpTo("9") };
  const board = { ...columnsOf(columns), ...piles };
  return { variant: "klondike", board, goal: { home: "TH" }, solution: movesOf(solution) };
}

export const EXERCISES: Exercise[] = [
  {
    title: _("Building"),
    task: _(
      "A card goes on the next higher card of the other colour. Move the J♠, then put the card that turns up home, on the 9♥.",
    ),
    ...position("#TH JS, #TS QH, #TC KS, #TD KC, #JH KH, #JD KD, #QS #JC QC", "QD", "JS-2 TH-h"),
  },
  {
    title: _("The stock"),
    task: _("Tap the face-down stock to draw. Draw until you find the 10♥, and send it home."),
    ...position(
      "#TD KS, #TS KC, #TC KH, #JS KD, #JC QH, #JD QD, QC",
      "TH QS JH",
      "draw draw draw TH-h",
    ),
  },
  {
    title: _("An empty column"),
    task: _(
      "Only a king goes to an empty column, and the cards on it go too. Move the K♠, and send the card under it home.",
    ),
    ...position("#TH KS QH JS, , #TS QC, #TC QS, #TD JH, #KC #KH JD, #KD #QD JC", "", "KS-2 TH-h"),
  },
];
