// The geometry that the tables of all games share. Plain numbers, in CSS pixels.

import { cardOf, suitOf } from "../../rules/cards.js";

/** @import { Board, Card, Move, Pile } from "../../rules/types.js" */
/** @typedef {{x: number, y: number}} Point */
/** @typedef {Point & {width: number, height: number}} Box */
/** @typedef {Point & {text: string}} Badge A label that lies over the cards, centred there. */

/**
 * @typedef {object} Slot The outline that a pile lies on.
 * @property {number} x
 * @property {number} y
 * @property {Pile} pile
 * @property {string} kind It gets the class `KIND-slot`. A "column" takes drops all the way down.
 *   A "place" holds one card of a pattern, and is out of play once that has gone.
 * @property {number} row The keyboard's cursor moves along rows, and between them.
 * @property {string} [suit] Which part of the pile it holds, if the pile has a slot for each suit.
 */

/**
 * @typedef {Point & {z: number, strip: number, side?: number, slot?: Slot}} Placement
 * Where a card lies. `strip` is the height of it in view, and `side` the width if it is fanned.
 * A card on its way has no slot.
 */

/**
 * @typedef {object} Geometry A table at one size.
 * @property {number} width
 * @property {number} height
 * @property {number} w A card's width.
 * @property {number} h A card's height.
 * @property {number} pitch From one column to the next.
 * @property {number} bottom Where the longest column must end.
 * @property {number} strip The most that shows of a covered card.
 * @property {number} caption The height of a caption.
 * @property {boolean} sides Whether the other piles are beside the columns, and not above them.
 * @property {boolean} small Whether the cards are too small for their pips.
 * @property {boolean} [seeThrough] Whether face-down cards are read too, and need the room.
 * @property {boolean} [largePrint] Whether the cards are those of the large-print deck.
 * @property {Slot[]} slots
 */

/**
 * @typedef {object} Captions What is written on the table about a board.
 * @property {string} [text]
 * @property {Point} [at]
 * @property {string} [spoken] The same, for a screen reader.
 * @property {Record<Pile, string>} [notes] What each pile's slot says.
 * @property {Record<Pile, string>} [signs] What each pile's slot shows, as SVG of 100 by 140.
 * @property {Badge[]} [badges]
 * @property {Box & {text: string, key: string, move: Move}} [button] For a move with no gesture.
 */

/**
 * @template [B=Board]
 * @typedef {object} Layout What is particular to one game's table.
 * @property {(width: number, height: number, stockRight?: boolean) => Geometry} measure
 * @property {(geometry: Geometry, board: B) => Map<Card, Placement>} place Every card.
 * @property {(geometry: Geometry, board: B) => Captions} [captions]
 * @property {boolean} [marksEveryStep] Whether all that followed from the last move is marked too.
 * @property {boolean} [shadesBlocked] Whether cards in play that cannot be picked up are greyed.
 * @property {Geometry} thumbnail
 */

export const CARD_ASPECT = 1.4;

/** Pixels. On a card that shows less, the rank grows into its margins. */
export const TIGHT_STRIP = 14;

/**
 * The scale at which a card's rank and suit fit the part of it that shows.
 * @param {Geometry} geometry @param {Placement} placement
 */
export function indexScale({ w, h }, { strip, side = w }) {
  const needed = strip && strip < TIGHT_STRIP ? 0.26 : 0.31;
  return Math.min(1.42, (strip || h) / w / needed, side / w / 0.53);
}

/** The most that a large-print rank is enlarged, and the card widths that each step of that needs. */
const LARGE_INDEX = { scale: 2.5, height: 0.265, width: 0.26 };

/** @param {Geometry} geometry @returns {Geometry} Its columns spread as far as large ranks need. */
export function inLargePrint(geometry) {
  const { w, strip, slots } = geometry;
  const wanted = Math.ceil(w * LARGE_INDEX.scale * LARGE_INDEX.height);
  // The places of a pattern are fixed.
  const spreads = slots.some((slot) => slot.kind === "column");
  return { ...geometry, largePrint: true, strip: spreads ? Math.max(strip, wanted) : strip };
}

/** As `indexScale`, for the large-print deck. @param {Geometry} geometry @param {Placement} placement */
export function largeIndexScale({ w, h, strip: row }, { strip, side = w, slot }) {
  const { scale, height, width } = LARGE_INDEX;
  const shown = slot?.kind === "place" ? row : strip || h;
  return Math.min(scale, shown / w / height, side / w / width);
}

/** @param {Geometry} geometry @param {Pile} pile @param {Card} [card] Picks among a pile's slots. */
export function slotOf({ slots }, pile, card = "") {
  const own = slots.filter((slot) => slot.pile === pile);
  return own.find((slot) => slot.suit === suitOf(card)) ?? own[0];
}

/**
 * Spreads cards down from a slot, more tightly as they come to need the room.
 * @param {Geometry} geometry @param {Slot} slot @param {Card[]} cards @returns {[Card, Placement][]}
 */
export function fan({ bottom, h, strip: most }, slot, cards) {
  const fitted = Math.max(1, Math.min(most, (bottom - slot.y - h) / (cards.length - 1)));
  // Whole pixels keep edges sharp, but a tight column cannot spare the fractions.
  return overlap(slot, cards, fitted > 16 ? Math.floor(fitted) : fitted, h);
}

/** @param {Geometry} geometry @param {Slot} slot @param {Card[]} cards Only the last shows. */
export const stack = ({ h }, slot, cards) => overlap(slot, cards, 0, h);

/** @param {Geometry} geometry @param {Slot} slot @param {string} suit @param {number} top Its rank. */
export function foundation(geometry, slot, suit, top) {
  const cards = Array.from({ length: top }, (_, i) => cardOf(i + 1, suit));
  return stack(geometry, slot, cards);
}

/**
 * @param {Slot} slot @param {Card[]} cards @param {number} strip @param {number} h
 * @returns {[Card, Placement][]}
 */
const overlap = (slot, cards, strip, h) =>
  cards.map((card, i) => [
    card,
    { slot, x: slot.x, y: slot.y + i * strip, z: i + 1, strip: i + 1 < cards.length ? strip : h },
  ]);

/** @param {Geometry} geometry @param {Point} point The slot that it is on, or near. */
export function slotAt({ slots, w, h, pitch, height, caption }, { x, y }) {
  /** @param {Slot} slot */
  const dx = (slot) => Math.abs(x - slot.x - w / 2);
  /** @param {Slot} slot */
  const dy = (slot) =>
    Math.max(0, slot.y - y, y - (slot.kind === "column" ? height + h / 2 : slot.y + h));
  const near = slots.filter(
    (slot) => slot.kind !== "place" && dx(slot) <= pitch * 0.75 && dy(slot) <= caption * 1.5,
  );
  return near.sort((a, b) => dy(a) - dy(b) || dx(a) - dx(b)).at(0);
}

/**
 * The topmost card that a point is on, or else in the gap next to.
 * @param {Geometry} geometry @param {Map<Card, Placement>} placements @param {Point} point
 */
export function cardAt(geometry, placements, point) {
  const level = [...placements]
    .filter(([, { y, strip }]) => point.y >= y && point.y < y + strip)
    .sort(([, a], [, b]) => b.z - a.z);
  const under = level.find(([, { x }]) => point.x >= x && point.x < x + geometry.w);
  const nearest = slotAt(geometry, point);
  return (under ?? level.find(([, { slot }]) => slot === nearest))?.[0] ?? null;
}
