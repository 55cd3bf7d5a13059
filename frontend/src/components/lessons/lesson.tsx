// Going through a saved game in the room, with the replay's own timeline and review.

import { _ } from "../../language.ts";
import type { Replay, ReplayAction } from "../../state/replay.ts";
import { isAnalysing, isUnaided } from "../../state/review.ts";
import { isHost } from "../../state/rooms.ts";
import { byId } from "../../ui/element.ts";
import { isOnCursor } from "../../ui/shortcuts.ts";
import { toast } from "../../ui/toast.ts";
import { Button } from "../common/buttons.tsx";
import { useChange, useKeys } from "../common/hooks.ts";
import { AnalysisPanel } from "../replay/analysis-panel.tsx";
import { ReviewPanel, VerdictBadge } from "../replay/review-panel.tsx";
import { ReplayTimeline, usePlayback } from "../replay/timeline.tsx";
import { useRoom } from "../rooms/context.tsx";
import { Control } from "../rooms/control.tsx";
import { dealFromLesson, ShowHostButton } from "./sharing.tsx";

/** Sends the replay's actions to the game that is being gone through. */
function useReplayDispatch() {
  const { shown, dispatch } = useRoom();
  return (action: ReplayAction) => dispatch({ type: "in_review", game: shown.state.game, action });
}

export function Lesson() {
  const { page, shown } = useRoom();
  const { replay } = page.lessons;
  return shown.inReview && replay ? <OpenLesson key={replay.game.id} replay={replay} /> : null;
}

function OpenLesson({ replay }: { replay: Replay }) {
  const { page, client } = useRoom();
  const dispatch = useReplayDispatch();
  const { game, stepper } = replay;
  usePlayback(stepper, dispatch);
  useChange([], () => {
    if (!isHost(page) || !isUnaided(game) || !stepper.log.variant.faceDownCards) return;
    toast(_("This game is in play. Turning up a card here marks it as assisted."));
  });

  const when = () => !page.view.pointing && !isOnCursor();
  const stepping = (key: string, does: string, action: ReplayAction) => ({
    keys: [key],
    does,
    when,
    repeats: true,
    run: () => dispatch(action),
  });
  const leaveLine = () => dispatch({ type: "event_shown", event: stepper.position.event });
  useKeys(
    _("Review"),
    [
      stepping("ArrowLeft", _("Step back"), { type: "stepped_out_or_back" }),
      stepping("ArrowRight", _("Step forward"), { type: "stepped", by: 1 }),
      stepping("Home", _("Go to the deal"), { type: "sought", index: 0 }),
      stepping("End", _("Go to the end"), { type: "sought", index: Infinity }),
      { keys: ["g"], does: _("Back to the game"), when: () => stepper.inVariation, run: leaveLine },
    ],
    { first: true },
  );

  return (
    <div id="lesson" data-analysing={isAnalysing(replay)}>
      <div class="lesson-line">
        <ReplayTimeline replay={replay} dispatch={dispatch} />
        {stepper.inVariation && (
          <Button
            id="lesson-line"
            look="small"
            title={_("Leave this line (G)")}
            onPress={() => {
              leaveLine();
              byId("review").focus();
            }}
          >
            {_("Back to the game")}
          </Button>
        )}
        <VerdictBadge replay={replay}>
          {(badge) => (
            <p>
              <span id="lesson-verdict" {...badge} />
            </p>
          )}
        </VerdictBadge>
      </div>
      <ReviewPanel
        replay={replay}
        dispatch={dispatch}
        title={game.host ? _("%(name)s’s game", { name: game.host.name }) : _("Review")}
        startsAtOnce
        onPlay={() => byId("lesson-play").focus()}
      >
        <ShowHostButton />
      </ReviewPanel>
      <AnalysisPanel
        replay={replay}
        dispatch={dispatch}
        onDeal={() => dealFromLesson(client, replay)}
      />
    </div>
  );
}

export function LessonButtons() {
  const { page, client } = useRoom();
  const dispatch = useReplayDispatch();
  const { replay, presentation } = page.lessons;
  const isPlaying = !!replay?.stepper.playing;
  const leaving = !isHost(page) && presentation ? _("Follow the host") : _("Back to live");
  return (
    <>
      <Control
        name="lesson-back"
        icon="back"
        label={_("Back")}
        aria-label={_("Step back")}
        title={_("Step back (←)")}
        onPress={() => dispatch({ type: "stepped_out_or_back" })}
      />
      <Control
        name="lesson-play"
        icon={isPlaying ? "pause" : "play"}
        label={isPlaying ? _("Pause") : _("Play")}
        title={_("Play or pause (K)")}
        keys={["k"]}
        onPress={() => dispatch({ type: "play_toggled" })}
      />
      <Control
        name="lesson-forward"
        icon="forward"
        label={_("Forward")}
        aria-label={_("Step forward")}
        title={_("Step forward (→)")}
        onPress={() => dispatch({ type: "stepped", by: 1 })}
      />
      <Control
        name="lesson-leave"
        look="primary"
        icon="last"
        label={leaving}
        keys={["l"]}
        onPress={() => client.lessons.leave()}
      />
    </>
  );
}
