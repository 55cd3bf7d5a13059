// Cards, moves and events in words: written for the eye, spoken for a screen reader.

import { _, formatList, ngettext, pgettext } from "../language.ts";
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
} from "./cards.ts";
import type { Card, Change, Move, Pile, Step } from "./types.ts";
import { arriving, reversed } from "./variant.ts";

type Form = "written" | "spoken";
/** Cards that must not be named. */
export type Hidden = ReadonlySet<Card>;

const RANK_NAMES: Record<number, string> = {
  1: pgettext("rank", "ace"),
  11: pgettext("rank", "jack"),
  12: pgettext("rank", "queen"),
  13: pgettext("rank", "king"),
};

const CARD_NAMES: Record<string, (rank: string | number) => string> = {
  // Translators: A card as a screen reader says it. The rank is a name, or a number from 2 to 10.
  C: (rank) => _("%(rank)s of clubs", { rank }),
  D: (rank) => _("%(rank)s of diamonds", { rank }),
  H: (rank) => _("%(rank)s of hearts", { rank }),
  S: (rank) => _("%(rank)s of spades", { rank }),
};

const NONE: Hidden = new Set();

/** @param form "10♦" or "10 of diamonds". */
export function describeCard(card: Card, form: Form = "written") {
  if (form === "written") return label(card);
  return CARD_NAMES[suitOf(card)](RANK_NAMES[rankOf(card)] ?? rankOf(card));
}

/** @param form "9♥", or for a run "9♥–7♦". */
export function describeRun(cards: Card[], form: Form = "written", hidden = NONE) {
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
 */
export function wordsFor<B, M>({
  describePile,
  stepOf,
  cardsToWin,
  nameStep,
  partnerOf,
}: {
  describePile: (pile: Pile) => string;
  stepOf: (board: B, move: M) => Step;
  cardsToWin: number;
  /**
   * For a step such as a draw, which is
   * not told by its cards.
   */
  nameStep?: (step: Step) => string | undefined;
  /** The second card of a pair. */
  partnerOf?: (steps: Step[]) => Card | undefined;
}) {
  /** "9♥ to column 3", "A♠ home", or where `to` is a card, "9♥ and 4♣". */
  function describeStep(step: Step, form: Form = "written", hidden = NONE) {
    const name = nameStep?.(step);
    if (name) return name;
    const cards = describeRun(step.cards, form, hidden);
    // Translators: A move, such as "A♠ home": the cards go to the foundations.
    if (step.to === HOME) return _("%(cards)s home", { cards });
    // Translators: A move, such as "9♥ to column 3".
    if (!isCard(step.to)) return _("%(cards)s to %(pile)s", { cards, pile: describePile(step.to) });
    return _("%(card)s and %(partner)s", { card: cards, partner: describeCard(step.to, form) });
  }

  /** @param board The board before the move. */
  function describeMove(board: B, move: M & Move, form: Form = "written", hidden = NONE) {
    const step = stepOf(board, move);
    return describeStep("to" in move ? { ...step, to: move.to } : step, form, hidden);
  }

  /** @param steps Of one turn: the player's own, and those that then sent cards home. */
  function splitTurn(steps: Step[]) {
    const partner = partnerOf?.(steps);
    const home = steps.slice(partner ? 2 : 1).filter(({ to }) => to === HOME);
    return { own: partner ? { ...steps[0], to: partner } : steps[0], home };
  }

  /** @param form "Undo: 9♥ back to column 3". */
  function describeEvent({ kind, steps }: Change, form: Form = "written", hidden = NONE) {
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

  /** @param steps Those that were undone. */
  function describeUndo(steps: Step[], form: Form, hidden: Hidden) {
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

  /** @param pile Where they came from. */
  const describeReturn = (cards: string, pile: Pile) =>
    pile === HOME
      ? _("%(cards)s back home", { cards })
      : _("%(cards)s back to %(pile)s", { cards, pile: describePile(pile) });

  /** @param score "12 of 52 home". */
  const describeProgress = (score: number) =>
    // Translators: How many of the cards are on the foundations.
    _("%(cards)s of %(total)s home", { cards: score / POINTS_PER_CARD, total: cardsToWin });

  return { describePile, describeStep, describeMove, splitTurn, describeEvent, describeProgress };
}

/** @param cards The names of those that went home after it. */
function withCardsSentHome(move: string, cards: string[]) {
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

/** @param steps The cards that they turn up, but for those that go straight home. */
function turnedUp(steps: Step[]) {
  const home = steps.flatMap(({ to, cards }) => (to === HOME ? cards : []));
  const turned = steps.flatMap((step) => (step.turned && step.to !== STOCK ? arriving(step) : []));
  return turned.filter((card) => !home.includes(card));
}

/** @param text Written text, such as a refusal, with its cards spelled out. */
export const spoken = (text: string) =>
  text.replace(CARD_LABEL, (found) => describeCard(cardOfLabel(found), "spoken"));

/** "2:05", or "1:02:05". */
export function writeTime(ms: number) {
  const seconds = Math.floor(ms / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const pad = (n: number) => String(n).padStart(2, "0");
  return `${hours ? `${hours}:${pad(minutes)}` : minutes}:${pad(seconds % 60)}`;
}
