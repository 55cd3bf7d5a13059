import { _ } from "../../language.ts";
import { isWon, score } from "../building.ts";
import { DECK } from "../cards.ts";
import { carried, describePile, faceDownCards } from "../columns.ts";
import { nameDraw, refusingIllegalMoves } from "../stock.ts";
import type { Move } from "../types.ts";
import type { Variant } from "../variant.ts";
import { wordsFor } from "../words.ts";
import { turnOf } from "./autoplay.ts";
import type { Board } from "./board.ts";
import { applyStep, cardsIn, deal, PILES, pileOf } from "./board.ts";
import { facts } from "./facts.ts";
import { gestures } from "./gestures.ts";
import { firstStep, movableCards, pickUpRefusal, refusal } from "./moves.ts";

function klondikeOf(name: string, title: string, cardsDrawn: number): Variant<Board> {
  const stepOf = (board: Board, move: Move) => firstStep(board, move, cardsDrawn);
  return {
    name,
    title,
    family: "klondike",
    hasAutoplay: true,
    cards: DECK,
    piles: PILES,
    deal,
    cardsToWin: DECK.length,
    play: refusingIllegalMoves({ isWon, refusal }, (board: Board, move, autoplay) =>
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
    facts,
    ...gestures,
    ...wordsFor({ describePile, stepOf, cardsToWin: DECK.length, nameStep: nameDraw }),
  };
}

export const klondike = klondikeOf("klondike", _("Klondike"), 1);
export const klondike3 = klondikeOf("klondike3", _("Klondike, turn three"), 3);
