// The form that plays a day's deal, on the home page and on the daily deal's own.

import { request } from "../net/api.ts";
import { byId, setText } from "../ui/element.ts";
import { today, utcOffsetOn } from "./days.ts";
import type { OwnDaily } from "./words.ts";
import { playLabel, writeDay } from "./words.ts";

const MIDNIGHT_CHECK_MS = 10_000;

/**
 * Fills in the form, and calls `show` with the player's record. It does so again whenever the page
 * is returned to, since a game may have been won in another tab, and when midnight has passed.
 */
export function followDay(
  show: (own: OwnDaily, query: URLSearchParams) => unknown,
  fail: (error: unknown) => void = () => {},
) {
  const date = byId("day-date", HTMLInputElement);
  const variant = byId("day-variant", HTMLInputElement).value;
  const askedFor = new URLSearchParams(location.search).has("date") && date.value;

  let loadedOn = "";

  function fillDate() {
    date.value = askedFor || today();
    byId("day-offset", HTMLInputElement).value = String(utcOffsetOn(date.value));
  }

  async function load() {
    loadedOn = today();
    fillDate();
    const isThisYear = date.value.slice(0, 4) === today().slice(0, 4);
    setText("day-title", writeDay(date.value, isThisYear ? undefined : { dateStyle: "long" }));
    byId("day-play", HTMLButtonElement).disabled = date.value > today();
    const query = new URLSearchParams({ variant, date: date.value });
    const own: OwnDaily = await request("GET", `/api/me/daily?${query}`);
    setText("day-play", playLabel(own));
    await show(own, query);
  }

  load().catch(fail);
  // Timers stand still while a device sleeps, so the form reads the date again as it is sent.
  date.form?.addEventListener("submit", fillDate);
  setInterval(() => loadedOn === today() || load().catch(fail), MIDNIGHT_CHECK_MS);
  document.addEventListener("visibilitychange", () => document.hidden || load().catch(fail));
}
