// Reasons for refusing a move that several games give.

import { label } from "./cards.js";

/** @import { Card } from "./types.js" */

/** @param {Card} card */
export const alreadyThere = (card) => `The ${label(card)} is already there.`;

/** @param {Card} card @param {Card} cover */
export const covered = (card, cover) => `The ${label(card)} is covered by the ${label(cover)}.`;

/** @param {Card} card @param {Card} below @param {string} wanted */
export const cannotGoOn = (card, below, wanted) =>
  `The ${label(card)} cannot go on the ${label(below)}, which takes ${wanted}.`;
