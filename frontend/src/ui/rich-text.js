// Sentences that hold elements. Each stays one message, so that a translation can reorder it.

import { element } from "./element.js";

/** The value for a message's placeholder whose place `fillSlot` then gives to an element. */
export const SLOT = "\ufffc";

/** @param {string} text It holds `SLOT` once. @param {Node} node */
export function fillSlot(text, node) {
  const [before, after] = text.split(SLOT);
  return [before, node, after];
}

/** @param {string} text What it has between backticks is shown as code. */
export const withCode = (text) =>
  text.split("`").map((part, place) => (place % 2 ? element("code", {}, part) : part));
