// Which controls are on show, and which of those can be pressed.

import { memoized } from "../game/memoized.ts";
import { variantOf } from "../rules/index.ts";
import { previewedOffer } from "./offers.ts";
import type { Page } from "./page.ts";
import { allows, isCertain, predicted } from "./play.ts";
import { canStep, wholeLineOf } from "./private-board.ts";
import { isHost, mayAdvise } from "./rooms.ts";
import { type Shown, shownOf } from "./shown.ts";
import { getsVerdicts } from "./verdicts.ts";
import { mayPoint, maySeeThrough } from "./view.ts";

export type ControlName =
  | ("undo" | "redo" | "restart" | "new-deal" | "next-deal" | "hint")
  | ("back" | "forward" | "try" | "judge" | "offer" | "play-line" | "dismiss" | "live")
  | ("lesson-back" | "lesson-play" | "lesson-forward" | "lesson-leave")
  | ("race" | "race-join" | "race-start" | "race-call-off" | "race-give-up" | "race-end")
  | ("race-all" | "race-previous" | "race-next" | "race-rematch" | "race-done")
  | ("point" | "see-through");

/** A control that is left out is not on show. One that is false is on show, and does nothing. */
export type Controls = Partial<Record<ControlName, boolean>>;

export const controlsOf = memoized((page: Page): Controls => {
  const shown = shownOf(page);
  const hasCardsDown = shown.mode !== "tables" && !!variantOf(shown.state).faceDownCards;
  return {
    ...controlsOfMode(page, shown),
    ...(mayPoint(page) && { point: true }),
    ...(maySeeThrough(page) && hasCardsDown && { "see-through": true }),
  };
});

function controlsOfMode(page: Page, shown: Shown): Controls {
  const { mode, play, state, race } = shown;
  const board = page.privateBoard;
  const forHost = (controls: Controls) => (isHost(page) ? controls : {});
  const steps = {
    back: board ? canStep(board, -1) : state.last.kind !== "deal",
    forward: !!board && canStep(board, 1),
  };
  const trying = !isHost(page) && { try: state.status === "playing" };

  switch (mode) {
    case "host": {
      const mayDeal = allows(play, { type: "deal" });
      const hint = isCertain(play) && state.status === "playing";
      return {
        ...moveControls(shown),
        "new-deal": mayDeal,
        "next-deal": mayDeal,
        hint,
        race: true,
      };
    }
    case "watch":
      return { back: steps.back, ...trying };
    case "rewind":
      return { ...steps, ...trying, live: true };
    case "trial":
      return {
        undo: steps.back,
        ...(getsVerdicts(page) && { judge: true }),
        ...(mayAdvise(page) && { offer: steps.back }),
        live: true,
      };
    case "preview":
      return {
        ...(board && wholeLineOf(board).length > 1 && steps),
        ...forHost({ "play-line": true, dismiss: !!previewedOffer(page) }),
        live: true,
      };
    case "present":
    case "attend":
    case "review": {
      const stepper = page.lessons.replay?.stepper;
      return {
        "lesson-back": !!stepper && (stepper.index > 0 || stepper.position.event.kind !== "deal"),
        "lesson-play": !!stepper,
        "lesson-forward": !!stepper && !stepper.atEnd,
        ...(mode !== "attend" && { "lesson-leave": true }),
      };
    }
    case "lobby": {
      const hosts = { "race-start": !!race?.racers.length, "race-call-off": true };
      return { "race-join": true, ...forHost(hosts) };
    }
    case "race":
      return { ...moveControls(shown), "race-give-up": true, ...forHost({ "race-end": true }) };
    case "tables":
      return forHost({ "race-end": true });
    case "follow":
      return { "race-all": true, "race-previous": true, "race-next": true };
    case "podium":
      return { ...forHost({ "race-rematch": true }), "race-done": true };
    case "countdown":
    case "closed":
      return {};
  }
}

const moveControls = ({ play }: Shown): Controls => ({
  undo: allows(play, { type: "undo" }),
  redo: allows(play, { type: "redo" }),
  restart: allows(play, { type: "jump", node: 0 }),
});

/** A watcher may play the deal of the game on show, and may ask for a turn unless a race is on. */
export function waysToJoinIn(page: Page) {
  const { game, mode } = shownOf(page);
  const isWatcher = !isHost(page) && !!page.room.you && mode !== "closed";
  return {
    game: isWatcher ? game?.game : undefined,
    turn: isWatcher && mayAdvise(page) && page.room.info.activity !== "racing",
  };
}

export function mayOpenReview(page: Page) {
  const { mode, race } = shownOf(page);
  return mode !== "closed" && (!race || mode === "podium");
}

/** Whether choosing a listed move takes the game back there, and does not merely show it. */
export function listJumps(page: Page) {
  const { play, state } = shownOf(page);
  const played = predicted(play).state;
  return play.role === "host" && played.status === "playing" && played.game === state.game;
}
