import { addKeys, Table } from "../board/index.js";
import { GameLog } from "../game/event-log.js";
import { describeFrame, Playback } from "../game/stepper.js";
import { gameEvents } from "../net/api.js";
import { byId } from "../ui/element.js";
import { Controls } from "./controls.js";
import { fitControls } from "./fit.js";
import { Timeline } from "./timeline.js";

/** @import { Board, Change } from "../rules/types.js" */

/**
 * @typedef {object} ReplayedGame What the page is told of its game.
 * @property {string} id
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
  const table = new Table(byId("table"));
  table.show(game.board);

  const log = new GameLog(await gameEvents(game.id));
  /** @type {{follow(): void}[]} */
  const parts = [];
  const playback = new Playback(log, draw);
  const timeline = new Timeline(playback);
  const controls = new Controls(log, playback);

  /** @param {Change | null} step */
  function draw(step) {
    const { frame, playing, speed } = playback;
    const slider = byId("position");
    const moved = frame.board !== table.board;
    const animate = step !== null && !slider.matches(":active");
    table.show(frame.board, step, { animate, announce: false });
    // A step back travels like an undo, but the move to mark is the one that led here.
    table.show(frame.board, frame.change);
    // The slider speaks for itself while it has the focus.
    const quiet = slider.matches(":focus") || (playing && speed > FASTEST_ANNOUNCED);
    if (moved && !quiet && parts.length) table.announce(describeFrame(frame));
    for (const part of parts) part.follow();
  }

  /** @param {{follow(): void}} part It is told of every change of position from now on. */
  function follow(part) {
    parts.push(part);
    part.follow();
  }

  if (new URLSearchParams(location.search).get("view") === "final") playback.view = "final";
  playback.showEvent(log.eventAt(game.at) ?? log.events[0]);
  follow(timeline);
  follow(controls);
  addKeys("Replay", controls.keys());
  return { table, log, playback, timeline, follow };
}

/**
 * The query string that opens a replay where it now stands.
 * @param {Playback} playback
 */
export const positionQuery = ({ frame, view }) =>
  `?at=${frame.event.seq}${view === "final" ? "&view=final" : ""}`;

/** @param {unknown} error Why the game could not be fetched. */
export function showFailure(error) {
  const cause = error instanceof Error ? error.message : String(error);
  byId("failure").textContent = `The replay could not be loaded. ${cause} Reload to try again.`;
  byId("caption").textContent = "";
}
