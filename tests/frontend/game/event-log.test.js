import assert from "node:assert/strict";
import { test } from "node:test";
import { EventLog } from "../../../frontend/src/game/event-log.ts";
import { MoveOutline } from "../../../frontend/src/game/move-outline.ts";
import { scriptedEvents } from "../scripted-game.js";

const logOf = (script, firstSeq) => new EventLog(scriptedEvents(script, firstSeq));
const ids = (nodes) => nodes.map((node) => node.id);
const drawn = (log, isOpen) =>
  new MoveOutline(log)
    .rows(isOpen)
    .map((row) => `${">".repeat(row.level)}${row.node.id}${row.within ? `+${row.within}` : ""}`)
    .join(" ");

test("the final line leaves out what was undone", () => {
  assert.deepEqual(ids(logOf("6S-a 9C-b undo 2H-b 6H-c").lineTo()), [0, 1, 3, 4]);
});

test("redo leads to the child visited most recently, not the newest", () => {
  const log = logOf("6S-a undo 9C-a undo 6S-a undo");
  assert.deepEqual(ids(log.current.children), [1, 2]);
  assert.equal(log.current.lastChild.id, 1);
});

test("an abandoned line is followed to its end, and the final line only to the last position", () => {
  const log = logOf("6S-a 9C-b 2H-c jump-0 6H-a 8C-b undo");
  assert.deepEqual(ids(log.lineThrough(log.nodes[1])), [0, 1, 2, 3]);
  assert.deepEqual(ids(log.lineThrough(log.nodes[0])), [0, 4]);
});

test("events are found by seq in a room's later game", () => {
  const log = logOf("6S-a undo", 40);
  assert.deepEqual(
    [39, 40, 42, 43].map((seq) => log.eventAt(seq)?.kind),
    [undefined, "deal", "undo", undefined],
  );
});

test("a growing log passes over repeats, and its tree stops at a gap until that is filled", () => {
  const events = scriptedEvents("6S-a 9C-b 2H-c 6H-d");
  const log = new EventLog(events.slice(0, 2)).merged([...events.slice(0, 3), events[4]]);
  assert.deepEqual([log.complete, ids(log.nodes)], [false, [0, 1, 2]]);
  const filled = log.merged([events[3]]);
  assert.deepEqual([filled.complete, filled.current.event], [true, events[4]]);
});

test("a tree starts only with a deal", () => {
  const log = new EventLog(scriptedEvents("6S-a").slice(1));
  assert.deepEqual([log.complete, log.nodes], [false, []]);
});

test("an older event, as from a restored backup, takes the later ones out of the tree", () => {
  const log = logOf("6S-a 9C-b 2H-c");
  const restored = scriptedEvents("6S-a TC-d");
  assert.deepEqual(
    log.endingWith(restored[2]).nodes.map(({ event }) => event),
    restored,
  );
});

test("a branch folds under the move where it began", () => {
  const log = logOf("6S-a 9C-b 2H-c undo 6H-c 8C-d jump-1 TC-b");
  assert.equal(
    drawn(log, () => false),
    "0 1 >2+3 6",
  );
  assert.equal(
    drawn(log, () => true),
    "0 1 >2+3 >>3 >4 >5 6",
  );
  assert.deepEqual(ids(new MoveOutline(log).branchesAround(log.nodes[3])), [3, 2]);
});

test("moves undone at the end are a branch too", () => {
  assert.equal(
    drawn(logOf("6S-a 9C-b 2H-c undo undo"), () => false),
    "0 1 >2+1",
  );
});

test("a line ten thousand moves deep is laid out whole", () => {
  const log = logOf(`6S-a ${"6S-b 6S-a ".repeat(4999)}`);
  assert.equal(new MoveOutline(log).rows(() => false).length, 10_000);
});
