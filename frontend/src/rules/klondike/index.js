import { _ } from "../../language.js";
import { isWon, score } from "../building.js";
import { DECK } from "../cards.js";
import { carried, describePile, faceDownCards } from "../columns.js";
import { nameDraw, refusingIllegalMoves } from "../stock.js";
import { wordsFor } from "../words.js";
import { turnOf } from "./autoplay.js";
import { applyStep, cardsIn, deal, PILES, pileOf } from "./board.js";
import { gestures } from "./gestures.js";
import { firstStep, movableCards, pickUpRefusal, refusal } from "./moves.js";

/** @import { Move } from "../types.js" */
/** @import { Variant } from "../variant.js" */
/** @import { Board } from "./board.js" */

/** @param {string} name @param {string} title @param {number} cardsDrawn @returns {Variant<Board>} */
function klondikeOf(name, title, cardsDrawn) {
  /** @param {Board} board @param {Move} move */
  const stepOf = (board, move) => firstStep(board, move, cardsDrawn);
  return {
    name,
    title,
    family: "klondike",
    hasAutoplay: true,
    cards: DECK,
    piles: PILES,
    deal,
    cardsToWin: DECK.length,
    play: refusingIllegalMoves({ isWon, refusal }, (/** @type {Board} */ board, move, autoplay) =>
      turnOf(board, stepOf(board, move), { autoplay, cardsDrawn }),
    ),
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
    faceDownCards,
    ...gestures,
    ...wordsFor({ describePile, stepOf, cardsToWin: DECK.length, nameStep: nameDraw }),
  };
}

export const klondike = klondikeOf("klondike", _("Klondike"), 1);
export const klondike3 = klondikeOf("klondike3", _("Klondike, turn three"), 3);
