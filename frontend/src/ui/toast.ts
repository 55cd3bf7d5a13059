import { _ } from "../language.ts";
import { byId, element } from "./element.ts";

const MOST_AT_ONCE = 3;

/** Shows a passing message, for long enough to read it. A repeated one replaces its twin. */
export function toast(text: string, tone: "notice" | "refusal" = "notice") {
  const passing = [...tray().querySelectorAll(".toast:not(.lasting)")];
  for (const [index, shown] of passing.entries()) {
    if (shown.textContent === text || passing.length - index >= MOST_AT_ONCE) shown.remove();
  }
  const message = tray().appendChild(element("p", { class: "toast", "data-tone": tone }, text));
  setTimeout(() => message.remove(), 2500 + 45 * text.length);
  return message;
}

/** Shows a message with a link, until it is closed. */
export function lastingToast(text: string, { href, label }: { href: string; label: string }) {
  const lasting = [...tray().querySelectorAll(".lasting")];
  for (const [index, shown] of lasting.entries()) {
    const isTwin = shown.querySelector("a")?.getAttribute("href") === href;
    if (isTwin || lasting.length - index >= MOST_AT_ONCE) shown.remove();
  }
  const message = element("p", { class: "toast lasting" }, text, element("a", { href }, label));
  const close = element("button", { type: "button", onclick: () => message.remove() }, _("Close"));
  tray().appendChild(message).append(close);
}

function tray() {
  const toasts = byId("toasts");
  // An open dialog covers the page and hides it from screen readers.
  const front = document.querySelector("dialog[open]") ?? document.body;
  if (toasts.parentElement !== front) front.append(toasts);
  return toasts;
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
