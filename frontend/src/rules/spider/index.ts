import { _ } from "../../language.ts";
import { carried, describePile, faceDownCards } from "../columns.ts";
import { nameDraw } from "../stock.ts";
import type { Variant } from "../variant.ts";
import { wordsFor } from "../words.ts";
import type { Board } from "./board.ts";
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
} from "./board.ts";
import { facts } from "./facts.ts";
import { gestures } from "./gestures.ts";
import { movableCards, pickUpRefusal, play, refusal, stepOf } from "./moves.ts";

const spiderOf = (name: string, title: string, suits: string): Variant<Board> => ({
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
  facts,
  ...gestures,
  ...wordsFor({ describePile, stepOf, cardsToWin: DECK_SIZE, nameStep: nameDraw }),
});

export const spider1 = spiderOf("spider1", _("Spider, one suit"), "SSSSSSSS");
export const spider2 = spiderOf("spider2", _("Spider, two suits"), "HHHHSSSS");
export const spider4 = spiderOf("spider4", _("Spider, four suits"), "CCDDHHSS");
