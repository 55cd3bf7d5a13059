// Which time the page shows, and when the host's page keeps the game's clock running.

import { readClock } from "../game/clock.ts";
import type { Page } from "./page.ts";
import { isUnderWay, predicted } from "./play.ts";
import { isClosed, isHost } from "./rooms.ts";
import { shownOf } from "./shown.ts";

/** A game that is compared with others' has the server's time, which nothing stops. */
export const isStoppable = ({ play }: Page) =>
  !play.saved.live_clock.server_time || predicted(play).state.game !== play.saved.game;

export const shouldRun = (page: Page) =>
  isHost(page) &&
  !isClosed(page) &&
  page.room.info.activity === "playing" &&
  !["present", "podium"].includes(shownOf(page).mode) &&
  isStoppable(page) &&
  isUnderWay(page.play);

/** The time of the room's own game. */
export function liveTime({ play }: Page, now: number) {
  const { status, clock } = predicted(play).state;
  return status === "won" ? clock : readClock(play.clock, now);
}

/** An earlier position has the time at which it was played. */
export function timeOnShow(page: Page, now: number) {
  const { mode, state, inReview } = shownOf(page);
  return mode === "rewind" || inReview ? state.clock : liveTime(page, now);
}
