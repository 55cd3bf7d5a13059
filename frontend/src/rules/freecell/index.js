import { _ } from "../../language.js";
import { isWon, score } from "../building.js";
import { DECK, HOME } from "../cards.js";
import { wordsFor } from "../words.js";
import { play } from "./autoplay.js";
import { applyStep, cardsIn, deal, isCell, PILES, pileOf } from "./board.js";
import { gestures } from "./gestures.js";
import { carried, movableCards, pickUpRefusal, refusal, stepOf } from "./moves.js";

/** @import { CardMove, Pile } from "../types.js" */
/** @import { Variant } from "../variant.js" */
/** @import { Board } from "./board.js" */

/** @param {Pile} pile */
function describePile(pile) {
  if (pile === HOME) return _("home");
  // Translators: A free cell, named a to d.
  if (isCell(pile)) return _("cell %(letter)s", { letter: pile });
  return _("column %(number)s", { number: pile });
}

/** @type {Variant<Board, CardMove>} */
export const freecell = {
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
  ...gestures,
  ...wordsFor({ describePile, stepOf, cardsToWin: DECK.length }),
};
