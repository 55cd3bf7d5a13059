/**
 * Calls `listener` during each click, tap and key press. Safari starts sound and grants a wake
 * lock only then.
 */
export function onGesture(listener: () => unknown) {
  // A tap on something that is not a control fires no click on iOS.
  for (const type of ["click", "touchend", "keydown"]) addEventListener(type, listener, true);
}
