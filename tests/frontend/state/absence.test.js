import assert from "node:assert/strict";
import { test } from "node:test";
import { offersLastGame } from "../../../frontend/src/state/absence.ts";
import {
  ANN,
  after,
  BO,
  hello,
  joined,
  presenting,
  raceFrames,
  roomChanged,
  stateAfter,
} from "./pages.js";

const crowd = (host_online) => ({ type: "crowd", watchers: 1, host_online, people: [BO] });
const LASTED = { type: "absence_lasted" };
const waiting = (who = BO) => after(joined(who), crowd(false), LASTED);

test("a newcomer is offered the last game at once, and someone who was watching after a wait", () => {
  const greeting = hello(BO, {}, { crowd: crowd(false) });
  assert.ok(offersLastGame(after({ ...joined(BO), absence: "unknown" }, greeting)));
  assert.ok(!offersLastGame(after(joined(BO), crowd(false), greeting)));
  assert.ok(offersLastGame(waiting()));
});

test("the offer goes when the host returns, and stays away once it is dismissed", () => {
  assert.ok(!offersLastGame(after(waiting(), crowd(true), LASTED)));
  assert.ok(!offersLastGame(after(waiting(), { type: "absence_dismissed" }, crowd(false), LASTED)));
  assert.ok(
    !offersLastGame(after(waiting(), { type: "trial_started" }, { type: "returned_to_live" })),
  );
});

test("it covers no win, race, review or vote, and never the host's own board", () => {
  const page = waiting();
  for (const frames of [
    stateAfter("6S-a 9C-b 2H-c", { status: "won" }),
    raceFrames(page, "running"),
    [roomChanged(page, { activity: "presenting" }), presenting(2)],
    roomChanged(page, { vote_seconds: 10 }),
  ]) {
    assert.ok(!offersLastGame(after(page, frames)));
  }
  assert.ok(!offersLastGame(waiting(ANN)));
});
