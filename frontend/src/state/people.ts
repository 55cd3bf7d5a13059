// How a person is recognised: by a colour and an initial, which are the same on every page.

import type { Someone } from "../net/protocol.ts";
import type { Page } from "./page.ts";

const HOST_COLOUR = "#e8590c";
/** White names can be read on each of these. */
const WATCHER_COLOURS = ["#7b3fe4", "#1667d9", "#c2257f", "#087f8c", "#5c6f00", "#8a4b1f"];

const FACES_IN_THE_BAR = 3;

export const colourOf = ({ person, host }: { person: string; host?: boolean }) =>
  host
    ? HOST_COLOUR
    : WATCHER_COLOURS[(Number.parseInt(person.slice(-4), 16) || 0) % WATCHER_COLOURS.length];

/** A name with no letter or digit gives its first character. */
export const initialOf = (name: string) =>
  [...(/[\p{L}\p{N}]/u.exec(name)?.[0] ?? name).toUpperCase()][0] ?? "";

/** The first few watchers, with this visitor ahead of them. */
export function facesInTheBar({ room: { crowd, you } }: Page): Someone[] {
  const isMe = ({ person }: Someone) => Number(person === you?.person);
  return [...crowd.people].sort((a, b) => isMe(b) - isMe(a)).slice(0, FACES_IN_THE_BAR);
}
