// A room's newest saved position. The page that the service worker keeps is older than it.

import { byId, pageData } from "../ui/element.js";
import { keysUnder, read, write } from "./storage.js";

/** @import { RoomInfo } from "../net/frames.js" */
/** @import { Race } from "../race/types.js" */
/** @import { GameEvent, State } from "../rules/types.js" */
/** @typedef {{room: RoomInfo, state: State, race: Race | null}} RoomSnapshot */

/** How far undo goes back with no network. localStorage holds only a few megabytes. */
const MOST_EVENTS = 300;

/** @param {string} part @param {RoomInfo} room @returns {import("./storage.js").Key} */
const keyOf = (part, room) => [room.host.person, part, room.code];

/** @param {RoomSnapshot} opening */
export function keepSnapshot(opening) {
  write(keyOf("opening", opening.room), { ...opening, keptAt: Date.now() });
}

/** @param {RoomInfo} room @returns {State | undefined} */
export const keptState = (room) => read(keyOf("opening", room))?.state;

/** @param {RoomInfo} room @param {string} game @param {GameEvent[]} events */
export function keepEvents(room, game, [deal, ...later]) {
  write(keyOf("events", room), { game, events: [deal, ...later.slice(-MOST_EVENTS)] });
}

/**
 * What the page came with. A kept page is brought up to date, and given the events that led there.
 * @returns {RoomSnapshot & {kept?: boolean, events?: GameEvent[]}}
 */
export function restoreSnapshot() {
  const page = pageData("opening");
  if (!page.kept) return page;
  const newer = read(keyOf("opening", page.room));
  const opening = newer?.state.seq >= page.state.seq ? { ...page, ...newer } : page;
  // Other parts of the page read it from here.
  byId("opening").textContent = JSON.stringify(opening);
  /** @type {{game: string, events: GameEvent[]} | null} */
  const log = read(keyOf("events", page.room));
  const events = log && log.game === opening.state.game ? log.events : [];
  return { ...opening, events: events.filter(({ seq }) => seq < opening.state.seq) };
}

/** The room that was last played in comes first. @returns {RoomSnapshot[]} */
export const keptSnapshots = () =>
  keysUnder()
    .filter(([, part]) => part === "opening")
    .flatMap((key) => read(key) ?? [])
    .sort((a, b) => b.keptAt - a.keptAt);

/** @param {string} person @param {string} code */
export function forgetGame(person, code) {
  for (const part of ["opening", "events"]) write([person, part, code], null);
}
