// The tables of Klondike, Spider and Pyramid.

import assert from "node:assert/strict";
import { test } from "node:test";
import { cardAt } from "../../../../frontend/src/board/layouts/geometry.ts";
import { layout as klondike } from "../../../../frontend/src/board/layouts/klondike.ts";
import { layout as pyramid } from "../../../../frontend/src/board/layouts/pyramid.ts";
import { layout as spider } from "../../../../frontend/src/board/layouts/spider.ts";
import { DECK } from "../../../../frontend/src/rules/cards.ts";
import { spider4 } from "../../../../frontend/src/rules/spider/index.ts";

/** Cuts a deck into piles of these sizes. */
function cut(deck, ...sizes) {
  const cards = [...deck];
  return sizes.map((size) => cards.splice(0, size));
}

function spiderBoard({ first, down = 0, stock = 0, home = 0 }) {
  const [inStock, atHome, ...columns] = cut(spider4.cards, stock, home, first, ...Array(9).fill(1));
  return { columns, down: [down, ...Array(9).fill(0)], stock: inStock, home: atHome };
}

const [stock, waste, long] = cut(DECK.slice(4), 10, 14, 19);
const [top, ...others] = cut([...DECK].reverse(), 28, 10, 10, 4);
const FULLEST = [
  {
    layout: klondike,
    board: {
      columns: [long, [], [], [], [], [], []],
      down: [6, 0, 0, 0, 0, 0, 0],
      stock,
      waste,
      foundations: { C: 1, D: 1, H: 1, S: 1 },
    },
  },
  { layout: spider, board: spiderBoard({ first: 30, down: 5, stock: 50, home: 13 }) },
  { layout: spider, board: spiderBoard({ first: 0, home: 104 }) },
  {
    layout: pyramid,
    board: { pyramid: top, stock: others[0], waste: others[1], home: others[2], pass: 1 },
  },
];

/** Calls `check` for each game's fullest board, in boxes of every shape, and for either hand. */
function inEveryBox(check) {
  for (const { layout, board } of FULLEST) {
    for (const width of [320, 360, 496, 520, 768, 1100, 2560]) {
      for (const height of [256, 300, 360, 420, 490, 640, 900, 1400]) {
        for (const stockRight of [false, true]) {
          const geometry = layout.measure(width, height, stockRight);
          const name = `${Object.keys(board)} in ${width}×${height}, ${stockRight}`;
          const { button } = layout.captions(geometry, board);
          check({ geometry, placements: layout.place(geometry, board), button, name });
        }
      }
    }
  }
}

test("nothing leaves the box", () => {
  inEveryBox(({ geometry: { slots, w, h, width, height }, placements, button, name }) => {
    for (const box of [...slots, ...placements.values(), ...(button ? [button] : [])]) {
      assert.ok(box.x >= 0 && box.x + (box.width ?? w) <= width, name);
      assert.ok(box.y >= 0 && box.y + (box.height ?? h) <= height + 0.01, name);
    }
  });
});

test("no pile lies on another, or on the button, but for the rows of the pyramid", () => {
  inEveryBox(({ geometry: { slots, w, h }, placements, button, name }) => {
    const shown = [...placements.values()].filter(({ strip }) => strip);
    const boxes = [...slots.map((slot) => ({ ...slot, slot })), ...shown];
    for (const a of button ? [...boxes, button] : boxes) {
      const [right, foot] = [a.x + (a.width ?? w), a.y + (a.height ?? h)];
      const touched = boxes.filter(
        (b) => b.x < right && a.x < b.x + w && b.y < foot && a.y < b.y + h,
      );
      const own = (b) => b.slot === a.slot || (b.slot.kind === "place" && a.slot?.kind === "place");
      assert.ok(touched.every(own), name);
    }
  });
});

test("each card that shows is found by a point beside its rank", () => {
  inEveryBox(({ geometry, placements, name }) => {
    for (const [card, { x, y, strip }] of placements) {
      if (strip) assert.equal(cardAt(geometry, placements, { x: x + 1, y: y + 0.5 }), card, name);
    }
  });
});

test("on a phone, each face-up card of a Spider column of thirty shows enough to be read", () => {
  for (const [width, height, down, least] of [
    [360, 445, 5, 13],
    [360, 445, 0, 11],
    [496, 360, 5, 11],
    [496, 360, 0, 9.9],
  ]) {
    const board = spiderBoard({ first: 30, down });
    const placements = spider.place(spider.measure(width, height), board);
    const strips = board.columns[0].slice(down).map((card) => placements.get(card).strip);
    assert.ok(Math.min(...strips) >= least, `${width}×${height}: ${Math.min(...strips)}`);
  }
});

test("backs take little room, until they are seen through", () => {
  const board = spiderBoard({ first: 6, down: 4 });
  const geometry = spider.measure(360, 490);
  const strips = (seeThrough) => {
    const placements = spider.place({ ...geometry, seeThrough }, board);
    return [0, 4].map((i) => placements.get(board.columns[0][i]).strip);
  };
  const [back, face] = strips(false);
  assert.ok(back < face / 2);
  assert.deepEqual(strips(true), [face, face]);
});
