// The danger and the thinking time through a game, which lie under the slider once it is reviewed.

import { useMemo } from "preact/hooks";
import type { EventLog } from "../../game/event-log.ts";
import { dangerOf, type Review } from "../../game/review.ts";
import type { Position } from "../../game/stepper.ts";
import { _ } from "../../language.ts";

/** The graph has at most this many steps, however long the game is. Each shows its highest value. */
const SAMPLES = 400;
/** So that a game of quick moves shows no long think. */
const LEAST_FULL_THINK_MS = 10_000;

export function Graph(props: { log: EventLog; positions: Position[]; review: Review }) {
  const { log, positions, review } = props;
  const paths = useMemo(() => {
    // Square roots keep small values in sight beside great ones.
    const thoughts = positions.map(({ event }) => log.thoughtBefore(event));
    const longest = thoughts.reduce((a, b) => Math.max(a, b), LEAST_FULL_THINK_MS);
    const dangers = positions.map(({ event: { node } }) => {
      const counts = review.choices[node];
      return review.verdicts[node] === "lost" ? 1 : counts ? Math.sqrt(dangerOf(counts)) : 0;
    });
    return {
      danger: areaOf(dangers, -1),
      thinking:
        thoughts.some((ms) => ms >= 1000) &&
        areaOf(
          thoughts.map((ms) => Math.sqrt(ms / longest)),
          1,
        ),
    };
  }, [log, positions, review]);
  return (
    <div
      class="graph"
      aria-hidden="true"
      data-above={_("Danger")}
      data-below={paths.thinking ? _("Thinking") : ""}
    >
      <svg viewBox="0 -1 1 2" preserveAspectRatio="none" aria-hidden="true">
        <path class="danger" d={paths.danger} />
        {paths.thinking && <path class="thinking" d={paths.thinking} />}
      </svg>
    </div>
  );
}

/** @param direction It is -1 for an area above the track, and 1 for one below it. */
function areaOf(values: number[], direction: number) {
  const stride = Math.ceil(values.length / SAMPLES);
  const last = Math.max(1, values.length - 1);
  let path = "M0 0";
  for (let index = 0; index < values.length; index += stride) {
    const height = direction * Math.max(0, ...values.slice(index, index + stride));
    path += `V${height.toFixed(2)}H${Math.min(1, (index + stride - 0.5) / last).toFixed(4)}`;
  }
  return `${path}V0Z`;
}
