// Who the server takes this visitor to be, and what the page does when that changes.

import { _ } from "../language.ts";
import { forgetOtherPlayers } from "../offline/notices.ts";
import { openDialog } from "../ui/dialog.ts";
import { element } from "../ui/element.ts";
import { toast } from "../ui/toast.ts";
import type { Room } from "./room.ts";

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

/**
 * Keeps the rooms that a browser has open in step with its cookie, which a carry link replaces.
 * The server asks their sockets to reconnect too, but that can happen before the new cookie is in.
 */
export function followIdentity(room: Room) {
  new BroadcastChannel(CHANNEL).onmessage = ({ data: person }) => {
    if (person !== room.you?.person) room.socket.reconnect();
  };
}

export function announceNewHost(room: Room) {
  let { role, info } = room;
  room.on(["hello", "room"], () => {
    const { host } = room.info;
    // A host whom the server fails to recognise becomes a watcher, but nobody has taken over.
    const changed = role !== room.role && (room.hosting || host.person !== info.host.person);
    if (changed)
      toast(
        room.hosting
          ? _("You are the host now.")
          : _("%(name)s is the host now.", { name: host.name }),
      );
    ({ role, info } = room);
  });
}

/** Says why the server does not know this visitor: once, and not again at each reconnection. */
export function showWarning(room: Room) {
  let shown = false;
  room.on(["warning"], ({ message }) => {
    if (shown) return;
    shown = true;
    openDialog(_("You can only watch from this address"), element("p", {}, message));
  });
}
