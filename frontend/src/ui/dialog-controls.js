import { element } from "./element.js";
import { icon } from "./icons.js";
import { attempt } from "./toast.js";

/** @import { IconName } from "./icons.js" */

/**
 * A row of a dialog, which closes the dialog and does its work.
 * @param {IconName} picture @param {string} label @param {() => unknown} work
 */
export function dialogItem(picture, label, work) {
  const row = element("button", { type: "button", class: "button quiet" }, icon(picture), label);
  row.addEventListener("click", () => {
    row.closest("dialog")?.close();
    attempt(work);
  });
  return row;
}

/** @param {string} label @param {Parameters<typeof element>[1]} attributes */
export const checkbox = (label, attributes) =>
  element(
    "label",
    { class: "check" },
    element("input", { type: "checkbox", ...attributes }),
    label,
  );

/** @param {string} label @param {() => unknown} work */
export const smallButton = (label, work) =>
  element("button", { class: "button small", onclick: () => attempt(work) }, label);
