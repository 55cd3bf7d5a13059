import assert from "node:assert/strict";
import { test } from "node:test";
import { QueueStore } from "../../../frontend/src/offline/queue-store.ts";
import { useFakeStorage } from "../fake-storage.js";

useFakeStorage();

test("unsaved commands follow their room to a new link, in order", () => {
  const owner = { person: "ann", code: "old" };
  const store = new QueueStore(() => owner);
  const commands = [{ id: "z" }, { id: "a" }];
  store.save(commands);
  owner.code = "new";
  assert.deepEqual(store.load(), commands);
  assert.deepEqual(new QueueStore(() => owner).load(), commands);
  store.save([]);
  assert.deepEqual(Object.keys(localStorage), []);
});
