import { _ } from "../language.js";
import { byId } from "../ui/element.js";
import { addKeys } from "../ui/shortcuts.js";

/**
 * Offers See through the cards, if the page has its button: the player of a game in play gets none.
 * @param {import("../board/table.js").Table} table @param {() => void} onChange
 */
export function addSeeThrough(table, onChange) {
  if (!document.getElementById("see-through")) return;
  function run() {
    table.seeThrough = !table.seeThrough;
    byId("see-through").setAttribute("aria-pressed", String(table.seeThrough));
    onChange();
  }
  Object.assign(byId("see-through"), { hidden: false, onclick: run });
  addKeys(_("Replay"), [{ keys: ["e"], does: _("See through the cards"), run }]);
}
