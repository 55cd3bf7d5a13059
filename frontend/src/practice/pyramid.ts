import { _ } from "../language.ts";
import { cardsOf, deckWithout, type Exercise, movesOf } from "./exercise.ts";

const PLACES = 28;

/** @param top The cards that are left of the pyramid, from its top and from the left. */
function position(top: string, stockCards: string, solution: string) {
  const pyramid = Array.from({ length: PLACES }, (_none, place) => cardsOf(top)[place] ?? null);
  const stock = cardsOf(stockCards);
  const board = { pyramid, stock, waste: [], home: deckWithout([...pyramid, ...stock]), pass: 1 };
  return { variant: "pyramid", board, solution: movesOf(solution) };
}

export const EXERCISES: Exercise[] = [
  {
    title: _("Pairs"),
    task: _(
      "Tap two uncovered cards that add up to 13, and they go home. Uncover the 7♠, and pair it too.",
    ),
    goal: { home: "7S" },
    ...position("KC 7S KH 9H 4C 6D", "", "9H-4C 7S-6D"),
  },
  {
    title: _("Court cards"),
    task: _(
      "An ace is 1, a jack 11 and a queen 12. A king is 13, and goes home alone. Clear the pyramid.",
    ),
    goal: { home: "KD" },
    ...position("KD QS AH JC KS 2D", "", "JC-2D KS-h QS-AH KD-h"),
  },
  {
    title: _("The stock"),
    task: _(
      "The top cards of the stock and the waste can be paired too. Draw until you find partners, and clear the pyramid.",
    ),
    goal: { home: "5C" },
    ...position("5C 3H TS", "JH 8D 7S 4H", "3H-TS draw draw 5C-8D"),
  },
];
