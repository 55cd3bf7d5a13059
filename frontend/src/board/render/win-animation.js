// A win: the cards leave home, circle the table as a wreath, and go back.

import { isWon, rankOf, SUITS } from "../../rules/index.js";

/** @import { Scene } from "./scene.js" */

const DURATION = 3600;
const STOPS = 24;

/** @param {Scene} scene */
export async function celebrate(scene) {
  const views = [...scene.deck.views];
  const flights = views.flatMap(([, view]) => view.flight);
  await Promise.allSettled(flights.map((flight) => flight.finished));
  if (!isWon(scene.board)) return;

  const { width, height, w, h } = scene.layout;
  const radius = Math.min(width, height) / 2 - h * 0.5;
  for (const [card, view] of views) {
    const turn = (SUITS.indexOf(card[1]) * 13 + rankOf(card)) / views.length;
    const delay = (13 - rankOf(card)) * 25;
    /** @param {number} stop */
    const inWreath = (stop) => {
      const offset = 0.14 + (0.72 * stop) / STOPS;
      // Kings leave first, but the wreath turns by one clock.
      const angle = 2 * Math.PI * (turn - 0.6 + (offset + delay / DURATION) / 2);
      const x = (width - w) / 2 + radius * Math.sin(angle) - view.at.x;
      const y = (height - h) / 2 - radius * Math.cos(angle) - view.at.y;
      const transform = `translate(${x}px, ${y}px) rotate(${angle}rad) scale(.75)`;
      return { transform, offset };
    };
    const home = { transform: "translate(0, 0) rotate(0rad) scale(1)", easing: "ease-in-out" };
    const frames = [home, ...Array.from({ length: STOPS + 1 }, (_, stop) => inWreath(stop)), home];
    const timing = { duration: DURATION, delay };
    const zIndex = Math.round(turn * views.length);
    // Kept as the card's flight, so that the next board to be shown ends it.
    view.flight = [
      view.face.animate(frames, timing),
      view.element.animate({ zIndex: [zIndex, zIndex] }, timing),
    ];
  }
}
