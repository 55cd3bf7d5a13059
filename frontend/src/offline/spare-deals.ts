// Winnable deals that the server has chosen in advance, so that dealing does not depend on it.

import { request } from "../net/api.ts";
import type { Intent } from "../net/protocol.ts";
import { read, write } from "./storage.ts";

const LAST_RANDOM_DEAL = 1_000_000;

/** @returns By variant. */
const sparesOf = (person: string): Record<string, number[]> | null => read([person, "deals"]);

/** Replaces them all, since the player may have had some by now, in a race or on another device. */
export async function refillSpareDeals(person: string) {
  const { deals }: { deals: Record<string, number[]> } = await request("GET", "/api/deals/random");
  write([person, "deals"], deals);
}

/**
 * Settles a deal's number on this page if it can. Only such a deal can be played before it is saved.
 * @param current variant
 */
export function chooseDeal(
  intent: Intent & { type: "deal" },
  person: string,
  current: string,
): Intent {
  const { type, clock, deal, any_deal, variant = current, ...otherOptions } = intent;
  const spares = sparesOf(person);
  // Any other wish, such as a board, is for the server to meet.
  if (Object.values(otherOptions).some(Boolean) || !(deal || spares)) return intent;
  const anyNumber = () => 1 + Math.floor(Math.random() * LAST_RANDOM_DEAL);
  const number = deal ?? (any_deal ? anyNumber() : spares?.[variant]?.shift());
  if (!number) return intent;
  write([person, "deals"], spares);
  return { type, clock, variant, deal: number, dealtAt: Date.now() };
}
