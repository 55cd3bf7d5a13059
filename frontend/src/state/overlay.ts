// What the overlay shows. Its address names the options: `?show=deal,verdict`.

import { _ } from "../language.ts";
import { offerArrows } from "./offers.ts";
import type { Page } from "./page.ts";
import { featuredTable } from "./races.ts";
import { shownOf } from "./shown.ts";

export const OVERLAY_OPTIONS: { name: string; label: () => string }[] = [
  { name: "deal", label: () => _("Deal and clock") },
  { name: "verdict", label: () => _("Verdict, which you too will see on your stream") },
  {
    name: "stakes",
    label: () => _("The moves that keep the win, and commentary, which you too will see"),
  },
  { name: "offer", label: () => _("Top offer") },
  { name: "vote", label: () => _("The countdown and votes when the crowd plays") },
  { name: "guessers", label: () => _("The best guessers") },
  { name: "join", label: () => _("A QR code, with which anyone who sees it can join") },
  { name: "cards", label: () => _("Face-down cards, which you too will see on your stream") },
  { name: "tables", label: () => _("Every table of a race") },
  { name: "standings", label: () => _("The standings of a race, with the leader’s cards") },
];

/** The known options that an address's query names. */
export function optionsIn(search: string) {
  const named = new URLSearchParams(search).getAll("show").flatMap((list) => list.split(","));
  return new Set(OVERLAY_OPTIONS.map(({ name }) => name).filter((name) => named.includes(name)));
}

export const optionsQuery = (options: Set<string>) =>
  options.size ? `show=${[...options].join(",")}` : "";

/**
 * The race on the overlay, if it has asked for races, and the one board that it draws, if any.
 * A frozen board would pass for a live one on a stream, so a closed room has none.
 */
export function overlayOf(page: Page, options: Set<string>) {
  const { mode, state, race } = shownOf(page);
  if (mode === "closed") return { race: null, state: null };
  if (!race || !(options.has("tables") || options.has("standings"))) return { race: null, state };
  return {
    race,
    state: options.has("tables") ? null : (featuredTable(page)?.table.position ?? null),
  };
}

/** A vote shows every leading choice, and otherwise there is only the favourite. */
export function overlayArrows(page: Page, options: Set<string>) {
  const isVoting = options.has("vote") && page.room.info.vote_seconds;
  return offerArrows(page).slice(0, isVoting ? undefined : Number(options.has("offer")));
}
