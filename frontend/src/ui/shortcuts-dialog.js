import { openDialog } from "./dialog.js";
import { element } from "./element.js";

/** @import { Binding } from "./shortcuts.js" */

/** @type {Record<string, string>} */
const CAPS = {
  ArrowLeft: "←",
  ArrowRight: "→",
  ArrowUp: "↑",
  ArrowDown: "↓",
  Escape: "Esc",
  " ": "Space",
};

/** @param {Map<string, Binding[]>} groups By heading. */
export function openKeyList(groups) {
  const sections = [...groups]
    .filter(([, bindings]) => bindings.length)
    .flatMap(([group, bindings]) => [
      element("h3", {}, group),
      element("dl", { class: "key-list" }, bindings.flatMap(entry)),
    ]);
  const peeking = "Right-click or long-press a card to see it whole, and the others of its rank.";
  openDialog("Keys", sections, element("p", { class: "muted small" }, peeking));
}

/** @param {Binding} binding */
function entry({ keys, shown = keys, does }) {
  const caps = shown.map((key) => element("kbd", {}, key.replace(/Arrow\w+|Escape| $/, cap)));
  return [element("dt", { class: "row" }, caps), element("dd", {}, does)];
}

/** @param {string} key */
const cap = (key) => CAPS[key];
