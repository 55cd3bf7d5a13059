import assert from "node:assert/strict";
import { test } from "node:test";
import { GameLog } from "../../frontend/src/game/event-log.js";
import { Playback } from "../../frontend/src/game/stepper.js";
import { take } from "../../frontend/src/rules/index.js";
import { scriptedEvents } from "./scripted-game.js";

const BRANCHED = "6S-a 9C-b 2H-c undo undo 6H-b 8C-c";

function replayOf(events) {
  const log = new GameLog(typeof events === "string" ? scriptedEvents(events) : events);
  const changes = [];
  let pending = null;
  const timers = {
    setTimeout: (run, ms) => {
      pending = { run, ms };
    },
    clearTimeout: () => {
      pending = null;
    },
  };
  const playback = new Playback(log, (change) => changes.push(change), timers);
  const runOut = () => {
    const waits = [];
    for (; pending; pending.run()) waits.push(pending.ms);
    return waits;
  };
  return { log, playback, changes, runOut };
}

const nodesOf = (playback) => playback.frames.map((frame) => frame.event.node);

test("as played has the undos, and the final line has not", () => {
  const { playback } = replayOf(BRANCHED);
  assert.deepEqual(nodesOf(playback), [0, 1, 2, 3, 2, 1, 4, 5]);
  playback.setView("final");
  assert.deepEqual(nodesOf(playback), [0, 1, 4, 5]);
});

test("each step, forwards or back, reports the cards that make the new board", () => {
  const { playback, changes } = replayOf(BRANCHED);
  for (const direction of [...Array(7).fill(1), ...Array(7).fill(-1)]) {
    const before = playback.frame.board;
    playback.step(direction);
    assert.deepEqual(changes.at(-1).steps.reduce(take, before), playback.frame.board);
  }
  assert.equal(playback.index, 0);
});

test("seeking stops at either end and reports no step", () => {
  const { playback, changes } = replayOf(BRANCHED);
  playback.seek(99);
  assert.equal(playback.index, 7);
  playback.seek(-5);
  assert.equal(playback.index, 0);
  assert.deepEqual(changes, [null, null]);
});

test("playing runs to the end and stops, then starts over", () => {
  const { playback, runOut } = replayOf("6S-a 9C-b 2H-c");
  playback.setPace({ speed: 2 });
  playback.toggle();
  assert.deepEqual(runOut(), [450, 450]);
  assert.deepEqual([playback.index, playback.playing], [3, false]);
  playback.toggle();
  assert.deepEqual([playback.index, playback.playing], [0, true]);
});

test("pausing and stepping each cancel the next move", () => {
  for (const interrupt of [(playback) => playback.toggle(), (playback) => playback.step(1)]) {
    const { playback, runOut } = replayOf(BRANCHED);
    playback.toggle();
    interrupt(playback);
    assert.deepEqual(runOut(), []);
  }
});

test("real timing waits as long as the player thought, in both views", () => {
  const { playback, runOut } = replayOf(BRANCHED);
  playback.setPace({ realTiming: true });
  playback.toggle();
  assert.deepEqual(runOut(), [1000, 2000, 3000, 4000, 5000, 6000]);
  playback.setView("final");
  playback.seek(0);
  playback.toggle();
  assert.deepEqual(runOut(), [5000, 6000]);
});

test("a game without a clock plays steadily under real timing", () => {
  const untimed = scriptedEvents("6S-a 9C-b 2H-c").map((event) => ({ ...event, clock: 0 }));
  const { playback, runOut } = replayOf(untimed);
  playback.setPace({ realTiming: true });
  playback.toggle();
  assert.deepEqual(runOut(), [900, 900]);
});

test("an abandoned branch can be entered from the final line, and left at its fork", () => {
  const { log, playback } = replayOf(BRANCHED);
  playback.setView("final");
  playback.showNode(log.nodes[2]);
  assert.deepEqual([nodesOf(playback), playback.onBranch], [[0, 1, 2, 3], true]);
  playback.setView("final");
  assert.deepEqual([playback.node.id, playback.onBranch], [1, false]);
});

test("a detour plays a line that is not in the log, and ends where it left", () => {
  const { log, playback, runOut } = replayOf(BRANCHED);
  playback.detour(log.nodes[1].event, [
    { card: "TC", to: "d" },
    { card: "3D", to: "c" },
  ]);
  runOut();
  assert.deepEqual(playback.frame.board.cells, ["6S", null, "3D", "TC"]);
  assert.equal(playback.frame.moves, 3);
  playback.setView(playback.view);
  assert.deepEqual([playback.onDetour, playback.frame.event.seq], [false, 2]);
});

test("new events lengthen the replay without moving it", () => {
  const events = scriptedEvents(BRANCHED);
  const { log, playback } = replayOf(events.slice(0, 3));
  playback.seek(2);
  log.extend(events);
  playback.refresh();
  assert.deepEqual([playback.index, playback.frames.length], [2, 8]);
});
