// The page's one registry of keys. The list behind `?` is drawn from it.

import { _, pgettext } from "../language.ts";
import { openDialog } from "./dialog.ts";
import { element } from "./element.ts";

export type Binding = {
  /**
   * `KeyboardEvent.key` values, letters in lower case, perhaps after
   * "Ctrl+" (which is also ⌘) and "Shift+": "z", "Ctrl+Shift+z", "ArrowLeft", " ".
   */
  keys: string[];
  /** For the list: "Undo". */
  does: string;
  run: (key: string) => void;
  /** While false, it is neither run nor listed. */
  when?: () => boolean;
  /** Decides in place of `when` whether it is listed. */
  listed?: () => boolean;
  /** Whether holding the key down runs it again. */
  repeats?: boolean;
  /** What the list shows in place of `keys`. */
  shown?: string[];
};

let groups: { group: string; bindings: () => Binding[]; first: boolean }[] = [];

/**
 * Adds keys under a heading of the list. Where two bindings claim a key, the earlier has it,
 * unless the later is marked `first`. It returns the way to take them away.
 */
export function addKeys(
  group: string,
  keys: Binding[] | (() => Binding[]),
  { first = false } = {},
) {
  const added = { group, bindings: Array.isArray(keys) ? () => keys : keys, first };
  groups.push(added);
  return () => {
    groups = groups.filter((each) => each !== added);
  };
}

/** Whether the focus is on a cursor of the table, which needs the arrow keys for itself. */
export const isOnCursor = () => !!document.activeElement?.matches("[role=application]");

const CAPS: Record<string, string> = {
  ArrowLeft: "←",
  ArrowRight: "→",
  ArrowUp: "↑",
  ArrowDown: "↓",
  Escape: pgettext("key", "Esc"),
  " ": pgettext("key", "Space"),
  Enter: pgettext("key", "Enter"),
  Home: pgettext("key", "Home"),
  End: pgettext("key", "End"),
  Backspace: pgettext("key", "Backspace"),
  Delete: pgettext("key", "Delete"),
  Shift: pgettext("key", "Shift"),
  Ctrl: pgettext("key", "Ctrl"),
};

/** A device with nothing but a touch screen has no use for the list. "?" still shows it. */
export const mayHaveKeys = () => !matchMedia("(hover: none) and (pointer: coarse)").matches;

export function showKeys() {
  const sections = [...new Set(groups.map(({ group }) => group))].flatMap((heading) => {
    const all = groups.flatMap(({ group, bindings }) => (group === heading ? bindings() : []));
    const rows = all.filter(isListed).flatMap(listRow);
    if (!rows.length) return [];
    return [element("h3", {}, heading), element("dl", { class: "key-list" }, rows)];
  });
  const peeking = _(
    "Right-click or long-press a card to see it whole, and the others of its rank.",
  );
  openDialog(_("Keys"), sections, element("p", { class: "muted small" }, peeking));
}

function listRow({ keys, shown = keys, does }: Binding) {
  const cap = (key: string) => CAPS[key] ?? key;
  const caps = shown.map((key) => element("kbd", {}, key.replace(/\w{2,}| $/g, cap)));
  return [element("dt", { class: "row" }, caps), element("dd", {}, does)];
}

const isOn = (binding: Binding) => binding.when?.() ?? true;

const isListed = (binding: Binding) => binding.listed?.() ?? isOn(binding);

function nameOf({ key, code, ctrlKey, metaKey, shiftKey }: KeyboardEvent) {
  // The digits of a French keyboard need Shift, and a Russian one has no Latin letters.
  const place = /^(?:Digit|Key)(.)$/.exec(code)?.[1] ?? "";
  const byPlace = /\d/.test(place) ? !shiftKey : place && /^[^ -~]$/.test(key);
  const name = byPlace ? place : key;
  const shift = shiftKey && /^[a-z]/i.test(name) ? "Shift+" : "";
  return (ctrlKey || metaKey ? "Ctrl+" : "") + shift + (name[1] ? name : name.toLowerCase());
}

/** @param event Whether the focused control has its own use for this key. */
function isTaken({ target, key }: KeyboardEvent) {
  if (!(target instanceof HTMLElement)) return false;
  if (target.matches("[type=range], [type=radio]")) return /^(Arrow|Home|End|Page)/.test(key);
  if (target.matches("a, button, summary, [type=checkbox]")) return key === "Enter" || key === " ";
  if (target.isContentEditable || target.matches("input, textarea, select")) return true;
  const scrolls =
    target !== document.body && /auto|scroll/.test(getComputedStyle(target).overflowY);
  return scrolls && /^(ArrowUp|ArrowDown|Home|End|Page| )/.test(key);
}

addEventListener("keydown", (event) => {
  if (event.defaultPrevented || event.altKey || event.isComposing || isTaken(event)) return;
  if (!event.key || document.querySelector("dialog[open]")) return;
  const key = nameOf(event);
  if (key === "?") return showKeys();
  const inTurn = [...groups.filter(({ first }) => first), ...groups];
  const bindings = inTurn.flatMap((entry) => entry.bindings());
  const binding = bindings.find((each) => each.keys.includes(key) && isOn(each));
  if (!binding) return;
  event.preventDefault();
  if (binding.repeats || !event.repeat) binding.run(key);
});
