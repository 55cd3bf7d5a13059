import { element } from "./element.ts";
import type { IconName } from "./icons.ts";
import { icon } from "./icons.ts";
import { attempt } from "./toast.ts";

/** A row of a dialog, which closes the dialog and does its work. */
export function dialogItem(picture: IconName, label: string, work: () => unknown) {
  const row = element("button", { type: "button", class: "button quiet" }, icon(picture), label);
  row.addEventListener("click", () => {
    row.closest("dialog")?.close();
    attempt(work);
  });
  return row;
}

export const checkbox = (label: string, attributes: Parameters<typeof element>[1]) =>
  element(
    "label",
    { class: "check" },
    element("input", { type: "checkbox", ...attributes }),
    label,
  );

export const smallButton = (label: string, work: () => unknown) =>
  element("button", { class: "button small", onclick: () => attempt(work) }, label);
