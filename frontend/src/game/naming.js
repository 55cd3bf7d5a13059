// What a game is called, and where its pages are. The default game goes without saying.

import { _ } from "../language.js";
import { variantOf } from "../rules/index.js";

/** @typedef {{variant?: string, deal: number | null, daily?: string}} Dealt */

/** @param {Dealt} game */
const isDefault = (game) => variantOf(game) === variantOf({});

/** @param {Dealt} game */
export function dealName({ deal, daily }) {
  if (daily) return _("Daily deal");
  return deal ? _("Deal %(deal)s", { deal }) : _("Custom deal");
}

/**
 * "Deal 617", or "Deal 617 · Klondike". A narrow heading loses its end, and the table shows the game.
 * @param {Dealt} game
 */
export const dealTitle = (game) =>
  isDefault(game) ? dealName(game) : `${dealName(game)} · ${variantOf(game).title}`;

/** @param {Dealt} game @param {string} name */
export const withGameName = (game, name) =>
  isDefault(game) ? name : `${variantOf(game).title} · ${name}`;

/** @param {Dealt} game */
export const dealPath = (game) =>
  `/deals/${game.deal}/${isDefault(game) ? "" : `?variant=${game.variant}`}`;

/** @param {Dealt} game */
export const rulesPath = (game) =>
  isDefault(game) ? "/rules/" : `/rules/${variantOf(game).family}/`;
