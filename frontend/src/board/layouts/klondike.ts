// Klondike's table: the stock, a waste whose last three cards show, foundations and seven columns.

import { HOME, SUITS } from "../../rules/cards.ts";
import type { Board } from "../../rules/klondike/board.ts";
import { fanColumn, measureColumns } from "./columns.ts";
import type { Layout } from "./geometry.ts";
import { foundation, slotOf, stack } from "./geometry.ts";
import { countOn, fanPacks, lastFew, SPENT, TURN_OVER, withPiles } from "./stock.ts";

/** Six backs, and a run from the king to the ace. */
const LONGEST_COLUMN = 6 * 4 + 12 * 14;

function measure(width: number, height: number, stockRight?: boolean) {
  const { geometry, across, edge } = measureColumns(width, height, {
    columns: 7,
    longest: LONGEST_COLUMN,
    beside: [1, 1],
  });
  const { sides, h } = geometry;
  /** @param place In the row above the columns. */
  const at = (place: number, side: number, row: number) =>
    sides ? { x: across(side), y: edge + row * (h + edge) } : { x: across(place), y: edge };
  const piles = [
    { pile: "s", kind: "stock", ...at(0, -1.15, 0) },
    { pile: "w", kind: "waste", ...at(1, -1.15, 1.1) },
    ...[...SUITS].map((suit, i) => ({ pile: HOME, kind: "home", suit, ...at(3 + i, 7.15, i) })),
  ];
  return withPiles(geometry, piles, stockRight);
}

export const layout: Layout<Board> = {
  measure,
  marksEveryStep: true,

  place(geometry, board) {
    const { sides, strip, pitch, w, small } = geometry;
    const step = sides ? { dy: strip } : { dx: small ? pitch * 0.49 : w * 0.5 };
    const placed = geometry.slots.flatMap((slot) => {
      const { kind, suit, pile } = slot;
      if (suit) return foundation(geometry, slot, suit, board.foundations[suit]);
      if (kind === "stock") return stack(geometry, slot, board.stock);
      if (kind === "waste") return fanPacks(geometry, slot, lastFew(board.waste, 3), step);
      return fanColumn(geometry, slot, board.columns[+pile - 1], board.down[+pile - 1]);
    });
    return new Map(placed);
  },

  captions: (geometry, { stock, waste }) => ({
    badges: countOn(geometry, slotOf(geometry, "s"), stock.length),
    signs: { s: waste.length ? TURN_OVER : SPENT },
  }),

  thumbnail: measure(880, 660),
};
