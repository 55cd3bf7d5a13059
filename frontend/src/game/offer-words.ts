// A line of moves that a watcher offers, in words.

import { ngettext } from "../language.ts";

/** @param move The first move, in words. */
export function describeLine(move: string, { length }: unknown[]) {
  if (length === 1) return move;
  // Translators: The first move of a line, and how many moves follow it.
  return ngettext("%(move)s, then %(count)s more", "%(move)s, then %(count)s more", length - 1, {
    move,
  });
}
