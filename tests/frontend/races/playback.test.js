import assert from "node:assert/strict";
import test from "node:test";
import { Ghost } from "../../../frontend/src/races/ghost.ts";
import { RacePlayback } from "../../../frontend/src/races/playback.ts";
import { scriptedEvents } from "../scripted-game.js";
import { at, raceOf } from "./races.js";

/** The third move sends an ace home. */
const ACE_HOME = "3D-a 2C-b AC-h";
const timed = (script, ...seconds) =>
  scriptedEvents(script).map((event, index) => ({ ...event, at: at([0, ...seconds][index]) }));

function playback() {
  const race = raceOf("Cy:won@50 Ann:out:0 Bob:out:0", { ended_at: at(60) });
  // Cy's game has been deleted.
  const events = [[], timed("6S-a", 5), timed(`${ACE_HOME} undo`, 2, 8, 10, 20)];
  // Ann gave up.
  return new RacePlayback(race, events, { ann: at(30), bob: at(60) });
}

test("every table of a replayed race is shown as it stood at one time", () => {
  const standing = (seconds) =>
    playback()
      .tablesAt(seconds * 1000)
      .map(({ name, status, score, event }) => `${name} ${status} ${score} ${event?.seq}`);
  assert.deepEqual(standing(10), ["Bob racing 10 4", "Cy racing 0 undefined", "Ann racing 0 2"]);
  assert.deepEqual(standing(50), ["Cy won 520 undefined", "Ann out 0 2", "Bob racing 0 5"]);
  assert.deepEqual(standing(60), ["Cy won 520 undefined", "Ann out 0 2", "Bob out 0 5"]);
});

test("a step goes to the nearest move, of any table or of the one that is followed", () => {
  assert.equal(playback().step(2000, 1, null), 5000);
  assert.equal(playback().step(2000, 1, "bob"), 8000);
  assert.equal(playback().step(8000, -1, null), 5000);
  assert.equal(playback().step(5000, 1, "ann"), 60_000);
});

test("an imported ghost keeps its record's times", () => {
  const ghost = Ghost.ofEvents(scriptedEvents(`${ACE_HOME} undo`), {}, null);
  const scores = [0, 2999, 3000, 6000].map((clock) => ghost.progressAt(clock).score);
  assert.deepEqual(scores, [0, 0, 10, 0]);
  assert.equal(ghost.progressAt(6000).status, "out");
  assert.equal(ghost.marginOf({ clock: 1000 }), null);
});

test("a recording without times makes a move every three seconds", () => {
  const events = scriptedEvents(ACE_HOME).map((event) => ({ ...event, clock: 0 }));
  const ghost = Ghost.ofEvents(events, {}, null);
  assert.deepEqual([ghost.progressAt(8999).score, ghost.progressAt(9000).score], [0, 10]);
});

test("a ghost goes by the server's time, although its player had stopped the clock", () => {
  const events = scriptedEvents(ACE_HOME).map((event, n) => ({ ...event, at: at(10 * n) }));
  const ghost = Ghost.ofEvents(events, {}, at(0));
  assert.deepEqual([ghost.progressAt(29_999).score, ghost.progressAt(30_000).score], [0, 10]);
});
