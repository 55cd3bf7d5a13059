// Cards, moves and events in words: written for the eye, spoken for a screen reader.

import { HOME, label, POINTS_PER_CARD, rankOf, SUITS } from "./cards.js";

/** @import { Card, Change, Pile, Step } from "./types.js" */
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

/**
 * The words of a variant, made from the few that are its own.
 * @template B, M
 * @param {object} game
 * @param {(pile: Pile) => string} game.describePile
 * @param {(board: B, move: M) => Step} game.stepOf
 * @param {number} game.cardsToWin
 * @param {(step: Step) => string | undefined} [game.nameStep] For a step such as a draw, whose
 *   cards must not be named. It is also asked about reversed steps.
 */
export function wordsFor({ describePile, stepOf, cardsToWin, nameStep }) {
  /** @param {Pile} pile */
  const towards = (pile) => (pile === HOME ? "home" : `to ${describePile(pile)}`);

  /** @param {Step} step @param {Form} form "9♥ to column 3", "A♠ home". */
  const describeStep = (step, form = "written") =>
    nameStep?.(step) ?? `${describeRun(step.cards, form)} ${towards(step.to)}`;

  /** @param {B} board The board before the move. @param {M} move @param {Form} form */
  const describeMove = (board, move, form = "written") => describeStep(stepOf(board, move), form);

  /** @param {Change} event @param {Form} form "Undo: 9♥ back to column 3". */
  function describeEvent({ kind, steps }, form = "written") {
    if (kind === "deal") return "Cards dealt";
    if (!steps.length) return "Jump to another position";
    if (kind === "undo") return describeUndo(steps, form);
    const home = steps.slice(1).filter((step) => step.to === HOME);
    const names = home.map(({ cards }) => describeRun(cards, form)).join(" and ");
    const then = home.length
      ? `, then ${home.length > 2 ? `${home.length} cards` : names} home`
      : "";
    return `${kind === "redo" ? "Redo: " : ""}${describeStep(steps[0], form)}${then}`;
  }

  /** @param {Step[]} steps Reversed, so that the player's own is the last. @param {Form} form */
  function describeUndo(steps, form) {
    const step = steps[steps.length - 1];
    const home = steps.slice(0, -1).filter(({ from }) => from === HOME).length;
    const own = nameStep?.(step) ?? `${describeRun(step.cards, form)} back ${towards(step.to)}`;
    return `Undo: ${own}${home ? `, and ${home} back from home` : ""}`;
  }

  /** @param {number} score "12 of 52 home". */
  const describeProgress = (score) => `${score / POINTS_PER_CARD} of ${cardsToWin} home`;

  return { describePile, describeStep, describeMove, describeEvent, describeProgress };
}

/** @param {string} text Written text, such as a refusal, with its cards spelled out. */
export const spoken = (text) =>
  text.replace(/(10|[2-9AJQK])([♣♦♥♠])/g, (_, rank, glyph) =>
    describeCard(rank.replace("10", "T") + SUITS["♣♦♥♠".indexOf(glyph)], "spoken"),
  );

/** "2:05", or "1:02:05". @param {number} ms */
export function writeTime(ms) {
  const seconds = Math.floor(ms / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const pad = (/** @type {number} */ n) => String(n).padStart(2, "0");
  return `${hours ? `${hours}:${pad(minutes)}` : minutes}:${pad(seconds % 60)}`;
}
