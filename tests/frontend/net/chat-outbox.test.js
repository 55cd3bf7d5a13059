import assert from "node:assert/strict";
import { test } from "node:test";
import { ChatOutbox } from "../../../frontend/src/net/chat-outbox.ts";

function start(kept = []) {
  const page = { sent: [], live: true, kept };
  page.outbox = new ChatOutbox({
    send: (command) => page.live && page.sent.push(command) > 0,
    kept,
    onChange: (lines) => Object.assign(page, { kept: lines }),
  });
  page.answer = (fields) => page.outbox.receive({ id: page.sent.at(-1).id, ...fields });
  page.texts = () => page.sent.map(({ text }) => text);
  return page;
}

test("lines said on a dead connection are sent in order on the next, the first with its old id", () => {
  const page = start();
  for (const text of ["one", "two", "three"]) page.outbox.say(text);
  page.outbox.connected();
  for (let line = 0; line < 3; line++) page.answer({ type: "ack" });
  assert.deepEqual(page.texts(), ["one", "one", "two", "three"]);
  assert.equal(page.sent[0].id, page.sent[1].id);
  assert.deepEqual(page.kept, []);
});

test("a line said offline is sent by the page that a reload brings", () => {
  const page = start();
  page.live = false;
  page.outbox.say("one");
  const reloaded = start(page.kept);
  reloaded.outbox.connected();
  assert.deepEqual(reloaded.sent, [{ type: "chat", ...page.kept[0] }]);
});

test("a refused line holds up no other, and waits to be sent again or discarded", () => {
  const page = start();
  for (const text of ["one", "two"]) page.outbox.say(text);
  for (let line = 0; line < 2; line++) {
    page.answer({ type: "error", error: "rate_limited", message: "Wait." });
  }
  page.outbox.connected();
  assert.deepEqual(page.texts(), ["one", "two"]);
  const [first, second] = page.kept;
  assert.equal(first.refusal, "Wait.");
  page.outbox.discard(first.id);
  page.outbox.retry(second.id);
  page.answer({ type: "ack" });
  assert.deepEqual([page.texts(), page.kept], [["one", "two", "two"], []]);
});

test("while the database is away a line is tried again at each beat", () => {
  const page = start();
  page.outbox.say("one");
  page.outbox.receive({ type: "beat" });
  page.answer({ type: "error", error: "unavailable", message: "Away." });
  assert.equal(page.sent.length, 1);
  page.outbox.receive({ type: "beat" });
  assert.deepEqual(page.sent, [page.sent[0], page.sent[0]]);
});
