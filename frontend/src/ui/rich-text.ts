// Sentences that hold elements. Each stays one message, so that a translation can reorder it.

import { element } from "./element.ts";

/** The value for a message's placeholder whose place `fillSlot` then gives to an element. */
export const SLOT = "\ufffc";

/** @param text It holds `SLOT` once. */
export function fillSlot(text: string, node: Node) {
  const [before, after] = text.split(SLOT);
  return [before, node, after];
}

/** @param text What it has between backticks is shown as code. */
export const withCode = (text: string) =>
  text.split("`").map((part, place) => (place % 2 ? element("code", {}, part) : part));
