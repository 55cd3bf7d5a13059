// Reasons for refusing a move that several games give.

import { _ } from "../language.js";
import { label, rankOf } from "./cards.js";

/** @import { Card } from "./types.js" */

/** @param {Card} card */
export const alreadyThere = (card) =>
  // Translators: In every refusal, a card is a short label such as 10♦ or Q♠.
  _("The %(card)s is already there.", { card: label(card) });

/** @param {Card} card @param {Card} cover */
export const covered = (card, cover) =>
  _("The %(card)s is covered by the %(cover)s.", { card: label(card), cover: label(cover) });

/**
 * Each rank that has a name has its own sentence, since other words may have to agree with it.
 * @typedef {{[rank: number]: string, other: string}} ByRank
 * @typedef {{card: string, below: string, rank: number}} Misfit `rank` is the one that would fit.
 */

/** @param {Card} card @param {Card} below @param {(values: Misfit) => ByRank} sentences */
export function cannotGoOn(card, below, sentences) {
  const values = { card: label(card), below: label(below), rank: rankOf(below) - 1 };
  if (!values.rank) {
    return _("The %(card)s cannot go on the %(below)s, which takes no card.", values);
  }
  const byRank = sentences(values);
  return byRank[values.rank] ?? byRank.other;
}
