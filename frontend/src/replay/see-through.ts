import type { Table } from "../board/table.ts";
import { _ } from "../language.ts";
import { byId } from "../ui/element.ts";
import { addKeys } from "../ui/shortcuts.ts";

/**
 * Offers See through the cards, if the page has its button: the player of a game in play gets none.
 */
export function addSeeThrough(table: Table, onChange: () => void) {
  if (!document.getElementById("see-through")) return;
  function run() {
    table.seeThrough = !table.seeThrough;
    byId("see-through").setAttribute("aria-pressed", String(table.seeThrough));
    onChange();
  }
  Object.assign(byId("see-through"), { hidden: false, onclick: run });
  addKeys(_("Replay"), [{ keys: ["e"], does: _("See through the cards"), run }]);
}
