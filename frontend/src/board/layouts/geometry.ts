// The geometry that the tables of all games share. Plain numbers, in CSS pixels.

import { cardOf, suitOf } from "../../rules/cards.ts";
import type { Board, Card, Move, Pile } from "../../rules/types.ts";

export type Point = { x: number; y: number };
export type Box = Point & { width: number; height: number };
/** A label that lies over the cards, centred there. */
export type Badge = Point & { text: string };

/** The outline that a pile lies on. */
export type Slot = {
  x: number;
  y: number;
  pile: Pile;
  /**
   * It gets the class `KIND-slot`. A "column" takes drops all the way down.
   * A "place" holds one card of a pattern, and is out of play once that has gone.
   */
  kind: string;
  /** The keyboard's cursor moves along rows, and between them. */
  row: number;
  /** Which part of the pile it holds, if the pile has a slot for each suit. */
  suit?: string;
};

/**
 * Where a card lies. `strip` is the height of it in view, and `side` the width if it is fanned.
 * A card on its way has no slot.
 */
export type Placement = Point & { z: number; strip: number; side?: number; slot?: Slot };

/** A table at one size. */
export type Geometry = {
  width: number;
  height: number;
  /** A card's width. */
  w: number;
  /** A card's height. */
  h: number;
  /** From one column to the next. */
  pitch: number;
  /** Where the longest column must end. */
  bottom: number;
  /** The most that shows of a covered card. */
  strip: number;
  /** The height of a caption. */
  caption: number;
  /** Whether the other piles are beside the columns, and not above them. */
  sides: boolean;
  /** Whether the cards are too small for their pips. */
  small: boolean;
  /** Whether face-down cards are read too, and need the room. */
  seeThrough?: boolean;
  /** Whether the cards are those of the large-print deck. */
  largePrint?: boolean;
  slots: Slot[];
};

/** What is written on the table about a board. */
export type Captions = {
  text?: string;
  at?: Point;
  /** The same, for a screen reader. */
  spoken?: string;
  /** What each pile's slot says. */
  notes?: Record<Pile, string>;
  /** What each pile's slot shows, as SVG of 100 by 140. */
  signs?: Record<Pile, string>;
  badges?: Badge[];
  /** For a move with no gesture. */
  button?: Box & { text: string; key: string; move: Move };
};

/** What is particular to one game's table. */
export type Layout<B = Board> = {
  measure: (width: number, height: number, stockRight?: boolean) => Geometry;
  /** Every card. */
  place: (geometry: Geometry, board: B) => Map<Card, Placement>;
  captions?: (geometry: Geometry, board: B) => Captions;
  /** Whether all that followed from the last move is marked too. */
  marksEveryStep?: boolean;
  /** Whether cards in play that cannot be picked up are greyed. */
  shadesBlocked?: boolean;
  thumbnail: Geometry;
};

export const CARD_ASPECT = 1.4;

/** Pixels. On a card that shows less, the rank grows into its margins. */
export const TIGHT_STRIP = 14;

/** The scale at which a card's rank and suit fit the part of it that shows. */
export function indexScale({ w, h }: Geometry, { strip, side = w }: Placement) {
  const needed = strip && strip < TIGHT_STRIP ? 0.26 : 0.31;
  return Math.min(1.42, (strip || h) / w / needed, side / w / 0.53);
}

/** The most that a large-print rank is enlarged, and the card widths that each step of that needs. */
const LARGE_INDEX = { scale: 2.5, height: 0.265, width: 0.26 };

/** @returns Its columns spread as far as large ranks need. */
export function inLargePrint(geometry: Geometry): Geometry {
  const { w, strip, slots } = geometry;
  const wanted = Math.ceil(w * LARGE_INDEX.scale * LARGE_INDEX.height);
  // The places of a pattern are fixed.
  const spreads = slots.some((slot) => slot.kind === "column");
  return { ...geometry, largePrint: true, strip: spreads ? Math.max(strip, wanted) : strip };
}

/** As `indexScale`, for the large-print deck. */
export function largeIndexScale(
  { w, h, strip: row }: Geometry,
  { strip, side = w, slot }: Placement,
) {
  const { scale, height, width } = LARGE_INDEX;
  const shown = slot?.kind === "place" ? row : strip || h;
  return Math.min(scale, shown / w / height, side / w / width);
}

/** @param card Picks among a pile's slots. */
export function slotOf({ slots }: Geometry, pile: Pile, card: Card = "") {
  const own = slots.filter((slot) => slot.pile === pile);
  return own.find((slot) => slot.suit === suitOf(card)) ?? own[0];
}

/** Spreads cards down from a slot, more tightly as they come to need the room. */
export function fan(
  { bottom, h, strip: most }: Geometry,
  slot: Slot,
  cards: Card[],
): [Card, Placement][] {
  const fitted = Math.max(1, Math.min(most, (bottom - slot.y - h) / (cards.length - 1)));
  // Whole pixels keep edges sharp, but a tight column cannot spare the fractions.
  return overlap(slot, cards, fitted > 16 ? Math.floor(fitted) : fitted, h);
}

/** @param cards Only the last shows. */
export const stack = ({ h }: Geometry, slot: Slot, cards: Card[]) => overlap(slot, cards, 0, h);

/** @param top Its rank. */
export function foundation(geometry: Geometry, slot: Slot, suit: string, top: number) {
  const cards = Array.from({ length: top }, (_, i) => cardOf(i + 1, suit));
  return stack(geometry, slot, cards);
}

const overlap = (slot: Slot, cards: Card[], strip: number, h: number): [Card, Placement][] =>
  cards.map((card, i) => [
    card,
    { slot, x: slot.x, y: slot.y + i * strip, z: i + 1, strip: i + 1 < cards.length ? strip : h },
  ]);

/** @param point The slot that it is on, or near. */
export function slotAt({ slots, w, h, pitch, height, caption }: Geometry, { x, y }: Point) {
  const dx = (slot: Slot) => Math.abs(x - slot.x - w / 2);
  const dy = (slot: Slot) =>
    Math.max(0, slot.y - y, y - (slot.kind === "column" ? height + h / 2 : slot.y + h));
  const near = slots.filter(
    (slot) => slot.kind !== "place" && dx(slot) <= pitch * 0.75 && dy(slot) <= caption * 1.5,
  );
  return near.sort((a, b) => dy(a) - dy(b) || dx(a) - dx(b)).at(0);
}

/** The topmost card that a point is on, or else in the gap next to. */
export function cardAt(geometry: Geometry, placements: Map<Card, Placement>, point: Point) {
  const level = [...placements]
    .filter(([, { y, strip }]) => point.y >= y && point.y < y + strip)
    .sort(([, a], [, b]) => b.z - a.z);
  const under = level.find(([, { x }]) => point.x >= x && point.x < x + geometry.w);
  const nearest = slotAt(geometry, point);
  return (under ?? level.find(([, { slot }]) => slot === nearest))?.[0] ?? null;
}

/** The box that holds a card at each of these points. */
export function boxAround({ w, h }: Geometry, points: Point[]): Box {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) + w - x, height: Math.max(...ys) + h - y };
}
