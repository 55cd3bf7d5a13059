// The move list beside the table. A host returns to a position with it; a watcher looks back.

import { GameLog } from "../replay/log.js";
import { MoveList } from "../replay/move-list.js";
import { byId } from "../ui/element.js";
import { Rewind } from "./rewind.js";

/** @import { Host } from "./host.js" */
/** @import { Journal } from "./journal.js" */
/** @import { View } from "./view.js" */

/** @param {View} view @param {Host} host */
export function listMoves(view, host) {
  const page = byId("moves-page");
  const list = new MoveList(page, {
    onSelect({ id, event }) {
      const jumps = view.room.hosting && view.game.state.status === "playing";
      if (jumps) host.command({ type: "jump", node: id });
      else Rewind.of(view).seek(event.seq);
    },
  });
  let log = new GameLog();
  /** @type {Journal | null} */
  let listed = null;
  let selected = -1;

  function draw() {
    if (page.hidden || byId("sheet").hidden) return;
    const journal = view.detour instanceof Rewind ? view.detour.journal : view.game.journal;
    // On failure the next draw tries again.
    if (!journal.whole) return void journal.fill().then(draw, () => {});
    if (journal !== listed || journal.state.seq < log.seq) {
      log = new GameLog();
      listed = journal;
      selected = -1;
    }
    if (log.seq !== journal.state.seq) {
      log.extend(journal.events);
      list.show(log);
    }
    const { node } = (view.detour instanceof Rewind ? view.state : journal.state).last;
    if (node !== selected) list.select(log.nodes[node]);
    selected = node;
  }
  view.onDraw(draw);
}
