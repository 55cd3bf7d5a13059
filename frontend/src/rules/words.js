// Cards, moves and events in words: written for the eye, spoken for a screen reader.

import { _, ngettext } from "../language.js";
import {
  CARD_LABEL,
  cardOfLabel,
  HOME,
  isCard,
  label,
  POINTS_PER_CARD,
  rankName,
  rankOf,
  STOCK,
  SUITS,
} from "./cards.js";
import { arriving, reversed } from "./variant.js";

/** @import { Card, Change, Move, Pile, Step } from "./types.js" */
/** @typedef {"written" | "spoken"} Form */
/** @typedef {ReadonlySet<Card>} Hidden Cards that must not be named. */

const SUIT_NAMES = ["clubs", "diamonds", "hearts", "spades"];

/** @type {Hidden} */
const NONE = new Set();

/** @param {Card} card @param {Form} form "10♦" or "10 of diamonds". */
export function describeCard(card, form = "written") {
  if (form === "written") return label(card);
  return `${rankName(rankOf(card))} of ${SUIT_NAMES[SUITS.indexOf(card[1])]}`;
}

/** @param {Card[]} cards @param {Form} form "9♥", or for a run "9♥–7♦". */
export function describeRun(cards, form = "written", hidden = NONE) {
  // One card of a run would give the others away.
  if (cards.some((card) => hidden.has(card))) {
    return ngettext("Hidden card", "%(count)s hidden cards", cards.length);
  }
  const first = describeCard(cards[0], form);
  if (cards.length === 1) return first;
  const last = describeCard(cards[cards.length - 1], form);
  return form === "written" ? `${first}–${last}` : `run of ${cards.length} from the ${first}`;
}

/**
 * The words of a variant, made from the few that are its own. They name no `hidden` card: pass
 * the face-down cards of the board on show with any move but the one that led to it.
 * @template B, M
 * @param {object} game
 * @param {(pile: Pile) => string} game.describePile
 * @param {(board: B, move: M) => Step} game.stepOf
 * @param {number} game.cardsToWin
 * @param {(step: Step) => string | undefined} [game.nameStep] For a step such as a draw, which is
 *   not told by its cards.
 * @param {(steps: Step[]) => Card | undefined} [game.partnerOf] The second card of a pair.
 */
export function wordsFor({ describePile, stepOf, cardsToWin, nameStep, partnerOf }) {
  /** @param {Pile} pile */
  const towards = (pile) => (pile === HOME ? "home" : `to ${describePile(pile)}`);

  /**
   * "9♥ to column 3", "A♠ home", or where `to` is a card, "9♥ and 4♣".
   * @param {Step} step @param {Form} form
   */
  function describeStep(step, form = "written", hidden = NONE) {
    const name = nameStep?.(step);
    if (name) return name;
    const cards = describeRun(step.cards, form, hidden);
    if (!isCard(step.to)) return `${cards} ${towards(step.to)}`;
    return _("%(card)s and %(partner)s", { card: cards, partner: describeCard(step.to, form) });
  }

  /** @param {B} board The board before the move. @param {M & Move} move @param {Form} form */
  function describeMove(board, move, form = "written", hidden = NONE) {
    const step = stepOf(board, move);
    return describeStep("to" in move ? { ...step, to: move.to } : step, form, hidden);
  }

  /** @param {Step[]} steps Of one turn: the player's own, and those that then sent cards home. */
  function splitTurn(steps) {
    const partner = partnerOf?.(steps);
    const home = steps.slice(partner ? 2 : 1).filter(({ to }) => to === HOME);
    return { own: partner ? { ...steps[0], to: partner } : steps[0], home };
  }

  /** @param {Change} event @param {Form} form "Undo: 9♥ back to column 3". */
  function describeEvent({ kind, steps }, form = "written", hidden = NONE) {
    if (kind === "deal") return "Cards dealt";
    if (!steps.length) return "Jump to another position";
    if (kind === "undo") return describeUndo(reversed(steps), form, hidden);
    const { own, home } = splitTurn(steps);
    const names = home.map(({ cards }) => describeRun(cards, form, hidden)).join(" and ");
    const then = home.length
      ? `, then ${home.length > 2 ? `${home.length} cards` : names} home`
      : "";
    const move = `${kind === "redo" ? "Redo: " : ""}${describeStep(own, form, hidden)}${then}`;
    const turned = turnedUp(steps).filter((card) => !hidden.has(card));
    // Spider's row of ten is worth hearing, but too long for a caption.
    if (!turned.length || (form === "written" && turned.length > 3)) return move;
    const cards = turned.map((card) => describeCard(card, form)).join(", ");
    return _("%(move)s, turning up %(cards)s", { move, cards });
  }

  /** @param {Step[]} steps Those that were undone. @param {Form} form @param {Hidden} hidden */
  function describeUndo(steps, form, hidden) {
    const { own, home } = splitTurn(steps);
    const back =
      nameStep?.(own) || isCard(own.to)
        ? describeStep(own, form, hidden)
        : `${describeRun(own.cards, form, hidden)} back ${towards(own.from)}`;
    return `Undo: ${back}${home.length ? `, and ${home.length} back from home` : ""}`;
  }

  /** @param {number} score "12 of 52 home". */
  const describeProgress = (score) => `${score / POINTS_PER_CARD} of ${cardsToWin} home`;

  return { describePile, describeStep, describeMove, splitTurn, describeEvent, describeProgress };
}

/** @param {Step[]} steps The cards that they turn up, but for those that go straight home. */
function turnedUp(steps) {
  const home = steps.flatMap(({ to, cards }) => (to === HOME ? cards : []));
  const turned = steps.flatMap((step) => (step.turned && step.to !== STOCK ? arriving(step) : []));
  return turned.filter((card) => !home.includes(card));
}

/** @param {string} text Written text, such as a refusal, with its cards spelled out. */
export const spoken = (text) =>
  text.replace(CARD_LABEL, (found) => describeCard(cardOfLabel(found), "spoken"));

/** "2:05", or "1:02:05". @param {number} ms */
export function writeTime(ms) {
  const seconds = Math.floor(ms / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const pad = (/** @type {number} */ n) => String(n).padStart(2, "0");
  return `${hours ? `${hours}:${pad(minutes)}` : minutes}:${pad(seconds % 60)}`;
}
