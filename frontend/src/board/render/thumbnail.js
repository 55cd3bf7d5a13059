// A board as one small still picture, for lists of rooms and games.

import { _ } from "../../language.js";
import { suitOf, variantOf } from "../../rules/index.js";
import { index, pip } from "../art/card-faces.js";
import { indexScale } from "../layouts/geometry.js";
import { LAYOUTS } from "../layouts/index.js";

/** @import { Position } from "../../rules/types.js" */

/**
 * Fills the container's width, at 4:3, in place of what it held.
 * @param {HTMLElement} container @param {Position} position
 */
export function drawThumbnail(container, position) {
  const [variant, { board }] = [variantOf(position), position];
  const { place, thumbnail } = LAYOUTS[variant.name];
  const { width, height, w, slots } = thumbnail;
  const faceDown = new Set(variant.faceDownCards?.(board));
  /** @param {{x: number, y: number}} at @param {string} kind @param {string} picture */
  const tile = ({ x, y }, kind, picture = "") =>
    `<g class="${kind}" transform="translate(${x} ${y})scale(${w / 100})">
    <rect width="100" height="140" rx="8"/>${picture}</g>`;
  const cards = [...place(thumbnail, board)]
    .filter(([, placement]) => placement.strip)
    .map(([card, placement]) => {
      if (faceDown.has(card)) return tile(placement, "card-back");
      const scale = indexScale(thumbnail, placement);
      const middle = placement.strip < w ? "" : pip(suitOf(card), 50, 92, 2.9);
      return tile(
        placement,
        `suit-${suitOf(card)}`,
        `<g transform="scale(${scale})">${index(card)}</g>${middle}`,
      );
    });
  const outlines = slots.map((slot) => (slot.kind === "place" ? "" : tile(slot, "empty-slot")));
  container.innerHTML = `<svg class="board-thumbnail" viewBox="0 0 ${width} ${height}" role="img">
    ${outlines.join("")}${cards.join("")}</svg>`;
  const progress = variant.describeProgress(variant.score(board));
  container.firstElementChild?.setAttribute("aria-label", _("A board: %(progress)s", { progress }));
}
