import assert from "node:assert/strict";
import { test } from "node:test";
import { dealName } from "../../../frontend/src/game/naming.ts";
import { predictDeal } from "../../../frontend/src/game/prediction.ts";
import { Authority } from "../fake-room.js";

test("a deal made offline after a daily deal is not called one", () => {
  const saved = { ...new Authority().state, daily: "2026-01-01" };
  assert.equal(dealName(saved), "Daily deal");
  assert.equal(dealName(predictDeal(saved, { type: "deal", deal: 617, seq: 1 })), "Deal 617");
});
