// Offering a recovery key after a few wins: once in a room, and under My games until it is declined.

import { _ } from "../language.ts";
import { request } from "../net/api.ts";
import { preferences, setPreference } from "../preferences.ts";
import type { Prompt } from "../room/panel/prompts.ts";
import type { Room } from "../room/room.ts";
import { byId } from "../ui/element.ts";

/** The server leaves the offer out of the page until it is due. */
export function showKeyOffer() {
  const offer = document.getElementById("key-offer");
  if (!offer || preferences.keyDeclined) return;
  offer.hidden = false;
  byId("decline-key").onclick = () => {
    setPreference("keyDeclined", true);
    offer.remove();
  };
}

/**
 * Returns what gives the room's tip, which lasts from the win that earned it to the next deal.
 */
export function keyPrompter(room: Room, redraw: () => void): () => Prompt | null {
  let askedAt = "";
  let offeredAt = "";
  room.on(["state"], async ({ game, status }) => {
    const settled = preferences.keyOffered || preferences.keyDeclined;
    if (settled || status !== "won" || !room.hosting || askedAt === game) return;
    askedAt = game;
    const recovery = await request<{ suggested: boolean }>("GET", "/api/me/recovery").catch(
      () => null,
    );
    if (!recovery?.suggested) return;
    offeredAt = game;
    setPreference("keyOffered", true);
    redraw();
  });
  room.on(["state"], ({ game }) => {
    if (game !== offeredAt) offeredAt = "";
  });
  return () =>
    offeredAt
      ? {
          tip: "key",
          text: _("Keep your wins if you lose this device."),
          actions: [[_("Make a key"), () => open("/me/")]],
        }
      : null;
}
