import { Table } from "../board/table.ts";
import { EventLog } from "../game/event-log.ts";
import { hiddenCards } from "../game/hidden-cards.ts";
import { Stepper } from "../game/stepper.ts";
import { _ } from "../language.ts";
import { gameEvents } from "../net/api.ts";
import type { Board, Change } from "../rules/types.ts";
import { byId } from "../ui/element.ts";
import { addKeys, isOnCursor } from "../ui/shortcuts.ts";
import { messageOf } from "../ui/toast.ts";
import { loadVariant } from "../variants/load.ts";
import { Controls, fitControls } from "./controls.ts";
import { addSeeThrough } from "./see-through.ts";
import { Timeline } from "./timeline.ts";

/** What the page is told of its game. */
export type ReplayedGame = {
  id: string;
  variant: string;
  /** The seq to open at. */
  at: number;
  /** The board there. */
  board: Board;
};

/** Faster than this, announcements would pile up on each other. */
const FASTEST_ANNOUNCED = 1;

/** What the replay page and its embed share: the table, driven by the controls under it. */
export async function openViewer(game: ReplayedGame) {
  fitControls();
  await loadVariant(game);
  const table = new Table(byId("table"));
  table.show(game);

  const log = new EventLog(await gameEvents(game.id), game);
  const parts: { update(): void }[] = [];
  const stepper = new Stepper(log, draw);
  const timeline = new Timeline(stepper);
  const controls = new Controls(log, stepper);

  function draw(step: Change | null) {
    const { position, playing, speed } = stepper;
    const slider = byId("position");
    const moved = position.board !== table.board;
    const animate = step !== null && !slider.matches(":active");
    const shown = { variant: game.variant, board: position.board };
    table.show(shown, step, { animate, announce: false });
    // A step back travels like an undo, but the move to mark is the one that led here.
    table.show(shown, position.change);
    // The slider speaks for itself while it has the focus.
    const quiet = slider.matches(":focus") || (playing && speed > FASTEST_ANNOUNCED);
    if (moved && !quiet && parts.length) table.announce(stepper.description);
    for (const part of parts) part.update();
  }

  /** @param part It is told of every change of position from now on. */
  function subscribe(part: { update(): void }) {
    parts.push(part);
    part.update();
  }

  if (new URLSearchParams(location.search).get("view") === "final") stepper.route = "final";
  stepper.showEvent(log.eventAt(game.at) ?? log.events[0]);
  subscribe(timeline);
  subscribe(controls);
  // These come first, since cards can be moved at a losing move.
  const keys = controls.keys().map(({ when = () => true, ...binding }) => ({
    ...binding,
    when: () => when() && !isOnCursor(),
  }));
  addKeys(_("Replay"), keys, { first: true });
  if (log.variant.faceDownCards) addSeeThrough(table, () => draw(null));
  const hidden = () => hiddenCards(log.variant, table);
  return { hidden, table, log, stepper, timeline, subscribe };
}

/** The query string that opens a replay where it now stands. */
export const positionQuery = ({ position, route }: Stepper) =>
  `?at=${position.event.seq}${route === "final" ? "&view=final" : ""}`;

/** @param error Why the game could not be fetched. */
export function showFailure(error: unknown) {
  byId("failure").textContent = _(
    "The replay could not be loaded. %(reason)s Reload to try again.",
    { reason: messageOf(error) },
  );
  byId("caption").textContent = "";
}
