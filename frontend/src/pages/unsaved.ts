// Runs beside the script of every page but a room's, and saves the moves that were made offline.

import { SAVED } from "../lists/reload-after-saving.ts";
import { startSaving } from "../offline/saving.ts";

let held: SubmitEvent | undefined;

/** A form may deal in a room, and until the moves are saved the server takes that for idle. */
function hold(event: SubmitEvent) {
  event.preventDefault();
  event.stopPropagation();
  held = event;
}

addEventListener("submit", hold, { capture: true });
await startSaving({
  onSaved: () => !!held || !dispatchEvent(new Event(SAVED, { cancelable: true })),
});
removeEventListener("submit", hold, { capture: true });
if (held?.target instanceof HTMLFormElement) held.target.requestSubmit(held.submitter);
held = undefined;
