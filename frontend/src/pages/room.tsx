// The build makes one file of what all three parts import.
import "../board/early-board.ts";
import { askBeforeLeaving, openClient } from "../client/browser-client.ts";
import { runClock } from "../client/clock.ts";
import { openStore } from "../client/room-store.ts";
import { mount } from "../components/common/mount.tsx";
import { RoomContext } from "../components/rooms/context.tsx";
import { loadLaterPart, needsLaterPart } from "../components/rooms/later.tsx";
import { Room } from "../components/rooms/room.tsx";
import { onIdentity } from "../identity/tabs.ts";
import { keepPlace } from "../offline/keep-place.ts";
import { keepRoom } from "../offline/keep-room.ts";
import { restoreSnapshot } from "../offline/kept-game.ts";
import type { Action } from "../state/page.ts";
import { isBackgroundNews } from "../state/races.ts";
import { shownOf } from "../state/shown.ts";
import { byId } from "../ui/element.ts";

const opening = restoreSnapshot();
const { store, time } = await openStore(opening);
if (needsLaterPart(store.state)) await loadLaterPart(store);
keepPlace(store);
keepRoom(store, opening.kept);
const client = openClient(store, time);

// As in room/lesson.css.
const cramped = matchMedia("(max-aspect-ratio: 1 / 1), (max-width: 528px), (max-height: 480px)");
cramped.onchange = () => store.dispatch({ type: "screen_measured", cramped: cramped.matches });
store.dispatch({ type: "screen_measured", cramped: cramped.matches });
if (matchMedia("(min-width: 45rem) and (min-height: 30.01rem)").matches) {
  store.dispatch({ type: "wide_screen_found" });
}

const logo = byId("logo", HTMLImageElement).src;
const view = () => (
  <RoomContext.Provider value={client}>
    <Room logo={logo} />
  </RoomContext.Provider>
);
mount(store, byId("room"), view, (action: Action) => isBackgroundNews(store.state, action));

runClock(client);
onIdentity((person) => person !== store.state.room.you?.person && client.socket.reconnect());

// Unsent chat goes with the tab, and unsaved moves with a private window.
askBeforeLeaving(
  () =>
    store.state.chat.unsent.some(({ refusal }) => !refusal) ||
    !!shownOf(store.state).play.queue.unsaved,
);
