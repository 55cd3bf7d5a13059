// See through the cards: a watcher's look at what the player cannot see.

import { variantOf } from "../../rules/index.ts";
import { byId } from "../../ui/element.ts";
import type { RoomView } from "../view.ts";

/** The modes of someone who is neither playing nor about to race. */
const WATCHING = ["watch", "rewind", "trial", "preview", "attend", "review", "tables", "follow"];

/** Call this before adding anything that names cards, which reads the table. */
export function addSeeThrough(view: RoomView) {
  const { room, table } = view;
  const allowed = () => !room.hosting && (WATCHING.includes(view.mode) || !!view.reviewed);
  const offered = () =>
    allowed() && view.mode !== "tables" && !!variantOf(view.state).faceDownCards;
  function toggle() {
    table.seeThrough = !table.seeThrough;
    view.draw();
  }
  view.onDraw(() => {
    if (!allowed()) table.seeThrough = false;
    byId("see-through").hidden = !offered();
    byId("see-through").setAttribute("aria-pressed", String(table.seeThrough));
  });
  view.control("see-through", toggle, { keys: ["e"] });
}
