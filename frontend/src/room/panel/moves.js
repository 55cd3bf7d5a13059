// The move list beside the table. A host returns to a position with it; a watcher looks back.

import { GameLog } from "../../game/event-log.js";
import { MoveList } from "../../game/move-list.js";
import { describeEvent, sameBoard } from "../../rules/index.js";
import { byId, element } from "../../ui/element.js";
import { count, write } from "../controls/status.js";
import { Rewind } from "../rewind.js";

/** @import { GameEvent } from "../../rules/types.js" */
/** @import { Host } from "../controls/host.js" */
/** @import { Journal } from "../../game/journal.js" */
/** @import { View } from "../view.js" */

/** @param {View} view @param {Host} host */
export function listMoves(view, host) {
  const page = byId("moves-page");
  const tree = page.appendChild(element("div", { class: "page" }));
  const list = new MoveList(tree, {
    onSelect({ id, event }) {
      const jumps = view.room.hosting && view.game.state.status === "playing";
      if (jumps) host.command({ type: "jump", node: id });
      else Rewind.of(view).seek(event.seq);
    },
  });
  const recent = element("ul", {
    class: "recent-moves",
    "aria-label": "Recent moves",
    tabindex: 0,
  });
  page.append(recent, element("p", { id: "moves-note", class: "muted small", role: "status" }));
  let log = new GameLog();
  let selected = -1;
  /** @type {Journal | null} The last one whose earlier moves could not be fetched. */
  let unfetched = null;

  function draw() {
    if (page.hidden || byId("sheet").hidden) return;
    const rewind = view.detour instanceof Rewind ? view.detour : null;
    const { journal } = rewind ?? view.game;
    const live = journal === view.game.journal && view.room.hosting;
    const { events } = live ? view.game : journal;
    const whole = journal.whole && events.length >= journal.events.length;
    tree.hidden = !whole;
    recent.hidden = whole;
    if (whole) drawTree(events, (rewind?.state.last ?? events[events.length - 1]).node);
    else drawRecent(events);

    const { unsaved, delay } = view.game.outbox;
    const notes = [
      !whole && journal === unfetched && "Earlier moves appear when the server can be reached.",
      delay && `${count(unsaved, "move")} not saved yet.`,
    ];
    write("moves-note", notes.filter(Boolean).join(" "));
  }

  /** @param {GameEvent[]} events from the deal on @param {number} node */
  function drawTree(events, node) {
    // A log only grows, but an unsaved move may be taken back, and a new deal replaces them all.
    if (!log.events.every((event, index) => sameEvent(event, events[index]))) {
      log = new GameLog();
      selected = -1;
    }
    if (log.events.length !== events.length) {
      log.extend(events);
      list.show(log);
    }
    if (node !== selected) list.select(log.nodes[node]);
    selected = node;
  }

  /** Without the earlier moves there is no tree, so this lists them. @param {GameEvent[]} events */
  function drawRecent(events) {
    recent.replaceChildren(...events.map((event) => element("li", {}, describeEvent(event))));
    recent.scrollTo(0, recent.scrollHeight);
  }

  function drawAndFill() {
    draw();
    const { journal } = view.detour instanceof Rewind ? view.detour : view.game;
    if (journal.whole || page.hidden || byId("sheet").hidden) return;
    journal.fill().then(
      () => view.game.update(),
      () => {
        unfetched = journal;
        draw();
      },
    );
  }
  view.onDraw(drawAndFill);
  view.room.on(["beat"], drawAndFill);
}

/** @param {GameEvent} a @param {GameEvent | undefined} b */
const sameEvent = (a, b) =>
  a === b || (a.seq === b?.seq && a.node === b.node && sameBoard(a.board, b.board));
