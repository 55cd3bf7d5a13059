import { _ } from "../../language.ts";
import { DECK, POINTS_PER_CARD, WASTE } from "../cards.ts";
import { describeNamedPile, nameDraw } from "../stock.ts";
import type { Variant } from "../variant.ts";
import { wordsFor } from "../words.ts";
import type { Board } from "./board.ts";
import { applyStep, cardsIn, deal, isWon, PILES, PLACES, pileOf, score } from "./board.ts";
import { facts } from "./facts.ts";
import { gestures } from "./gestures.ts";
import { movableCards, pickUpRefusal, play, refusal, stepOf } from "./moves.ts";

export const pyramid: Variant<Board> = {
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
  facts,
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
