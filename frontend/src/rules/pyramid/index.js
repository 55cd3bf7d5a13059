import { _ } from "../../language.js";
import { DECK, POINTS_PER_CARD, WASTE } from "../cards.js";
import { describeNamedPile, nameDraw } from "../stock.js";
import { wordsFor } from "../words.js";
import { applyStep, cardsIn, deal, isWon, PILES, PLACES, pileOf, score } from "./board.js";
import { gestures } from "./gestures.js";
import { movableCards, pickUpRefusal, play, refusal, stepOf } from "./moves.js";

/** @import { Variant } from "../variant.js" */
/** @import { Board } from "./board.js" */

/** @type {Variant<Board>} */
export const pyramid = {
  name: "pyramid",
  title: _("Pyramid"),
  family: "pyramid",
  cards: DECK,
  piles: PILES,
  deal,
  cardsToWin: PLACES.length,
  play,
  refusal,
  pickUpRefusal,
  stepOf,
  applyStep,
  isWon,
  score,
  cardsIn,
  pileOf,
  carried: (_board, card) => [card],
  movableCards,
  ...gestures,
  ...wordsFor({
    describePile: (pile) => describeNamedPile(pile) ?? _("place %(number)s", { number: pile }),
    stepOf,
    cardsToWin: PLACES.length,
    nameStep: (step) => (step.to === WASTE ? _("Draw") : nameDraw(step)),
    partnerOf: (steps) => steps.at(1)?.cards[0],
  }),
  describeProgress: (points) =>
    _("%(count)s of %(all)s cleared", { count: points / POINTS_PER_CARD, all: PLACES.length }),
};
