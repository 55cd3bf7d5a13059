// A board as one small still picture, for lists of rooms and games.

import { _ } from "../../language.ts";
import { suitOf, variantOf } from "../../rules/index.ts";
import type { Position } from "../../rules/types.ts";
import { index, pip } from "../art/card-faces.ts";
import { indexScale } from "../layouts/geometry.ts";
import { LAYOUTS } from "../layouts/index.ts";

/** Fills the container's width, at 4:3, in place of what it held. */
export function drawThumbnail(container: HTMLElement, position: Position) {
  const [variant, { board }] = [variantOf(position), position];
  const { place, thumbnail } = LAYOUTS[variant.name];
  const { width, height, w, slots } = thumbnail;
  const faceDown = new Set(variant.faceDownCards?.(board));
  const tile = ({ x, y }: { x: number; y: number }, kind: string, picture: string = "") =>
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
    ${variant.isWon(board) ? fanOfKings(width, height) : [...outlines, ...cards].join("")}</svg>`;
  const progress = variant.describeProgress(variant.score(board));
  container.firstElementChild?.setAttribute("aria-label", _("A board: %(progress)s", { progress }));
}

/** A won board is an empty table, so a won game is drawn as this. */
function fanOfKings(width: number, height: number) {
  const kings = [..."CDSH"].map(
    (suit, place) => `<g class="suit-${suit}" transform="rotate(${18 * place - 27} 50 250)">
    <rect width="100" height="140" rx="8"/>${index(`K${suit}`)}${pip(suit, 50, 92, 2.9)}</g>`,
  );
  const scale = height / 240;
  return `<g class="won-fan" transform="translate(${width / 2} ${height / 2})scale(${scale})translate(-50 -80)">
    ${kings.join("")}</g>`;
}
