import { _ } from "../../language.js";
import { carried, describePile, faceDownCards } from "../columns.js";
import { nameDraw } from "../stock.js";
import { wordsFor } from "../words.js";
import {
  applyStep,
  cardsIn,
  DECK_SIZE,
  deal,
  deckOf,
  isWon,
  PILES,
  pileOf,
  score,
} from "./board.js";
import { gestures } from "./gestures.js";
import { movableCards, pickUpRefusal, play, refusal, stepOf } from "./moves.js";

/** @import { Variant } from "../variant.js" */
/** @import { Board } from "./board.js" */

/** @param {string} name @param {string} title @param {string} suits @returns {Variant<Board>} */
const spiderOf = (name, title, suits) => ({
  name,
  title,
  family: "spider",
  cards: deckOf(suits),
  piles: PILES,
  deal: (number) => deal(deckOf(suits), number),
  cardsToWin: DECK_SIZE,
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
  faceDownCards,
  ...gestures,
  ...wordsFor({ describePile, stepOf, cardsToWin: DECK_SIZE, nameStep: nameDraw }),
});

export const spider1 = spiderOf("spider1", _("Spider, one suit"), "SSSSSSSS");
export const spider2 = spiderOf("spider2", _("Spider, two suits"), "HHHHSSSS");
export const spider4 = spiderOf("spider4", _("Spider, four suits"), "CCDDHHSS");
