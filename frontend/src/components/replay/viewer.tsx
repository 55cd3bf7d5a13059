// What a replay's page and its embed share: the board, and the controls under it.

import { SPEEDS, type Stepper } from "../../game/stepper.ts";
import { _ } from "../../language.ts";
import { writeTime } from "../../rules/index.ts";
import type { Move } from "../../rules/types.ts";
import type { ReplayAction } from "../../state/replay.ts";
import type { ReplayPage, ReplayPageAction } from "../../state/replay-page.ts";
import { commentHere, isUnaided, reviewArrows } from "../../state/review.ts";
import { type Binding, isOnCursor } from "../../ui/shortcuts.ts";
import { attempt } from "../../ui/toast.ts";
import { Board } from "../board/board.tsx";
import { SeeThrough } from "../board/see-through.tsx";
import { Button, Segments } from "../common/buttons.tsx";
import { useKeys } from "../common/hooks.ts";
import { CommentPlate } from "../verdicts/meter.tsx";
import { nameOfLine, VerdictBadge } from "./review-panel.tsx";
import { mayAnalyse } from "./solver.ts";
import { ReplayTimeline, usePlayback } from "./timeline.tsx";
import { focusControls, SpeedChoice, StepButtons, Transport } from "./transport.tsx";

export type PageProps = { page: ReplayPage; dispatch: (action: ReplayPageAction) => void };

/** Faster than this, announcements would pile up on each other. */
const FASTEST_ANNOUNCED = 1;
const LEAP = 10;
const LONG_THOUGHT_MS = 3000;

/** @param analyses It says whether cards can be moved, which takes an identity that no embed has. */
export function ReplayBoard({ page, dispatch, analyses }: PageProps & { analyses: boolean }) {
  const { replay, opening, loaded, seeThrough } = page;
  const { position, travel, playing, speed, description, log } = replay.stepper;
  // The slider speaks for itself.
  const isQuiet = replay.scrubbed || (playing && speed > FASTEST_ANNOUNCED);
  function tryMove(move: Move) {
    const make = () => dispatch({ type: "move_tried", move });
    if (!isUnaided(replay.game)) return make();
    attempt(async () => (await mayAnalyse({ replay, dispatch })) && make());
  }
  return (
    <>
      <Board
        id="table"
        class="replay-table"
        position={{ variant: opening.variant, board: position.board }}
        change={loaded ? position.change : null}
        travel={replay.scrubbed ? null : travel}
        spoken={isQuiet ? "" : description}
        movable={analyses && loaded && !replay.stepper.won}
        seeThrough={seeThrough}
        arrows={reviewArrows(replay)}
        onMove={tryMove}
      />
      <CommentPlate comment={commentHere(replay)} />
      {loaded && opening.may_see_through && log.variant.faceDownCards && (
        <SeeThrough
          heading={_("Replay")}
          isOn={seeThrough}
          onToggle={() => dispatch({ type: "see_through_toggled" })}
        />
      )}
      <p class="failure" id="failure" role="alert">
        {page.failure}
      </p>
    </>
  );
}

