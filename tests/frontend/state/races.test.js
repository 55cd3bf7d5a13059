import assert from "node:assert/strict";
import { test } from "node:test";
import { newsOf } from "../../../frontend/src/state/news.ts";
import { tablesOf } from "../../../frontend/src/state/races.ts";
import { shownOf } from "../../../frontend/src/state/shown.ts";
import { at } from "../races/races.js";
import { after, BO, hello, joined, raceFrames, roomChanged, stateAfter, tableOf } from "./pages.js";

const inRace = (status) => after(joined(BO), raceFrames(joined(BO), status));

test("a page keeps its race through a new deal, until the server says that it is past", () => {
  const page = after(inRace("running"), stateAfter("", { seq: 9, game: "next" }));
  assert.equal(shownOf(page).mode, "tables");
  assert.equal(shownOf(after(page, roomChanged(page, { race: null }))).mode, "watch");
});

test("a table can be followed once its board has come, and no longer than the race runs", () => {
  const page = after(inRace("running"), { type: "table_followed", person: "cy" });
  assert.equal(shownOf(page).mode, "tables");
  const following = after(page, tableOf("cy", "6S-a"));
  assert.equal(shownOf(following).state.game, "game-of-cy");
  assert.equal(shownOf(after(following, raceFrames(page, "over"))).mode, "podium");
});

test("a later race shows none of an earlier one's tables", () => {
  const page = after(inRace("running"), tableOf("cy", "6S-a"));
  const [race] = raceFrames(page, "running");
  const next = after(page, { ...race, id: "next" }, roomChanged(page, { race: "next" }));
  assert.deepEqual(
    tablesOf(next).map(({ position }) => position),
    [undefined, undefined],
  );
});

test("the podium is not for someone who has left it, or who comes long afterwards", () => {
  const page = inRace("over");
  assert.equal(shownOf(after(page, { type: "podium_left", race: "race" })).mode, "watch");
  assert.equal(shownOf(after(page, hello(BO, { race: "race" }, { now: at(600) }))).mode, "podium");
  assert.equal(shownOf(after(page, hello(BO, { race: "race" }, { now: at(610) }))).mode, "watch");
});

test("a race that is called off says so, and leaves no podium", () => {
  const lobby = inRace("open");
  const calledOff = { ...raceFrames(lobby, "over")[0], starts_at: null };
  assert.deepEqual(newsOf(calledOff, lobby, after(lobby, calledOff)), [
    { text: "The race was called off." },
  ]);
  assert.equal(shownOf(after(lobby, calledOff)).mode, "watch");
});
