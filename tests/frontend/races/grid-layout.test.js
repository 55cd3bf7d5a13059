import assert from "node:assert/strict";
import test from "node:test";
import { layOutGrid } from "../../../frontend/src/races/grid-layout.ts";

const SIZES = { gap: 6, captions: 40, least: 96 };
const [PHONE, DESKTOP] = [
  { width: 308, height: 420 },
  { width: 980, height: 680 },
];

test("two tables lie one above the other on a phone, and side by side on a desktop", () => {
  assert.equal(layOutGrid(2, PHONE, SIZES).columns, 1);
  assert.equal(layOutGrid(2, DESKTOP, SIZES).columns, 2);
});

test("up to 32 tables are legible and fit the width, and on a desktop also the height", () => {
  for (let count = 1; count <= 32; count++) {
    for (const box of [PHONE, DESKTOP]) {
      const { columns, width } = layOutGrid(count, box, SIZES);
      const height = Math.ceil(count / columns) * (width * 0.75 + 40 + 6) - 6;
      assert.ok(width >= SIZES.least && columns * (width + 6) - 6 <= box.width, `${count} across`);
      assert.ok(box === PHONE || height <= box.height, `${count} down`);
    }
  }
});
