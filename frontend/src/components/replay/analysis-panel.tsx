// The position on show: how many of its moves are safe, and the ways to take it away.

import type { Stepper } from "../../game/stepper.ts";
import { _ } from "../../language.ts";
import type { Outcome } from "../../lists/import-results.ts";
import { request } from "../../net/api.ts";
import type { Replay } from "../../state/replay.ts";
import { boardToAnalyse, judgedAt, marksChoices } from "../../state/review.ts";
import { promptDialog } from "../../ui/dialog.ts";
import { postForm } from "../../ui/post-form.ts";
import { lastingToast, toast } from "../../ui/toast.ts";
import { Button } from "../common/buttons.tsx";
import { useKeys } from "../common/hooks.ts";
import { Meter } from "../verdicts/meter.tsx";
import { mayAnalyse, useAnalysis, useLeaving } from "./solver.ts";
import type { ReplayProps } from "./timeline.tsx";

const LONGEST_TITLE = 80;

export function AnalysisPanel(props: ReplayProps & { waiting?: boolean; onDeal: () => unknown }) {
  const { replay, dispatch, waiting } = props;
  const { stepper, review } = replay;
  const signal = useLeaving();
  useAnalysis(props);
  const { counts } = judgedAt(replay);
  const marked = marksChoices(replay);
  const mayUndo = stepper.line.length > 0;
  const undo = () => mayUndo && dispatch({ type: "stepped", by: -1 });
  useKeys(_("Analysis"), [{ keys: ["z"], does: _("Undo"), run: undo }]);
  async function toggleMarks() {
    if (marked || (await mayAnalyse(props, signal)))
      dispatch({ type: "marks_chosen", marked: !marked });
  }
  /** A button that is only marked as disabled can still say why. */
  const takingAway = (work: () => unknown) => ({
    look: "small",
    disabled: waiting,
    "aria-disabled": stepper.won,
    onPress: () => (stepper.won ? refuseWonPosition() : work()),
  });

  function status() {
    if (stepper.won) return _("Won");
    if (review.refusal) return <span class="error">{review.refusal}</span>;
    if (counts) return <Meter counts={counts} />;
    return boardToAnalyse(replay) ? _("Asking the solver…") : _("Move any card to try a line.");
  }
  return (
    <section class="analysis" id="analysis" aria-label={_("Analysis")}>
      <div class="row">
        <p id="analysis-status" class="small" role="status" aria-live={mayUndo ? "polite" : "off"}>
          {status()}
        </p>
        {review.refusal && (
          <Button look="small" onPress={() => dispatch({ type: "analysis_retried" })}>
            {review.consent ? _("Analyse it") : _("Try again")}
          </Button>
        )}
      </div>
      <div class="row">
        <Button look="small" disabled={waiting} aria-pressed={marked} onPress={toggleMarks}>
          {_("Safe moves")}
        </Button>
        <Button look="small" icon="undo" aria-disabled={!mayUndo} onPress={undo}>
          {_("Undo")}
        </Button>
        <Button {...takingAway(props.onDeal)}>{_("Deal in my room")}</Button>
        <Button {...takingAway(() => savePosition(stepper))}>{_("Save position")}</Button>
      </div>
    </section>
  );
}

export const refuseWonPosition = () =>
  toast(_("The game is won here. Step back to play from an earlier position."), "refusal");

/** The position joins the visitor's imported boards. */
function savePosition({ log, position: { board } }: Stepper) {
  const question = { title: _("Save position"), label: _("Name"), action: _("Save") };
  promptDialog({ ...question, maxLength: LONGEST_TITLE }, async (title) => {
    const file = new Blob([JSON.stringify({ variant: log.variant.name, board, title })]);
    const [saved] = (await request<{ games: Outcome[] }>("POST", "/api/games/import", file)).games;
    if ("error" in saved) throw new Error(saved.message);
    // The dialog would take a message with it as it closes.
    const link = { href: `/g/${saved.id}/`, label: _("Open") };
    setTimeout(() => lastingToast(_("Saved under My games."), link));
  });
}

/** Goes to the visitor's latest room, or a new one. The server asks before it ends a game there. */
export function dealInOwnRoom({ game, stepper }: Replay, target = "_self") {
  const { event, board } = stepper.position;
  const position = stepper.line.length ? { board: JSON.stringify(board) } : { at: event.seq };
  postForm("/host/", { game: game.id, own_room: 1, ...position }, target);
}
