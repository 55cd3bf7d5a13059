import { _ } from "../language.ts";
import { element } from "./element.ts";
import { toast } from "./toast.ts";

/** Copies text and says so. Call it from a click. */
export async function copyText(text: string, confirmation: string = _("Copied.")) {
  let copied = true;
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    copied = copyBySelection(text);
  }
  if (copied) toast(confirmation);
  else toast(_("This browser would not copy. Select the text and copy it yourself."), "refusal");
  return copied;
}

/** Pages on plain HTTP have no `navigator.clipboard`. */
function copyBySelection(text: string) {
  const focused = document.activeElement;
  const holder = element("textarea", { class: "visually-hidden", readonly: true }, text);
  // Nothing outside an open dialog can be selected.
  (document.querySelector("dialog[open]") ?? document.body).append(holder);
  holder.select();
  const copied = document.execCommand("copy");
  holder.remove();
  if (focused instanceof HTMLElement) focused.focus();
  return copied;
}
