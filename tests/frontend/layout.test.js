import assert from "node:assert/strict";
import { test } from "node:test";
import { cardAt, measure, place, slotAt } from "../../frontend/src/board/layouts/freecell.js";
import { itinerary, LEG_TIME } from "../../frontend/src/board/render/animation-plan.js";
import { play } from "../../frontend/src/rules/index.js";
import { boardOf, boardWithColumnOf } from "./boards.js";

const BOXES = [320, 360, 440, 519, 520, 640, 768, 1100, 2560].flatMap((width) =>
  [300, 320, 360, 400, 470, 640, 900, 1400].map((height) => measure(width, height)),
);
const nameOf = ({ width, height }) => `${width}×${height}`;

test("in every box a column of 19 shows 12 px of each card", () => {
  for (const layout of BOXES) {
    const strips = [...place(layout, boardWithColumnOf(19)).values()].map((spot) => spot.strip);
    assert.ok(Math.min(...strips) >= 12, nameOf(layout));
  }
});

test("no card or slot leaves the box, even with the whole deck in one column", () => {
  for (const layout of BOXES) {
    for (const { x, y } of [...layout.slots, ...place(layout, boardWithColumnOf(52)).values()]) {
      assert.ok(x >= 0 && x + layout.w <= layout.width, nameOf(layout));
      assert.ok(y >= 0 && y + layout.h <= layout.height, nameOf(layout));
    }
  }
});

test("no two slots overlap", () => {
  for (const layout of BOXES) {
    const { slots, w, h } = layout;
    for (const a of slots) {
      const touching = slots.filter((b) => Math.abs(a.x - b.x) < w && Math.abs(a.y - b.y) < h);
      assert.deepEqual(touching, [a], nameOf(layout));
    }
  }
});

test("cells and foundations go to the sides only in a low box", () => {
  assert.equal(measure(640, 320).sides, true);
  assert.equal(measure(360, 470).sides, false);
  assert.equal(measure(1100, 800).sides, false);
});

test("on an upright phone or tablet a fresh deal reaches well past the middle of the table", () => {
  for (const layout of [
    measure(320, 420),
    measure(360, 490),
    measure(390, 690),
    measure(768, 890),
  ]) {
    const ends = [...place(layout, boardWithColumnOf(7)).values()].filter((spot) => spot.z === 7);
    assert.ok(ends[0].y + layout.h > 0.66 * layout.height, nameOf(layout));
  }
});

test("a small embed keeps its cards large, and lets a long column close up", () => {
  const layout = measure(328, 256);
  assert.ok(layout.w >= 36);
  for (const { y } of place(layout, boardWithColumnOf(19)).values()) assert.ok(y + layout.h <= 256);
});

test("each card is found by a point on the part of it that shows", () => {
  for (const layout of BOXES) {
    const spots = place(layout, boardWithColumnOf(19));
    for (const [card, { x, y, strip }] of spots) {
      assert.equal(cardAt(layout, spots, { x: x + 1, y: y + 1 }), card);
      assert.equal(cardAt(layout, spots, { x: x + layout.w - 1, y: y + strip - 1 }), card);
    }
  }
});

test("every corner of a slot belongs to it, and a column reaches the foot of the table", () => {
  for (const layout of BOXES) {
    for (const slot of layout.slots) {
      const foot = /\d/.test(slot.pile) ? layout.height : slot.y + layout.h;
      assert.equal(slotAt(layout, { x: slot.x + 1, y: slot.y + 1 }), slot, nameOf(layout));
      assert.equal(slotAt(layout, { x: slot.x + layout.w - 1, y: foot - 1 }), slot, nameOf(layout));
    }
  }
});

test("only the top card of a foundation can be found", () => {
  const layout = measure(1100, 800);
  const spots = place(layout, boardOf([], { home: { H: 5 } }));
  assert.equal(cardAt(layout, spots, spots.get("AH")), "5H");
});

test("a card that moves twice in a turn lands before it sets off again", () => {
  const before = boardOf(["2C 9D AS"]);
  const { steps, board } = play(before, { card: "AS", to: "a" }, { autoplay: true });
  const [first, second] = itinerary(BOXES[0], before, board, { kind: "move", steps }).get("AS");
  assert.deepEqual([first.to.pile, second.to.pile], ["a", "h"]);
  assert.ok(second.start >= first.start + LEG_TIME);
});

test("steps that do not start from the board on show are not followed", () => {
  const { steps, board } = play(boardOf(["2C 9D 5S"]), { card: "5S", to: "a" });
  const missedAMove = boardOf(["2C 5S", "9D"]);
  assert.equal(itinerary(BOXES[0], missedAMove, board, { kind: "move", steps }).size, 0);
});

test("a deal goes out a row at a time, from the left", () => {
  const board = boardOf(["2C 3C", "4C 5C"]);
  const legs = itinerary(BOXES[0], null, board, { kind: "deal", steps: [] });
  const starts = ["2C", "4C", "3C", "5C"].map((card) => legs.get(card)[0].start);
  assert.ok(starts.every((start, i) => !i || start > starts[i - 1]));
});
