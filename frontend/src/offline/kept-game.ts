// A room's newest saved position. The page that the service worker keeps is older than it.

import type { Race, RoomInfo } from "../net/protocol.ts";
import type { GameEvent, State } from "../rules/types.ts";
import type { Opening } from "../state/page.ts";
import { pageData } from "../ui/element.ts";
import type { Key } from "./storage.ts";
import { keysUnder, read, write } from "./storage.ts";

type RoomSnapshot = { room: RoomInfo; state: State; race: Race | null };

/** How far undo goes back with no network. localStorage holds only a few megabytes. */
const MOST_EVENTS = 300;

const keyOf = (part: string, room: RoomInfo): Key => [room.host.person, part, room.code];

export function keepSnapshot(opening: RoomSnapshot) {
  write(keyOf("opening", opening.room), { ...opening, keptAt: Date.now() });
}

export const keptState = (room: RoomInfo): State | undefined => read(keyOf("opening", room))?.state;

export function keepEvents(room: RoomInfo, game: string, [deal, ...later]: GameEvent[]) {
  write(keyOf("events", room), { game, events: [deal, ...later.slice(-MOST_EVENTS)] });
}

/**
 * What the page came with. A kept page is brought up to date, and given the events that led there.
 */
export function restoreSnapshot(): Omit<Opening, "preferences"> & { kept?: boolean } {
  const page = pageData("opening");
  if (!page.kept) return page;
  const newer = read(keyOf("opening", page.room));
  const opening =
    newer?.state.seq >= page.state.seq
      ? { ...page, ...newer, rival: newer.state.game === page.state.game ? page.rival : null }
      : page;
  const log: { game: string; events: GameEvent[] } | null = read(keyOf("events", page.room));
  const events = log && log.game === opening.state.game ? log.events : [];
  return { ...opening, events: events.filter(({ seq }) => seq < opening.state.seq) };
}

/** The room that was last played in comes first. */
export const keptSnapshots = (): RoomSnapshot[] =>
  keysUnder()
    .filter(([, part]) => part === "opening")
    .flatMap((key) => read(key) ?? [])
    .sort((a, b) => b.keptAt - a.keptAt);

export function forgetGame(person: string, code: string) {
  for (const part of ["opening", "events"]) write([person, part, code], null);
}
