// The move list beside the table. A host returns to a position with it; a watcher looks back.

import { EventLog } from "../../game/event-log.ts";
import { hiddenCards } from "../../game/hidden-cards.ts";
import { MoveList } from "../../game/move-list.ts";
import { _, ngettext } from "../../language.ts";
import { deepEqual, variantOf } from "../../rules/index.ts";
import type { GameEvent } from "../../rules/types.ts";
import { byId, element, setText } from "../../ui/element.ts";
import type { HostControls } from "../controls/host.ts";
import type { ReviewBoard } from "../lesson/review-board.ts";
import type { RoomView } from "../view.ts";

export function listMoves(view: RoomView, host: HostControls) {
  const page = byId("moves-page");
  const tree = page.appendChild(element("div", { class: "page" }));
  const list = new MoveList(tree, {
    onSelect({ id, event }) {
      if (view.reviewed) return view.reviewed.stepper.showEvent(event);
      const jumps = view.played.room.hosting && view.played.game.state.status === "playing";
      if (jumps) host.command({ type: "jump", node: id });
      else view.rewindTo(event.seq);
    },
  });
  const recent = element("ul", {
    class: "recent-moves",
    "aria-label": _("Recent moves"),
    tabindex: 0,
  });
  page.append(recent, element("p", { id: "moves-note", class: "muted small", role: "status" }));
  let listed = new EventLog();
  let selected = -1;
  let marked: ReviewBoard["marks"] | undefined;
  /** The last one whose earlier moves could not be fetched. */
  let unfetched: EventLog | null = null;
  const rewound = () => (view.privateBoard?.mode === "rewind" ? view.privateBoard : view.reviewed);

  function draw() {
    // Rows that are out of sight are still in the page.
    const hidden = hiddenCards(variantOf(view.state), view.table);
    list.hide(hidden);
    recent.replaceChildren();
    if (page.hidden || byId("sheet").hidden) return;
    const rewind = rewound();
    const { log } = rewind ?? view.played.game;
    const live = log === view.played.game.log && view.played.room.hosting;
    const { events } = live ? view.played.game : log;
    const complete = log.complete && events.length >= log.events.length;
    tree.hidden = !complete;
    recent.hidden = complete;
    if (complete) drawTree(log, events, (rewind?.state.last ?? events[events.length - 1]).node);
    else drawRecent(log, events, hidden);

    const { unsaved, delay } = view.played.game.outbox;
    const notes = [
      !complete && log === unfetched && _("Earlier moves appear when the server can be reached."),
      delay && ngettext("%(count)s move not saved yet.", "%(count)s moves not saved yet.", unsaved),
    ];
    setText("moves-note", notes.filter(Boolean).join(" "));
  }

  /** @param events from the deal on */
  function drawTree(log: EventLog, events: GameEvent[], node: number) {
    // An unsaved move may be taken back, and a new deal replaces them all.
    const grown = listed.events.every((event, index) => sameEvent(event, events[index]));
    if (!grown || listed.variant !== log.variant) {
      listed = new EventLog([], { variant: log.variant.name });
      selected = -1;
    }
    if (listed.events.length !== events.length) {
      listed.merge(events);
      list.show(listed);
    }
    if (marked !== view.reviewed?.marks) {
      marked = view.reviewed?.marks;
      list.mark(new Map([...(marked ?? [])].map(([{ id }, mark]) => [listed.nodes[id], mark])));
    }
    if (node !== selected) list.select(listed.nodes[node]);
    selected = node;
  }

  /** Without the earlier moves there is no tree, so this lists them. */
  function drawRecent(log: EventLog, events: GameEvent[], hidden: Set<string>) {
    recent.replaceChildren(
      ...events.map((event) =>
        element("li", {}, log.variant.describeEvent(event, "written", hidden)),
      ),
    );
    recent.scrollTo(0, recent.scrollHeight);
  }

  function drawAndFill() {
    draw();
    const { log } = rewound() ?? view.played.game;
    if (log.complete || page.hidden || byId("sheet").hidden) return;
    log.fill().then(
      () => view.played.game.update(),
      () => {
        unfetched = log;
        draw();
      },
    );
  }
  view.onDraw(drawAndFill);
  view.room.on(["beat"], drawAndFill);
}

const sameEvent = (a: GameEvent, b: GameEvent | undefined) =>
  a === b || (a.seq === b?.seq && a.node === b.node && deepEqual(a.board, b.board));
