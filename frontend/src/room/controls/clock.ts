// Shows the game's clock. The host's page also tells the server when to stop it and let it run.

import type { Stopwatch } from "../../game/stopwatch.ts";
import { LONGEST_SILENCE_MS } from "../../game/stopwatch.ts";
import { _ } from "../../language.ts";
import { onPreferences, preferences, setPreference } from "../../preferences.ts";
import { writeTime } from "../../rules/index.ts";
import { pageData, setText } from "../../ui/element.ts";
import type { RoomView } from "../view.ts";

const TICK_MS = 250;

export function showClock(view: RoomView, stopwatch: Stopwatch) {
  const { room, game } = view;
  let followed = room.state.live_clock;
  let { seq } = room.state;
  // Once a tick at most, or a server whose time was set back would be asked without pause.
  let mayRun = true;
  stopwatch.follow(followed);
  // A slow device reads its greeting seconds late, but it noted when the page itself arrived.
  const [load] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  stopwatch.synchronize(pageData("opening").now, load?.responseEnd || undefined);

  const isStoppable = () =>
    !room.state.live_clock.server_time || game.state.game !== room.state.game;
  const hostingPlay = () =>
    room.hosting &&
    isStoppable() &&
    !view.race &&
    room.info.activity !== "presenting" &&
    game.state.status === "playing" &&
    game.state.last.kind !== "deal";

  function tellServer(running: boolean) {
    stopwatch.set(running);
    room.socket.send({ type: "clock", id: "clock", running });
  }

  function tick() {
    if (followed !== room.state.live_clock) {
      followed = room.state.live_clock;
      stopwatch.follow(followed);
      ({ seq } = room.state);
    }
    // A move that is still on its way runs the clock, even with no connection.
    if (game.state.seq > Math.max(seq, room.state.seq) && isStoppable()) {
      const { clock, game: id } = game.state;
      const sameGame = id === room.state.game;
      stopwatch.set(hostingPlay(), sameGame ? Math.max(stopwatch.reading, clock) : clock);
    }
    seq = game.state.seq;
    // This also restarts a clock that another tab of the host has stopped.
    const due = stopwatch.remaining < LONGEST_SILENCE_MS / 2 && room.socket.status === "live";
    if (due && mayRun && hostingPlay() && !document.hidden) {
      mayRun = false;
      tellServer(true);
    }

    const live = game.state.status === "won" ? game.state.clock : stopwatch.reading;
    const time = view.mode === "rewind" || view.reviewed ? view.state.clock : live;
    setText("time", preferences.clockHidden ? "" : writeTime(time));
    setText("clock-label", preferences.clockHidden ? _("Show the clock") : _("Hide the clock"));
  }

  room.on(["hello"], ({ now }) => stopwatch.synchronize(now));
  room.on(["status"], ({ status }) => status === "closed" && stopwatch.set(false));
  view.onDraw(tick);
  setInterval(() => {
    mayRun = true;
    tick();
  }, TICK_MS);
  document.addEventListener("visibilitychange", () => {
    if (hostingPlay()) tellServer(!document.hidden);
  });
  view.control("clock", () => setPreference("clockHidden", !preferences.clockHidden));
  onPreferences(() => view.draw());
}
