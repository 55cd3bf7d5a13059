// The game in motion on the home page: a public room's if one is being played, else the solver's.

import type { PublicRoom } from "../lists/public-rooms.ts";
import { variantOf } from "../rules/index.ts";
import type { Move, State } from "../rules/types.ts";
import { type Replay, type ReplayAction, reduceReplay } from "./replay.ts";
import { openPosition, withLine } from "./set-position.ts";

export type FamousWin = { deal: number; line: Move[] };

export type Showcase = {
  famous: Replay;
  room: PublicRoom | null;
  /** Whether the room's board is one event on from the one before. */
  isNext: boolean;
  /** By code, each public room's newest event and when this page first saw it. */
  seen: Record<string, { seq: number; at: number }>;
  paused: boolean;
  inSight: boolean;
};

export type ShowcaseAction =
  | { type: "rooms_listed"; rooms: PublicRoom[]; now: number }
  | { type: "sight_changed"; inSight: boolean }
  | { type: "pause_toggled" }
  | ReplayAction;

/** A room in which nothing has moved for this long gives way. */
export const STILL_MS = 45_000;

export function openShowcase({ deal, line }: FamousWin, paused: boolean): Showcase {
  const rules = variantOf({});
  const famous = withLine(openPosition(rules.name, rules.deal(deal), deal), line, true);
  return { famous, room: null, isNext: false, seen: {}, paused, inSight: false };
}

export function reduceShowcase(showcase: Showcase, action: ShowcaseAction): Showcase {
  switch (action.type) {
    case "rooms_listed":
      return withRooms(showcase, action.rooms, action.now);
    case "sight_changed":
      return { ...showcase, inSight: action.inSight };
    case "pause_toggled":
      return { ...showcase, paused: !showcase.paused };
    default:
      return { ...showcase, famous: reduceReplay(showcase.famous, action) };
  }
}

function withRooms(showcase: Showcase, rooms: PublicRoom[], now: number): Showcase {
  const seen: Showcase["seen"] = {};
  for (const { code, state } of rooms) {
    const before = showcase.seen[code];
    seen[code] = before?.seq === state.seq ? before : { seq: state.seq, at: now };
  }
  const lively = rooms.filter(
    ({ code, host_online, state }) =>
      host_online && spoilsNothing(state) && now - seen[code].at < STILL_MS,
  );
  const before = showcase.room;
  const same = lively.find(({ code }) => code === before?.code);
  // A room at rest keeps its board, but only for as long as it is public.
  const isStillListed = !!before && before.code in seen;
  if (isResting(showcase) && isStillListed) return { ...showcase, seen };
  const room = same ?? lively.find(({ state }) => state.status === "playing") ?? null;
  if (same && same.state.seq === before?.state.seq) {
    return { ...showcase, seen, room: { ...same, state: before.state } };
  }
  const isNext = !!same && same.state.seq - 1 === before?.state.seq;
  return { ...showcase, seen, room, isNext };
}

/** Nobody who opens the home page has asked to see a daily deal played. */
const spoilsNothing = (state: State) => !state.daily;

export const isResting = ({ paused, inSight }: Showcase) => paused || !inSight;

export const playsFamousDeal = (showcase: Showcase) => !showcase.room && !isResting(showcase);