export function ReplayControls({ page, dispatch }: PageProps) {
  const { replay, opening, loaded, failure } = page;
  const { stepper } = replay;
  const { position, playing, route, realTiming, speed, inVariation, onBranch, log } = stepper;
  usePlayback(stepper, dispatch);
  // These come first, since the board has keys of its own.
  useKeys(_("Replay"), loaded ? keysOf(stepper, dispatch) : [], { first: true });
  const steps = {
    first: () => dispatch({ type: "sought", index: 0 }),
    back: () => dispatch({ type: "stepped_out_or_back" }),
    play: () => dispatch({ type: "play_toggled" }),
    forward: () => dispatch({ type: "stepped", by: 1 }),
    last: () => dispatch({ type: "sought", index: Infinity }),
  };
  function leaveLine() {
    dispatch({ type: "line_left" });
    focusControls();
  }
  const figure = (value: string | number) => (loaded ? value : "–");

  return (
    <Transport disabled={log.events.length === 1 && !inVariation}>
      <ReplayTimeline replay={replay} dispatch={dispatch} />
      <div class="readout">
        <p class="caption" id="caption">
          {loaded ? captionOf(stepper) : !failure && _("Loading the game…")}
        </p>
        <dl class="game-figures figures">
          <VerdictBadge replay={replay}>
            {(badge) => (
              <div id="judged">
                <dt class="visually-hidden">{_("Verdict")}</dt>
                <dd id="verdict" {...badge} />
              </div>
            )}
          </VerdictBadge>
          <div>
            <dt>{_("Move")}</dt>
            <dd id="moves">{figure(position.moves)}</dd>
          </div>
          <div class="score">
            <dt>{_("Score")}</dt>
            <dd id="score">{figure(log.variant.score(position.board))}</dd>
          </div>
          {opening.timed && (
            <div class="time">
              <dt>{_("Time")}</dt>
              <dd id="clock">{figure(writeTime(position.event.clock))}</dd>
            </div>
          )}
        </dl>
      </div>
      {inVariation || onBranch ? (
        <p class="side-line" id="side-line">
          <Button id="leave-line" look="primary small" onPress={leaveLine}>
            {_("Back to the game")}
          </Button>
          <span class="wide-only" id="side-line-name">
            {nameOfLine(replay)}
          </span>
        </p>
      ) : (
        <Segments
          id="views"
          look="views"
          label={_("View")}
          choices={[
            {
              name: "played",
              id: "view-played",
              label: _("As played"),
              title: _("Every move, with the undos"),
            },
            {
              name: "final",
              id: "view-final",
              label: _("Final line"),
              title: _("Only the moves that were kept"),
            },
          ]}
          chosen={route}
          onChoose={(route) => dispatch({ type: "route_set", route })}
        />
      )}
      <StepButtons steps={steps} playing={playing} startLabel={_("Go to the deal")} />
      <div class="speed-controls">
        {opening.timed && (
          <Button
            id="real-timing"
            look="quiet"
            icon="clock"
            aria-pressed={realTiming}
            title={_("Wait as long as the player thought")}
            onPress={() => dispatch({ type: "pace_set", pace: { realTiming: !realTiming } })}
          >
            <span class="wide-only">{_("Real timing")}</span>
          </Button>
        )}
        <SpeedChoice
          speeds={SPEEDS}
          speed={speed}
          onChoose={(speed) => dispatch({ type: "pace_set", pace: { speed } })}
        />
      </div>
    </Transport>
  );
}

function captionOf(stepper: Stepper) {
  const { position, route, inVariation, log } = stepper;
  const move = log.variant.describeEvent(position.change);
  const ms = log.thoughtBefore(position.event);
  if (route !== "played" || inVariation || ms < LONG_THOUGHT_MS) return move;
  const time = ms < 60_000 ? _("%(seconds)s s", { seconds: Math.floor(ms / 1000) }) : writeTime(ms);
  // Translators: How long the player thought before a move, such as "after 12 s".
  return `${move} · ${_("after %(time)s", { time })}`;
}

function keysOf(stepper: Stepper, dispatch: (action: ReplayAction) => void): Binding[] {
  const key = (keys: string[], does: string, action: ReplayAction, applies = true) => ({
    keys,
    does,
    run: () => dispatch(action),
    repeats: action.type.startsWith("stepped"),
    when: () => applies && !isOnCursor(),
  });
  const faster = (notches: number): ReplayAction => ({
    type: "pace_set",
    pace: { speed: SPEEDS[SPEEDS.indexOf(stepper.speed) + notches] },
  });
  const route = stepper.route === "played" ? "final" : "played";
  return [
    key([" ", "k"], _("Play or pause"), { type: "play_toggled" }),
    key(["ArrowLeft"], _("Step back"), { type: "stepped_out_or_back" }),
    key(["ArrowRight"], _("Step forward"), { type: "stepped", by: 1 }),
    key(["Shift+ArrowLeft"], _("Ten steps back"), { type: "stepped", by: -LEAP }),
    key(["Shift+ArrowRight"], _("Ten steps forward"), { type: "stepped", by: LEAP }),
    key(["Home"], _("Go to the deal"), { type: "sought", index: 0 }),
    key(["End"], _("Go to the end"), { type: "sought", index: Infinity }),
    key(["-"], _("Slower"), faster(-1)),
    key(["+", "="], _("Faster"), faster(1)),
    key(["r"], _("Real timing on or off"), {
      type: "pace_set",
      pace: { realTiming: !stepper.realTiming },
    }),
    key(["v"], _("As played, or the final line"), { type: "route_set", route }),
    key(
      ["Escape"],
      _("Back to the game"),
      { type: "line_left" },
      stepper.inVariation || stepper.onBranch,
    ),
  ];
}
