import assert from "node:assert/strict";
import { test } from "node:test";
import { EventLog } from "../../../frontend/src/game/event-log.ts";
import { Stepper } from "../../../frontend/src/game/stepper.ts";
import { variantOf } from "../../../frontend/src/rules/index.ts";
import { scriptedEvents } from "../scripted-game.js";

const BRANCHED = "6S-a 9C-b 2H-c undo undo 6H-b 8C-c";

const stepperOf = (events = scriptedEvents(BRANCHED)) => new Stepper(new EventLog(events));
const nodesOf = (stepper) => stepper.positions.map((position) => position.event.node);

/** Lets it play to its end. */
function runOut(stepper) {
  const waits = [];
  let end = stepper;
  for (; end.playing; end = end.advance()) waits.push(end.wait);
  return { waits, end };
}

test("as played has the undos, and the final line has not", () => {
  assert.deepEqual(nodesOf(stepperOf()), [0, 1, 2, 3, 2, 1, 4, 5]);
  assert.deepEqual(nodesOf(stepperOf().withRoute("final")), [0, 1, 4, 5]);
});

test("each step, forwards or back, reports the cards that make the new board", () => {
  let stepper = stepperOf();
  for (const direction of [...Array(7).fill(1), ...Array(7).fill(-1)]) {
    const before = stepper.position.board;
    stepper = stepper.step(direction);
    assert.deepEqual(
      stepper.travel.steps.reduce(variantOf({}).applyStep, before),
      stepper.position.board,
    );
  }
  assert.equal(stepper.index, 0);
});

test("seeking stops at either end and reports no step", () => {
  const end = stepperOf().seek(99);
  const start = end.seek(-5);
  assert.deepEqual([end.index, end.travel, start.index, start.travel], [7, null, 0, null]);
});

test("playing runs to the end and stops, then starts over", () => {
  const { waits, end } = runOut(
    stepperOf(scriptedEvents("6S-a 9C-b 2H-c")).withPace({ speed: 2 }).toggle(),
  );
  assert.deepEqual([waits, end.index], [[450, 450], 3]);
  assert.deepEqual([end.toggle().index, end.toggle().playing], [0, true]);
});

test("pausing and stepping each cancel the next move", () => {
  const playing = stepperOf().toggle();
  for (const stopped of [playing.toggle(), playing.step(1)])
    assert.equal(stopped.advance(), stopped);
});

test("real timing waits as long as the player thought, in both routes", () => {
  const stepper = stepperOf().withPace({ realTiming: true });
  assert.deepEqual(runOut(stepper.toggle()).waits, [1000, 2000, 3000, 4000, 5000, 6000]);
  assert.deepEqual(runOut(stepper.withRoute("final").toggle()).waits, [5000, 6000]);
});

test("a game without a clock plays steadily under real timing", () => {
  const untimed = scriptedEvents("6S-a 9C-b 2H-c").map((event) => ({ ...event, clock: 0 }));
  assert.deepEqual(
    runOut(stepperOf(untimed).withPace({ realTiming: true }).toggle()).waits,
    [900, 900],
  );
});

test("an abandoned branch can be entered from the final line, and left at its fork", () => {
  const stepper = stepperOf().withRoute("final");
  const branch = stepper.showEvent(stepper.log.nodes[2].event);
  assert.deepEqual([nodesOf(branch), branch.onBranch], [[0, 1, 2, 3], true]);
  const fork = branch.withRoute("final");
  assert.deepEqual([fork.node.id, fork.onBranch], [1, false]);
});

test("a variation plays a line that is not in the log, and ends where it left", () => {
  const stepper = stepperOf();
  const line = [
    { card: "TC", to: "d" },
    { card: "3D", to: "c" },
  ];
  const { end } = runOut(
    stepper.startVariation(stepper.log.nodes[1].event, line, { playing: true }),
  );
  assert.deepEqual([end.position.board.cells, end.position.moves], [["6S", null, "3D", "TC"], 3]);
  const back = end.withRoute(end.route);
  assert.deepEqual([back.inVariation, back.position.event.seq], [false, 2]);
});

test("new events lengthen the replay without moving it", () => {
  const events = scriptedEvents(BRANCHED);
  const stepper = stepperOf(events.slice(0, 3)).seek(2);
  const grown = stepper.withLog(stepper.log.merged(events));
  assert.deepEqual([grown.index, grown.positions.length], [2, 8]);
});
