import assert from "node:assert/strict";
import { test } from "node:test";
import { gameToFetch } from "../../../frontend/src/state/lessons.ts";
import { shownOf } from "../../../frontend/src/state/shown.ts";
import { ANN, after, BO, hello, joined, presenting, SAVED_EVENTS, savedReplay } from "./pages.js";

const loaded = () => ({ type: "presented_game_loaded", replay: savedReplay() });
const step = (by) => ({ type: "in_review", game: "saved", action: { type: "stepped", by } });
const place = (page) => `${shownOf(page).mode} ${shownOf(page).state.seq}`;

test("a watcher sees the presented board at once, and can move once the game has come", () => {
  const page = after(joined(BO), presenting(3));
  assert.deepEqual(shownOf(page).state.board, SAVED_EVENTS[2].board);
  assert.deepEqual([gameToFetch(page), shownOf(page).movable], ["saved", false]);
  const ready = after(page, loaded());
  assert.deepEqual(
    [place(ready), shownOf(ready).movable, gameToFetch(ready)],
    ["attend 3", true, undefined],
  );
});

test("a watcher who steps away stays there until they follow again", () => {
  const alone = after(joined(BO), presenting(3), loaded(), step(-1), presenting(4));
  assert.equal(place(alone), "review 2");
  assert.equal(place(after(alone, { type: "presentation_followed" })), "attend 4");
  assert.equal(shownOf(after(alone, { type: "presenting", game: null })).mode, "watch");
});

test("a game that comes after its presentation has ended is not shown", () => {
  const page = after(joined(BO), presenting(3), { type: "presenting", game: null }, loaded());
  assert.equal(shownOf(page).mode, "watch");
});

test("a greeting ends a presentation that was missed ending, but not a watcher's own review", () => {
  assert.equal(shownOf(after(joined(BO), presenting(3), hello(BO))).mode, "watch");
  const own = { type: "review_opened", replay: savedReplay() };
  assert.equal(shownOf(after(joined(BO), own, hello(BO))).mode, "review");
});

test("the echo of an earlier step does not move the host", () => {
  const page = after(
    joined(ANN),
    { type: "review_opened", replay: savedReplay() },
    step(2),
    presenting(2),
  );
  assert.equal(place(page), "present 3");
});

test("on a small screen the panel gives way to a review, unless a line is being typed", () => {
  const open = after(
    joined(BO),
    { type: "screen_measured", cramped: true },
    { type: "panel_toggled" },
  );
  assert.equal(after(open, presenting(2)).panel.open, false);
  assert.equal(
    after(open, { type: "typing_changed", typing: true }, presenting(2)).panel.open,
    true,
  );
  const reopened = after(open, presenting(2), { type: "panel_toggled" }, presenting(3));
  assert.equal(reopened.panel.open, true);
});
