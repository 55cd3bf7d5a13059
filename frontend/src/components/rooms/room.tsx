// The room's page: a bar, the board, a row of controls, and the panel.

import { useRef } from "preact/hooks";
import { _ } from "../../language.ts";
import { controlsOf } from "../../state/controls.ts";
import { voteOnShow } from "../../state/guesses.ts";
import { introductionOf } from "../../state/introduction.ts";
import { newsOf } from "../../state/news.ts";
import { isRacing } from "../../state/races.ts";
import { openDialog } from "../../ui/dialog.ts";
import { element } from "../../ui/element.ts";
import { toast } from "../../ui/toast.ts";
import { announce } from "../board/board.tsx";
import { SeeThrough } from "../board/see-through.tsx";
import { AudienceLine } from "../chat/audience-line.tsx";
import { LiveBoard } from "../play/live-board.tsx";
import { ReadOuts } from "../play/read-outs.tsx";
import { SaveProblem } from "../play/save-problem.tsx";
import { useRaceNews } from "../races/status.tsx";
import { Commentary, StakesExplanation } from "../verdicts/stakes.tsx";
import { VerdictHistory } from "../verdicts/verdict.tsx";
import { Bar } from "./bar.tsx";
import { Closed } from "./closed.tsx";
import { useAction, useRoom } from "./context.tsx";
import { Introduction } from "./introduction.tsx";
import {
  DealtRound,
  HostAway,
  Lesson,
  RaceScreen,
  RecordedRival,
  Result,
  Rivals,
  RoomOffer,
  useLaterPart,
} from "./later.tsx";
import { Panel } from "./panel.tsx";
import { Toolbar } from "./toolbar.tsx";

export function Room({ logo }: { logo: string }) {
  const { page, shown, dispatch } = useRoom();
  useLaterPart();
  useNews();
  useRaceNews();
  // The style sheets read these classes, because Firefox 115 and Chromium 103 have no :has().
  const classes = [
    "stage room ready",
    page.panel.open && "panel-open",
    page.panel.typing && "typing",
    shown.inReview && "reviewing",
    introductionOf(page) && "introducing",
    voteOnShow(page) && "crowd-playing",
    isRacing(page) && "racing",
  ];
  return (
    <div class={classes.filter(Boolean).join(" ")} data-race={shown.race ? shown.mode : ""}>
      <Bar logo={logo} />
      <main class="stage-table on-table">
        <Introduction />
        <AudienceLine />
        <Rivals />
        <RecordedRival />
        <DealtRound />
        <LiveBoard />
        <Commentary />
        <StakesExplanation />
        <RoomOffer />
        <RaceScreen />
        {controlsOf(page)["see-through"] && (
          <SeeThrough
            heading={_("Room")}
            isOn={page.view.seeThrough}
            onToggle={() => dispatch({ type: "see_through_toggled" })}
          />
        )}
        <Result />
        <HostAway />
        <SaveProblem />
        {shown.mode === "closed" && <Closed />}
      </main>
      <section class="stage-controls on-table" aria-label={_("Controls")}>
        <VerdictHistory />
        <ReadOuts />
        <Toolbar />
      </section>
      <aside class="stage-side" aria-label={_("Beside the table")}>
        <Lesson />
        <Panel />
      </aside>
    </div>
  );
}

function useNews() {
  const warned = useRef(false);
  const lastPoint = useRef<HTMLElement>();
  useAction((action, before, after) => {
    for (const { text, spoken } of newsOf(action, before, after)) {
      if (action.type === "guessers") {
        // Points may come with every move, and a pile of them would reach the cards.
        lastPoint.current?.remove();
        lastPoint.current = toast(text);
      } else (spoken ? announce : toast)(text);
    }
    // The server repeats its warning at each reconnection.
    if (action.type !== "warning" || warned.current) return;
    warned.current = true;
    openDialog(_("You can only watch from this address"), element("p", {}, action.message));
  });
}
