// The form that plays a day's deal, on the home page and on the daily deal's own.

import { request } from "../net/api.ts";
import { byId, setText } from "../ui/element.ts";
import { today } from "./days.ts";
import type { OwnDaily } from "./words.ts";
import { playLabel, writeDay } from "./words.ts";

/**
 * Fills in the form, and calls `show` with the player's record. It does so again whenever the page
 * is returned to, since a game may have been won in another tab, or midnight may have passed.
 */
export function followDay(
  show: (own: OwnDaily, query: URLSearchParams) => unknown,
  fail: (error: unknown) => void = () => {},
) {
  const date = byId("day-date", HTMLInputElement);
  const variant = byId("day-variant", HTMLInputElement).value;
  const askedFor = new URLSearchParams(location.search).has("date") && date.value;

  async function load() {
    date.value = askedFor || today();
    const isThisYear = date.value.slice(0, 4) === today().slice(0, 4);
    setText("day-title", writeDay(date.value, isThisYear ? undefined : { dateStyle: "long" }));
    byId("day-play", HTMLButtonElement).disabled = false;
    const query = new URLSearchParams({ variant, date: date.value });
    const own: OwnDaily = await request("GET", `/api/me/daily?${query}`);
    setText("day-play", playLabel(own));
    await show(own, query);
  }

  load().catch(fail);
  document.addEventListener("visibilitychange", () => document.hidden || load().catch(fail));
}
