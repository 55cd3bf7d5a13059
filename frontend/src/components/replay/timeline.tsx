// The slider through a game, and its playing by itself.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Review } from "../../game/review.ts";
import { type Annotation, marksOf } from "../../game/review-words.ts";
import { describeStakes } from "../../game/stakes.ts";
import type { Position, Stepper } from "../../game/stepper.ts";
import { VERDICT_WORDS } from "../../game/verdict-words.ts";
import { _ } from "../../language.ts";
import { writeTime } from "../../rules/index.ts";
import type { Replay, ReplayAction } from "../../state/replay.ts";
import { findingsOf, judgedAt } from "../../state/review.ts";
import { useLatest } from "../common/hooks.ts";
import { Graph } from "./graph.tsx";

export type ReplayProps = { replay: Replay; dispatch: (action: ReplayAction) => void };

/** The track is drawn from at most this many samples, however long the game is. */
const SAMPLES = 400;

const shareOf = (value: number, max: number) => `${(100 * value) / Math.max(1, max)}%`;

export function Timeline(props: {
  label: string;
  /** The value in words. */
  spoken: string;
  value: number;
  max: number;
  onSeek: (value: number) => void;
  /** An image for the track, and what lies on it. */
  colours?: string;
  /** What lies behind the track. With it, the slider is taller. */
  graph?: ComponentChildren;
  children?: ComponentChildren;
}) {
  const { value, max, colours } = props;
  return (
    <div class={props.graph ? "timeline graphed" : "timeline"}>
      {props.graph}
      <div
        class="track"
        id="track"
        style={{ "--reached": shareOf(value, max), backgroundImage: colours }}
      >
        {props.children}
      </div>
      <input
        type="range"
        id="position"
        aria-label={props.label}
        aria-valuetext={props.spoken}
        autocomplete="off"
        min={0}
        max={max}
        value={value}
        onInput={({ currentTarget }) => props.onSeek(currentTarget.valueAsNumber)}
      />
    </div>
  );
}

/** After a review it is a graph, whose track shows the verdicts and the moments. */
export function ReplayTimeline({ replay, dispatch }: ReplayProps) {
  const { positions, index, inVariation, endsInAWin, log } = replay.stepper;
  const { answer } = replay.review;
  const marks = marksOf(findingsOf(replay).moments);
  const ofVariation = inVariation && (endsInAWin ? "winnable" : "unjudged");
  const track = useMemo(
    () => answer && trackOf(positions, answer, marks, ofVariation),
    [positions, answer, marks, ofVariation],
  );
  return (
    <Timeline
      label={_("Position")}
      spoken={describePosition(replay)}
      graph={
        answer &&
        (inVariation ? <div /> : <Graph log={log} positions={positions} review={answer} />)
      }
      value={index}
      max={positions.length - 1}
      colours={track?.colours}
      onSeek={(index) => dispatch({ type: "sought", index, scrubbed: true })}
    >
      {track?.pins}
    </Timeline>
  );
}

/** A screen reader hears all that the graph shows of a position. */
function describePosition(replay: Replay) {
  const { description, position, log, won } = replay.stepper;
  if (!replay.review.answer || won) return description;
  const { verdict, counts } = judgedAt(replay);
  const ms = position.move ? 0 : log.thoughtBefore(position.event);
  const parts = [
    counts ? describeStakes(counts) : verdict && VERDICT_WORDS[verdict],
    ms >= 1000 && _("Thought for %(time)s", { time: writeTime(ms) }),
  ];
  return `${description} ${parts.filter(Boolean).join(". ")}`;
}

function trackOf(
  positions: Position[],
  { verdicts }: Review,
  marks: Map<number, Annotation>,
  ofVariation: string | false,
) {
  const share = (index: number) => shareOf(index, positions.length - 1);
  const stride = Math.ceil(positions.length / SAMPLES);
  const stops = [];
  for (let index = 0; index < positions.length; index += stride) {
    const verdict = ofVariation || (verdicts[positions[index].event.node] ?? "unjudged");
    stops.push(`var(--${verdict}) 0 ${share(index + stride - 0.5)}`);
  }
  /** One pin for each sample. */
  const pins = new Map<number, ComponentChildren>();
  for (const [index, { event }] of ofVariation ? [] : positions.entries()) {
    const mark = (event.kind === "move" || event.kind === "redo") && marks.get(event.node);
    if (!mark || mark.kind === "detour") continue;
    pins.set(
      Math.floor(index / stride),
      <i key={index} class={`pin ${mark.kind}`} style={{ left: share(index) }} />,
    );
  }
  return { colours: `linear-gradient(to right, ${stops.join()})`, pins: [...pins.values()] };
}

/** Moves a stepper on for as long as it is playing. */
export function usePlayback(stepper: Stepper, dispatch: ReplayProps["dispatch"]) {
  const latest = useLatest(dispatch);
  useLayoutEffect(() => {
    if (!stepper.playing) return;
    const timer = setTimeout(() => latest.current({ type: "advanced" }), stepper.wait);
    return () => clearTimeout(timer);
  }, [stepper]);
}
