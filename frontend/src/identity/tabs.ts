// Keeps a browser's tabs in step with its cookie, which a device link replaces.

import { forgetOtherPlayers } from "../offline/notices.ts";

const CHANNEL = "freecell.identity";

/**
 * Tells this browser's other tabs who it is, and deletes what it keeps for anybody else.
 * @param person "" for nobody
 */
export function announceIdentity(person: string) {
  const channel = new BroadcastChannel(CHANNEL);
  channel.postMessage(person);
  channel.close();
  return forgetOtherPlayers(person);
}

/** The server asks a room's sockets to reconnect too, but perhaps before the new cookie is in. */
export function onIdentity(listener: (person: string) => void) {
  new BroadcastChannel(CHANNEL).onmessage = ({ data }) => listener(data);
}
