// A player's daily record in words.

import { _, formatDate, ngettext } from "../language.js";
import { writeTime } from "../rules/words.js";
import { streakOf, today } from "./days.js";

/**
 * @typedef {object} OwnDaily What `/api/me/daily` answers.
 * @property {string} date
 * @property {string[]} won
 * @property {string[]} caught_up
 * @property {string | null} room
 * @property {{time: number | null, moves: number | null, listed: boolean, rankable: boolean, barred: boolean} | null} attempt
 */

/** @param {string} day @param {Intl.DateTimeFormatOptions} options */
export const writeDay = (day, options = { weekday: "long", month: "long", day: "numeric" }) =>
  formatDate(new Date(day), { ...options, timeZone: "UTC" });

/** @param {OwnDaily} own */
export const isWon = ({ date, won, caught_up }) => won.includes(date) || caught_up.includes(date);

/** @param {OwnDaily} own */
export function describeResult(own) {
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

/** Empty without a streak. @param {OwnDaily} own */
export function describeStreak({ won }) {
  const days = streakOf(won, today());
  return days ? ngettext("Streak: %(count)s day.", "Streak: %(count)s days.", days) : "";
}

/** @param {OwnDaily} own */
export function playLabel({ date, room, attempt }) {
  if (room) return _("Continue this deal");
  if (attempt) return _("Play it again");
  return date === today() ? _("Play today’s deal") : _("Play this day’s deal");
}

/**
 * It names no card, no move, and not the deal's number.
 * @param {OwnDaily} own @param {string} game the game's title @param {string} url
 */
export function resultToShare(own, game, url) {
  const date = writeDay(own.date, { dateStyle: "long" });
  const lines = [
    _("%(game)s, the daily deal of %(date)s", { game, date }),
    describeResult(own),
    own.date === today() && describeStreak(own),
    url,
  ];
  return lines.filter(Boolean).join("\n");
}
