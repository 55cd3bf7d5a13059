import { Table } from "../board/table.js";
import { EventLog } from "../game/event-log.js";
import { hiddenCards } from "../game/hidden-cards.js";
import { Stepper } from "../game/stepper.js";
import { _ } from "../language.js";
import { gameEvents } from "../net/api.js";
import { byId } from "../ui/element.js";
import { addKeys, isOnCursor } from "../ui/shortcuts.js";
import { messageOf } from "../ui/toast.js";
import { loadVariant } from "../variants/load.js";
import { Controls, fitControls } from "./controls.js";
import { addSeeThrough } from "./see-through.js";
import { Timeline } from "./timeline.js";

/** @import { Board, Change } from "../rules/types.js" */

/**
 * @typedef {object} ReplayedGame What the page is told of its game.
 * @property {string} id
 * @property {string} variant
 * @property {number} at The seq to open at.
 * @property {Board} board The board there.
 */

/** Faster than this, announcements would pile up on each other. */
const FASTEST_ANNOUNCED = 1;

/**
 * What the replay page and its embed share: the table, driven by the controls under it.
 * @param {ReplayedGame} game
 */
export async function openViewer(game) {
  fitControls();
  await loadVariant(game);
  const table = new Table(byId("table"));
  table.show(game);

  const log = new EventLog(await gameEvents(game.id), game);
  /** @type {{update(): void}[]} */
  const parts = [];
  const stepper = new Stepper(log, draw);
  const timeline = new Timeline(stepper);
  const controls = new Controls(log, stepper);

  /** @param {Change | null} step */
  function draw(step) {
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

  /** @param {{update(): void}} part It is told of every change of position from now on. */
  function subscribe(part) {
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

/**
 * The query string that opens a replay where it now stands.
 * @param {Stepper} stepper
 */
export const positionQuery = ({ position, route }) =>
  `?at=${position.event.seq}${route === "final" ? "&view=final" : ""}`;

/** @param {unknown} error Why the game could not be fetched. */
export function showFailure(error) {
  byId("failure").textContent = _(
    "The replay could not be loaded. %(reason)s Reload to try again.",
    { reason: messageOf(error) },
  );
  byId("caption").textContent = "";
}
