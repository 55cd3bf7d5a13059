import assert from "node:assert/strict";
import { test } from "node:test";
import { movesFrom } from "../../../frontend/src/state/private-board.ts";
import { shownOf } from "../../../frontend/src/state/shown.ts";
import { after, BO, joined, LIVE, stateAfter } from "./pages.js";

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
