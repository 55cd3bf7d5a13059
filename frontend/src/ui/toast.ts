import { byId, element } from "./element.ts";

const MOST_AT_ONCE = 3;

/** Shows a passing message, for long enough to read it. A repeated one replaces its twin. */
export function toast(text: string, tone: "notice" | "refusal" = "notice") {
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

export const messageOf = (error: unknown) =>
  error instanceof Error ? error.message : String(error);

/** Says why something failed. */
export function toastError(error: unknown) {
  toast(messageOf(error), "refusal");
}

/** Does some work, and says why if it fails. */
export async function attempt(work: () => unknown) {
  try {
    await work();
  } catch (error) {
    toastError(error);
  }
}
