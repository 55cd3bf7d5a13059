import { useRef } from "preact/hooks";
import type { EventLog, LogNode } from "../../game/event-log.ts";
import { _, ngettext } from "../../language.ts";
import type { Hidden } from "../../rules/words.ts";
import { listJumps } from "../../state/controls.ts";
import { findingsOf } from "../../state/review.ts";
import { hiddenOnShow } from "../../state/view.ts";
import { MoveList } from "../board/move-list.tsx";
import { useChange } from "../common/hooks.ts";
import { useRoom } from "../rooms/context.tsx";

/** The Moves tab. A player returns to a position with it, and a watcher looks back. */
export function Moves() {
  const { page, shown, client, dispatch } = useRoom();
  const { log, play, state, inReview } = shown;
  if (!log) return null;
  const replay = inReview ? page.lessons.replay : null;
  const hidden = hiddenOnShow(page);

  function onSelect({ id, event }: LogNode) {
    if (replay)
      dispatch({ type: "in_review", game: state.game, action: { type: "event_shown", event } });
    else if (listJumps(page)) {
      dispatch({ type: "returned_to_live" });
      client.command({ type: "jump", node: id });
    } else if (!shown.race) dispatch({ type: "rewound", seq: event.seq });
  }

  const { unsaved, delay } = play.queue;
  const notes = [
    !log.complete && play.unfetched && _("Earlier moves appear when the server can be reached."),
    delay && ngettext("%(count)s move not saved yet.", "%(count)s moves not saved yet.", unsaved),
  ];
  return (
    <>
      {log.complete ? (
        <div class="page">
          <MoveList
            key={log.events[0].seq}
            log={log}
            selected={inReview || shown.mode === "rewind" ? state.last.node : log.current.id}
            marks={replay ? findingsOf(replay).marks : undefined}
            hidden={hidden}
            onSelect={onSelect}
          />
        </div>
      ) : (
        <RecentMoves log={log} hidden={hidden} />
      )}
      <p id="moves-note" class="muted small" role="status">
        {notes.filter(Boolean).join(" ")}
      </p>
    </>
  );
}

/** Without the earlier moves there is no tree, so this lists those that are at hand. */
function RecentMoves({ log, hidden }: { log: EventLog; hidden: Hidden }) {
  const list = useRef<HTMLUListElement>(null);
  useChange([log], () => list.current?.scrollTo(0, list.current.scrollHeight));
  return (
    <ul ref={list} class="recent-moves" aria-label={_("Recent moves")} tabIndex={0}>
      {log.events.map((event) => (
        <li key={event.seq}>{log.variant.describeEvent(event, "written", hidden)}</li>
      ))}
    </ul>
  );
}
