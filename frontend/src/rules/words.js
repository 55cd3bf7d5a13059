// Cards, moves and events in words: written for the eye, spoken for a screen reader.

import { _, formatList, ngettext, pgettext } from "../language.js";
import {
  CARD_LABEL,
  cardOfLabel,
  HOME,
  isCard,
  label,
  POINTS_PER_CARD,
  rankOf,
  STOCK,
  suitOf,
} from "./cards.js";
import { arriving, reversed } from "./variant.js";

/** @import { Card, Change, Move, Pile, Step } from "./types.js" */
/** @typedef {"written" | "spoken"} Form */
/** @typedef {ReadonlySet<Card>} Hidden Cards that must not be named. */

/** @type {Record<number, string>} */
const RANK_NAMES = {
  1: pgettext("rank", "ace"),
  11: pgettext("rank", "jack"),
  12: pgettext("rank", "queen"),
  13: pgettext("rank", "king"),
};

/** @type {Record<string, (rank: string | number) => string>} */
const CARD_NAMES = {
  // Translators: A card as a screen reader says it. The rank is a name, or a number from 2 to 10.
  C: (rank) => _("%(rank)s of clubs", { rank }),
  D: (rank) => _("%(rank)s of diamonds", { rank }),
  H: (rank) => _("%(rank)s of hearts", { rank }),
  S: (rank) => _("%(rank)s of spades", { rank }),
};

/** @type {Hidden} */
const NONE = new Set();

/** @param {Card} card @param {Form} form "10♦" or "10 of diamonds". */
export function describeCard(card, form = "written") {
  if (form === "written") return label(card);
  return CARD_NAMES[suitOf(card)](RANK_NAMES[rankOf(card)] ?? rankOf(card));
}

/** @param {Card[]} cards @param {Form} form "9♥", or for a run "9♥–7♦". */
export function describeRun(cards, form = "written", hidden = NONE) {
  // One card of a run would give the others away.
  if (cards.some((card) => hidden.has(card))) {
    return ngettext("Hidden card", "%(count)s hidden cards", cards.length);
  }
  const first = describeCard(cards[0], form);
  if (cards.length === 1) return first;
  if (form === "written") return `${first}–${label(cards[cards.length - 1])}`;
  // Translators: Cards in sequence that move together. The card is the highest of them.
  return _("run of %(length)s from the %(card)s", { length: cards.length, card: first });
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
  /**
   * "9♥ to column 3", "A♠ home", or where `to` is a card, "9♥ and 4♣".
   * @param {Step} step @param {Form} form
   */
  function describeStep(step, form = "written", hidden = NONE) {
    const name = nameStep?.(step);
    if (name) return name;
    const cards = describeRun(step.cards, form, hidden);
    // Translators: A move, such as "A♠ home": the cards go to the foundations.
    if (step.to === HOME) return _("%(cards)s home", { cards });
    // Translators: A move, such as "9♥ to column 3".
    if (!isCard(step.to)) return _("%(cards)s to %(pile)s", { cards, pile: describePile(step.to) });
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
    if (kind === "deal") return _("Cards dealt");
    if (!steps.length) return _("Jump to another position");
    if (kind === "undo") return describeUndo(reversed(steps), form, hidden);
    const { own, home } = splitTurn(steps);
    const made = withCardsSentHome(
      describeStep(own, form, hidden),
      home.map(({ cards }) => describeRun(cards, form, hidden)),
    );
    const move = kind === "redo" ? _("Redo: %(move)s", { move: made }) : made;
    const turned = turnedUp(steps).filter((card) => !hidden.has(card));
    // Spider's row of ten is worth hearing, but too long for a caption.
    if (!turned.length || (form === "written" && turned.length > 3)) return move;
    const cards = formatList(
      turned.map((card) => describeCard(card, form)),
      { style: "narrow" },
    );
    // Translators: A move, and the face-down cards that it turns face up.
    return _("%(move)s, turning up %(cards)s", { move, cards });
  }

  /** @param {Step[]} steps Those that were undone. @param {Form} form @param {Hidden} hidden */
  function describeUndo(steps, form, hidden) {
    const { own, home } = splitTurn(steps);
    const move =
      nameStep?.(own) || isCard(own.to)
        ? describeStep(own, form, hidden)
        : describeReturn(describeRun(own.cards, form, hidden), own.from);
    if (!home.length) return _("Undo: %(move)s", { move });
    // Translators: The count is of cards that come back from the foundations.
    return ngettext(
      "Undo: %(move)s, and %(count)s back from home",
      "Undo: %(move)s, and %(count)s back from home",
      home.length,
      { move },
    );
  }

  /** @param {string} cards @param {Pile} pile Where they came from. */
  const describeReturn = (cards, pile) =>
    pile === HOME
      ? _("%(cards)s back home", { cards })
      : _("%(cards)s back to %(pile)s", { cards, pile: describePile(pile) });

  /** @param {number} score "12 of 52 home". */
  const describeProgress = (score) =>
    // Translators: How many of the cards are on the foundations.
    _("%(cards)s of %(total)s home", { cards: score / POINTS_PER_CARD, total: cardsToWin });

  return { describePile, describeStep, describeMove, splitTurn, describeEvent, describeProgress };
}

/** @param {string} move @param {string[]} cards The names of those that went home after it. */
function withCardsSentHome(move, cards) {
  const [card, second] = cards;
  if (!cards.length) return move;
  if (cards.length === 2) {
    return _("%(move)s, then %(card)s and %(second)s home", { move, card, second });
  }
  // Translators: A move, and a card that then went to the foundations by itself.
  if (cards.length === 1) return _("%(move)s, then %(card)s home", { move, card });
  return ngettext(
    "%(move)s, then %(count)s card home",
    "%(move)s, then %(count)s cards home",
    cards.length,
    { move },
  );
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
