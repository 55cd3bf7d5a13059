// How this visitor has chosen to see and use the board.

import { hiddenCards } from "../game/hidden-cards.ts";
import type { Preferences } from "../preferences.ts";
import { variantOf } from "../rules/index.ts";
import type { Action, Page } from "./page.ts";
import { isHost, mayAdvise } from "./rooms.ts";
import { isLive, type Mode, shownOf } from "./shown.ts";

export type View = {
  preferences: Preferences;
  /** Whether the faces of face-down cards show. */
  seeThrough: boolean;
  /** Whether a press on the board draws a mark, and moves no card. */
  pointing: boolean;
  /** Which part of the table has a caption. */
  explained: number | null;
};

export type ViewAction =
  | { type: "preferences_changed"; preferences: Preferences }
  | { type: "part_explained"; part: number | null }
  | { type: "see_through_toggled" }
  | { type: "pointing_toggled" };

/** Those of someone who is playing or may be about to race. */
const NOT_WATCHING: Mode[] = ["host", "present", "closed", "lobby", "countdown", "race", "podium"];

/** @param page The rest of it has already taken the action. */
export function reduceView(page: Page, action: Action): View {
  const { view } = page;
  if (action.type === "preferences_changed") return { ...view, preferences: action.preferences };
  if (action.type === "part_explained") return { ...view, explained: action.part };
  const toggled = (isOn: boolean, type: Action["type"]) => isOn !== (action.type === type);
  const seeThrough = toggled(view.seeThrough, "see_through_toggled") && maySeeThrough(page);
  const pointing = toggled(view.pointing, "pointing_toggled") && mayPoint(page);
  return { ...view, seeThrough, pointing };
}

export const maySeeThrough = (page: Page) =>
  !isHost(page) && !NOT_WATCHING.includes(shownOf(page).mode);

/** Marks cannot be sent without a connection, and the bar then needs the button's place. */
export function mayPoint(page: Page) {
  const shown = shownOf(page);
  const isShared = isLive(shown) || shown.mode === "present" || shown.mode === "attend";
  const isConnected = page.play.status === "live" && !page.play.queue.delay;
  return isShared && isConnected && (isHost(page) || mayAdvise(page));
}

/** The cards that the words beside the board must not name. */
export function hiddenOnShow(page: Page) {
  const { state } = shownOf(page);
  return hiddenCards(variantOf(state), { board: state.board, seeThrough: page.view.seeThrough });
}
