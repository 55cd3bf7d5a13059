// What a round is called, and its terms and results in words.

import { _, formatDate, ngettext } from "../../language.ts";
import type { Round } from "../../net/challenges.ts";
import type { Racer } from "../../net/protocol.ts";
import { describeLimit } from "../../races/standings.ts";
import { POINTS_PER_CARD, writeTime } from "../../rules/index.ts";
import { listedGames } from "../play/deal-fields.tsx";

export const roundName = (number: number) => _("Round %(number)s", { number });

export const roundTitle = ({ number, title }: Pick<Round, "number" | "title">) =>
  title ? `${roundName(number)} · ${title}` : roundName(number);

/** It is in the reader's own time zone, which it names. */
export function describeClosing({ closes_at, closed }: Round) {
  if (!closes_at) return "";
  const at = new Date(closes_at);
  const time = formatDate(at, {
    weekday: "short",
    day: "numeric",
    month: "short",
    year: at.getFullYear() === new Date().getFullYear() ? undefined : "numeric",
    hour: "numeric",
    minute: "2-digit",
    timeZoneName: "short",
  });
  return closed ? _("Closed %(time)s", { time }) : _("Closes %(time)s", { time });
}

/** "FreeCell · Deal 617 · 60 minutes · Closes Fri, May 1, 7:00 PM GMT+2". */
export function describeTerms(round: Round) {
  const { variant, deal, board, seconds } = round;
  const game = listedGames().find(({ name }) => name === variant)?.title;
  const cards = deal ? _("Deal %(deal)s", { deal }) : board && _("Position");
  return [game, cards, describeLimit(seconds), describeClosing(round)].filter(Boolean).join(" · ");
}

export function describeResult({ status, time, score }: Racer) {
  if (status === "won") return _("Won in %(time)s", { time: writeTime(time ?? 0) });
  return ngettext("%(count)s card home", "%(count)s cards home", score / POINTS_PER_CARD);
}

export const describePlace = (place: number, total: number, points: number) =>
  ngettext(
    "Place %(place)s of %(total)s, with %(count)s point.",
    "Place %(place)s of %(total)s, with %(count)s points.",
    points,
    { place, total },
  );
