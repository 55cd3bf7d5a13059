// The second half of a double click or tap must not press what the first half put under it.

const DOUBLE_PRESS_MS = 500;
const MOUSE_SLIP_PX = 4;
const FINGER_SLIP_PX = 30;

let lastPress: PointerEvent | null = null;
let guardedUntil = 0;
let ignoring = false;

/** Call it when what lies under the pointer changes. A press elsewhere, or later, still counts. */
export function ignoreSecondPress() {
  guardedUntil = performance.now() + DOUBLE_PRESS_MS;
}

function isSecond({ clientX, clientY, pointerType, timeStamp }: PointerEvent) {
  if (!lastPress || timeStamp >= guardedUntil) return false;
  const slip = Math.hypot(clientX - lastPress.clientX, clientY - lastPress.clientY);
  return slip <= (pointerType === "mouse" ? MOUSE_SLIP_PX : FINGER_SLIP_PX);
}

function onPress(press: PointerEvent) {
  ignoring = isSecond(press);
  if (ignoring) return;
  lastPress = press;
  guardedUntil = 0;
}

function swallow(event: Event) {
  if (!ignoring) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  // A screen reader's next click comes with no press before it.
  if (event.type === "click") ignoring = false;
}

function onKey() {
  lastPress = null;
  ignoring = false;
}

addEventListener("keydown", onKey, { capture: true });
addEventListener("pointerdown", onPress, { capture: true });
for (const type of ["pointerdown", "mousedown", "pointerup", "click"]) {
  addEventListener(type, swallow, { capture: true });
}
