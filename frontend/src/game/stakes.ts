// How many of a position's moves keep the win, as a mood and in words.

import type { Arrow } from "../board/board-view.ts";
import { _, formatNumber, ngettext } from "../language.ts";
import { isCard } from "../rules/cards.ts";
import type { Move } from "../rules/types.ts";

export type ChoiceCounts = { safe: number; losing: number; unknown: number };

export type Mood = "calm" | "wary" | "tense" | "lost" | "unclear";

const TENSE_SHARE = 1 / 3;

export const countChoices = (choices: Record<keyof ChoiceCounts, unknown[]>): ChoiceCounts => ({
  safe: choices.safe.length,
  losing: choices.losing.length,
  unknown: choices.unknown.length,
});

export const totalOf = ({ safe, losing, unknown }: ChoiceCounts) => safe + losing + unknown;

/** Whether few moves can be safe, even if every undecided one is. */
export function isTense(counts: ChoiceCounts) {
  const hopeful = counts.safe + counts.unknown;
  const isFew = hopeful === 1 || hopeful <= TENSE_SHARE * totalOf(counts);
  return counts.safe > 0 && counts.losing > 0 && isFew;
}

/** @param counts Those of a position that is not won. */
export function moodOf(counts: ChoiceCounts): Mood {
  if (!counts.safe) return counts.unknown ? "unclear" : "lost";
  if (isTense(counts)) return "tense";
  if (counts.losing) return "wary";
  return counts.unknown ? "unclear" : "calm";
}

/** "3 of 9 moves keep the win". */
export function describeStakes(counts: ChoiceCounts) {
  const { safe, unknown } = counts;
  const total = totalOf(counts);
  if (!total) return _("No moves are left");
  if (!safe) return unknown ? _("Too hard to call") : _("No move can win");
  if (safe === total) {
    if (total === 2) return _("Both moves keep the win");
    return ngettext("The only move keeps the win", "All %(count)s moves keep the win", total);
  }
  const values = { total: formatNumber(total) };
  return unknown
    ? ngettext(
        "At least %(count)s of %(total)s moves keeps the win",
        "At least %(count)s of %(total)s moves keep the win",
        safe,
        values,
      )
    : ngettext(
        "%(count)s of %(total)s moves keeps the win",
        "%(count)s of %(total)s moves keep the win",
        safe,
        values,
      );
}

/**
 * A card whose moves all end alike gets one mark. Any other gets an arrow for each move, and so
 * do the few moves that keep the win when most lose it.
 */
export function choiceArrows(choices: Record<keyof ChoiceCounts, Move[]>): Arrow[] {
  const tense = isTense(countChoices(choices));
  const kinds = ["unknown", "losing", "safe"] as const;
  const all = kinds.flatMap((kind) => choices[kind].map((move) => ({ move, kind })));
  return all.flatMap((arrow) => {
    const { move, kind } = arrow;
    if (!("card" in move) || isCard(move.to) || (tense && kind === "safe")) return arrow;
    const ofCard = all.filter((each) => "card" in each.move && each.move.card === move.card);
    if (ofCard.some((each) => each.kind !== kind)) return arrow;
    return ofCard[0] === arrow ? { ...arrow, markOnly: true } : [];
  });
}
