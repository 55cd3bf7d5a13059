// Whether the host has been away for long enough that a watcher has only a frozen board to look at.

import type { Action, Page } from "./page.ts";
import { shownOf } from "./shown.ts";

/** A host who was away when the visitor came counts as long away. */
export type Absence = "unknown" | "none" | "brief" | "long" | "dismissed";

export type AbsenceAction = { type: "absence_lasted" } | { type: "absence_dismissed" };

export function reduceAbsence(absence: Absence, action: Action): Absence {
  switch (action.type) {
    case "hello":
      return withHost(absence, action.crowd.host_online);
    case "crowd":
      return withHost(absence, action.host_online);
    case "absence_lasted":
      return absence === "brief" ? "long" : absence;
    // Someone who studies the board has chosen it over a replay.
    case "trial_started":
    case "rewound":
    case "stepped":
    case "absence_dismissed":
      return absence === "brief" || absence === "long" ? "dismissed" : absence;
    default:
      return absence;
  }
}

function withHost(absence: Absence, isOnline: boolean): Absence {
  if (isOnline) return "none";
  if (absence === "unknown") return "long";
  return absence === "none" ? "brief" : absence;
}

/** A win has its own notice with a replay, and a crowd that votes plays on without its host. */
export function offersLastGame(page: Page) {
  const { mode, state } = shownOf(page);
  const isFrozen = mode === "watch" && state.status === "playing" && !page.room.info.vote_seconds;
  return isFrozen && page.absence === "long";
}
