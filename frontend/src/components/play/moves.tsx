import { useRef } from "preact/hooks";
import type { EventLog, LogNode } from "../../game/event-log.ts";
import { marksOf } from "../../game/review-words.ts";
import { _, ngettext } from "../../language.ts";
import type { Card } from "../../rules/types.ts";
import type { Hidden } from "../../rules/words.ts";
import { listJumps } from "../../state/controls.ts";
import type { ReplayAction } from "../../state/replay.ts";
import { findingsOf } from "../../state/review.ts";
import { hiddenOnShow } from "../../state/view.ts";
import { MoveList } from "../board/move-list.tsx";
import { useChange } from "../common/hooks.ts";
import { playBetterWay } from "../replay/review-panel.tsx";
import { useRoom } from "../rooms/context.tsx";

/** The Moves tab. A player returns to a position with it, and a watcher looks back. */
export function Moves() {
  const { page, shown, client, dispatch } = useRoom();
  const { log, play, state, inReview } = shown;
  if (!log) return null;
  const replay = inReview ? page.lessons.replay : null;
  // A review tells every card that was moved.
  const hidden = replay?.review.answer ? new Set<Card>() : hiddenOnShow(page);
  const inReplay = (action: ReplayAction) =>
    dispatch({ type: "in_review", game: state.game, action });

  function onSelect({ id, event }: LogNode) {
    if (replay) inReplay({ type: "event_shown", event });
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
            marks={replay ? marksOf(findingsOf(replay).moments) : undefined}
            hidden={hidden}
            onSelect={onSelect}
            onDetour={(detour) => playBetterWay({ dispatch: inReplay }, detour)}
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
