// Pyramid's table. The stock's top card is played like any other, so drawing has a button.

import { _ } from "../../language.ts";
import { HOME, RANKS, rankOf } from "../../rules/cards.ts";
import type { Board } from "../../rules/pyramid/board.ts";
import { across as offsetOf, PASSES, PLACES, rowOf } from "../../rules/pyramid/board.ts";
import type { Card } from "../../rules/types.ts";
import type { Geometry, Layout, Placement } from "./geometry.ts";
import { CARD_ASPECT, slotOf, stack } from "./geometry.ts";
import { countOn, fanPacks, HOUSE, lastFew, SPENT, TURN_OVER, withPiles } from "./stock.ts";

const ROWS = 7;
const LEAST_BUTTON = 36;

/**
 * The other piles go in the corners beside the pyramid's peak, or under it on an upright screen.
 */
function measure(width: number, height: number, stockRight?: boolean) {
  const under = Math.min(width / 7.4, (height - 24) / 7.2);
  const beside = Math.min(width / 9.6, height / 5.5);
  const sides = beside > under;
  const w = Math.max(Math.floor(Math.min(sides ? beside : under, 160)), 16);
  const h = Math.round(w * CARD_ASPECT);
  const edge = Math.round(w * 0.12);
  const pitch = Math.min(width / (sides ? 8.8 : 7.05), w * 1.14);
  const caption = Math.max(13, Math.round(w * 0.2));
  const across = (place: number) => Math.round(width / 2 + place * pitch - w / 2);
  const tray = sides ? 0 : h + 2 * edge + 24;
  const strip = Math.floor(Math.min(h * 0.72, (height - 2 * edge - tray - h) / (ROWS - 1)));
  const top = Math.floor((height - tray - h - (ROWS - 1) * strip) / 2);
  // From the left, which is the order that the cursor takes the free cards in.
  const slots = PLACES.map((pile) => ({
    pile,
    kind: "place",
    row: sides ? 1 : -1,
    x: across(offsetOf(pile)),
    y: top + (rowOf(pile) - 1) * strip,
  })).sort((a, b) => a.x - b.x);
  const y = sides ? top : top + (ROWS - 1) * strip + h + 2 * edge;
  const outer = sides ? 3.8 : 3;
  const piles = [
    { pile: "s", kind: "stock", x: across(-outer), y },
    { pile: "w", kind: "waste", x: across(1.1 - outer), y },
    { pile: HOME, kind: "home", x: across(outer), y },
  ];
  const sizes = { width, height, w, h, pitch, bottom: height, caption, sides, strip };
  return withPiles({ ...sizes, small: w < 64, slots }, piles, stockRight);
}

/** Under the stock and the waste, or between the waste and home. */
function buttonBox(geometry: Geometry) {
  const { sides, w, h, pitch } = geometry;
  const [stock, waste] = [slotOf(geometry, "s"), slotOf(geometry, "w")];
  const height = Math.round(Math.min(h * 0.75, Math.max(LEAST_BUTTON + 8, w * 0.45)));
  if (sides) {
    const width = Math.abs(waste.x - stock.x) + w;
    return { x: Math.min(stock.x, waste.x), y: stock.y + Math.round(h * 1.1), width, height };
  }
  const width = Math.round(pitch * 2.7);
  const x = Math.round(
    waste.x > stock.x ? waste.x + pitch * 1.1 : waste.x + w - pitch * 1.1 - width,
  );
  return { x, y: stock.y + Math.round((h - height) / 2), width, height };
}

export const layout: Layout<Board> = {
  measure,
  marksEveryStep: true,
  shadesBlocked: true,

  place(geometry, { pyramid, stock, waste, home }) {
    const inPyramid = pyramid.flatMap((card, i) => {
      const slot = slotOf(geometry, PLACES[i]);
      const placement = { slot, x: slot.x, y: slot.y, z: rowOf(slot.pile), strip: geometry.h };
      return card ? [[card, placement] as [Card, Placement]] : [];
    });
    // Home shows what went last: a pair, or a king.
    const gone = lastFew(home, rankOf(home.at(-1) ?? "") === RANKS.length ? 1 : 2);
    return new Map([
      ...inPyramid,
      ...stack(geometry, slotOf(geometry, "s"), stock),
      ...stack(geometry, slotOf(geometry, "w"), waste),
      ...fanPacks(geometry, slotOf(geometry, HOME), gone, { dx: geometry.w * 0.75 }),
    ]);
  },

  captions(geometry, { stock, waste, pass }) {
    const box = buttonBox(geometry);
    const turns = pass < PASSES && waste.length > 0;
    const passes = _("Pass %(pass)s of %(passes)s", { pass, passes: PASSES });
    const text = turns && !stock.length ? _("Turn over") : _("Draw");
    const below = { x: box.x + box.width / 2, y: box.y + box.height + geometry.caption * 0.4 + 8 };
    return {
      badges: [
        ...countOn(geometry, slotOf(geometry, "s"), stock.length),
        ...countOn(geometry, slotOf(geometry, "w"), waste.length),
        { text: passes, ...below },
      ],
      signs: { s: turns ? TURN_OVER : SPENT, h: HOUSE },
      spoken: passes,
      button: { ...box, text, key: "d", move: { draw: true } },
    };
  },

  thumbnail: measure(880, 660),
};
