import assert from "node:assert/strict";
import { test } from "node:test";
import { listJumps } from "../../../frontend/src/state/controls.ts";
import { movesFrom } from "../../../frontend/src/state/private-board.ts";
import { shownOf } from "../../../frontend/src/state/shown.ts";
import { ANN, after, BO, joined, LIVE, stateAfter } from "./pages.js";

const tried = (card, to) => ({ type: "move_tried", move: { card, to } });
const BACK = { type: "stepped", by: -1 };
const trying = () =>
  after(joined(BO), { type: "trial_started" }, tried("2H", "c"), tried("6H", "d"));

test("a tried line is offered from wherever the host has got to along it", () => {
  const copy = trying().privateBoard;
  const offer = (live) => movesFrom(copy, live)?.map(({ card }) => card);
  assert.deepEqual(offer(LIVE), ["2H", "6H"]);
  assert.deepEqual(offer(stateAfter("6S-a 9C-b 2H-c")), ["6H"]);
  assert.equal(offer(stateAfter("6S-a 9C-b TC-d")), undefined);
  assert.deepEqual(movesFrom(after(trying(), BACK).privateBoard, LIVE).length, 1);
});

test("a preview ends when the host moves, and gives back the copy that it covered", () => {
  const page = after(trying(), { type: "previewed", moves: [{ card: "TC", to: "d" }] });
  assert.deepEqual(shownOf(page).state.board.cells, ["6S", "9C", null, "TC"]);
  const moved = shownOf(after(page, stateAfter("6S-a 9C-b 2H-c")));
  assert.deepEqual([moved.mode, moved.state.board.cells], ["trial", ["6S", "9C", "2H", "6H"]]);
});

test("a rewind stays put through moves and a new deal, and ends at the live position", () => {
  const page = after(joined(BO), BACK, stateAfter("6S-a 9C-b 2H-c"));
  assert.deepEqual([shownOf(page).state.seq, shownOf(page).log.seq], [2, 4]);
  const forward = { type: "stepped", by: 1 };
  assert.equal(shownOf(after(page, forward, forward)).mode, "watch");
  const dealt = shownOf(after(page, stateAfter("", { seq: 5, game: "next" }), BACK));
  assert.deepEqual([dealt.game.game, dealt.state.seq], ["live", 1]);
});

test("a host rewinds the game that they see, although it was dealt offline", () => {
  const deal = { type: "deal", id: "d", seq: LIVE.seq, deal: 1, dealtAt: 1 };
  const move = { type: "move", id: "m", seq: LIVE.seq + 1, card: "TC", to: "a" };
  const queue = { commands: [deal, move], unsaved: 2, delay: "", stopped: false };
  const page = after(joined(ANN), { type: "queue_changed", queue }, { type: "rewound", seq: 5 });
  assert.deepEqual(shownOf(page).state.board.cells, ["TC", null, null, null]);
});

test("a move of an earlier game does not take the host's new game back", () => {
  const page = after(joined(ANN), BACK);
  assert.equal(listJumps(page), true);
  assert.equal(listJumps(after(page, stateAfter("TC-a", { seq: 6, game: "next" }))), false);
});
