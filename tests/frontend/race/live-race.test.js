import assert from "node:assert/strict";
import test from "node:test";
import { LiveRace } from "../../../frontend/src/room/race/live-race.ts";
import { raceOf } from "./races.js";

test("a page keeps its race through a new deal, until the server says that it is past", () => {
  const listeners = [];
  const room = { info: { race: "race" }, on: (types, then) => listeners.push([types, then]) };
  const live = new LiveRace(room, raceOf("Ann:3"), () => {});
  for (const [types, then] of listeners) if (types.includes("state")) then({ seq: 9 });
  assert.equal(live.race.id, "race");
  room.info.race = null;
  assert.equal(live.race, null);
});
