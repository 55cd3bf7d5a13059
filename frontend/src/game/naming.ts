// What a game is called, and where its pages are. The default game goes without saying.

import { _ } from "../language.ts";
import { variantOf } from "../rules/index.ts";

type Dealt = { variant?: string; deal: number | null; daily?: string; title?: string };

const isDefault = (game: Dealt) => variantOf(game) === variantOf({});

export function dealName({ deal, daily, title }: Dealt) {
  if (title) return title;
  if (daily) return _("Daily deal");
  return deal ? _("Deal %(deal)s", { deal }) : _("Position");
}

/**
 * "Deal 617", or "Deal 617 · Klondike". A narrow heading loses its end, and the table shows the game.
 */
export const dealTitle = (game: Dealt) =>
  isDefault(game) ? dealName(game) : `${dealName(game)} · ${variantOf(game).title}`;

/** "FreeCell · Deal 617", for someone who may not know the game by its table. */
export const gameTitle = (game: Dealt) => `${variantOf(game).title} · ${dealName(game)}`;

export const withGameName = (game: Dealt, name: string) =>
  isDefault(game) ? name : `${variantOf(game).title} · ${name}`;

export const dealPath = (game: Dealt) =>
  `/deals/${game.deal}/${isDefault(game) ? "" : `?variant=${game.variant}`}`;

export const rulesPath = (game: Dealt) =>
  isDefault(game) ? "/rules/" : `/rules/${variantOf(game).family}/`;
