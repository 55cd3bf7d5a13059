import assert from "node:assert/strict";
import { test } from "node:test";
import { freecell } from "../../../../frontend/src/board/layouts/freecell.ts";
import { cardAt, slotAt } from "../../../../frontend/src/board/layouts/geometry.ts";
import { boardOf, boardWithColumnOf } from "../../boards.js";

const { measure, place } = freecell;
const BOXES = [320, 360, 440, 519, 520, 640, 768, 1100, 2560].flatMap((width) =>
  [300, 320, 360, 400, 470, 640, 900, 1400].map((height) => measure(width, height)),
);
const nameOf = ({ width, height }) => `${width}×${height}`;

test("in every box a column of 19 shows 12 px of each card", () => {
  for (const geometry of BOXES) {
    const strips = [...place(geometry, boardWithColumnOf(19)).values()].map(
      (placed) => placed.strip,
    );
    assert.ok(Math.min(...strips) >= 12, nameOf(geometry));
  }
});

test("no card or slot leaves the box, even with the whole deck in one column", () => {
  for (const geometry of BOXES) {
    for (const { x, y } of [
      ...geometry.slots,
      ...place(geometry, boardWithColumnOf(52)).values(),
    ]) {
      assert.ok(x >= 0 && x + geometry.w <= geometry.width, nameOf(geometry));
      assert.ok(y >= 0 && y + geometry.h <= geometry.height, nameOf(geometry));
    }
  }
});

test("no two slots overlap", () => {
  for (const geometry of BOXES) {
    const { slots, w, h } = geometry;
    for (const a of slots) {
      const touching = slots.filter((b) => Math.abs(a.x - b.x) < w && Math.abs(a.y - b.y) < h);
      assert.deepEqual(touching, [a], nameOf(geometry));
    }
  }
});

test("cells and foundations go to the sides only in a low box", () => {
  assert.equal(measure(640, 320).sides, true);
  assert.equal(measure(360, 470).sides, false);
  assert.equal(measure(1100, 800).sides, false);
});

test("on an upright phone or tablet a fresh deal reaches well past the middle of the table", () => {
  for (const geometry of [
    measure(320, 420),
    measure(360, 490),
    measure(390, 690),
    measure(768, 890),
  ]) {
    const ends = [...place(geometry, boardWithColumnOf(7)).values()].filter(
      (placed) => placed.z === 7,
    );
    assert.ok(ends[0].y + geometry.h > 0.66 * geometry.height, nameOf(geometry));
  }
});

test("a small embed keeps its cards large, and lets a long column close up", () => {
  const geometry = measure(328, 256);
  assert.ok(geometry.w >= 36);
  for (const { y } of place(geometry, boardWithColumnOf(19)).values())
    assert.ok(y + geometry.h <= 256);
});

test("each card is found by a point on the part of it that shows", () => {
  for (const geometry of BOXES) {
    const placements = place(geometry, boardWithColumnOf(19));
    for (const [card, { x, y, strip }] of placements) {
      assert.equal(cardAt(geometry, placements, { x: x + 1, y: y + 1 }), card);
      assert.equal(cardAt(geometry, placements, { x: x + geometry.w - 1, y: y + strip - 1 }), card);
    }
  }
});

test("every corner of a slot belongs to it, and a column reaches the foot of the table", () => {
  for (const geometry of BOXES) {
    for (const slot of geometry.slots) {
      const foot = /\d/.test(slot.pile) ? geometry.height : slot.y + geometry.h;
      assert.equal(slotAt(geometry, { x: slot.x + 1, y: slot.y + 1 }), slot, nameOf(geometry));
      assert.equal(
        slotAt(geometry, { x: slot.x + geometry.w - 1, y: foot - 1 }),
        slot,
        nameOf(geometry),
      );
    }
  }
});

test("only the top card of a foundation can be found", () => {
  const geometry = measure(1100, 800);
  const placements = place(geometry, boardOf([], { home: { H: 5 } }));
  assert.equal(cardAt(geometry, placements, placements.get("AH")), "5H");
});
