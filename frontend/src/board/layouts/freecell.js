// Where everything lies in a box of a given size. Plain numbers, in CSS pixels.

import { CELLS, COLUMNS, cardOf, HOME, SUITS } from "../../rules/index.js";

/** @import { Board, Card, Pile } from "../../rules/types.js" */
/** @typedef {{x: number, y: number}} Point */
/** @typedef {Point & {pile: Pile, suit?: string}} Slot */
/** @typedef {Point & {pile: Pile, z: number, strip: number}} Spot `strip` is the height in view. */
/** @typedef {ReturnType<typeof measure>} Layout */

const TALL = 1.4;
const LONGEST_COLUMN = 19;
/** Cards spread until a column of this many reaches the foot of the table. */
const FULL_COLUMN = 13;
const FULL_UPRIGHT_COLUMN = 9;
const LEAST_STRIP = 12.5;
const LOWEST_BOX = 300;
const CAPTION = 13;

/**
 * Cells and foundations go above the columns, or beside them where that makes the cards larger.
 * @param {number} width @param {number} height
 */
export function measure(width, height) {
  const gap = width < 520 ? 0.06 : 0.13;
  // In a very low box, room for the longest column would make the cards too small to read.
  const spare = height < LOWEST_BOX ? height : height - (LONGEST_COLUMN - 1) * LEAST_STRIP;
  const above = Math.min(width / (8 + 10 * gap), height / 6.5, (spare - 3 * CAPTION) / 3.2);
  const beside = Math.min(width / 11.1, (height - 3 * CAPTION) / 5.9, (spare - CAPTION) / 1.6);
  const sides = beside > above * 1.15;
  const w = Math.max(Math.floor(Math.min(sides ? beside : above, 160)), 16);
  const h = Math.round(w * TALL);
  const edge = Math.round(w * (sides ? 0.07 : gap * 1.5));
  const caption = Math.max(CAPTION, Math.round(w * 0.2));

  const pitch = sides ? Math.min(width / 10.3, w * 1.2) : Math.min(width / (8 + gap), w * 1.24);
  /** @param {number} place Counted in columns from the first. */
  const across = (place) => Math.round(width / 2 + (place - 3.5) * pitch - w / 2);
  const close = w < 64 ? 1 : (w * 1.07) / pitch;
  /** @param {number} i @param {number} side -1 for a cell, 1 for a foundation. */
  const corner = (i, side) =>
    sides
      ? { x: across(3.5 + side * 4.62), y: edge + i * (h + edge) }
      : { x: across(side < 0 ? i * close : 7 - (3 - i) * close), y: edge };
  const top = sides ? caption + 1 : edge + h + caption + edge;
  const bottom = height - (sides ? edge : caption + 3);

  /** @type {Slot[]} */
  const slots = [
    ...CELLS.map((pile, i) => ({ pile, ...corner(i, -1) })),
    ...[...SUITS].map((suit, i) => ({ pile: HOME, suit, ...corner(i, 1) })),
    ...COLUMNS.map((pile, i) => ({ pile, x: across(i), y: top })),
  ];
  const small = w < 64;
  // An upright screen has height to spare, and a finger needs it.
  const fullColumn = height > width ? FULL_UPRIGHT_COLUMN : FULL_COLUMN;
  const spread = Math.min(h * 0.85, (bottom - top - h) / (fullColumn - 1));
  const strip = Math.max(spread, w * (small ? 0.5 : 0.33));
  return { width, height, w, h, pitch, top, bottom, caption, sides, small, strip, slots };
}

/**
 * A pile's slot. At home it is the foundation of `card`.
 * @param {Layout} layout @param {Pile} pile @param {Card} card
 */
export const slotOf = ({ slots }, pile, card = "") =>
  slots.find((slot) => slot.pile === pile && (!slot.suit || slot.suit === card[1])) ?? slots[4];

/**
 * How much shows of each covered card in a column.
 * @param {Layout} layout @param {number} length The column's number of cards.
 */
export function stripOf({ top, bottom, h, strip }, length) {
  const fitted = Math.max(1, Math.min(strip, (bottom - top - h) / (length - 1)));
  // Whole pixels keep edges sharp, but a tight column cannot spare the fractions.
  return fitted > 16 ? Math.floor(fitted) : fitted;
}

/** @param {Layout} layout @param {Board} board @returns {Map<Card, Spot>} */
export function place(layout, board) {
  const spots = new Map();
  /** @param {Card} card @param {Pile} pile */
  const put = (card, pile, z = 1, down = 0, strip = layout.h) => {
    const { x, y } = slotOf(layout, pile, card);
    spots.set(card, { pile, x, y: y + down, z, strip });
  };
  board.columns.forEach((cards, column) => {
    const strip = stripOf(layout, cards.length);
    cards.forEach((card, i) => {
      put(card, COLUMNS[column], i + 1, i * strip, i + 1 < cards.length ? strip : layout.h);
    });
  });
  board.cells.forEach((card, i) => {
    if (card) put(card, CELLS[i]);
  });
  for (const [suit, top] of Object.entries(board.foundations)) {
    for (let z = 1; z <= top; z++) put(cardOf(z, suit), HOME, z, 0, z < top ? 0 : layout.h);
  }
  return spots;
}

/**
 * The slot whose ground a point is on. A column's ground runs to the foot of the table.
 * @param {Layout} layout @param {Point} point
 */
export function slotAt({ slots, w, h, pitch, height, caption }, { x, y }) {
  /** @param {Slot} slot */
  const aside = (slot) => Math.abs(x - slot.x - w / 2);
  /** @param {Slot} slot */
  const beyond = (slot) =>
    Math.max(0, slot.y - y, y - (COLUMNS.includes(slot.pile) ? height + h / 2 : slot.y + h));
  const near = slots.filter((slot) => aside(slot) <= pitch * 0.75 && beyond(slot) <= caption * 1.5);
  return near.sort((a, b) => beyond(a) - beyond(b) || aside(a) - aside(b)).at(0);
}

/**
 * The card that a point is on, or in the gap next to.
 * @param {Layout} layout @param {Map<Card, Spot>} spots @param {Point} point
 */
export function cardAt(layout, spots, point) {
  const slot = slotAt(layout, point);
  for (const [card, { pile, x, y, strip }] of spots) {
    if (pile === slot?.pile && x === slot.x && point.y >= y && point.y < y + strip) return card;
  }
  return null;
}
