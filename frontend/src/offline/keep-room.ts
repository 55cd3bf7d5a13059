// Keeps a hosted room ready to be opened and played with no network.

import type { Race } from "../race/types.ts";
import type { LiveGame } from "../room/live-game.ts";
import type { Room } from "../room/room.ts";
import { isOutdated } from "../variants/load.ts";
import { forgetGame, keepEvents, keepSnapshot, keptSnapshots } from "./kept-game.ts";
import { forgetOtherPlayers } from "./notices.ts";
import { refillSpareDeals } from "./spare-deals.ts";
import { forgetPage, hasServiceWorker, keepPage } from "./worker.ts";

const MOST_ROOMS = 4;
const EVENTS_PAUSE_MS = 1000;

export function keepRoom(
  room: Room,
  game: LiveGame,
  opening: { kept?: boolean; race: Race | null },
) {
  let cleared = Promise.resolve();
  room.on(["hello"], ({ you }) => {
    if (you) cleared = forgetOtherPlayers(you.person);
  });
  keepGame(room, game, opening.race);
  if (opening.kept) reloadIfOutdated(room, game);

  let { code, host } = room.info;
  /** The page's address and the game whose code it loads, as they were last kept. */
  let kept = "";
  room.on(["status", "state", "room"], async (update) => {
    const { status } = room.socket;
    const lost = status === "closed" || (status === "live" && !room.hosting);
    if (lost || code !== room.info.code) forget(host.person, code);
    ({ code, host } = room.info);
    if (lost || status !== "live") kept = "";
    if (status !== "live" || !room.hosting) return;

    const wanted = `${code} ${room.state.variant}`;
    const dealt = update.type === "state" && update.last.kind === "deal";
    const renew = wanted !== kept;
    kept = wanted;
    if (renew) {
      for (const old of keptSnapshots().slice(MOST_ROOMS))
        forget(old.room.host.person, old.room.code);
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

function keepGame(room: Room, game: LiveGame, race: Race | null) {
  let timer = 0;
  // The event log is too long to write at every move.
  function flushEvents() {
    if (timer && room.hosting) keepEvents(room.info, room.state.game, game.savedLog.events);
    clearTimeout(timer);
    timer = 0;
  }
  function flushLater() {
    if (hasServiceWorker()) timer ||= setTimeout(flushEvents, EVENTS_PAUSE_MS);
  }
  room.on(["state", "game", "room", "race"], (frame) => {
    if (frame.type === "race") race = frame;
    if (!room.hosting) return;
    const underWay = race?.status === "over" ? null : race;
    keepSnapshot({ room: room.info, state: room.state, race: underWay });
    flushLater();
  });
  game.onLogFilled = flushLater;
  addEventListener("pagehide", flushEvents);
  document.addEventListener("visibilitychange", flushEvents);
}

/**
 * A kept page may be from before an upgrade. It saves its moves, and then gives way to the new one.
 */
function reloadIfOutdated(room: Room, game: LiveGame) {
  const idle = () => room.socket.status === "live" && !game.outbox.unsaved;
  const stop = room.on(["status", "state", "ack", "error"], async () => {
    if (!idle()) return;
    stop();
    if (!(await isOutdated())) return;
    if (idle()) location.reload();
    else reloadIfOutdated(room, game);
  });
}
