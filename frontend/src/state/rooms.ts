// What the server has said of the room and the people in it.

import type { Crowd, RoomInfo, Someone, TextLimits, You } from "../net/protocol.ts";
import type { Action, Opening, Page } from "./page.ts";

export type Room = {
  info: RoomInfo;
  you: You | null;
  crowd: Omit<Crowd, "type">;
  /** The watchers who are kept out. Only the host is told of them. */
  removed: Someone[];
  /** Those who ask to be let into the locked room. Only the host is told of them. */
  waiting: Someone[];
  signedOut: boolean;
  /** It lets the host's overlay into a locked room. */
  overlayKey: string;
  /** Null until the first greeting. */
  limits: TextLimits | null;
  /** The server's time when this page last joined. */
  joinedAt: number;
};

export const openRoom = ({ room, now }: Opening): Room => ({
  info: room,
  you: null,
  crowd: { watchers: 0, host_online: true, people: [] },
  removed: [],
  waiting: [],
  signedOut: false,
  overlayKey: "",
  limits: null,
  joinedAt: Date.parse(now),
});

export function reduceRoom(room: Room, action: Action): Room {
  if (action.type === "crowd") return { ...room, crowd: action };
  if (action.type !== "hello" && action.type !== "room") return room;
  const { room: info, you, removed, waiting = [], overlay_key: overlayKey = "" } = action;
  const changed = { ...room, info, you, removed, waiting, overlayKey };
  if (action.type === "room") return changed;
  const { crowd, limits, signed_out, now } = action;
  return { ...changed, crowd, limits, signedOut: !!signed_out, joinedAt: Date.parse(now) };
}

export const isHost = ({ play }: Page) => play.role === "host";

export const isClosed = ({ play }: Page) => play.status === "closed";

export const changesRole = ({ play }: Page, action: Action) =>
  action.type === "hello" && action.role !== play.role;

/** Whether this visitor has a voice here: to react, and with advice on to chat and offer. */
export const hasVoice = (page: Page) => !isClosed(page) && !!page.room.you && !page.room.you.muted;

export const mayAdvise = (page: Page) => hasVoice(page) && page.room.info.advice !== "off";

export const asksForTurn = ({ room }: Page) =>
  room.info.asking.some(({ person }) => person === room.you?.person);

export const isOfferedRoom = (page: Page) =>
  !isClosed(page) && page.room.info.heir === page.room.you?.person;

export const isRemoved = ({ room }: Page, person: string) =>
  room.removed.some((each) => each.person === person);
