// Beside a replay's board: its review, its moves and its chat.

import { useRef, useState } from "preact/hooks";
import { marksOf } from "../../game/review-words.ts";
import { _ } from "../../language.ts";
import { hiddenInReplay, linesSaid, type SidePanel } from "../../state/replay-page.ts";
import { findingsOf } from "../../state/review.ts";
import { MoveList } from "../board/move-list.tsx";
import { Speaker } from "../chat/speaker.tsx";
import { Button, Icon, Segments } from "../common/buttons.tsx";
import { useChange, useResize } from "../common/hooks.ts";
import { AnalysisPanel, dealInOwnRoom } from "./analysis-panel.tsx";
import { playBetterWay, ReviewPanel } from "./review-panel.tsx";
import { focusControls } from "./transport.tsx";
import type { PageProps } from "./viewer.tsx";

const LINES_A_PAGE = 200;

/** @param canRace It says whether the page has the form that races this game. */
export function ReplaySide({
  page,
  dispatch,
  opensReview,
  canRace,
}: PageProps & { opensReview: boolean; canRace: boolean }) {
  const { replay, loaded, chat, panel } = page;
  const hidden = hiddenInReplay(page);
  const choices: { name: SidePanel; label: string; id?: string }[] = [
    { name: "moves", label: _("Moves") },
    { name: "review", label: _("Review"), id: "show-review" },
    { name: "analysis", label: _("Analysis"), id: "show-analysis" },
    { name: "chat", label: _("Chat"), id: "show-chat" },
  ];
  // With the focus in the list, these keys would only scroll it.
  const keys = {
    " ": () => dispatch({ type: "play_toggled" }),
    Home: () => dispatch({ type: "sought", index: 0 }),
    End: () => dispatch({ type: "sought", index: Infinity }),
  };
  return (
    <>
      <div class="side-head">
        <Segments
          id="panel-choice"
          look="panel-choice"
          label={_("Panel")}
          choices={choices.filter(({ name }) => name !== "chat" || chat.length)}
          chosen={panel}
          onChoose={(panel) => dispatch({ type: "panel_chosen", panel })}
        />
        {canRace && (
          <button
            type="submit"
            class="button small side-race-game"
            form="race-game"
            aria-label={_("Race this game")}
          >
            <Icon name="flag" />
            {_("Race")}
          </button>
        )}
      </div>
      <div class="panels" id="panels" data-shown={panel}>
        <ReviewPanel
          replay={replay}
          dispatch={dispatch}
          title={_("Review")}
          waiting={!loaded}
          startsAtOnce={opensReview}
          onPlay={focusControls}
        />
        <AnalysisPanel
          replay={replay}
          dispatch={dispatch}
          waiting={!loaded}
          onDeal={() => dealInOwnRoom(replay)}
        />
        <section class="moves">
          <header class="panel-head">
            <h2>{_("Moves")}</h2>
          </header>
          <div id="move-list">
            {loaded && (
              <MoveList
                log={replay.stepper.log}
                selected={replay.stepper.node.id}
                marks={marksOf(findingsOf(replay).moments)}
                onDetour={(detour) => playBetterWay({ dispatch, onPlay: focusControls }, detour)}
                hidden={hidden}
                keys={keys}
                onSelect={({ event }) => dispatch({ type: "event_shown", event })}
              />
            )}
          </div>
        </section>
        {chat.length > 0 && <ReplayChat page={page} />}
      </div>
    </>
  );
}

/** Shows what had been said by the moment that the replay has reached. */
function ReplayChat({ page }: Pick<PageProps, "page">) {
  const list = useRef<HTMLOListElement>(null);
  const said = linesSaid(page);
  const [more, setMore] = useState({ said, pages: 0, fromTheEnd: 0 });
  const { pages, fromTheEnd } = more.said === said ? more : { pages: 0, fromTheEnd: 0 };
  const first = Math.max(0, said - (pages + 1) * LINES_A_PAGE);
  function scroll() {
    const box = list.current as HTMLElement;
    box.scrollTop = box.scrollHeight - fromTheEnd;
  }
  useChange([said, pages], scroll);
  useResize(list, scroll);
  function showEarlier() {
    const box = list.current as HTMLElement;
    setMore({ said, pages: pages + 1, fromTheEnd: box.scrollHeight - box.scrollTop });
    box.focus({ preventScroll: true });
  }

  return (
    <section class="replay-chat" id="chat">
      <header class="panel-head">
        <h2>{_("Chat")}</h2>
        <span class="small muted figures" id="chat-count">
          {_("%(number)s of %(total)s", { number: said, total: page.chat.length })}
        </span>
      </header>
      <ol
        ref={list}
        id="chat-lines"
        data-empty={_("Each line appears when the replay reaches it.")}
        tabIndex={0}
        aria-label={_("Chat so far")}
      >
        {first > 0 && (
          <li>
            <Button look="quiet small" onPress={showEarlier}>
              {_("Show earlier messages")}
            </Button>
          </li>
        )}
        {page.chat.slice(first, said).map((line) => (
          <li key={line.line}>
            <Speaker line={line} /> <bdi class="emoji">{line.text}</bdi>
          </li>
        ))}
      </ol>
    </section>
  );
}
