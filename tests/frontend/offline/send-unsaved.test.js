import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { ApiError } from "../../../frontend/src/net/api.ts";
import { describeSaved } from "../../../frontend/src/offline/notice-words.ts";
import { QueueStore } from "../../../frontend/src/offline/queue-store.ts";
import { sendUnsaved } from "../../../frontend/src/offline/send-unsaved.ts";
import { waitingUnder } from "../../../frontend/src/offline/waiting.ts";
import { useFakeStorage } from "../fake-storage.js";

const QUEUE = [
  { type: "move", id: "z", seq: 1, madeAt: 1000 },
  { type: "deal", id: "y", seq: 2, after: "z", deal: 1, dealtAt: 2000 },
  { type: "move", id: "x", seq: 3, after: "y", madeAt: 3000 },
];
const SAVED = { game: "G", place: "room", won: false, room: null, refused: 0, message: "" };
let storage;

beforeEach(() => {
  storage = useFakeStorage();
});

function queued(owner = { person: "ann", code: "X", game: "G" }) {
  const store = new QueueStore(() => owner);
  store.save(QUEUE);
  return store;
}

/** The bodies that were posted, as the server reads them, and what came of it. */
async function send(error) {
  const bodies = [];
  async function post(body) {
    bodies.push(JSON.parse(JSON.stringify(body)));
    if (error) throw new ApiError(error, "No.", 400);
    return SAVED;
  }
  const outcome = await sendUnsaved(
    post,
    () => true,
    () => 9000,
  );
  return { bodies, ...outcome };
}

test("a queue is sent a game at a time, with each command's age, and then forgotten", async () => {
  queued();
  const { bodies } = await send();
  assert.deepEqual(
    bodies.map(({ games, ended, commands }) => [games, ended, commands.map(({ age }) => age)]),
    [
      [["G"], true, [8000]],
      [["G"], false, [7000, 6000]],
    ],
  );
  assert.deepEqual(waitingUnder(), []);
});

for (const error of ["unavailable", "rate_limited", "forbidden", "bad_message"]) {
  test(`after \`${error}\` every command is kept, and the later games wait`, async () => {
    queued();
    const { bodies, failure } = await send(error);
    assert.deepEqual([bodies.length, failure.error, waitingUnder().length], [1, error, 3]);
  });
}

test("moves whose game is gone are dropped, and counted", async () => {
  queued();
  const notices = describeSaved((await send("not_found")).answers);
  assert.equal(notices.at(-1).text, "No. So your last 2 moves were not made.");
  assert.deepEqual(waitingUnder(), []);
});

test("what is set aside leaves the room's queue, and stays its first player's", async () => {
  const owner = { person: "ann", code: "X" };
  const store = queued(owner);
  owner.person = "bo";
  store.setAside(QUEUE);
  store.save([]);
  assert.deepEqual(new QueueStore(() => ({ person: "ann", code: "X" })).load(), []);
  assert.deepEqual(
    (await send()).bodies.map(({ person }) => person),
    ["ann", "ann"],
  );
});

test("what is set aside is sent even if localStorage takes nothing", async () => {
  storage.capacity = 0;
  queued().setAside(QUEUE);
  assert.equal((await send()).bodies.flatMap(({ commands }) => commands).length, 3);
  assert.deepEqual(waitingUnder(), []);
});

test("the browser is asked once to keep its storage", (t) => {
  const persist = t.mock.fn(async () => true);
  const value = { storage: { persist } };
  Object.defineProperty(globalThis, "navigator", { value, configurable: true });
  const store = queued();
  store.persist();
  store.persist();
  assert.equal(persist.mock.callCount(), 1);
});
