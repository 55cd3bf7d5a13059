import assert from "node:assert/strict";
import { test } from "node:test";
import { EventLog } from "../../../frontend/src/game/event-log.ts";
import { Stepper } from "../../../frontend/src/game/stepper.ts";
import { variantOf } from "../../../frontend/src/rules/index.ts";
import { scriptedEvents } from "../scripted-game.js";

const BRANCHED = "6S-a 9C-b 2H-c undo undo 6H-b 8C-c";

function replayOf(events) {
  const log = new EventLog(typeof events === "string" ? scriptedEvents(events) : events);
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
  const stepper = new Stepper(log, (change) => changes.push(change), timers);
  const runOut = () => {
    const waits = [];
    for (; pending; pending.run()) waits.push(pending.ms);
    return waits;
  };
  return { log, stepper, changes, runOut };
}

const nodesOf = (stepper) => stepper.positions.map((position) => position.event.node);

test("as played has the undos, and the final line has not", () => {
  const { stepper } = replayOf(BRANCHED);
  assert.deepEqual(nodesOf(stepper), [0, 1, 2, 3, 2, 1, 4, 5]);
  stepper.setRoute("final");
  assert.deepEqual(nodesOf(stepper), [0, 1, 4, 5]);
});

test("each step, forwards or back, reports the cards that make the new board", () => {
  const { stepper, changes } = replayOf(BRANCHED);
  for (const direction of [...Array(7).fill(1), ...Array(7).fill(-1)]) {
    const before = stepper.position.board;
    stepper.step(direction);
    assert.deepEqual(
      changes.at(-1).steps.reduce(variantOf({}).applyStep, before),
      stepper.position.board,
    );
  }
  assert.equal(stepper.index, 0);
});

test("seeking stops at either end and reports no step", () => {
  const { stepper, changes } = replayOf(BRANCHED);
  stepper.seek(99);
  assert.equal(stepper.index, 7);
  stepper.seek(-5);
  assert.equal(stepper.index, 0);
  assert.deepEqual(changes, [null, null]);
});

test("playing runs to the end and stops, then starts over", () => {
  const { stepper, runOut } = replayOf("6S-a 9C-b 2H-c");
  stepper.setPace({ speed: 2 });
  stepper.toggle();
  assert.deepEqual(runOut(), [450, 450]);
  assert.deepEqual([stepper.index, stepper.playing], [3, false]);
  stepper.toggle();
  assert.deepEqual([stepper.index, stepper.playing], [0, true]);
});

test("pausing and stepping each cancel the next move", () => {
  for (const interrupt of [(stepper) => stepper.toggle(), (stepper) => stepper.step(1)]) {
    const { stepper, runOut } = replayOf(BRANCHED);
    stepper.toggle();
    interrupt(stepper);
    assert.deepEqual(runOut(), []);
  }
});

test("real timing waits as long as the player thought, in both routes", () => {
  const { stepper, runOut } = replayOf(BRANCHED);
  stepper.setPace({ realTiming: true });
  stepper.toggle();
  assert.deepEqual(runOut(), [1000, 2000, 3000, 4000, 5000, 6000]);
  stepper.setRoute("final");
  stepper.seek(0);
  stepper.toggle();
  assert.deepEqual(runOut(), [5000, 6000]);
});

test("a game without a clock plays steadily under real timing", () => {
  const untimed = scriptedEvents("6S-a 9C-b 2H-c").map((event) => ({ ...event, clock: 0 }));
  const { stepper, runOut } = replayOf(untimed);
  stepper.setPace({ realTiming: true });
  stepper.toggle();
  assert.deepEqual(runOut(), [900, 900]);
});

test("an abandoned branch can be entered from the final line, and left at its fork", () => {
  const { log, stepper } = replayOf(BRANCHED);
  stepper.setRoute("final");
  stepper.showNode(log.nodes[2]);
  assert.deepEqual([nodesOf(stepper), stepper.onBranch], [[0, 1, 2, 3], true]);
  stepper.setRoute("final");
  assert.deepEqual([stepper.node.id, stepper.onBranch], [1, false]);
});

test("a variation plays a line that is not in the log, and ends where it left", () => {
  const { log, stepper, runOut } = replayOf(BRANCHED);
  stepper.startVariation(
    log.nodes[1].event,
    [
      { card: "TC", to: "d" },
      { card: "3D", to: "c" },
    ],
    { playing: true },
  );
  runOut();
  assert.deepEqual(stepper.position.board.cells, ["6S", null, "3D", "TC"]);
  assert.equal(stepper.position.moves, 3);
  stepper.setRoute(stepper.route);
  assert.deepEqual([stepper.inVariation, stepper.position.event.seq], [false, 2]);
});

test("new events lengthen the replay without moving it", () => {
  const events = scriptedEvents(BRANCHED);
  const { log, stepper } = replayOf(events.slice(0, 3));
  stepper.seek(2);
  log.merge(events);
  stepper.refresh();
  assert.deepEqual([stepper.index, stepper.positions.length], [2, 8]);
});
