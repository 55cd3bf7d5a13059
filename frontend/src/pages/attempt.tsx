import { askBeforeLeaving, openClient } from "../client/browser-client.ts";
import { poll } from "../client/polling.ts";
import { openStore } from "../client/room-store.ts";
import { AttemptTable } from "../components/challenges/attempt.tsx";
import { mount } from "../components/common/mount.tsx";
import { RoomContext } from "../components/rooms/context.tsx";
import { secondsUntil } from "../game/clock.ts";
import { onIdentity } from "../identity/tabs.ts";
import { request } from "../net/api.ts";
import { type Round, roundApi } from "../net/challenges.ts";
import { endOfAttempt } from "../state/challenges-attempt.ts";
import { isClosed } from "../state/rooms.ts";
import { byId, pageData } from "../ui/element.ts";

const POLL_MS = 10_000;
const TICK_MS = 250;

const opening = pageData("opening");
const { store, time } = await openStore(opening);
const client = openClient(store, time);

const { challenge, round } = opening.attempt;
const refresh = poll({
  read: () => request<Round>("GET", roundApi(challenge, round.number)),
  everyMs: () => POLL_MS,
  onAnswer: (round) => store.dispatch({ type: "round_read", round }),
});
// The table sends `game` when another device has given up, or the owner has removed this player.
store.subscribe(({ type }, before, after) => {
  // The server then says why the table has closed.
  if (type === "connection" && isClosed(after)) location.reload();
  if (type === "game" || endOfAttempt(before) !== endOfAttempt(after)) refresh();
});
setInterval(() => {
  const hasRunOut = !secondsUntil(round.attempt.ends_at, time.now);
  if (hasRunOut && !endOfAttempt(store.state)) store.dispatch({ type: "time_ran_out" });
}, TICK_MS);

const logo = byId("logo", HTMLImageElement).src;
mount(store, byId("room"), () => (
  <RoomContext.Provider value={client}>
    <AttemptTable logo={logo} refresh={refresh} />
  </RoomContext.Provider>
));

onIdentity((person) => person !== store.state.room.you?.person && location.reload());

askBeforeLeaving(() => !!store.state.play.queue.unsaved && !endOfAttempt(store.state));
