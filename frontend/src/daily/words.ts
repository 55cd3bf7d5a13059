// A player's daily record in words.

import { _, formatDate, ngettext } from "../language.ts";
import { writeTime } from "../rules/words.ts";
import { streakOf, today } from "./days.ts";

/** What `/api/me/daily` answers. */
export type OwnDaily = {
  date: string;
  won: string[];
  caught_up: string[];
  room: string | null;
  attempt: {
    time: number | null;
    moves: number | null;
    listed: boolean;
    rankable: boolean;
    barred: boolean;
    set_aside: boolean;
  } | null;
};

export const writeDay = (
  day: string,
  options: Intl.DateTimeFormatOptions = { weekday: "long", month: "long", day: "numeric" },
) => formatDate(new Date(day), { ...options, timeZone: "UTC" });

export const isWon = ({ date, won, caught_up }: OwnDaily) =>
  won.includes(date) || caught_up.includes(date);

export function describeResult(own: OwnDaily) {
  if (own.attempt?.moves) {
    const { moves, time } = own.attempt;
    return ngettext(
      "Won in %(count)s move and %(time)s.",
      "Won in %(count)s moves and %(time)s.",
      moves,
      {
        time: writeTime(time ?? 0),
      },
    );
  }
  if (isWon(own)) return _("Won, but not ranked.");
  if (own.room) return _("Your game is in play.");
  return own.attempt ? _("You have not won it yet.") : "";
}

/** Empty without a streak. */
export function describeStreak({ won }: OwnDaily) {
  const days = streakOf(won, today());
  return days ? ngettext("Streak: %(count)s day.", "Streak: %(count)s days.", days) : "";
}

export function playLabel({ date, room, attempt }: OwnDaily) {
  if (room || attempt?.set_aside) return _("Continue this deal");
  if (attempt) return _("Play it again");
  return date === today() ? _("Play today’s deal") : _("Play this day’s deal");
}

/**
 * It names no card, no move, and not the deal's number.
 * @param game the game's title
 */
export function resultToShare(own: OwnDaily, game: string, url: string) {
  const date = writeDay(own.date, { dateStyle: "long" });
  const lines = [
    _("%(game)s, the daily deal of %(date)s", { game, date }),
    describeResult(own),
    own.date === today() && describeStreak(own),
    url,
  ];
  return lines.filter(Boolean).join("\n");
}
