// Giving the room a new link, which shuts out everyone who has only the old one.

import { _ } from "../../language.ts";
import { request } from "../../net/api.ts";
import { confirmDialog } from "../../ui/dialog.ts";
import { toast } from "../../ui/toast.ts";
import type { Room } from "../room.ts";

const EFFECT = _(
  "The old link stops working, and everyone watching through it has to be invited again. They can still open the replays of the games so far: every move, later moves of this game too, and the chat up to now. They see nothing that is said from now on.",
);
const UNLISTED = _("The room also leaves the home page, where anyone could find its new link.");

export async function replaceLink(room: Room) {
  const text = room.info.public ? `${EFFECT} ${UNLISTED}` : EFFECT;
  if (
    await confirmDialog({ title: _("Replace the link?"), text, action: _("Replace"), danger: true })
  ) {
    if (room.info.public) await request("PATCH", `/api/rooms/${room.info.code}`, { public: false });
    await room.ask({ type: "replace_link" });
    toast(_("The room has a new link."));
  }
}

/** Keeps the room's current link in the address bar. */
export function followLink(room: Room) {
  room.on(["hello", "room"], () => {
    const path = `/r/${room.info.code}/`;
    if (location.pathname !== path) history.replaceState(null, "", path);
  });
}
