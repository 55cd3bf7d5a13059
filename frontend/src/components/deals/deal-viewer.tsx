// A deal's layout, how hard it is, and the solver's win of it.

import { useEffect } from "preact/hooks";
import { DIFFICULTIES } from "../../game/difficulty.ts";
import { SPEEDS } from "../../game/stepper.ts";
import { _, ngettext } from "../../language.ts";
import { request } from "../../net/api.ts";
import type { Move } from "../../rules/types.ts";
import type { DealFacts, DealPage, DealPageAction } from "../../state/deal-page.ts";
import { confirmDialog } from "../../ui/dialog.ts";
import { byId } from "../../ui/element.ts";
import { messageOf } from "../../ui/toast.ts";
import { Board } from "../board/board.tsx";
import { Button } from "../common/buttons.tsx";
import { Timeline, usePlayback } from "../replay/timeline.tsx";
import { SpeedChoice, StepButtons, Transport } from "../replay/transport.tsx";

type Props = { page: DealPage; dispatch: (action: DealPageAction) => void };

const pathOf = ({ replay: { game } }: DealPage, route = "") =>
  `/api/deals/${game.deal}${route}?variant=${game.variant}`;

export async function loadFacts({ page, dispatch }: Props) {
  dispatch({ type: "facts_asked" });
  try {
    dispatch({ type: "facts_loaded", facts: await request("GET", pathOf(page)) });
  } catch (error) {
    dispatch({ type: "facts_failed", problem: messageOf(error) });
  }
}

export function DealViewer(props: Props) {
  const { stepper, game, scrubbed } = props.page.replay;
  const { position, travel, inVariation, playing, description } = stepper;
  return (
    <>
      <div class="deal-table on-table">
        <Board
          id="table"
          position={{ variant: game.variant, board: position.board }}
          change={position.change}
          travel={scrubbed ? null : travel}
          spoken={scrubbed || playing ? "" : description}
        />
      </div>
      {inVariation && <WinControls {...props} />}
      <Facts {...props} />
    </>
  );
}

function Facts(props: Props) {
  const { facts, problem, replay } = props.page;
  return (
    <div class="deal-facts row">
      <p id="deal-facts" role="status">
        {facts ? describe(facts) : problem || _("The solver is looking at this deal…")}
      </p>
      {problem && <Button onPress={() => loadFacts(props)}>{_("Try again")}</Button>}
      {facts?.verdict === "winnable" && !replay.stepper.inVariation && (
        <Button id="watch-win" icon="play" onPress={() => watchWin(props)}>
          {_("Watch a win")}
        </Button>
      )}
    </div>
  );
}

function describe({ verdict, difficulty, moves }: DealFacts) {
  if (verdict === "lost") return _("This deal cannot be won.");
  if (moves === null) return _("The solver could not tell whether this deal can be won.");
  const best = ngettext("Best known win: %(count)s move", "Best known win: %(count)s moves", moves);
  if (!difficulty) return best;
  return (
    <>
      <span>{_("Difficulty: %(level)s", { level: DIFFICULTIES[difficulty] })}</span>{" "}
      <span>{best}</span>
    </>
  );
}

async function watchWin({ page, dispatch }: Props) {
  const agreed = await confirmDialog({
    title: _("This spoils the deal"),
    text: _(
      "You will see every move of a win. If you have this deal in play, that game is marked as assisted.",
    ),
    action: _("Watch the win"),
  });
  if (!agreed) return;
  const { line } = await request<{ line: Move[] }>("POST", pathOf(page, "/win"));
  if (!line.length) throw new Error(_("The solver found no win. Open one of the public wins."));
  dispatch({ type: "win_loaded", line });
}

function WinControls({ page, dispatch }: Props) {
  const { stepper } = page.replay;
  const { index, positions, position, playing, speed, description, log } = stepper;
  usePlayback(stepper, dispatch);
  useEffect(() => {
    byId("play").focus({ preventScroll: true });
    byId("deal-viewer").scrollIntoView({ block: "nearest" });
  }, []);
  const steps = {
    first: () => dispatch({ type: "sought", index: 0 }),
    back: () => dispatch({ type: "stepped", by: -1 }),
    play: () => dispatch({ type: "play_toggled" }),
    forward: () => dispatch({ type: "stepped", by: 1 }),
    last: () => dispatch({ type: "sought", index: Infinity }),
  };
  const last = positions.length - 1;
  return (
    <div class="stage-controls on-table">
      <Transport disabled={false}>
        <Timeline
          label={_("Position")}
          spoken={description}
          value={index}
          max={last}
          onSeek={(index) => dispatch({ type: "sought", index, scrubbed: true })}
        />
        <div class="readout">
          <p class="caption" id="caption">
            {index ? log.variant.describeEvent(position.change) : _("The deal")}
          </p>
          <p class="game-figures figures" id="moves">
            {index} / {last}
          </p>
        </div>
        <p class="side-line">{_("The solver’s win")}</p>
        <StepButtons steps={steps} playing={playing} startLabel={_("Go to the deal")} />
        <div class="speed-controls">
          <SpeedChoice
            speeds={SPEEDS}
            speed={speed}
            onChoose={(speed) => dispatch({ type: "pace_set", pace: { speed } })}
          />
        </div>
      </Transport>
    </div>
  );
}
