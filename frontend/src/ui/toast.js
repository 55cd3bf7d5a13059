import { byId, element } from "./element.js";

const MOST_AT_ONCE = 3;

/**
 * Shows a passing message, for long enough to read it. A repeated one replaces its twin.
 * @param {string} text
 * @param {"notice" | "refusal"} [tone]
 */
export function toast(text, tone = "notice") {
  const tray = byId("toasts");
  // An open dialog covers the page and hides it from screen readers.
  const front = document.querySelector("dialog[open]") ?? document.body;
  if (tray.parentElement !== front) front.append(tray);
  for (const shown of [...tray.children]) {
    if (shown.textContent === text || tray.children.length >= MOST_AT_ONCE) shown.remove();
  }
  const message = tray.appendChild(element("p", { class: "toast", "data-tone": tone }, text));
  setTimeout(() => message.remove(), 2500 + 45 * text.length);
  return message;
}

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/** Says why something failed. @param {unknown} error */
export function toastError(error) {
  toast(messageOf(error), "refusal");
}

/** Does some work, and says why if it fails. @param {() => unknown} work */
export async function attempt(work) {
  try {
    await work();
  } catch (error) {
    toastError(error);
  }
}
