import assert from "node:assert/strict";
import test from "node:test";
import { monthStart, streakOf, today, weeksOf } from "../../../frontend/src/daily/days.ts";

test("today is the date on the player's own clock", () => {
  assert.equal(today(new Date(2026, 2, 10, 0, 1)), "2026-03-10");
  assert.equal(today(new Date(2026, 2, 10, 23, 59)), "2026-03-10");
});

test("a streak lasts through today, and ends with a day that was missed", () => {
  const won = ["2028-02-26", "2028-02-28", "2028-02-29", "2028-03-01"];
  assert.equal(streakOf(won, "2028-03-01"), 3);
  assert.equal(streakOf(won, "2028-03-02"), 3);
  assert.equal(streakOf(won, "2028-03-03"), 0);
});

test("a month is laid out in weeks from Monday", () => {
  const weeks = weeksOf("2026-03-31");
  assert.deepEqual(weeks[0], [...Array(6).fill(null), "2026-03-01"]);
  assert.deepEqual(weeks[5], ["2026-03-30", "2026-03-31", ...Array(5).fill(null)]);
  assert.equal(weeksOf("2027-02-10").length, 4);
  assert.equal(monthStart("2026-01-31", -2), "2025-11-01");
});
