// What the overlay can show besides the board. Its address names them: `?show=deal,verdict`.

import { _ } from "../language.ts";

export const OVERLAY_OPTIONS: { name: string; label: () => string }[] = [
  { name: "deal", label: () => _("Deal and clock") },
  { name: "verdict", label: () => _("Verdict, which you too will see on your stream") },
  { name: "offer", label: () => _("Top offer") },
  { name: "cards", label: () => _("Face-down cards, which you too will see on your stream") },
  { name: "tables", label: () => _("Every table of a race") },
  { name: "standings", label: () => _("The standings of a race") },
];

/** The known options that an address's query names. */
export function shownIn(search: string) {
  const named = new URLSearchParams(search).getAll("show").flatMap((list) => list.split(","));
  return new Set(OVERLAY_OPTIONS.map(({ name }) => name).filter((name) => named.includes(name)));
}

export const showQuery = (shown: Set<string>, joiner: "?" | "&" = "?") =>
  shown.size ? `${joiner}show=${[...shown].join(",")}` : "";
