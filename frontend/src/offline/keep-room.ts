// Keeps a hosted room ready to be opened and played with no network.

import type { RoomStore } from "../client/room-client.ts";
import { isOutdated } from "../net/scripts.ts";
import { isHost } from "../state/rooms.ts";
import { forgetGame, keepEvents, keepSnapshot, keptSnapshots } from "./kept-game.ts";
import { forgetOtherPlayers } from "./notices.ts";
import { refillSpareDeals } from "./spare-deals.ts";
import { forgetPage, hasServiceWorker, keepPage } from "./worker.ts";

const MOST_ROOMS = 4;
const EVENTS_PAUSE_MS = 1000;

/** @param isKept It says whether this page is itself the copy that was kept. */
export function keepRoom(store: RoomStore, isKept = false) {
  keepGame(store);
  if (isKept) reloadIfOutdated(store);

  let cleared = Promise.resolve();
  let { code, host } = store.state.room.info;
  /** The page's address and the game whose code it loads, as they were last kept. */
  let kept = "";
  store.subscribe(async (action, _before, page) => {
    if (action.type === "hello" && action.you) cleared = forgetOtherPlayers(action.you.person);
    if (!["connection", "state", "room"].includes(action.type)) return;
    const { status, saved } = page.play;
    const lost = status === "closed" || (status === "live" && !isHost(page));
    if (lost || code !== page.room.info.code) forget(host.person, code);
    ({ code, host } = page.room.info);
    if (lost || status !== "live") kept = "";
    if (status !== "live" || !isHost(page)) return;

    const wanted = `${code} ${saved.variant}`;
    const dealt = action.type === "state" && action.last.kind === "deal";
    const renew = wanted !== kept;
    kept = wanted;
    if (renew) {
      for (const { room } of keptSnapshots().slice(MOST_ROOMS)) forget(room.host.person, room.code);
    }
    if (!hasServiceWorker()) return;
    await cleared;
    // What fails here is tried again at the next connection.
    if (renew || dealt) refillSpareDeals(host.person).catch(() => {});
    if (renew) keepPage(code).catch(() => {});
  });
}

function forget(person: string, code: string) {
  forgetGame(person, code);
  forgetPage(code).catch(() => {});
}

function keepGame(store: RoomStore) {
  let timer = 0;
  // The event log is too long to write at every move.
  function flushEvents() {
    const { room, play } = store.state;
    if (timer && isHost(store.state)) keepEvents(room.info, play.saved.game, play.log.events);
    clearTimeout(timer);
    timer = 0;
  }
  store.subscribe(({ type }, _before, page) => {
    if (!isHost(page) || !["state", "game", "room", "race", "events_fetched"].includes(type))
      return;
    const { newest } = page.races;
    const race = newest?.status === "over" ? null : newest;
    keepSnapshot({ room: page.room.info, state: page.play.saved, race });
    if (hasServiceWorker()) timer ||= setTimeout(flushEvents, EVENTS_PAUSE_MS);
  });
  addEventListener("pagehide", flushEvents);
  document.addEventListener("visibilitychange", flushEvents);
}

/** A kept page may be from before an upgrade. It saves its moves, and then gives way to the new one. */
function reloadIfOutdated(store: RoomStore) {
  const isIdle = () => store.state.play.status === "live" && !store.state.play.queue.unsaved;
  const stop = store.subscribe(async () => {
    if (!isIdle()) return;
    stop();
    if (!(await isOutdated())) return;
    if (isIdle()) location.reload();
    else reloadIfOutdated(store);
  });
}
