import assert from "node:assert/strict";
import { test } from "node:test";
import {
  openShowcase,
  playsFamousDeal,
  reduceShowcase,
  STILL_MS,
} from "../../../frontend/src/state/showcase.ts";
import { stateAfter } from "./pages.js";

const WIN = {
  deal: 1,
  line: [
    { card: "3D", to: "a" },
    { card: "2C", to: "b", autoplay: true },
  ],
};
const SEEN = { type: "sight_changed", inSight: true };
const after = (showcase, ...actions) => actions.reduce(reduceShowcase, showcase);
const watching = (...actions) => after(openShowcase(WIN, false), SEEN, ...actions);
const room = (code, script = "6S-a", fields = {}) => ({
  code,
  host_online: true,
  state: stateAfter(script, fields),
});
const listed = (rooms, now = 0) => ({ type: "rooms_listed", rooms, now });

test("the solver plays only while it is in sight and not paused", () => {
  assert.ok(playsFamousDeal(watching()));
  assert.ok(!playsFamousDeal(openShowcase(WIN, false)));
  assert.ok(!playsFamousDeal(after(openShowcase(WIN, true), SEEN)));
});

test("a move that is marked so is played with autoplay", () => {
  const { stepper } = watching({ type: "advanced" }, { type: "advanced" }).famous;
  assert.equal(stepper.position.board.foundations.C, 2);
});

test("a public room takes the solver's place, and keeps it when another is listed first", () => {
  const showcase = watching(listed([room("A")]), listed([room("B"), room("A", "6S-a 9C-b")]));
  assert.deepEqual(
    [showcase.room.code, showcase.isNext, playsFamousDeal(showcase)],
    ["A", true, false],
  );
});

test("a room is passed over if its host is away, its game is won, or it plays a daily deal", () => {
  const rooms = [
    { ...room("A"), host_online: false },
    room("B", "6S-a", { status: "won" }),
    room("C", "6S-a", { daily: "2030-01-01" }),
  ];
  assert.equal(watching(listed(rooms)).room, null);
});

test("a room in which nothing moves gives way, until its next move", () => {
  const still = watching(listed([room("A")]), listed([room("A")], STILL_MS));
  assert.equal(still.room, null);
  assert.equal(after(still, listed([room("A", "6S-a 9C-b")], STILL_MS + 1)).room.code, "A");
});

test("a paused room keeps its board, but goes when it turns private", () => {
  const paused = watching(
    listed([room("A")]),
    { type: "pause_toggled" },
    listed([room("A", "6S-a 9C-b")]),
  );
  assert.equal(paused.room.state.seq, 2);
  assert.equal(after(paused, listed([])).room, null);
});
