import { _ } from "../../language.ts";
import { isWon, score } from "../building.ts";
import { DECK, HOME } from "../cards.ts";
import type { CardMove, Pile } from "../types.ts";
import type { Variant } from "../variant.ts";
import { wordsFor } from "../words.ts";
import { play } from "./autoplay.ts";
import type { Board } from "./board.ts";
import { applyStep, cardsIn, deal, isCell, PILES, pileOf } from "./board.ts";
import { facts } from "./facts.ts";
import { gestures } from "./gestures.ts";
import { carried, movableCards, pickUpRefusal, refusal, stepOf } from "./moves.ts";

function describePile(pile: Pile) {
  if (pile === HOME) return _("home");
  // Translators: A free cell, named a to d.
  if (isCell(pile)) return _("cell %(letter)s", { letter: pile });
  return _("column %(number)s", { number: pile });
}

export const freecell: Variant<Board, CardMove> = {
  name: "freecell",
  title: _("FreeCell"),
  family: "freecell",
  hasAutoplay: true,
  cards: DECK,
  piles: PILES,
  deal,
  cardsToWin: DECK.length,
  play,
  refusal,
  pickUpRefusal,
  stepOf,
  applyStep,
  isWon,
  score,
  cardsIn,
  pileOf,
  carried,
  movableCards,
  facts,
  ...gestures,
  ...wordsFor({ describePile, stepOf, cardsToWin: DECK.length }),
};
