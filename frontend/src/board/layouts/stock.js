// What the tables of games with a stock share: fans of packs, counts, and columns with backs.

import { CARD_ASPECT } from "./geometry.js";

/** @import { Card } from "../../rules/types.js" */
/** @import { Badge, Geometry, Placement, Slot } from "./geometry.js" */

const CAPTION = 13;
/** Room for the longest column never makes cards narrower than this. */
const READABLE_WIDTH = 40;
const LEAST_BACK = 3;

/** On an empty stock: whether the waste can be turned over, or not. */
export const TURN_OVER = '<path d="M72 61A24 24 0 1 0 73 77M73 44v18H55"/>';
export const SPENT = '<path d="m34 54 32 32m0-32L34 86"/>';
/** On a home that has no suit to show. */
export const HOUSE = '<path d="m26 70 24-23 24 23M33 65v27h34V65"/>';

/**
 * The sizes of a table of columns. The other piles go above them, or beside them where that makes
 * the cards no smaller. `across` gives the x of a place, counted in columns from the first.
 * @param {number} width @param {number} height
 * @param {object} game
 * @param {number} game.columns
 * @param {number} game.longest The pixels that its longest column needs above its last card.
 * @param {[number, number]} game.beside How many columns the other piles take on the left and right.
 */
export function measureColumns(width, height, { columns, longest, beside: [left, right] }) {
  const gap = width < 520 ? 0.05 : 0.13;
  const spare = height - longest - CAPTION;
  const [few, many] = [columns, columns + left + right + 0.3];
  const above = Math.min(
    width / (few * (1 + gap) + gap),
    height / 6.2,
    Math.max(READABLE_WIDTH, spare / 3.2),
  );
  const beside = Math.min(width / many / 1.07, height / 6, Math.max(READABLE_WIDTH, spare / 1.5));
  const sides = beside >= above;
  const w = Math.max(Math.floor(Math.min(sides ? beside : above, 160)), 16);
  const h = Math.round(w * CARD_ASPECT);
  const edge = Math.round(w * (sides ? 0.07 : gap * 1.5));
  const caption = Math.max(CAPTION, Math.round(w * 0.2));
  const pitch = Math.min(width / (sides ? many : few + gap), w * 1.24);
  const middle = (columns - 1 + (sides ? right - left : 0)) / 2;
  /** @param {number} place */
  const across = (place) => Math.round(width / 2 + (place - middle) * pitch - w / 2);
  const top = sides ? caption : edge + h + caption + edge;
  const strip = Math.max(w * 0.33, Math.min(h * 0.6, 32));
  const sizes = { width, height, w, h, pitch, bottom: height - 2, caption, sides, strip };
  /** @type {Slot[]} */
  const slots = Array.from({ length: columns }, (_, i) => ({
    pile: `${i + 1}`,
    kind: "column",
    row: 1,
    x: across(i),
    y: top,
  }));
  return { geometry: { ...sizes, small: w < 64, slots }, across, edge };
}

/**
 * Adds the stock and the other piles of the cursor's upper row.
 * @param {Geometry} geometry @param {Omit<Slot, "row">[]} piles From the left.
 * @param {boolean} [mirror] The whole table changes hands, but columns keep their order.
 * @returns {Geometry}
 */
export function withPiles(geometry, piles, mirror) {
  const { width, w, slots } = geometry;
  const upper = piles.map((slot) => ({ ...slot, row: 0, x: mirror ? width - w - slot.x : slot.x }));
  const xs = slots.map(({ x }) => x);
  const shift = mirror ? width - w - Math.max(...xs) - Math.min(...xs) : 0;
  const lower = slots.map((slot) => ({ ...slot, x: slot.x + shift }));
  return { ...geometry, slots: [...(mirror ? upper.reverse() : upper), ...lower] };
}

/**
 * Spreads a column down from its slot. Backs close up first when it needs the room.
 * @param {Geometry} geometry @param {Slot} slot @param {Card[]} cards
 * @param {number} down How many of them are face down. @returns {[Card, Placement][]}
 */
export function fanColumn({ bottom, w, h, strip, seeThrough }, slot, cards, down) {
  const room = bottom - slot.y - h;
  const backs = seeThrough ? 0 : Math.min(down, cards.length - 1);
  const faces = cards.length - 1 - backs;
  const left = (room - faces * Math.min(strip, Math.max(20, w * 0.33))) / (backs || 1);
  const back = Math.floor(Math.max(LEAST_BACK, Math.min(left, Math.max(9, w * 0.14))));
  const fitted = Math.max(1, Math.min(strip, (room - backs * back) / (faces || 1)));
  const face = fitted > 16 ? Math.floor(fitted) : fitted;
  return cards.map((card, i) => {
    const y = slot.y + Math.min(i, backs) * back + Math.max(0, i - backs) * face;
    const shown = i < backs ? back : face;
    return [card, { slot, x: slot.x, y, z: i + 1, strip: i + 1 < cards.length ? shown : h }];
  });
}

/**
 * Spreads packs of cards so that part of each top card shows: down, or else towards the middle.
 * @param {Geometry} geometry @param {Slot} slot @param {Card[][]} packs Buried first.
 * @param {{dx?: number, dy?: number}} step @returns {[Card, Placement][]}
 */
export function fanPacks({ width, w, h }, slot, packs, { dx = 0, dy = 0 }) {
  const filled = packs.filter((pack) => pack.length);
  const first = slot.x + w / 2 > width / 2 ? slot.x - (filled.length - 1) * dx : slot.x;
  let z = 0;
  return filled.flatMap((pack, n) => {
    const covered = n + 1 < filled.length;
    const at = { slot, x: Math.round(first + n * dx), y: Math.round(slot.y + n * dy) };
    const shown = { strip: (covered && dy) || h, side: (covered && dx) || w };
    return pack.map((card, i) => {
      const placement = { ...at, ...shown, z: ++z, ...(i + 1 < pack.length && { strip: 0 }) };
      return /** @type {[Card, Placement]} */ ([card, placement]);
    });
  });
}

/** @param {Card[]} cards @param {number} shown A pack for each of the last few, on the rest. */
export function lastFew(cards, shown) {
  const under = Math.max(0, cards.length - shown + 1);
  return [cards.slice(0, under), ...cards.slice(under).map((card) => [card])];
}

/**
 * A number on the foot of a card, clear of its rank and suit. Nought needs none.
 * @param {Geometry} geometry @param {{x: number, y: number}} card @param {number} count
 * @returns {Badge[]}
 */
export const countOn = ({ w, h }, { x, y }, count) =>
  count ? [{ text: `${count}`, x: x + w / 2, y: y + h - Math.max(10, w * 0.15) }] : [];
