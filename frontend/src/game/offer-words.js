// A line of moves that a watcher offers, in words.

import { _, ngettext } from "../language.js";

/** @param {string} move The first move, in words. @param {unknown[]} line */
export function describeLine(move, { length }) {
  if (length === 1) return move;
  // Translators: The first move of a line, and how many moves follow it.
  return ngettext("%(move)s, then %(count)s more", "%(move)s, then %(count)s more", length - 1, {
    move,
  });
}

/** @param {string} move The first move, in words. @param {unknown[]} line */
export const describeOffer = (move, line) =>
  // Translators: It follows a name in the chat: "Ann offers 9♥ to column 3".
  _("offers %(moves)s", { moves: describeLine(move, line) });
