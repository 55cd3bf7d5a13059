// The words and figures under the board: the last move, the score and the clock.

import { _, ngettext } from "../../language.ts";
import { setPreference } from "../../preferences.ts";
import { variantOf, writeTime } from "../../rules/index.ts";
import { timeOnShow } from "../../state/clock.ts";
import type { Page } from "../../state/page.ts";
import { predicted } from "../../state/play.ts";
import { wholeLineOf } from "../../state/private-board.ts";
import { isHost } from "../../state/rooms.ts";
import type { Shown } from "../../state/shown.ts";
import { byId } from "../../ui/element.ts";
import { Button, Icon } from "../common/buttons.tsx";
import { useTicks } from "../common/hooks.ts";
import { RaceCaption, TimeLeft } from "../races/status.tsx";
import { useRoom } from "../rooms/context.tsx";

const TICK_MS = 250;

export function ReadOuts() {
  const { page, shown } = useRoom();
  const { state, mode } = shown;
  const caption = [whichBoard(page, shown), lastMove(page, shown)].filter(Boolean).join(" · ");
  return (
    <>
      {mode === "rewind" && <RewindSlider />}
      <p id="caption">{caption}</p>
      <RaceCaption />
      <p class="game-figures figures">
        <span>
          {_("Score")} <b id="score">{state.score}</b>
        </span>
        <span>
          {_("Moves")} <b id="moves">{state.moves}</b>
        </span>
        {shown.race ? <TimeLeft race={shown.race} /> : <Clock />}
      </p>
    </>
  );
}

/** Anything but the live game says what it is. */
function whichBoard({ privateBoard: board, play }: Page, { mode, state }: Shown) {
  const live = predicted(play).state;
  switch (mode) {
    case "present":
      return _("Everyone sees this");
    case "attend":
      return _("Following the host");
    case "review":
      return _("On your own");
    case "trial":
      return _("Your copy");
    case "preview":
      return (
        board &&
        _("Preview %(number)s of %(total)s", {
          number: board.stepper.index,
          total: wholeLineOf(board).length,
        })
      );
    case "rewind":
      if (live.game !== state.game) return _("An earlier deal");
      // Translators: How many moves a watcher who has rewound is behind the live game.
      return ngettext("%(count)s behind", "%(count)s behind", live.seq - state.seq);
    default:
      return null;
  }
}

function lastMove({ privateBoard }: Page, { mode, state }: Shown) {
  const { last, moves } = state;
  if (mode === "trial" && !privateBoard?.stepper.index) return _("Move a card");
  // A preview leaves a draw unmade, so it has no step to describe.
  if (last.kind === "move" && !last.steps.length) return _("Draw");
  if (last.kind !== "jump") return variantOf(state).describeEvent(last);
  return moves ? _("Back to move %(number)s", { number: moves }) : _("Back to the deal");
}

function Clock() {
  const { page, client } = useRoom();
  const { clockHidden } = page.view.preferences;
  useTicks(clockHidden ? null : TICK_MS);
  const time = <b id="time">{!clockHidden && writeTime(timeOnShow(page, client.time.now))}</b>;
  // A clock presses only on the player. A watcher can hide it under Preferences.
  if (!isHost(page))
    return clockHidden ? null : (
      <span id="clock">
        <Icon name="clock" /> {time}
      </span>
    );
  return (
    <Button
      id="clock"
      look="quiet small"
      icon="clock"
      onPress={() => setPreference("clockHidden", !clockHidden)}
    >
      <span id="clock-label" class="visually-hidden">
        {clockHidden ? _("Show the clock") : _("Hide the clock")}
      </span>{" "}
      {time}
    </Button>
  );
}

function RewindSlider() {
  const { shown, dispatch } = useRoom();
  const { log, state } = shown;
  // A slider keeps End for itself, and would stop at a last position that does not follow play.
  function onKeyDown(event: KeyboardEvent) {
    if (event.key !== "End") return;
    event.preventDefault();
    byId("toolbar").focus();
    dispatch({ type: "returned_to_live" });
  }
  return (
    <input
      id="scrub"
      type="range"
      aria-label={_("Position in the game")}
      aria-valuetext={_("Move %(number)s", { number: state.moves })}
      min={log?.events[0].seq}
      max={log?.seq}
      value={state.seq}
      onInput={({ currentTarget }) =>
        dispatch({ type: "rewound", seq: currentTarget.valueAsNumber, scrubbed: true })
      }
      onKeyDown={onKeyDown}
    />
  );
}
