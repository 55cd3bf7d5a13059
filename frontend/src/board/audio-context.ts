// The page's one audio context, which a browser keeps silent until the visitor has touched the page.

import { onPreferences, preferences } from "../preferences.ts";
import { onGesture } from "../ui/user-activation.ts";

const STALE_MS = 1000;

let context: AudioContext | undefined;

/** A watcher's sounds come from the socket, so the context is started by any gesture before them. */
export function prepareAudio() {
  const start = () => preferences.sound && runningAudio();
  onGesture(start);
  onPreferences(start);
}

/** Null after a long wait, or the first tap would play every sound that came before it. */
export async function runningAudio() {
  context ??= new AudioContext();
  const asked = performance.now();
  try {
    await context.resume();
  } catch {
    // The device has no sound to give, as during a phone call.
    return null;
  }
  return performance.now() - asked < STALE_MS ? context : null;
}
