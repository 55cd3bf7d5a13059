// A finished race's tables, side by side on one clock.

import { useEffect, useRef } from "preact/hooks";
import { _ } from "../../language.ts";
import { describeRacer } from "../../races/standings.ts";
import { writeTime } from "../../rules/index.ts";
import { RACE_SPEEDS, type RaceReplay, type RaceReplayAction } from "../../state/race-replay.ts";
import { byId } from "../../ui/element.ts";
import { Board } from "../board/board.tsx";
import { Button } from "../common/buttons.tsx";
import { useChange, useKeys } from "../common/hooks.ts";
import { Timeline } from "../replay/timeline.tsx";
import { SpeedChoice, StepButtons, Transport } from "../replay/transport.tsx";
import { TableGrid } from "./table-grid.tsx";

type Props = { replay: RaceReplay; dispatch: (action: RaceReplayAction) => void };

const TICK_MS = 50;
const SKIP_MS = 5000;

export function RaceTables({ replay, dispatch }: Props) {
  const { race, playback, time, followed, failure } = replay;
  const tables = playback?.tablesAt(time) ?? [];
  const one = tables.find(({ person, event }) => person === followed && event);
  /** The board stays in the page while the grid covers it, with the last table that it showed. */
  const last = useRef(one);
  const isNext =
    one?.person === last.current?.person && one?.event?.seq === (last.current?.event?.seq ?? 0) + 1;
  last.current = one ?? last.current;
  const { position, event, person } = last.current ?? {};
  return (
    <>
      {!one && (
        <TableGrid
          id="race-tables"
          aria-label={_("Tables")}
          tables={tables}
          game={race}
          focused={person}
          onChoose={(person) => dispatch({ type: "table_followed", person })}
        />
      )}
      {position && (
        <Board
          id="table"
          class="replay-table"
          hidden={!one}
          position={position}
          change={event}
          travel={isNext ? event : null}
          spoken=""
        />
      )}
      <p class="failure" id="failure" role="alert">
        {failure}
      </p>
    </>
  );
}

export function RaceControls({ replay, dispatch }: Props) {
  const { race, playback, time, followed, playing, speed, failure } = replay;
  const length = playback?.length ?? 0;
  const seek = (time: number) => dispatch({ type: "sought", time });
  const steps = {
    first: () => seek(0),
    back: () => dispatch({ type: "stepped", by: -1 }),
    play: () => dispatch({ type: "play_toggled" }),
    forward: () => dispatch({ type: "stepped", by: 1 }),
    last: () => seek(length),
  };
  const showAll = () => dispatch({ type: "table_followed", person: null });

  useEffect(() => {
    if (!playing) return;
    let before = performance.now();
    const timer = setInterval(() => {
      const passed = performance.now() - before;
      before += passed;
      dispatch({ type: "time_passed", passed });
    }, TICK_MS);
    return () => clearInterval(timer);
  }, [playing, dispatch]);
  useChange([followed], () => followed && byId("play").focus());
  useKeys(_("Replay"), [
    { keys: [" ", "k"], does: _("Play or pause"), run: steps.play },
    { keys: ["ArrowLeft"], does: _("Step back"), run: steps.back, repeats: true },
    { keys: ["ArrowRight"], does: _("Step forward"), run: steps.forward, repeats: true },
    { keys: ["Home"], does: _("Go to the start"), run: steps.first },
    { keys: ["End"], does: _("Go to the end"), run: steps.last },
    { keys: ["Shift+ArrowLeft"], does: _("Five seconds back"), run: () => seek(time - SKIP_MS) },
    {
      keys: ["Shift+ArrowRight"],
      does: _("Five seconds forward"),
      run: () => seek(time + SKIP_MS),
    },
    { keys: ["Escape"], does: _("All tables"), run: showAll, when: () => !!followed },
  ]);

  const tables = playback?.tablesAt(time);
  const told = tables?.find(({ person }) => person === followed) ?? tables?.[0];
  const times = { time: writeTime(time), length: writeTime(length) };
  return (
    <Transport disabled={!playback}>
      <Timeline
        label={_("Time")}
        spoken={times.time}
        value={Math.ceil(time / 1000)}
        max={Math.ceil(length / 1000)}
        onSeek={(seconds) => seek(seconds * 1000)}
      />
      <div class="readout">
        <p class="caption emoji" id="caption">
          {told ? describeRacer(told, race) : !failure && _("Loading the race…")}
        </p>
        <p class="game-figures figures" id="clock">
          {playback && _("%(time)s of %(length)s", times)}
        </p>
      </div>
      {followed && (
        <Button id="all-tables" look="small" onPress={showAll}>
          {_("All tables")}
        </Button>
      )}
      <StepButtons steps={steps} playing={playing} startLabel={_("Go to the start")} />
      <div class="speed-controls">
        <SpeedChoice
          speeds={RACE_SPEEDS}
          speed={speed}
          onChoose={(speed) => dispatch({ type: "speed_set", speed })}
        />
      </div>
    </Transport>
  );
}
