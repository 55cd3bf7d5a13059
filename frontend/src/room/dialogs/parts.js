// What the room's dialogs are made of.

import { element } from "../../ui/element.js";
import { icon } from "../../ui/icons.js";
import { attempt } from "../view.js";

/** @import { IconName } from "../../ui/icons.js" */

/**
 * A line of a dialog, which closes the dialog and does its work.
 * @param {IconName} picture @param {string} label @param {() => unknown} work
 */
export function choice(picture, label, work) {
  const line = element("button", { type: "button", class: "button quiet" }, icon(picture), label);
  line.addEventListener("click", () => {
    line.closest("dialog")?.close();
    attempt(work);
  });
  return line;
}

/** @param {string} label @param {Parameters<typeof element>[1]} attributes */
export const checkbox = (label, attributes) =>
  element(
    "label",
    { class: "check" },
    element("input", { type: "checkbox", ...attributes }),
    label,
  );
