// Cards, moves and events in words: written for the eye, spoken for a screen reader.

import { label, rankOf, SUITS } from "./cards.js";
import { HOME, isCell, pileOf } from "./freecell/board.js";
import { carried } from "./freecell/moves.js";

/** @import { Board, Card, Change, Move, Pile, Step } from "./types.js" */
/** @typedef {"written" | "spoken"} Form */

const SUIT_NAMES = ["clubs", "diamonds", "hearts", "spades"];

/** @param {Card} card @param {Form} form "10♦" or "10 of diamonds". */
export function describeCard(card, form = "written") {
  if (form === "written") return label(card);
  const rank = { A: "ace", J: "jack", Q: "queen", K: "king" }[card[0]] ?? rankOf(card);
  return `${rank} of ${SUIT_NAMES[SUITS.indexOf(card[1])]}`;
}

/** @param {Card[]} cards @param {Form} form "9♥", or for a run "9♥–7♦". */
export function describeRun(cards, form = "written") {
  const first = describeCard(cards[0], form);
  if (cards.length === 1) return first;
  const last = describeCard(cards[cards.length - 1], form);
  return form === "written" ? `${first}–${last}` : `run of ${cards.length} from the ${first}`;
}

/** @param {Pile} pile */
export const describePile = (pile) =>
  pile === HOME ? "home" : `${isCell(pile) ? "cell" : "column"} ${pile}`;

/** @param {Step} step @param {Form} form "9♥ to column 3", "A♠ home". */
export const describeStep = ({ cards, to }, form = "written") =>
  `${describeRun(cards, form)} ${towards(to)}`;

/** @param {Board} board The board before the move. @param {Move} move @param {Form} form */
export const describeMove = (board, { card, to }, form = "written") =>
  describeStep({ from: pileOf(board, card), to, cards: carried(board, card) }, form);

/** @param {Change} event @param {Form} form "Undo: 9♥ back to column 3". */
export function describeEvent({ kind, steps }, form = "written") {
  if (kind === "deal") return "Cards dealt";
  if (!steps.length) return "Jump to another position";
  if (kind === "undo") {
    const { cards, to } = steps[steps.length - 1];
    const others = steps.length > 1 ? `, and ${steps.length - 1} back from home` : "";
    return `Undo: ${describeRun(cards, form)} back ${towards(to)}${others}`;
  }
  const [first, ...rest] = steps;
  const names = rest.map(({ cards }) => describeCard(cards[0], form)).join(" and ");
  const then = rest.length ? `, then ${rest.length > 2 ? `${rest.length} cards` : names} home` : "";
  return `${kind === "redo" ? "Redo: " : ""}${describeStep(first, form)}${then}`;
}

/** @param {string} text Written text, such as a refusal, with its cards spelled out. */
export const spoken = (text) =>
  text.replace(/(10|[2-9AJQK])([♣♦♥♠])/g, (_, rank, glyph) =>
    describeCard(rank.replace("10", "T") + SUITS["♣♦♥♠".indexOf(glyph)], "spoken"),
  );

/** @param {Pile} pile */
const towards = (pile) => (pile === HOME ? "home" : `to ${describePile(pile)}`);

/** "2:05", or "1:02:05". @param {number} ms */
export function writeTime(ms) {
  const seconds = Math.floor(ms / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const pad = (/** @type {number} */ n) => String(n).padStart(2, "0");
  return `${hours ? `${hours}:${pad(minutes)}` : minutes}:${pad(seconds % 60)}`;
}
