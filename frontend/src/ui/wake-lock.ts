import { onGesture } from "./user-activation.ts";

/** Keeps the screen on while the page is in view. Browsers offer no lock on plain HTTP. */
export function stayAwake() {
  let held = false;
  async function request() {
    if (held || document.hidden || !navigator.wakeLock) return;
    held = true;
    try {
      const lock = await navigator.wakeLock.request("screen");
      await new Promise((released) => lock.addEventListener("release", released));
    } catch {
      // Safari refuses until a gesture, and any browser may refuse to save the battery.
    }
    held = false;
  }
  request();
  // A browser gives the lock up whenever the tab is hidden.
  document.addEventListener("visibilitychange", request);
  onGesture(request);
}
