// What a game is called, and where its pages are. The default game goes without saying.

import { _ } from "../language.js";
import { variantOf } from "../rules/index.js";

/** @typedef {{variant?: string, deal: number | null}} Dealt */

/** @param {Dealt} game */
const isDefault = (game) => variantOf(game) === variantOf({});

/** @param {Dealt} game "Deal 617", or "Klondike · Deal 617". */
export function dealTitle(game) {
  const deal = game.deal ? _("Deal %(number)s", { number: game.deal }) : _("Custom deal");
  return withGameName(game, deal);
}

/** @param {Dealt} game @param {string} name */
export const withGameName = (game, name) =>
  isDefault(game) ? name : `${variantOf(game).title} · ${name}`;

/** @param {Dealt} game */
export const dealPath = (game) =>
  `/deals/${game.deal}/${isDefault(game) ? "" : `?variant=${game.variant}`}`;

/** @param {Dealt} game */
export const rulesPath = (game) =>
  isDefault(game) ? "/rules/" : `/rules/${variantOf(game).family}/`;
