// What became of a player's queued moves, in words.

import { _, ngettext } from "../language.ts";
import type { Refusal } from "../net/outbox.ts";
import type { SavedMoves } from "./send-unsaved.ts";

/** One that has a link stays until it is closed. */
export type Notice = { text: string; tone?: "refusal"; link?: { href: string; label: string } };

export function describeSaved(answers: SavedMoves[]): Notice[] {
  const saved = answers.flatMap((each) => (each.game ? describeGame(each) : []));
  const refused = answers.flatMap(({ refused, message }) =>
    refused ? describeRefusal({ error: "unsaved", message, dropped: refused }) : [],
  );
  const linked = saved.filter(({ link }) => link);
  return [...(linked.length ? linked : saved.slice(0, 1)), ...refused];
}

function describeGame({ game, place, won, room }: SavedMoves): Notice {
  const replay = { href: `/g/${game}/`, label: _("Replay") };
  if (won) return { text: _("The win that you made offline is saved."), link: replay };
  if (place === "room") return { text: _("The moves that you made offline are saved.") };
  if (place === "branch") {
    const text = _("The game had moved on, so your moves are saved as a branch of it.");
    return { text, link: replay };
  }
  return {
    text: _("The room had moved on, so your moves are saved as a game of their own."),
    link: room ? { href: `/r/${room}/`, label: _("Continue playing") } : replay,
  };
}

export function describeRefusal({ error, message, dropped }: Refusal): Notice {
  const reason = error === "stale" ? _("The game had moved on, perhaps in another tab.") : message;
  const text = ngettext(
    "%(reason)s So that move was not made.",
    "%(reason)s So your last %(count)s moves were not made.",
    dropped,
    { reason },
  );
  const saysEnough = dropped === 1 && error !== "stale" && error !== "unsaved";
  return { text: saysEnough ? reason : text, tone: "refusal" };
}
