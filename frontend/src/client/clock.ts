// The host's page tells the server when to stop the game's clock, and when to let it run.

import { clockSet, LONGEST_SILENCE_MS, readClock, timeToStop } from "../game/clock.ts";
import { isStoppable, shouldRun } from "../state/clock.ts";
import { predicted } from "../state/play.ts";
import type { RoomClient } from "./room-client.ts";

const TICK_MS = 250;

export function runClock(client: RoomClient) {
  const { time, store, socket } = client;
  const reading = () => readClock(client.page.play.clock, time.now);
  const set = (running: boolean, from = reading()) =>
    client.dispatch({ type: "clock_set", clock: clockSet(from, running, time.now) });

  function tellServer(running: boolean) {
    set(running);
    socket.send({ type: "clock", id: "clock", running });
  }

  /** The newest move by which the clock has been set. */
  let { seq } = client.page.play.saved;
  /** A move that is still on its way runs the clock, even with no connection. */
  function followQueue() {
    const { page } = client;
    const [{ saved }, { state }] = [page.play, predicted(page.play)];
    const isNew = state.seq > Math.max(seq, saved.seq);
    seq = state.seq;
    if (!isNew || !isStoppable(page)) return;
    set(
      shouldRun(page),
      state.game === saved.game ? Math.max(reading(), state.clock) : state.clock,
    );
  }

  store.subscribe((action, before, after) => {
    if (action.type === "connection" && action.status === "closed") return set(false);
    if (before.play.saved !== after.play.saved) seq = after.play.saved.seq;
    followQueue();
  });
  followQueue();

  // This also restarts a clock that another tab of the host has stopped.
  setInterval(() => {
    const { page } = client;
    const isDue = timeToStop(page.play.clock, time.now) < LONGEST_SILENCE_MS / 2;
    if (isDue && socket.status === "live" && shouldRun(page) && !document.hidden) tellServer(true);
  }, TICK_MS);
  document.addEventListener("visibilitychange", () => {
    if (shouldRun(client.page)) tellServer(!document.hidden);
  });
}
