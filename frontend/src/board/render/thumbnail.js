// A board as one small still picture, for lists of rooms and games.

import { score } from "../../rules/index.js";
import { index, pip } from "../art/card-faces.js";
import { measure, place } from "../layouts/freecell.js";

/** @import { Board } from "../../rules/types.js" */

const LAYOUT = measure(880, 660);

/**
 * Fills the container's width, at 4:3, in place of what it held.
 * @param {HTMLElement} container @param {Board} board
 */
export function drawThumbnail(container, board) {
  const { width, height, w, slots } = LAYOUT;
  /** @param {{x: number, y: number}} at @param {string} kind @param {string} picture */
  const tile = ({ x, y }, kind, picture = "") =>
    `<g class="${kind}" transform="translate(${x} ${y})scale(${w / 100})">
    <rect width="100" height="140" rx="8"/>${picture}</g>`;
  const cards = [...place({ ...LAYOUT, strip: w * 0.44 }, board)]
    .filter(([, spot]) => spot.strip)
    .map(([card, spot]) => {
      const scale = Math.min(1.42, spot.strip / w / 0.31);
      const middle = spot.strip < w ? "" : pip(card[1], 50, 92, 2.9);
      return tile(
        spot,
        `suit-${card[1]}`,
        `<g transform="scale(${scale})">${index(card)}</g>${middle}`,
      );
    });
  container.innerHTML = `<svg class="board-thumbnail" viewBox="0 0 ${width} ${height}" role="img"
    aria-label="A board with ${score(board) / 10} of 52 cards home">
    ${slots.map((slot) => tile(slot, "empty-slot")).join("")}${cards.join("")}</svg>`;
}
