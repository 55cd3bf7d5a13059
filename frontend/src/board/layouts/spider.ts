// Spider's table: a pack in the stock for each draw, a pack at home for each run, and ten columns.

import { ngettext } from "../../language.ts";
import { HOME, RANKS } from "../../rules/cards.ts";
import type { Board } from "../../rules/spider/board.ts";
import type { Card } from "../../rules/types.ts";
import { fanColumn, measureColumns } from "./columns.ts";
import type { Geometry, Layout } from "./geometry.ts";
import { slotOf } from "./geometry.ts";
import { countOn, fanPacks, HOUSE, SPENT, withPiles } from "./stock.ts";

const COLUMNS = 10;
const RUNS = 8;
/** Thirty cards, all face up. */
const LONG_COLUMN = 29 * 11;

function measure(width: number, height: number, stockRight?: boolean) {
  const { geometry, across, edge } = measureColumns(width, height, {
    columns: COLUMNS,
    longest: LONG_COLUMN,
    beside: [1, 0],
  });
  const { sides, h, caption } = geometry;
  const stock = sides ? { x: across(-1.15), y: caption } : { x: across(0), y: edge };
  const home = sides ? { ...stock, y: Math.round(caption + h * 1.75) } : { ...stock, x: across(9) };
  const piles = [
    { pile: "s", kind: "stock", ...stock },
    { pile: HOME, kind: "home", ...home },
  ];
  return withPiles(geometry, piles, stockRight);
}

const packsOf = (cards: Card[], size: number) =>
  Array.from({ length: Math.ceil(cards.length / size) }, (_, n) =>
    cards.slice(n * size, (n + 1) * size),
  );

function placeStock(geometry: Geometry, stock: Card[]) {
  const { sides, w, h } = geometry;
  const packs = packsOf(stock, COLUMNS);
  // A custom stock may hold more than the five draws of a deal.
  const share = 4 / Math.max(4, packs.length - 1);
  const step = sides ? { dy: h * 0.12 * share } : { dx: w * 0.25 * share };
  return fanPacks(geometry, slotOf(geometry, "s"), packs, step);
}

function placeHome(geometry: Geometry, home: Card[]) {
  const { sides, w, h, bottom } = geometry;
  const slot = slotOf(geometry, HOME);
  const dy = Math.min(w * 0.5, (bottom - slot.y - h) / (RUNS - 1));
  return fanPacks(geometry, slot, packsOf(home, RANKS.length), sides ? { dy } : { dx: w * 0.7 });
}

export const layout: Layout<Board> = {
  measure,
  marksEveryStep: true,
  shadesBlocked: true,

  place(geometry, { columns, down, stock, home }) {
    const inColumns = columns.flatMap((cards, i) =>
      fanColumn(geometry, slotOf(geometry, `${i + 1}`), cards, down[i]),
    );
    return new Map([...placeStock(geometry, stock), ...placeHome(geometry, home), ...inColumns]);
  },

  captions(geometry, { stock }) {
    const draws = Math.ceil(stock.length / COLUMNS);
    const top = placeStock(geometry, stock).at(-1)?.[1];
    return {
      badges: top ? countOn(geometry, top, draws) : [],
      signs: { s: SPENT, h: HOUSE },
      spoken: ngettext("%(count)s draw is left.", "%(count)s draws are left.", draws),
    };
  },

  thumbnail: measure(880, 660),
};
