// The form that plays a day's deal, on the home page and on the daily deal's own.

import { request } from "../net/api.js";
import { byId, setText } from "../ui/element.js";
import { today } from "./days.js";
import { playLabel, writeDay } from "./words.js";

/** @import { OwnDaily } from "./words.js" */

/**
 * Fills in the form, and calls `show` with the player's record. It does so again whenever the page
 * is returned to, since a game may have been won in another tab, or midnight may have passed.
 * @param {(own: OwnDaily, query: URLSearchParams) => unknown} show
 * @param {(error: unknown) => void} [fail]
 */
export function followDay(show, fail = () => {}) {
  const date = byId("day-date", HTMLInputElement);
  const variant = byId("day-variant", HTMLInputElement).value;
  const askedFor = new URLSearchParams(location.search).has("date") && date.value;

  async function load() {
    date.value = askedFor || today();
    const isThisYear = date.value.slice(0, 4) === today().slice(0, 4);
    setText("day-title", writeDay(date.value, isThisYear ? undefined : { dateStyle: "long" }));
    byId("day-play", HTMLButtonElement).disabled = false;
    const query = new URLSearchParams({ variant, date: date.value });
    /** @type {OwnDaily} */
    const own = await request("GET", `/api/me/daily?${query}`);
    setText("day-play", playLabel(own));
    await show(own, query);
  }

  load().catch(fail);
  document.addEventListener("visibilitychange", () => document.hidden || load().catch(fail));
}
