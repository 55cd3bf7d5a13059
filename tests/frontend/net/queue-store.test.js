import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { QueueStore } from "../../../frontend/src/offline/queue-store.ts";
import { useFakeStorage } from "../fake-storage.js";

const [A, B, C] = ["z", "y", "x"].map((id, index) => ({ type: "undo", id, seq: index + 1 }));
const ann = () => ({ person: "ann", code: "X" });
let storage;

beforeEach(() => {
  storage = useFakeStorage();
});

test("a tab that saves its queue leaves alone what it has not seen of another's", () => {
  const [first, second] = [new QueueStore(ann), new QueueStore(ann)];
  first.save([A, B]);
  second.save([C]);
  second.save([]);
  assert.deepEqual(new QueueStore(ann).load(), [A, B]);
});

test("a command that one tab has seen saved is not stored again by another", () => {
  const [first, second] = [new QueueStore(ann), new QueueStore(ann)];
  first.save([A, B]);
  second.load();
  first.save([B]);
  second.save([A, B, C]);
  assert.deepEqual(new QueueStore(ann).load(), [B, C]);
});

test("another player and another room find nothing", () => {
  new QueueStore(ann).save([A]);
  assert.deepEqual(new QueueStore(() => ({ person: "bo", code: "X" })).load(), []);
  assert.deepEqual(new QueueStore(() => ({ person: "ann", code: "XY" })).load(), []);
});

test("when localStorage is full, the rest still outlive a reload, in order", () => {
  storage.capacity = 1;
  let inTab = [];
  const tab = { load: () => inTab, save: (list) => (inTab = list) };
  new QueueStore(ann, tab).save([A, B, C]);
  assert.deepEqual(inTab, [B, C]);
  assert.deepEqual(new QueueStore(ann, tab).load(), [A, B, C]);
});

test("a queue waits for a player whom the server has failed to recognise", () => {
  let owner = ann();
  const store = new QueueStore(() => owner);
  store.save([A]);
  owner = null;
  store.save([]);
  owner = ann();
  assert.deepEqual(store.load(), [A]);
});
