// Offering a recovery key under My games, after a few wins and until it is declined.

import { preferences, setPreference } from "../preferences.ts";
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
