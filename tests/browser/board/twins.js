// A made-up game with all that FreeCell lacks: twin cards, face-down cards, draws and pairs.
// A draw turns the stock's top card onto the waste. Two exposed twins go home together.

import { fan, stack } from "/src/board/layouts/geometry.js";
import { LAYOUTS } from "/src/board/layouts/index.js";
import { HOME, IllegalMove, VARIANTS, wordsFor } from "/src/rules/index.js";

const NAMES = { s: "stock", w: "waste", 10: "column 10", h: "home" };
const piles = ["s", "w", "10", HOME];
const cards = ["AS1", "AS2", "KH1", "KH2"];

const pileOf = (board, card) => piles.find((pile) => board[pile].includes(card));
const movableCards = (board, pile) => (pile === "s" || pile === HOME ? [] : board[pile].slice(-1));
const dropMove = (board, card, to) => ({ card, to: movableCards(board, to)[0] ?? to });

function stepOf(board, { draw, card }) {
  if (draw) return { from: "s", to: "w", cards: board.s.slice(-1), turned: true };
  return { from: pileOf(board, card), to: HOME, cards: [card] };
}

function refusal(board, { draw, card, to }) {
  if (draw) return board.s.length ? null : "The stock is empty.";
  return card !== to && card.slice(0, 2) === to.slice(0, 2) ? null : "Those are not twins.";
}

const applyStep = (board, { from, to, cards }) => ({
  ...board,
  [from]: board[from].slice(0, -cards.length),
  [to]: [...board[to], ...cards],
});

function play(board, move) {
  if (refusal(board, move)) throw new IllegalMove(refusal(board, move));
  const steps = [stepOf(board, move), ...(move.draw ? [] : [stepOf(board, { card: move.to })])];
  return { steps, board: steps.reduce(applyStep, board) };
}

VARIANTS.twins = {
  name: "twins",
  title: "Twins",
  cards,
  piles,
  cardsToWin: cards.length,
  play,
  refusal,
  pickUpRefusal: (board, card) =>
    movableCards(board, pileOf(board, card)).includes(card) ? null : "That card is not free.",
  stepOf,
  applyStep,
  isWon: (board) => board.h.length === cards.length,
  score: (board) => 10 * board.h.length,
  cardsIn: (board, pile) => board[pile],
  pileOf,
  carried: (_, card) => [card],
  movableCards,
  faceDownCards: (board) => board.s,
  dropMove,
  moveBetween: (board, from, to) => dropMove(board, board[from].at(-1), to),
  doubleClickMove: () => undefined,
  oneTapMove: () => undefined,
  pileMove: (_, pile) => (pile === "s" ? { draw: true } : undefined),
  nextCards: () => [],
  pileKeys: { s: "s", w: "w", 0: "10" },
  pileKeyLabels: ["s", "w", "0"],
  ...wordsFor({
    describePile: (pile) => NAMES[pile],
    stepOf,
    cardsToWin: cards.length,
    nameStep: (step) => (step.turned ? "Draw" : undefined),
  }),
};

function measure(width, height) {
  const kindOf = (pile) => (pile === "10" ? "column" : NAMES[pile]);
  const slots = piles.map((pile, i) => ({ pile, kind: kindOf(pile), row: 0, x: i * 120, y: 20 }));
  return {
    width,
    height,
    w: 100,
    h: 140,
    pitch: 120,
    bottom: height,
    strip: 40,
    caption: 20,
    slots,
  };
}

LAYOUTS.twins = {
  measure,
  place(geometry, board) {
    const lay = (slot) => (slot.kind === "column" ? fan : stack)(geometry, slot, board[slot.pile]);
    return new Map(geometry.slots.flatMap(lay));
  },
  thumbnail: measure(480, 360),
};
