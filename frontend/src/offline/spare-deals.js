// Winnable deals that the server has chosen in advance, so that dealing does not depend on it.

import { request } from "../net/api.js";
import { read, write } from "./storage.js";

/** @import { Intent } from "../net/frames.js" */

const FEWEST_SPARE_DEALS = 25;
const LAST_RANDOM_DEAL = 1_000_000;

/** @param {string} person @returns {Record<string, number[]> | null} By variant. */
const sparesOf = (person) => read([person, "deals"]);

/** @param {string} person @param {string} variant the game that must not run short */
export async function refillSpareDeals(person, variant) {
  if ((sparesOf(person)?.[variant]?.length ?? 0) >= FEWEST_SPARE_DEALS) return;
  /** @type {{deals: Record<string, number[]>}} */
  const { deals } = await request("GET", "/api/deals/random");
  write([person, "deals"], deals);
}

/**
 * Settles a deal's number on this page if it can. Only such a deal can be played before it is saved.
 * @param {Intent & {type: "deal"}} intent @param {string} person @param {string} current variant
 * @returns {Intent}
 */
export function chooseDeal(intent, person, current) {
  const { type, clock, deal, any_deal, variant = current, ...otherOptions } = intent;
  const spares = sparesOf(person);
  // Any other wish, such as a board, is for the server to meet.
  if (Object.values(otherOptions).some(Boolean) || !(deal || spares)) return intent;
  const anyNumber = () => 1 + Math.floor(Math.random() * LAST_RANDOM_DEAL);
  const number = deal ?? (any_deal ? anyNumber() : spares?.[variant]?.pop());
  if (!number) return intent;
  write([person, "deals"], spares);
  return { type, clock, variant, deal: number, dealtAt: Date.now() };
}
