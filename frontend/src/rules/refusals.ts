// Reasons for refusing a move that several games give.

import { _ } from "../language.ts";
import { label, rankOf } from "./cards.ts";
import type { Card } from "./types.ts";

export const alreadyThere = (card: Card) =>
  // Translators: In every refusal, a card is a short label such as 10♦ or Q♠.
  _("The %(card)s is already there.", { card: label(card) });

export const covered = (card: Card, cover: Card) =>
  _("The %(card)s is covered by the %(cover)s.", { card: label(card), cover: label(cover) });

/**
 * Each rank that has a name has its own sentence, since other words may have to agree with it.
 */
type ByRank = { [rank: number]: string; other: string };
/** `rank` is the one that would fit. */
export type Misfit = { card: string; below: string; rank: number };

export function cannotGoOn(card: Card, below: Card, sentences: (values: Misfit) => ByRank) {
  const values = { card: label(card), below: label(below), rank: rankOf(below) - 1 };
  if (!values.rank) {
    return _("The %(card)s cannot go on the %(below)s, which takes no card.", values);
  }
  const byRank = sentences(values);
  return byRank[values.rank] ?? byRank.other;
}
