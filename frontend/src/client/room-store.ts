// The store of a room's page or overlay, with what keeps it in step with the browser.

import { ServerTime } from "../game/clock.ts";
import { onPreferences, preferences } from "../preferences.ts";
import type { Opening } from "../state/page.ts";
import { openPage, reduce } from "../state/reducer.ts";
import { Store } from "../state/store.ts";
import { loadVariant } from "../variants/load.ts";

export async function openStore(
  opening: Omit<Opening, "preferences">,
  chosen = () => ({ ...preferences }),
) {
  await Promise.all([loadVariant(opening.state), loadVariant(opening.race ?? {})]);
  const store = new Store(reduce, openPage({ ...opening, preferences: chosen() }));
  onPreferences(() => store.dispatch({ type: "preferences_changed", preferences: chosen() }));

  const time = new ServerTime(() => performance.now());
  // A slow device reads its greeting seconds late, but it noted when the page itself arrived.
  const [load] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  time.synchronize(opening.now, load?.responseEnd || undefined);
  time.synchronize(opening.state.live_clock.since);
  store.subscribe((action) => {
    if (action.type === "hello") time.synchronize(action.now);
    if (action.type === "state" || action.type === "game")
      time.synchronize(action.live_clock.since);
  });
  return { store, time };
}

/** Calls `wake` whenever waiting longer for a connection would gain nothing. */
export function onWaking(wake: () => void) {
  addEventListener("online", wake);
  addEventListener("offline", wake);
  document.addEventListener("visibilitychange", () => document.hidden || wake());
}
